id: mcp.completion.context.protocol-version
title: Completion context needs MCP 2025-06-18 or later
summary: >-
  A completion example must not have `context` when its prompt or resource template covers MCP 2025-03-26.
description: >-
  `context` carries the arguments that the user has already filled in. MCP added it in 2025-06-18, so a client
  on 2025-03-26 never sends it.


  Remove `context` if the suggestions do not depend on it. Otherwise split the declaration, and keep the
  example in the variant for 2025-06-18 and later.

owner: mcp
surface: Completion example
path: context
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions:
    "2024-11-05": not-applicable
    "2025-03-26": applies
    "2025-06-18": applies
    "2025-11-25": applies
    "2026-07-28": applies

fixtures:
  - title: Context on a template that covers 2025-03-26
    outcome: error
    path: mcp.completion.context.protocol-version/includes-2025-03-26.yaml
    fixed: mcp.completion.context.protocol-version/includes-2025-03-26.fixed.yaml
  - title: Context from 2025-06-18
    outcome: passes
    path: mcp.completion.context.protocol-version/from-2025-06-18.yaml
  - title: The same example in 2026-07-28
    outcome: passes
    path: mcp.completion.context.protocol-version/in-2026.yaml
    pointer: /prompts/0
  - title: 2024-11-05 has no completion examples to check
    outcome: not-applicable
    path: mcp.completion.context.protocol-version/none-in-2024.yaml

notes: For MCP 2024-11-05, `mcp.completion.protocol-version` refuses the whole example.

specification:
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-template-completion-context-protocol-version
  - reference: Section 11, Prompts
    locations:
      - sections/11-prompts.md#req-prompt-completion-context-protocol-version

sources:
  - tier: 1
    reference: The parameters of a completion request
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L1092-L1113
        label: CompleteRequest
        symbol: interface CompleteRequest
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1307-L1340
        label: CompleteRequest
        symbol: interface CompleteRequest
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1995-L2025
        label: CompleteRequestParams
        symbol: interface CompleteRequestParams
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2582-L2618
        label: CompleteRequestParams
        symbol: interface CompleteRequestParams
