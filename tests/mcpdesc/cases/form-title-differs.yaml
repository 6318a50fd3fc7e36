mcpdesc: 0.9.0
info: { name: t, version: 1.0.0 }
protocolVersions: [2025-11-25]
tools:
  - name: t
    inputSchema: { type: object }
    elicitations:
      [
        {
          name: d,
          mode: form,
          message: m,
          requestedSchema: { type: object, properties: { a: { type: string, title: A } } },
        },
      ]
    interactionExamples:
      e:
        input: {}
        result: { content: [] }
        steps:
          - type: elicitation
            declaration: d
            request: { mode: form, message: m, requestedSchema: { type: object, properties: { a: { type: string } } } }
            response: { action: decline }
