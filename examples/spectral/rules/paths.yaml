rules:
  - id: path-keys-no-trailing-slash
    title: End a path without a slash
    description: Some servers take `/books` and `/books/` for one path, and others for two. Write the first form throughout.
    applicability:
      openapi: { "2.0": applies, "3.0": applies, "3.1": applies }
    fixtures:
      - { title: In OpenAPI 2.0, path: library-2.0.yaml, pointer: /paths/~1books~1, outcome: warning }
      - { title: In OpenAPI 3.0, path: library-3.0.yaml, pointer: /paths/~1books~1, outcome: warning }
      - { title: In OpenAPI 3.1, path: library-3.1.yaml, pointer: /paths/~1books~1, outcome: warning }
      - { title: No slash at the end, path: library-3.1.yaml, pointer: /paths/~1authors, outcome: passes }
