id: mcp.declaration.field.protocol-version
title: Fields must exist in every version they cover
summary: >-
  A declaration may use a field only if every MCP version in its scope defines it. Tool `annotations` and the
  `completions` capability start in 2025-03-26, `title` and `_meta` in 2025-06-18, and `icons` and a tool
  schema's `$schema` in 2025-11-25. Tool `execution` exists in 2025-11-25 alone.
description: >-
  The declaration covers an MCP version that does not have this field, so it describes something that a server
  on that version cannot send. A declaration with no `protocolVersions` of its own covers every version at the
  root of the document.


  Remove the field, or declare the item twice with separate `protocolVersions` and keep the field only where
  it exists.

owner: mcp
surface: Tool, Resource, Resource template, Prompt, Server capabilities
keywords: [unsupported field, too new, removed field]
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
  - title: Task execution on a tool that also covers 2026-07-28
    outcome: error
    path: mcp.declaration.field.protocol-version/execution-in-2026.yaml
    fixed: mcp.declaration.field.protocol-version/execution-in-2026.fixed.yaml
  - title: A prompt title before 2025-06-18
    outcome: error
    path: mcp.declaration.field.protocol-version/title-too-early.yaml
    fixed: mcp.declaration.field.protocol-version/title-too-early.fixed.yaml
  - title: A schema dialect before 2025-11-25
    outcome: error
    path: mcp.declaration.field.protocol-version/dialect-too-early.json
    fixed: mcp.declaration.field.protocol-version/dialect-too-early.fixed.json
  - title: Tool annotations in 2024-11-05
    outcome: error
    path: mcp.declaration.field.protocol-version/annotations-too-early.yaml
    fixed: mcp.declaration.field.protocol-version/annotations-too-early.fixed.yaml
  - title: Each variant uses what its versions define
    outcome: passes
    path: mcp.declaration.field.protocol-version/variant-per-version.yaml

notes: >-
  Three more fields have rules of their own: `outputSchema` (`mcp.tool.output-schema.protocol-version`), the
  `tasks` capability (`mcp.capabilities.tasks.protocol-version`) and `lastModified`
  (`mcp.annotations.last-modified.protocol-version`). The `info` object is exempt, since it belongs to no
  version.

specification:
  - reference: Section 4, Versioning
    locations:
      - sections/04-versioning.md#req-field-protocol-version-availability
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-schema-dialect-keyword

sources:
  - tier: 1
    reference: The types that define each field
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L684-L704
        label: Tool
        symbol: interface Tool
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L781-L810
        label: Tool
        symbol: interface Tool
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L925-L968
        label: Tool
        symbol: interface Tool
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1244-L1297
        label: Tool
        symbol: interface Tool
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1956-L2015
        label: Tool
        symbol: interface Tool
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L414-L450
        label: Resource
        symbol: interface Resource
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L442-L483
        label: Resource
        symbol: interface Resource
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L521-L562
        label: Resource
        symbol: interface Resource
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L797-L838
        label: Resource
        symbol: interface Resource
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1433-L1474
        label: Resource
        symbol: interface Resource
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L452-L481
        label: ResourceTemplate
        symbol: interface ResourceTemplate
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L485-L519
        label: ResourceTemplate
        symbol: interface ResourceTemplate
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L564-L598
        label: ResourceTemplate
        symbol: interface ResourceTemplate
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L840-L874
        label: ResourceTemplate
        symbol: interface ResourceTemplate
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1476-L1507
        label: ResourceTemplate
        symbol: interface ResourceTemplate
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L558-L574
        label: Prompt
        symbol: interface Prompt
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L596-L612
        label: Prompt
        symbol: interface Prompt
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L696-L715
        label: Prompt
        symbol: interface Prompt
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L979-L999
        label: Prompt
        symbol: interface Prompt
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1654-L1671
        label: Prompt
        symbol: interface Prompt
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L576-L592
        label: PromptArgument
        symbol: interface PromptArgument
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L614-L630
        label: PromptArgument
        symbol: interface PromptArgument
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L717-L731
        label: PromptArgument
        symbol: interface PromptArgument
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1001-L1015
        label: PromptArgument
        symbol: interface PromptArgument
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1673-L1687
        label: PromptArgument
        symbol: interface PromptArgument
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
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L304-L324
        label: BaseMetadata
        symbol: interface BaseMetadata
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L523-L543
        label: BaseMetadata
        symbol: interface BaseMetadata
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L949-L969
        label: BaseMetadata
        symbol: interface BaseMetadata
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L503-L521
        label: Icons
        symbol: interface Icons
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L929-L947
        label: Icons
        symbol: interface Icons
