id: mcp.client-capabilities.members
title: Client requirements must name MCP capabilities
summary: >-
  `clientRequirements` must not be empty. It may hold `roots`, `sampling`, `elicitation`, `tasks`,
  `extensions` and `experimental`, each an object, and `x-` members.
description: >-
  The requirement is empty, is not an object, or names something that is not an MCP client capability, so no
  tool can compare it with what a client declares.


  Write `{}` to require a capability. Put requirements of your own under `experimental` or, in MCP 2026-07-28,
  under `extensions`. If nothing is required, leave `clientRequirements` out. It has no `protocolVersions`:
  its scope is that of the declaration around it.

owner: mcp
surface: Client requirements
keywords: [unknown client capability, clientRequirements]
path: clientRequirements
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
  - title: A requirement of your own at the top level
    outcome: error
    path: mcp.client-capabilities.members/custom.yaml
    pointer: /tools/0
    fixed: mcp.client-capabilities.members/custom.fixed.yaml
  - title: A capability required with `true`
    outcome: error
    path: mcp.client-capabilities.members/boolean.json
    pointer: /tools/0
    fixed: mcp.client-capabilities.members/boolean.fixed.json
  - title: An experimental requirement suits every version
    outcome: passes
    path: mcp.client-capabilities.members/every-version.yaml

arbitrations:
  - protocolVersions: ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28"]
    conflict: >-
      The comment on `ClientCapabilities` says that a client may define capabilities of its own. The type has
      no index signature to allow them.
    authority: The type, as MCP Description decides in section 8.5.
    behavior: An unknown capability is an error, unless it is inside `experimental` or `extensions`.
    rationale: A misspelt requirement would otherwise be one that no client can ever meet.
    reviewTrigger: MCP adds an index signature to the type.
    status: active

specification:
  - reference: Section 8, Capabilities
    locations:
      - sections/08-capabilities.md#req-client-requirements-closed
      - sections/08-capabilities.md#req-client-requirements-shape

sources:
  - tier: 1
    reference: The client capabilities of each version
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L182-L203
        label: ClientCapabilities
        symbol: interface ClientCapabilities
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L202-L223
        label: ClientCapabilities
        symbol: interface ClientCapabilities
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L224-L251
        label: ClientCapabilities
        symbol: interface ClientCapabilities
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L305-L379
        label: ClientCapabilities
        symbol: interface ClientCapabilities
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L711-L786
        label: ClientCapabilities
        symbol: interface ClientCapabilities
