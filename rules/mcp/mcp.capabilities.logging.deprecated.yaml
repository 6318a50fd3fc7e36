id: mcp.capabilities.logging.deprecated
title: The logging capability is deprecated in 2026-07-28
summary: >-
  Capabilities that cover MCP 2026-07-28 should not declare `logging`.
description: >-
  MCP 2026-07-28 deprecates log messages sent to the client. They still work, but a later version may remove
  them.


  Log to `stderr` on stdio, or use OpenTelemetry, and then drop `logging` from the capabilities for
  2026-07-28. While the server still offers it, the description is accurate and valid as it is.

owner: mcp
surface: Server capabilities
keywords: [log, obsolete]
path: logging
kind: semantic
requirement: should
enforcement: internal
status: internal
applicability:
  protocolVersions:
    "2024-11-05": not-applicable
    "2025-03-26": not-applicable
    "2025-06-18": not-applicable
    "2025-11-25": not-applicable
    "2026-07-28": applies

fixtures:
  - title: Logging in 2026-07-28
    outcome: warning
    path: mcp.capabilities.logging.deprecated/logging-in-2026.yaml
    fixed: mcp.capabilities.logging.deprecated/logging-in-2026.fixed.yaml
  - title: Logging up to 2025-11-25
    outcome: not-applicable
    path: mcp.capabilities.logging.deprecated/earlier-versions.yaml

specification:
  - reference: Section 8, Capabilities
    locations:
      - sections/08-capabilities.md#req-capabilities-logging-deprecated

sources:
  - tier: 1
    reference: The deprecation notice on `logging`
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L788-L883
        label: ServerCapabilities
        symbol: interface ServerCapabilities
  - tier: 1
    reference: The list of deprecated features
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2026-07-28/deprecated.mdx?plain=1#L22-L35
        label: Deprecated features
        symbol: Deprecated
  - tier: 4
    reference: Why logging is deprecated
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/seps/2577-deprecate-roots-sampling-and-logging.md
        label: SEP-2577
