mcpdesc: 0.9.0
info: { name: t, version: 1.0.0 }
protocolVersions: [2025-11-25]
resourceTemplates:
  - name: r
    uriTemplate: "a://x/{user-id}"
