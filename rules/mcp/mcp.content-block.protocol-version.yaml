id: mcp.content-block.protocol-version
title: Content blocks must exist in every version they cover
summary: >-
  An example may use a content block only if every MCP version in scope defines it. `audio` starts in
  2025-03-26. `resource_link`, and `_meta` on a block, start in 2025-06-18. A link's `icons`, and a list of
  blocks in one sampling message, start in 2025-11-25. `resource` or `resource_link` directly in a sampling
  message gets a warning.
description: >-
  The example stands for every version that its tool or prompt covers, and one of them does not have this kind
  of content. A client on that version cannot read the block. A warning means that a sampling message has a
  `resource` or `resource_link` block, which no MCP version defines there.


  Show what the server sends to such a client, often `text` or an embedded `resource`. Or split the
  declaration by `protocolVersions` and keep the newer block in the newer variant.

owner: mcp
surface: Content
keywords: [resource_link, audio, unsupported content type]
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
  - title: A resource link before 2025-06-18
    outcome: error
    path: mcp.content-block.protocol-version/link-too-early.yaml
    fixed: mcp.content-block.protocol-version/link-too-early.fixed.yaml
  - title: Audio in 2024-11-05
    outcome: error
    path: mcp.content-block.protocol-version/audio-too-early.yaml
    fixed: mcp.content-block.protocol-version/audio-too-early.fixed.yaml
  - title: A resource link from 2025-06-18
    outcome: passes
    path: mcp.content-block.protocol-version/link.yaml
  - title: Audio in a 2026-07-28 tool result
    outcome: passes
    path: mcp.content-block.protocol-version/audio.yaml
    pointer: /tools/0/examples/silence/result
  - title: A resource link as a sampled reply
    outcome: warning
    path: mcp.content-block.protocol-version/sampled-link.yaml
    pointer: /tools/0/interactionExamples/drafted/steps/0
    fixed: mcp.content-block.protocol-version/sampled-link.fixed.yaml

arbitrations:
  - conflict: >-
      MCP's sampling message types have no `resource` or `resource_link` block. MCP Description's conformance
      fixtures treat a document with a sampled `resource_link` as valid.
    authority: >-
      The conformance fixtures.
    behavior: >-
      Either block directly in a sampling message is a warning.
    rationale: >-
      A document that is valid for other validators stays valid here, and its author still learns that a
      client may reject the block.
    reviewTrigger: >-
      MCP adds these blocks to sampling, or the fixtures reject them.
    status: active

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-example-content-protocol-version
  - reference: Section 11, Prompts
    locations:
      - sections/11-prompts.md#req-prompt-example-content-protocol-version

sources:
  - tier: 1
    reference: The blocks that a message or a result may hold
    locations:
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
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1130-L1134
        label: ContentBlock
        symbol: type ContentBlock
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1737-L1741
        label: ContentBlock
        symbol: type ContentBlock
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2302-L2306
        label: ContentBlock
        symbol: type ContentBlock
