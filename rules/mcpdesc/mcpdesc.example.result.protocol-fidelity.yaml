id: mcpdesc.example.result.protocol-fidelity
title: Example results must be right for each version
summary: >-
  An example result must have every field that a version in scope requires, with the type that this version
  gives it. MCP 2026-07-28 requires `resultType: complete`, and `ttlMs` and `cacheScope` on resource results.
  Before it, `structuredContent` is an object.
description: >-
  The result would be malformed in the MCP version that the diagnostic names. This usually follows adding
  `2026-07-28` to a document whose examples were written for an earlier version.


  Add `resultType: complete` to the result, and to a resource result also `ttlMs` and `cacheScope`. If
  `structuredContent` is at fault, wrap the value in an object: only 2026-07-28 allows anything else.

owner: mcpdesc
surface: Example result
keywords: [resultType]
kind: mcpdesc-semantic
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
  - title: No `resultType` in 2026-07-28
    outcome: error
    path: mcpdesc.example.result.protocol-fidelity/no-result-type.yaml
    fixed: mcpdesc.example.result.protocol-fidelity/no-result-type.fixed.yaml
  - title: No cache fields on a 2026-07-28 resource result
    outcome: error
    path: mcpdesc.example.result.protocol-fidelity/no-cache-fields.yaml
    pointer: /resources/0/examples/calm/result
    fixed: mcpdesc.example.result.protocol-fidelity/no-cache-fields.fixed.yaml
  - title: A bare number as structured content in 2025-11-25
    outcome: error
    path: mcpdesc.example.result.protocol-fidelity/bare-structured-content.yaml
    pointer: /tools/0/examples/busy-day/result
    fixed: mcpdesc.example.result.protocol-fidelity/bare-structured-content.fixed.yaml
  - title: Up to 2025-11-25 the contents are enough
    outcome: passes
    path: mcpdesc.example.result.protocol-fidelity/earlier-versions.yaml

specification:
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-carried-defined-fields
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-example-result-shape
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-example-result-shape
  - reference: Section 11, Prompts
    locations:
      - sections/11-prompts.md#req-prompt-example-result-shape

sources:
  - tier: 1
    reference: What each version requires of a result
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
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L643-L664
        label: CallToolResult
        symbol: interface CallToolResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L686-L707
        label: CallToolResult
        symbol: interface CallToolResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L814-L845
        label: CallToolResult
        symbol: interface CallToolResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1099-L1130
        label: CallToolResult
        symbol: interface CallToolResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1795-L1838
        label: CallToolResult
        symbol: interface CallToolResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L355-L360
        label: ReadResourceResult
        symbol: interface ReadResourceResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L383-L388
        label: ReadResourceResult
        symbol: interface ReadResourceResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L452-L459
        label: ReadResourceResult
        symbol: interface ReadResourceResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L718-L725
        label: ReadResourceResult
        symbol: interface ReadResourceResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1221-L1231
        label: ReadResourceResult
        symbol: interface ReadResourceResult
