id: mcp.tool.input-schema.object-root
title: Tool input must be an object
summary: >-
  The root of `inputSchema` must describe an object. Up to MCP 2025-06-18 it must say `type: object`. From
  2025-11-25 it may leave `type` out, but a `type` that it gives must be or include `object`.
description: >-
  A client sends tool arguments as a JSON object of named values, so no call can match a schema for a string
  or an array. Up to MCP 2025-06-18, a root with no `type` is refused too.


  Set `type: object` at the root, and list each argument under `properties`.

owner: mcp
surface: Tool
keywords: [inputSchema, root type, parameters]
path: inputSchema
kind: structural
requirement: must
enforcement: internal
status: arbitrated
applicability:
  protocolVersions:
    "2024-11-05": applies
    "2025-03-26": applies
    "2025-06-18": applies
    "2025-11-25": applies
    "2026-07-28": applies

fixtures:
  - title: A single argument given as a bare string
    outcome: error
    path: mcp.tool.input-schema.object-root/bare-string.yaml
    pointer: /tools/0
    fixed: mcp.tool.input-schema.object-root/bare-string.fixed.yaml
  - title: No root type in 2025-06-18
    outcome: error
    path: mcp.tool.input-schema.object-root/no-type.yaml
    fixed: mcp.tool.input-schema.object-root/no-type.fixed.yaml
  - title: A tool with no arguments, in every version
    outcome: passes
    path: mcp.tool.input-schema.object-root/no-arguments.yaml

arbitrations:
  - protocolVersions: ["2025-11-25", "2026-07-28"]
    conflict: >-
      MCP's `Tool` type asks for a literal `type: "object"`. Its text asks for a valid JSON Schema, which can
      describe an object through `$ref` or `allOf` without that keyword.
    authority: The JSON Schema dialect, as MCP Description decides in section 9.2.
    behavior: >-
      Only a root `type` that excludes objects is an error. A root with no `type`, or with a list of types,
      gets a warning from `mcp.tool.schema.native-shape`.
    rationale: Such a schema can accept the right arguments, though a strictly typed client may refuse it.
    reviewTrigger: MCP brings the type and the text into line.
    status: active

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-input-schema-object-root

sources:
  - tier: 1
    reference: The type of `inputSchema`
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L684-L704
        label: Tool
        symbol: interface Tool
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L781-L810
        label: Tool
        symbol: interface Tool
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L925-L968
        label: Tool
        symbol: interface Tool
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1244-L1297
        label: Tool
        symbol: interface Tool
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1956-L2015
        label: Tool
        symbol: interface Tool
  - tier: 1
    reference: What the text asks of `inputSchema`
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2025-11-25/server/tools.mdx?plain=1#L190-L215
        label: Tool definition
        symbol: Tool
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2026-07-28/server/tools.mdx?plain=1#L282-L307
        label: Tool definition
        symbol: Tool
