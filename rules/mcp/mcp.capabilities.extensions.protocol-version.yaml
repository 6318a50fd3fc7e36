id: mcp.capabilities.extensions.protocol-version
title: Server extensions are standard only from 2026-07-28
summary: >-
  A server's `extensions` capability is defined in MCP 2026-07-28. It is accepted and kept for earlier
  versions, with a warning for each.
description: >-
  These capabilities cover a version that has no `extensions`, so only clients that adopted the convention
  early will look there.


  If the server advertises the extension only in 2026-07-28, give that version its own capabilities entry. If
  it really sends `extensions` in the earlier version too, leave the warning: the document is valid. Do not
  move the entry to `experimental` unless that is what the server sends.

owner: mcp
surface: Server capabilities
path: extensions
kind: structural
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
  - title: One entry for 2025-11-25 and 2026-07-28
    outcome: warning
    path: mcp.capabilities.extensions.protocol-version/shared-entry.yaml
    fixed: mcp.capabilities.extensions.protocol-version/shared-entry.fixed.yaml
  - title: Extensions for 2026-07-28 alone
    outcome: passes
    path: mcp.capabilities.extensions.protocol-version/variant-per-era.yaml

arbitrations:
  - protocolVersions: ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"]
    conflict: >-
      No MCP schema before 2026-07-28 defines `extensions`, yet deployed servers advertise it under those
      versions.
    authority: MCP Description, section 8.4.
    behavior: The map must be well formed and is kept, with a warning for each earlier version.
    rationale: >-
      A description should be able to record what a server really sends, without implying that the version
      defines it.
    reviewTrigger: MCP says whether `extensions` may be used with earlier versions.
    status: active

specification:
  - reference: Section 8, Capabilities
    locations:
      - sections/08-capabilities.md#req-capabilities-extensions-pre-standard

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
  - tier: 1
    reference: How extensions are negotiated
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2026-07-28/basic/versioning.mdx?plain=1#L80-L124
        label: Extension negotiation
        symbol: Extension Negotiation
  - tier: 4
    reference: The extension mechanism
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/seps/2133-extensions.md
        label: SEP-2133
