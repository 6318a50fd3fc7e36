id: mcp.completion.protocol-version
title: Completion examples need MCP 2025-03-26 or later
summary: >-
  A prompt or resource template whose scope includes MCP 2024-11-05 must not have `completionExamples`.
description: >-
  MCP Description does not support completion examples for MCP 2024-11-05, and this declaration covers that
  version.


  Limit the declaration to later versions, and add a variant for 2024-11-05 without `completionExamples`.

owner: mcp
surface: Completion example
kind: structural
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
  - title: Completions on a prompt that covers 2024-11-05
    outcome: error
    path: mcp.completion.protocol-version/includes-2024.yaml
    fixed: mcp.completion.protocol-version/includes-2024.fixed.yaml
  - title: Completions from 2025-03-26 on
    outcome: passes
    path: mcp.completion.protocol-version/from-2025.yaml
  - title: The same example in 2026-07-28
    outcome: passes
    path: mcp.completion.protocol-version/in-2026.yaml

notes: >-
  MCP 2024-11-05 does have `completion/complete`, though no `completions` capability with which to announce
  it. The limit is MCP Description's own, and says nothing about what your server supports.

specification:
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-template-completion-protocol-versions
  - reference: Section 11, Prompts
    locations:
      - sections/11-prompts.md#req-prompt-completion-protocol-versions

sources:
  - tier: 1
    reference: Completion, and the capability that arrives in 2025-03-26
    locations:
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
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L205-L248
        label: ServerCapabilities
        symbol: interface ServerCapabilities
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L225-L272
        label: ServerCapabilities
        symbol: interface ServerCapabilities
