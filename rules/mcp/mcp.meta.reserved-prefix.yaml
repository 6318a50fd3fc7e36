id: mcp.meta.reserved-prefix
title: Keep your own _meta keys out of MCP's prefixes
summary: >-
  A `_meta` key under a prefix that MCP reserves should be one that MCP defines. An unknown one is kept, with
  a warning.
description: >-
  The key's prefix belongs to MCP, which may later give the same name another meaning. From 2025-11-25 a
  prefix is reserved when its second label is `modelcontextprotocol` or `mcp`. In 2025-06-18 it is reserved
  when any label but the last is one of those.


  If the key is yours, put it under your own domain, such as `com.example/`. If an official extension defines
  it, check the spelling and leave the warning.

owner: mcp
surface: _meta
keywords: [metadata, namespace]
kind: semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions:
    "2024-11-05": not-applicable
    "2025-03-26": not-applicable
    "2025-06-18": applies
    "2025-11-25": applies
    "2026-07-28": applies

fixtures:
  - title: Your own key under MCP's prefix
    outcome: warning
    path: mcp.meta.reserved-prefix/borrowed-prefix.yaml
    fixed: mcp.meta.reserved-prefix/borrowed-prefix.fixed.yaml
  - title: A prefix that only 2025-06-18 reserves
    outcome: warning
    path: mcp.meta.reserved-prefix/first-label.yaml
    fixed: mcp.meta.reserved-prefix/first-label.fixed.yaml
  - title: Before 2025-06-18 no prefix is reserved
    outcome: not-applicable
    path: mcp.meta.reserved-prefix/legacy.yaml

arbitrations:
  - conflict: >-
      MCP writes the reserved labels in lower case, and does not say whether case counts. It models a prefix
      on a domain name, where it does not.
    authority: >-
      The domain name model.
    behavior: >-
      `io.ModelContextProtocol/` is reserved too, so an unknown key under it gets the warning.
    rationale: >-
      Such a key reads as one of MCP's, and a warning leaves the document valid.
    reviewTrigger: >-
      MCP says that prefixes are case-sensitive.
    status: active

specification:
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-meta-reserved-prefix

sources:
  - tier: 1
    reference: The reserved prefixes
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2025-06-18/basic/index.mdx?plain=1#L123-L147
        label: _meta
        symbol: "`_meta`"
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2025-11-25/basic/index.mdx?plain=1#L190-L215
        label: _meta
        symbol: "`_meta`"
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2026-07-28/basic/index.mdx?plain=1#L322-L446
        label: _meta
        symbol: "`_meta`"
