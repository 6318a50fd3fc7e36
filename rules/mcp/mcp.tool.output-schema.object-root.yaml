id: mcp.tool.output-schema.object-root
title: Tool output must be an object before 2026-07-28
summary: >-
  In MCP 2025-06-18, `outputSchema` must say `type: object`. In 2025-11-25, a root `type` that it gives must
  be or include `object`. MCP 2026-07-28 allows any root.
description: >-
  In MCP 2025-06-18 and 2025-11-25, `structuredContent` is always a JSON object, so no result can match a
  schema for an array, a string or a number.


  Describe the object that wraps the value. If the server returns the bare value to 2026-07-28 clients, give
  that version its own variant of the tool.

owner: mcp
surface: Tool
keywords: [outputSchema, root type, array result]
path: outputSchema
kind: structural
requirement: must
enforcement: internal
status: arbitrated
applicability:
  protocolVersions:
    "2024-11-05": not-applicable
    "2025-03-26": not-applicable
    "2025-06-18": applies
    "2025-11-25": applies
    "2026-07-28": not-applicable

fixtures:
  - title: A list of branches for 2025-11-25
    outcome: error
    path: mcp.tool.output-schema.object-root/array-root.yaml
    fixed: mcp.tool.output-schema.object-root/array-root.fixed.yaml
  - title: No root type in 2025-06-18
    outcome: error
    path: mcp.tool.output-schema.object-root/no-type.yaml
    fixed: mcp.tool.output-schema.object-root/no-type.fixed.yaml
  - title: An object suits both versions
    outcome: passes
    path: mcp.tool.output-schema.object-root/object-root.yaml
  - title: 2026-07-28 allows a bare integer
    outcome: not-applicable
    path: mcp.tool.output-schema.object-root/bare-integer.yaml
  - title: Before 2025-06-18 a tool has no output schema
    outcome: not-applicable
    path: mcp.tool.output-schema.object-root/unstructured.yaml

arbitrations:
  - protocolVersions: ["2025-11-25"]
    conflict: >-
      MCP's `Tool` type asks for a literal `type: "object"`. Its text leaves validity to the JSON Schema
      dialect, where an object can be described without that keyword.
    authority: The JSON Schema dialect, as MCP Description decides in section 9.2.
    behavior: >-
      Only a root `type` that excludes objects is an error. A root with no `type` gets a warning from
      `mcp.tool.schema.native-shape`.
    rationale: >-
      An object described through `$ref` or `allOf` still matches the structured content that the server
      returns.
    reviewTrigger: MCP corrects the type or the text of 2025-11-25.
    status: active

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-output-schema-object-root

sources:
  - tier: 1
    reference: The types of `outputSchema` and `structuredContent`
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L925-L968
        label: Tool
        symbol: interface Tool
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1244-L1297
        label: Tool
        symbol: interface Tool
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1956-L2015
        label: Tool
        symbol: interface Tool
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L814-L845
        label: CallToolResult
        symbol: interface CallToolResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1099-L1130
        label: CallToolResult
        symbol: interface CallToolResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1795-L1838
        label: CallToolResult
        symbol: interface CallToolResult
  - tier: 4
    reference: Why 2026-07-28 lifts the restriction
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/seps/2106-json-schema-2020-12.md
        label: SEP-2106
