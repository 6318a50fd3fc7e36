id: mcp.client-capabilities.deprecated
title: Avoid requiring deprecated client capabilities
summary: >-
  `clientRequirements` should not name what MCP has deprecated: `sampling.context` from 2025-11-25, and
  `roots` and all of `sampling` in 2026-07-28.
description: >-
  This declaration cannot be used without a capability that clients are being told not to adopt, so fewer of
  them will be able to use it.


  Take directories as arguments in place of `roots`, call a model provider directly in place of `sampling`,
  and pass context in the messages in place of `sampling.context`. Then remove the requirement. Until the
  server changes, the description is accurate and valid as it is.

owner: mcp
surface: Client requirements
keywords: [roots, sampling, obsolete]
path: clientRequirements
kind: semantic
requirement: should
enforcement: internal
status: internal
applicability:
  protocolVersions:
    "2024-11-05": not-applicable
    "2025-03-26": not-applicable
    "2025-06-18": not-applicable
    "2025-11-25": applies
    "2026-07-28": applies

fixtures:
  - title: Roots required in 2026-07-28
    outcome: warning
    path: mcp.client-capabilities.deprecated/roots-in-2026.yaml
    fixed: mcp.client-capabilities.deprecated/roots-in-2026.fixed.yaml
  - title: Sampling with context in 2025-11-25
    outcome: warning
    path: mcp.client-capabilities.deprecated/sampling-context.yaml
    fixed: mcp.client-capabilities.deprecated/sampling-context.fixed.yaml
  - title: Roots are not yet deprecated in 2025-11-25
    outcome: passes
    path: mcp.client-capabilities.deprecated/roots-in-2025-11-25.yaml
  - title: Nothing is deprecated up to 2025-06-18
    outcome: not-applicable
    path: mcp.client-capabilities.deprecated/earlier-versions.yaml

specification:
  - reference: Section 8, Capabilities
    locations:
      - sections/08-capabilities.md#req-client-requirements-deprecated

sources:
  - tier: 1
    reference: The deprecation notices
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L305-L379
        label: ClientCapabilities
        symbol: interface ClientCapabilities
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L711-L786
        label: ClientCapabilities
        symbol: interface ClientCapabilities
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1573-L1622
        label: CreateMessageRequestParams
        symbol: interface CreateMessageRequestParams
  - tier: 1
    reference: The list of deprecated features
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2026-07-28/deprecated.mdx?plain=1#L22-L35
        label: Deprecated features
        symbol: Deprecated
  - tier: 4
    reference: Why roots and sampling are deprecated
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/seps/2577-deprecate-roots-sampling-and-logging.md
        label: SEP-2577
