id: mcp.icon.members
title: Icons need a source URI
summary: >-
  `icons` is a non-empty list. Each icon has a `src` URI and may have `mimeType`, a list of `sizes`, a `theme`
  of `light` or `dark`, and `x-` members.
description: >-
  An icon lacks `src`, has a member that is not defined, or gives one a value of the wrong kind.


  Use an absolute `https:` or `data:` URI for `src`: a client has no page to resolve a relative path from.
  Write `sizes` as a list of strings, such as `[48x48]` or `[any]`. Leave `theme` out when the icon suits
  both.

owner: mcp
surface: Icon
keywords: [logo, image, src, sizes, theme]
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A relative path as the source
    outcome: error
    path: mcp.icon.members/relative-source.yaml
    pointer: /tools/0
    fixed: mcp.icon.members/relative-source.fixed.yaml
  - title: Sizes written as in HTML
    outcome: error
    path: mcp.icon.members/sizes-as-string.json
    pointer: /prompts/0
    fixed: mcp.icon.members/sizes-as-string.fixed.json
  - title: An icon for each theme
    outcome: passes
    path: mcp.icon.members/two-themes.yaml
    pointer: /prompts/0

specification:
  - reference: Appendix A, Icon Object
    locations:
      - sections/99-appendices.md#req-icon-fields
  - reference: Section 15, Serialization
    locations:
      - sections/15-serialization.md#req-serialization-value-formats

sources:
  - tier: 1
    reference: The members of an icon
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L459-L501
        label: Icon
        symbol: interface Icon
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L885-L927
        label: Icon
        symbol: interface Icon
