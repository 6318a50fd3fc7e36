id: mcp.capabilities.tasks.protocol-version
title: The tasks capability exists only in 2025-11-25
summary: >-
  Capabilities may declare `tasks` only when their scope is MCP 2025-11-25 alone.
description: >-
  Tasks were part of the core protocol for one version. Earlier versions have none, and MCP 2026-07-28
  replaces them with an extension that works differently.


  Put `tasks` in a capabilities entry with `protocolVersions: ['2025-11-25']`, and give the other versions an
  entry of their own. Declare the Tasks extension under `extensions` only if the server implements it.

owner: mcp
surface: Server capabilities
path: tasks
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
  - title: Tasks carried over to 2026-07-28
    outcome: error
    path: mcp.capabilities.tasks.protocol-version/also-2026.yaml
    fixed: mcp.capabilities.tasks.protocol-version/also-2026.fixed.yaml
  - title: Tasks before 2025-11-25
    outcome: error
    path: mcp.capabilities.tasks.protocol-version/too-early.yaml
    fixed: mcp.capabilities.tasks.protocol-version/too-early.fixed.yaml
  - title: Tasks in the version that has them
    outcome: passes
    path: mcp.capabilities.tasks.protocol-version/only-2025-11-25.yaml

specification:
  - reference: Section 8, Capabilities
    locations:
      - sections/08-capabilities.md#req-capabilities-tasks-distinct
  - reference: Section 4, Versioning
    locations:
      - sections/04-versioning.md#req-field-protocol-version-availability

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
  - tier: 4
    reference: Tasks in the core, then as an extension
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/seps/1686-tasks.md
        label: SEP-1686
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/seps/2663-tasks-extension.md
        label: SEP-2663
