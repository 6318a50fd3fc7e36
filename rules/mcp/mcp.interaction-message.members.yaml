id: mcp.interaction-message.members
title: Step requests and responses must have MCP's shape
summary: >-
  The `request` and `response` of an interaction step must have the members that MCP defines for elicitation,
  sampling or roots, with the right types.
description: >-
  A step's request or response lacks a required member, has one that is not defined, or has a value of the
  wrong kind.


  An elicitation request has `mode`, `message`, and `requestedSchema` or `url`; its response has an `action`
  of `accept`, `decline` or `cancel`. A sampling request needs `messages` and `maxTokens`; its response needs
  `role: assistant`, `content` and `model`. A roots request is `{}`, and its response lists `roots`, each with
  a `uri`.

owner: mcp
surface: Elicitation, Interaction example
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: An action that MCP does not have
    outcome: error
    path: mcp.interaction-message.members/unknown-action.yaml
    pointer: /tools/0/interactionExamples/refused/steps/0
    fixed: mcp.interaction-message.members/unknown-action.fixed.yaml
  - title: A sampling request with no token limit
    outcome: error
    path: mcp.interaction-message.members/no-max-tokens.yaml
    pointer: /tools/0/interactionExamples/short/steps/0
    fixed: mcp.interaction-message.members/no-max-tokens.fixed.yaml

specification:
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-carried-defined-fields
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-interaction-protocol-version-valid

sources:
  - tier: 1
    reference: The messages of each kind of step
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1453-L1477
        label: ElicitRequest
        symbol: interface ElicitRequest
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2218-L2226
        label: ElicitRequest
        symbol: interface ElicitRequest
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2848-L2859
        label: ElicitRequest
        symbol: interface ElicitRequest
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1538-L1557
        label: ElicitResult
        symbol: interface ElicitResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2466-L2486
        label: ElicitResult
        symbol: interface ElicitResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L3120-L3149
        label: ElicitResult
        symbol: interface ElicitResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L758-L791
        label: CreateMessageRequest
        symbol: interface CreateMessageRequest
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L864-L897
        label: CreateMessageRequest
        symbol: interface CreateMessageRequest
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1028-L1065
        label: CreateMessageRequest
        symbol: interface CreateMessageRequest
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1639-L1647
        label: CreateMessageRequest
        symbol: interface CreateMessageRequest
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2173-L2188
        label: CreateMessageRequest
        symbol: interface CreateMessageRequest
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1573-L1622
        label: CreateMessageRequestParams
        symbol: interface CreateMessageRequestParams
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2086-L2152
        label: CreateMessageRequestParams
        symbol: interface CreateMessageRequestParams
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L793-L805
        label: CreateMessageResult
        symbol: interface CreateMessageResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L899-L911
        label: CreateMessageResult
        symbol: interface CreateMessageResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1067-L1081
        label: CreateMessageResult
        symbol: interface CreateMessageResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1649-L1674
        label: CreateMessageResult
        symbol: interface CreateMessageResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2190-L2228
        label: CreateMessageResult
        symbol: interface CreateMessageResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L1032-L1039
        label: ListRootsResult
        symbol: interface ListRootsResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L1173-L1180
        label: ListRootsResult
        symbol: interface ListRootsResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1404-L1413
        label: ListRootsResult
        symbol: interface ListRootsResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2100-L2109
        label: ListRootsResult
        symbol: interface ListRootsResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2725-L2744
        label: ListRootsResult
        symbol: interface ListRootsResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L1041-L1059
        label: Root
        symbol: interface Root
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L1182-L1200
        label: Root
        symbol: interface Root
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1415-L1440
        label: Root
        symbol: interface Root
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2111-L2136
        label: Root
        symbol: interface Root
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2746-L2775
        label: Root
        symbol: interface Root
