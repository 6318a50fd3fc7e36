id: mcp.example-result.members
title: Example results must have MCP's result shape
summary: >-
  A tool result must have `content`, a resource result non-empty `contents`, a prompt result `messages` and a
  completion result `completion`. Defined members must have the right type; `resultType` can only be
  `complete`, and `cacheScope` only `public` or `private`.
description: >-
  `result` holds the MCP result exactly as the server sends it, and this one lacks a required member or has
  one of the wrong type.


  Copy the `result` member of a real response. Tools return a list called `content`, even when they also
  return `structuredContent`; resources return a list called `contents`. A prompt message has one content
  block, and its `role` is `user` or `assistant`.

owner: mcp
surface: Example result
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: Content as a plain string
    outcome: error
    path: mcp.example-result.members/content-as-string.yaml
    pointer: /tools/0/examples
    fixed: mcp.example-result.members/content-as-string.fixed.yaml
  - title: A prompt message with the system role
    outcome: error
    path: mcp.example-result.members/system-role.json
    pointer: /prompts/0/examples/default/result
    fixed: mcp.example-result.members/system-role.fixed.json
  - title: A complete resource result
    outcome: passes
    path: mcp.example-result.members/read-result.yaml
    pointer: /resources/0/examples/calm/result

specification:
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-carried-defined-fields
      - sections/03-document-structure.md#req-completed-result-fields
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-example-result-shape
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-example-result-shape
      - sections/10-resources.md#req-resource-example-contents
      - sections/10-resources.md#req-template-completion-result
  - reference: Section 11, Prompts
    locations:
      - sections/11-prompts.md#req-prompt-example-result-shape
      - sections/11-prompts.md#req-prompt-completion-result

sources:
  - tier: 1
    reference: The four result types
    locations:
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
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L547-L556
        label: GetPromptResult
        symbol: interface GetPromptResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L585-L594
        label: GetPromptResult
        symbol: interface GetPromptResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L683-L694
        label: GetPromptResult
        symbol: interface GetPromptResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L966-L977
        label: GetPromptResult
        symbol: interface GetPromptResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1626-L1640
        label: GetPromptResult
        symbol: interface GetPromptResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L599-L608
        label: PromptMessage
        symbol: interface PromptMessage
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L637-L646
        label: PromptMessage
        symbol: interface PromptMessage
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L740-L751
        label: PromptMessage
        symbol: interface PromptMessage
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1024-L1035
        label: PromptMessage
        symbol: interface PromptMessage
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1696-L1707
        label: PromptMessage
        symbol: interface PromptMessage
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L974-L992
        label: CompleteResult
        symbol: interface CompleteResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L1115-L1133
        label: CompleteResult
        symbol: interface CompleteResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1342-L1362
        label: CompleteResult
        symbol: interface CompleteResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2037-L2057
        label: CompleteResult
        symbol: interface CompleteResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2633-L2661
        label: CompleteResult
        symbol: interface CompleteResult
