id: mcp.tool.structured-content.output-schema
title: An output schema needs structured content
summary: >-
  When a tool has an `outputSchema`, each successful example result must have `structuredContent`.
description: >-
  The tool declares structured output, and this example has none. A client that checks results would reject
  the same response from the server.


  Add `structuredContent`, or remove `outputSchema` if the tool returns only text. If the example shows a
  failed call, set `isError: true` instead.

owner: mcp
surface: Example result
keywords: [structuredContent, output mismatch]
path: structuredContent
kind: semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions:
    "2024-11-05": not-applicable
    "2025-03-26": not-applicable
    "2025-06-18": applies
    "2025-11-25": applies
    "2026-07-28": applies

fixtures:
  - title: Text alone, despite an output schema
    outcome: error
    path: mcp.tool.structured-content.output-schema/text-only.yaml
    pointer: /tools/0
    fixed: mcp.tool.structured-content.output-schema/text-only.fixed.yaml
  - title: A matching result in 2025-06-18
    outcome: passes
    path: mcp.tool.structured-content.output-schema/matching.yaml
  - title: Before 2025-06-18 results are unstructured
    outcome: not-applicable
    path: mcp.tool.structured-content.output-schema/unstructured.yaml

notes: >-
  `mcpdesc.tool.example.schema-conformance` checks the value against `outputSchema`.

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-example-structured-content

sources:
  - tier: 1
    reference: What a server owes its output schema
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2025-06-18/server/tools.mdx?plain=1#L310-L383
        label: Output schema
        symbol: Output Schema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2025-11-25/server/tools.mdx?plain=1#L335-L408
        label: Output schema
        symbol: Output Schema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2026-07-28/server/tools.mdx?plain=1#L509-L631
        label: Output schema
        symbol: Output Schema
  - tier: 1
    reference: The type of a tool result
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L814-L845
        label: CallToolResult
        symbol: interface CallToolResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1099-L1130
        label: CallToolResult
        symbol: interface CallToolResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1795-L1838
        label: CallToolResult
        symbol: interface CallToolResult
