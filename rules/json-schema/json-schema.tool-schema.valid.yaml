id: json-schema.tool-schema.valid
title: Tool schemas must be valid JSON Schema
summary: >-
  From MCP 2025-11-25, `inputSchema` and `outputSchema` must be valid in their dialect: JSON Schema 2020-12,
  or draft-07 where `$schema` says so. No other dialect is allowed. An external `$ref` is kept, with a
  warning.
description: >-
  A client cannot check arguments or results against this schema. A keyword has a value that its dialect does
  not allow, a `pattern` is no regular expression, a local `$ref` leads nowhere or only back to itself, or
  `$schema` names an unsupported dialect. Correct the keyword that the diagnostic points at. Without
  `$schema`, the dialect is 2020-12.


  A warning means that a `$ref` leads outside the schema. The validator never fetches it, so that part goes
  unchecked. Copy the target into `$defs` to have it checked.

owner: json-schema
surface: Tool
keywords: [invalid schema, broken $ref, unresolved $ref, dialect, meta-schema]
path: inputSchema, outputSchema
kind: embedded-standard
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions:
    "2024-11-05": not-applicable
    "2025-03-26": not-applicable
    "2025-06-18": not-applicable
    "2025-11-25": applies
    "2026-07-28": applies
  schemaDialects:
    - https://json-schema.org/draft/2020-12/schema
    - http://json-schema.org/draft-07/schema#

fixtures:
  - title: A type name that JSON Schema does not have
    outcome: error
    path: json-schema.tool-schema.valid/unknown-type.yaml
    pointer: /tools/0
    fixed: json-schema.tool-schema.valid/unknown-type.fixed.yaml
  - title: An unsupported dialect
    outcome: error
    path: json-schema.tool-schema.valid/draft-04.json
    pointer: /tools/0
    fixed: json-schema.tool-schema.valid/draft-04.fixed.json
  - title: A reference to another file
    outcome: warning
    path: json-schema.tool-schema.valid/external-ref.yaml
    pointer: /tools/0
    fixed: json-schema.tool-schema.valid/external-ref.fixed.yaml
  - title: A draft-07 tuple, with its dialect declared
    outcome: passes
    path: json-schema.tool-schema.valid/draft-07-tuple.yaml
    pointer: /tools/0
  - title: Versions up to 2025-06-18 name no dialect to check against
    outcome: not-applicable
    path: json-schema.tool-schema.valid/no-dialect.yaml

arbitrations:
  - conflict: >-
      JSON Schema recommends Unicode mode for `pattern`. That mode rejects escapes such as `\_`, which
      ECMA-262 accepts without it.
    authority: >-
      JSON Schema, which takes a pattern to be an ECMA-262 expression and only recommends the mode.
    behavior: >-
      A pattern is valid if it compiles in either mode.
    rationale: >-
      A recommendation does not make a schema invalid.
    reviewTrigger: >-
      MCP or JSON Schema requires Unicode mode.
    status: active
  - conflict: >-
      Draft-07 identifies itself by an `http` URI with an empty fragment, and JSON Schema libraries often know
      no other. Section 9.2 allows either scheme, with or without the fragment.
    authority: >-
      Section 9.2.
    behavior: >-
      All four spellings of each dialect's URI are accepted.
    rationale: >-
      The specification lists them.
    reviewTrigger: >-
      MCP Description narrows the list.
    status: active

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-output-schema-valid
      - sections/09-tools.md#req-tool-schema-dialect-valid
      - sections/09-tools.md#req-tool-schema-dialect-set
      - sections/09-tools.md#req-tool-schema-external-ref

sources:
  - tier: 1
    reference: How MCP uses JSON Schema
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2025-11-25/basic/index.mdx?plain=1#L140-L147
        label: Schema dialect
        symbol: Schema Dialect
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2026-07-28/basic/index.mdx?plain=1#L251-L258
        label: Schema dialect
        symbol: Schema Dialect
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2026-07-28/basic/index.mdx?plain=1#L299-L310
        label: $ref resolution
        symbol: "`$ref` Resolution"
  - tier: 2
    reference: The two dialects
    locations:
      - url: https://json-schema.org/draft/2020-12/json-schema-validation
        label: JSON Schema 2020-12
      - url: https://json-schema.org/draft-07/draft-handrews-json-schema-validation-01
        label: JSON Schema draft-07
  - tier: 4
    reference: Why 2020-12 is the default
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/seps/1613-establish-json-schema-2020-12-as-default-dialect-f.md
        label: SEP-1613
