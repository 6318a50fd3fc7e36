id: mcp.meta.key-format
title: _meta keys must follow MCP's naming form
summary: >-
  `_meta` is an object whose keys are a name with an optional prefix. The prefix is dot-separated labels
  ending in `/`. The name starts and ends with a letter or digit, and may have `-`, `_` and `.` between.
description: >-
  This key is not one that MCP allows. The usual causes are a space, a `:` or `@`, a second `/`, or a leading
  `_`.


  Write it as `com.example/name`, with your own domain reversed as the prefix. Each label of the prefix starts
  with a letter, ends with a letter or digit, and may contain hyphens but not underscores.

owner: mcp
surface: _meta
keywords: [metadata, invalid key, reverse DNS]
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A colon as the separator
    outcome: error
    path: mcp.meta.key-format/colon.yaml
    pointer: /tools/0
    fixed: mcp.meta.key-format/colon.fixed.yaml
  - title: A path after the prefix
    outcome: error
    path: mcp.meta.key-format/two-slashes.json
    pointer: /resources/0
    fixed: mcp.meta.key-format/two-slashes.fixed.json
  - title: Keys with and without a prefix
    outcome: passes
    path: mcp.meta.key-format/with-and-without-prefix.yaml
    pointer: /prompts/0

specification:
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-meta-keys

sources:
  - tier: 1
    reference: The key format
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
