mcpdesc: 0.9.0
info: { name: t, version: 1.0.0 }
protocolVersions: [2025-11-25]
tools:
  - name: t
    inputSchema: { type: object }
    interactionExamples:
      e:
        input: {}
        result: { content: [] }
        steps:
          - type: elicitation
            request:
              {
                mode: form,
                message: m,
                requestedSchema: { type: object, properties: { a: { type: string, format: email } } },
              }
            response: { action: accept, content: { a: not-an-email } }
