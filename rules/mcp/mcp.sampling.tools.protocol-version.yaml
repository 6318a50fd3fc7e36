id: mcp.sampling.tools.protocol-version
title: Sampling with tools needs MCP 2025-11-25 or later
summary: >-
  A sampling step must not use `tools`, `toolChoice`, or `tool_use` and `tool_result` blocks when its tool
  covers a version before MCP 2025-11-25.
description: >-
  Before MCP 2025-11-25, a server that asks the client's model for a reply cannot offer it tools. This example
  also stands for such a version.


  Limit the tool to 2025-11-25 and later. If older clients can call it too, add a variant whose example
  samples without tools.

owner: mcp
surface: Interaction example
path: tools, toolChoice
kind: structural
requirement: must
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
  - title: Tools offered by a tool that covers 2025-06-18
    outcome: error
    path: mcp.sampling.tools.protocol-version/includes-2025-06-18.yaml
    pointer: /tools/0
    fixed: mcp.sampling.tools.protocol-version/includes-2025-06-18.fixed.yaml
  - title: Sampling without tools suits the older versions
    outcome: passes
    path: mcp.sampling.tools.protocol-version/without-tools.yaml
    pointer: /tools/0/interactionExamples/short/steps/0
  - title: Tools and a tool choice in 2026-07-28
    outcome: passes
    path: mcp.sampling.tools.protocol-version/in-2026.yaml
    pointer: /tools/0/interactionExamples/direct/steps/0

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-interaction-sampling-protocol-version

sources:
  - tier: 1
    reference: The parameters of a sampling request
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L758-L791
        label: CreateMessageRequest
        symbol: interface CreateMessageRequest
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L864-L897
        label: CreateMessageRequest
        symbol: interface CreateMessageRequest
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1028-L1065
        label: CreateMessageRequest
        symbol: interface CreateMessageRequest
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1573-L1622
        label: CreateMessageRequestParams
        symbol: interface CreateMessageRequestParams
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2086-L2152
        label: CreateMessageRequestParams
        symbol: interface CreateMessageRequestParams
  - tier: 4
    reference: Sampling with tools
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/seps/1577--sampling-with-tools.md
        label: SEP-1577
