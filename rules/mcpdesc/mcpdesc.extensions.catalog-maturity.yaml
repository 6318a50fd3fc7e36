id: mcpdesc.extensions.catalog-maturity
title: Extensions under an MCP prefix should be official
summary: >-
  An extension whose prefix has `modelcontextprotocol` or `mcp` as its second label should be one that MCP has
  published as official. Any other gets a warning.
description: >-
  The extension's name is under a prefix that MCP reserves, but it is not an official extension that the
  validator knows. MCP may later give the same name another meaning.


  Check the spelling first. If the extension is yours, name it under a domain that you own, such as
  `com.example/`. If MCP published it after the validator's list was made, leave the warning: the document is
  valid.

owner: mcpdesc
surface: Extension
keywords: [unknown extension, experimental]
path: capabilities.extensions, clientRequirements.extensions
kind: mcpdesc-semantic
requirement: should
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: Your own extension under MCP's prefix
    outcome: warning
    path: mcpdesc.extensions.catalog-maturity/borrowed-prefix.yaml
    pointer: /capabilities/0
    fixed: mcpdesc.extensions.catalog-maturity/borrowed-prefix.fixed.yaml
  - title: An official extension
    outcome: passes
    path: mcpdesc.extensions.catalog-maturity/official.yaml
    pointer: /capabilities/0

notes: >-
  The validator's list is that of MCP's extension documentation on 2026-08-22:
  `enterprise-managed-authorization`, `oauth-client-credentials`, `tasks` and `ui`, each under
  `io.modelcontextprotocol/`. It has no experimental extension.

specification:
  - reference: Section 8, Capabilities
    locations:
      - sections/08-capabilities.md#req-extensions-reserved-identifiers
      - sections/08-capabilities.md#req-extensions-catalog-maturity
      - sections/08-capabilities.md#req-extensions-official-no-warning

sources:
  - tier: 1
    reference: How extensions are named
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2026-07-28/basic/versioning.mdx?plain=1#L80-L124
        label: Extension negotiation
        symbol: Extension Negotiation
  - tier: 4
    reference: Official and experimental extensions
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/seps/2133-extensions.md
        label: SEP-2133
