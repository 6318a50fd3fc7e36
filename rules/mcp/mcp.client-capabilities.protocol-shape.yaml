id: mcp.client-capabilities.protocol-shape
title: Client requirements must exist in every version
summary: >-
  Each capability in `clientRequirements`, and each member inside it, must be defined by every MCP version in
  the declaration's scope.
description: >-
  No client on the version that the diagnostic names can declare this capability, so none could meet the
  requirement.


  `elicitation` starts in 2025-06-18. Its `form` and `url`, and the `context` and `tools` of `sampling`, start
  in 2025-11-25. `tasks` is for 2025-11-25 alone and `extensions` for 2026-07-28, where `roots` must be empty.
  Require only what all the versions share, or split the declaration by `protocolVersions`.

owner: mcp
surface: Client requirements
path: clientRequirements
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
  - title: Form elicitation named before 2025-11-25
    outcome: error
    path: mcp.client-capabilities.protocol-shape/form-too-early.yaml
    fixed: mcp.client-capabilities.protocol-shape/form-too-early.fixed.yaml
  - title: Elicitation before 2025-06-18
    outcome: error
    path: mcp.client-capabilities.protocol-shape/elicitation-too-early.yaml
    fixed: mcp.client-capabilities.protocol-shape/elicitation-too-early.fixed.yaml
  - title: Core tasks in 2026-07-28
    outcome: error
    path: mcp.client-capabilities.protocol-shape/tasks-in-2026.yaml
    fixed: mcp.client-capabilities.protocol-shape/tasks-in-2026.fixed.yaml
  - title: A custom requirement in each version's own terms
    outcome: passes
    path: mcp.client-capabilities.protocol-shape/variant-per-version.yaml

arbitrations:
  - conflict: >-
      Before 2025-11-25, MCP types `elicitation` and `sampling` as objects with any members. Section 8.5
      requires each nested member to be valid in every version in scope, and lists `form`, `url`, `context`
      and `tools` only from 2025-11-25.
    authority: >-
      Section 8.5.
    behavior: >-
      Those four members are errors in an earlier version. Other members of the two objects are accepted
      there.
    rationale: >-
      No client on an earlier version declares them, so none could meet the requirement.
    reviewTrigger: >-
      MCP Description says that nested members are open before 2025-11-25.
    status: active

specification:
  - reference: Section 8, Capabilities
    locations:
      - sections/08-capabilities.md#req-client-requirements-protocol-version-valid
      - sections/08-capabilities.md#req-client-requirements-values
      - sections/08-capabilities.md#req-client-requirements-extensions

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
