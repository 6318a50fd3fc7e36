id: mcp.server-capabilities.members
title: Server capabilities must be ones that MCP defines
summary: >-
  A capabilities entry may hold `protocolVersions`, `tools`, `resources`, `prompts`, `completions`, `logging`,
  `tasks`, `extensions`, `experimental` and `x-` members. Each capability is an object, and each key of the
  non-empty `extensions` map has the form `prefix/name`.
description: >-
  The entry names a capability or a flag that MCP does not define for servers, or gives one the wrong type.


  Declare a capability with an object, not `true`: `{}` is enough. Put features of your own under
  `experimental`, or in MCP 2026-07-28 under `extensions` with a name such as `com.example/search`.
  `sampling`, `roots` and `elicitation` are client capabilities, and go in the `clientRequirements` of
  whatever needs them.

owner: mcp
surface: Server capabilities
keywords: [unknown capability, listChanged, subscribe]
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
  - title: A capability declared with `true`
    outcome: error
    path: mcp.server-capabilities.members/boolean.yaml
    pointer: /capabilities/0
    fixed: mcp.server-capabilities.members/boolean.fixed.yaml
  - title: A capability of your own at the top level
    outcome: error
    path: mcp.server-capabilities.members/custom.json
    pointer: /capabilities/0
    fixed: mcp.server-capabilities.members/custom.fixed.json
  - title: An extension name with no prefix
    outcome: error
    path: mcp.server-capabilities.members/extension-without-prefix.yaml
    pointer: /capabilities/0
    fixed: mcp.server-capabilities.members/extension-without-prefix.fixed.yaml
  - title: Capabilities that every version has
    outcome: passes
    path: mcp.server-capabilities.members/every-version.yaml

arbitrations:
  - protocolVersions: ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28"]
    conflict: >-
      The comment on `ServerCapabilities` says that a server may define capabilities of its own. The type has
      no index signature to allow them.
    authority: The type, as MCP Description decides in section 8.4.
    behavior: An unknown capability is an error, unless it is inside `experimental` or `extensions`.
    rationale: Those two maps give custom capabilities a place, and a closed list catches typos.
    reviewTrigger: MCP adds an index signature to the type.
    status: active

specification:
  - reference: Section 8, Capabilities
    locations:
      - sections/08-capabilities.md#req-capabilities-closed
      - sections/08-capabilities.md#req-extensions-identifier-form
  - reference: Section 14, Specification Extensions
    locations:
      - sections/14-specification-extensions.md#req-extension-ineligible-locations

sources:
  - tier: 1
    reference: The server capabilities of each version
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L205-L248
        label: ServerCapabilities
        symbol: interface ServerCapabilities
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L225-L272
        label: ServerCapabilities
        symbol: interface ServerCapabilities
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L253-L302
        label: ServerCapabilities
        symbol: interface ServerCapabilities
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L381-L457
        label: ServerCapabilities
        symbol: interface ServerCapabilities
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L788-L883
        label: ServerCapabilities
        symbol: interface ServerCapabilities
