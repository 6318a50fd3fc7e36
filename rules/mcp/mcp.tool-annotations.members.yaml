id: mcp.tool-annotations.members
title: Tool annotations allow only a title and four hints
summary: >-
  A tool's `annotations` may hold only the string `title` and the booleans `readOnlyHint`, `destructiveHint`,
  `idempotentHint` and `openWorldHint`.
description: >-
  The annotations have a member that MCP does not define, or a hint that is not `true` or `false`. Clients
  ignore a misspelt hint and fall back to its default, so a read-only tool would pass for a destructive one.


  Check the spelling: each hint ends in `Hint`. Move data of your own to the tool's `_meta`, or to an `x-`
  member of the tool itself. Not even `x-` members are allowed inside `annotations`, and `audience` and
  `priority` belong to resources.

owner: mcp
surface: Annotations
keywords: [unknown annotation, readOnlyHint, destructiveHint, idempotentHint, openWorldHint]
kind: structural
requirement: must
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
  - title: A hint without its suffix
    outcome: error
    path: mcp.tool-annotations.members/missing-suffix.yaml
    pointer: /tools/0
    fixed: mcp.tool-annotations.members/missing-suffix.fixed.yaml
  - title: Data of your own among the hints
    outcome: error
    path: mcp.tool-annotations.members/vendor-member.json
    pointer: /tools/0
    fixed: mcp.tool-annotations.members/vendor-member.fixed.json
  - title: All five members, from 2025-03-26 on
    outcome: passes
    path: mcp.tool-annotations.members/every-hint.yaml
  - title: 2024-11-05 has no tool annotations
    outcome: not-applicable
    path: mcp.tool-annotations.members/none-in-2024.yaml

gaps:
  - protocolVersions: ["2024-11-05"]
    behavior: >-
      Shape is checked before versions are. Malformed annotations on a tool for 2024-11-05 are reported here
      first, without a version; once they are well formed, `mcp.declaration.field.protocol-version` reports
      that this version has none.
    resolution: not-fixed

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-annotations-closed
      - sections/09-tools.md#req-tool-annotations-fields

sources:
  - tier: 1
    reference: The members of tool annotations
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L727-L779
        label: ToolAnnotations
        symbol: interface ToolAnnotations
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L869-L923
        label: ToolAnnotations
        symbol: interface ToolAnnotations
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1168-L1222
        label: ToolAnnotations
        symbol: interface ToolAnnotations
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1900-L1954
        label: ToolAnnotations
        symbol: interface ToolAnnotations
