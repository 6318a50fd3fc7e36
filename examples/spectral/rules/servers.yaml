rules:
  - id: https-only
    title: Serve the API over HTTPS only
    description: A client picks any address that the document offers. Over plain HTTP, its credentials can be read on the way.
    applicability:
      openapi: { "2.0": applies, "3.0": applies, "3.1": applies }
    fixtures:
      - { title: A plain scheme, path: library-2.0.yaml, pointer: /schemes/1, outcome: error }
      - { title: A plain server, path: library-3.0.yaml, pointer: /servers/1, outcome: error }
      - title: The only server is plain
        code: |
          openapi: 3.1.0
          info: { title: Library, version: '1' }
          servers:
            - url: http://library.example/v1
          paths: {}
        pointer: /servers/0/url
        outcome: error
        fixedCode: |
          openapi: 3.1.0
          info: { title: Library, version: '1' }
          servers:
            - url: https://library.example/v1
          paths: {}
      - { title: An encrypted server, path: library-3.1.yaml, pointer: /servers/0, outcome: passes }

  - id: oas3-server-trailing-slash
    title: End a server URL without a slash
    description: Each path starts with a slash and is appended to the server URL, so a slash at its end is doubled.
    applicability:
      openapi: { "2.0": not-applicable, "3.0": applies, "3.1": applies }
    fixtures:
      - { title: In OpenAPI 3.0, path: library-3.0.yaml, pointer: /servers/0, outcome: warning }
      - { title: In OpenAPI 3.1, path: library-3.1.yaml, pointer: /servers/0, outcome: warning }
      - { title: OpenAPI 2.0 has no servers, path: library-2.0.yaml, pointer: /host, outcome: not-applicable }
