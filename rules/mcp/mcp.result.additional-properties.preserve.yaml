id: mcp.result.additional-properties.preserve
title: A result has a field that its version does not define
summary: >-
  MCP results are open: a field that a version does not define is allowed and kept, but means nothing in that
  version. The validator warns once for each such field and version.
description: >-
  Clients on the version that the warning names will ignore this field. Check it for a typo, and move data of
  your own into the result's `_meta`.


  The warning also appears when one example serves both MCP 2026-07-28, which requires `resultType`, `ttlMs`
  or `cacheScope`, and an earlier version, which has none of them. That is valid and you may leave it. To
  clear the warning, give each side its own variant of the declaration.

owner: mcp
surface: Example result
keywords: [unknown field, extra property]
kind: preservation
requirement: may
enforcement: internal
status: internal
applicability:
  protocolVersions:
    "2024-11-05": applies
    "2025-03-26": applies
    "2025-06-18": applies
    "2025-11-25": applies
    "2026-07-28": applies

fixtures:
  - title: A field of your own beside the messages
    outcome: warning
    path: mcp.result.additional-properties.preserve/vendor-field.yaml
    fixed: mcp.result.additional-properties.preserve/vendor-field.fixed.yaml
  - title: A misspelt field, which turns a failure into a success
    outcome: warning
    path: mcp.result.additional-properties.preserve/misspelt-field.yaml
    pointer: /tools/0/examples/offline/result
    fixed: mcp.result.additional-properties.preserve/misspelt-field.fixed.yaml
  - title: "`resultType` before 2026-07-28"
    outcome: warning
    path: mcp.result.additional-properties.preserve/result-type-too-early.yaml
    fixed: mcp.result.additional-properties.preserve/result-type-too-early.fixed.yaml

specification:
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-carried-open-preserve

sources:
  - tier: 1
    reference: The index signature that makes results open
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L42-L48
        label: Result
        symbol: interface Result
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L61-L67
        label: Result
        symbol: interface Result
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L60-L69
        label: Result
        symbol: interface Result
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L88-L97
        label: Result
        symbol: interface Result
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L218-L236
        label: Result
        symbol: interface Result
