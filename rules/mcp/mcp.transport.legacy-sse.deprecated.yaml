id: mcp.transport.legacy-sse.deprecated
title: The SSE transport is deprecated from 2025-03-26
summary: >-
  A transport of type `sse` should cover MCP 2024-11-05 only.
description: >-
  MCP 2025-03-26 replaced HTTP with SSE by Streamable HTTP, and newer clients need not support the old
  transport.


  If the server has a single MCP endpoint, its type is `streamable-http`, even though it may answer with an
  event stream. If it keeps an SSE endpoint for old clients, limit that transport to `2024-11-05`.

owner: mcp
surface: Transport
keywords: [server-sent events, obsolete]
kind: semantic
requirement: should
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
  - title: A current endpoint labelled as SSE
    outcome: warning
    path: mcp.transport.legacy-sse.deprecated/mislabelled.yaml
    fixed: mcp.transport.legacy-sse.deprecated/mislabelled.fixed.yaml
  - title: SSE is the remote transport of 2024-11-05
    outcome: not-applicable
    path: mcp.transport.legacy-sse.deprecated/only-2024.yaml

specification:
  - reference: Section 6, Transports
    locations:
      - sections/06-transports.md#req-transport-legacy-sse-warning

sources:
  - tier: 1
    reference: The old transport and its replacement
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2024-11-05/basic/transports.mdx?plain=1#L46-L49
        label: HTTP with SSE
        symbol: HTTP with SSE
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2025-03-26/basic/transports.mdx?plain=1#L50-L70
        label: Streamable HTTP
        symbol: Streamable HTTP
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2025-06-18/basic/transports.mdx?plain=1#L50-L70
        label: Streamable HTTP
        symbol: Streamable HTTP
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2025-11-25/basic/transports.mdx?plain=1#L52-L72
        label: Streamable HTTP
        symbol: Streamable HTTP
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2026-07-28/deprecated.mdx?plain=1#L22-L35
        label: Deprecated features
        symbol: Deprecated
