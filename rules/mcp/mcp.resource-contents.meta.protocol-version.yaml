id: mcp.resource-contents.meta.protocol-version
title: _meta on contents needs MCP 2025-06-18 or later
summary: >-
  An entry of resource contents must not have `_meta` when the declaration's scope includes MCP 2024-11-05 or
  2025-03-26.
description: >-
  Resource contents gained `_meta` in MCP 2025-06-18, and this example also stands for an older version.


  Move the metadata up to the result, which has `_meta` in every version. If it must stay on the entry, limit
  the declaration to 2025-06-18 and later.

owner: mcp
surface: Content
path: _meta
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
  - title: Metadata on an entry, for older clients too
    outcome: error
    path: mcp.resource-contents.meta.protocol-version/on-entry.yaml
    fixed: mcp.resource-contents.meta.protocol-version/on-entry.fixed.yaml
  - title: The same entry from 2025-06-18
    outcome: passes
    path: mcp.resource-contents.meta.protocol-version/from-2025-06-18.yaml
  - title: Entry metadata in a 2026-07-28 result
    outcome: passes
    path: mcp.resource-contents.meta.protocol-version/cacheable.yaml
    pointer: /resources/0/examples/main/result

specification:
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-contents-meta

sources:
  - tier: 1
    reference: Where `_meta` is defined
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L483-L497
        label: ResourceContents
        symbol: interface ResourceContents
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L521-L535
        label: ResourceContents
        symbol: interface ResourceContents
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L600-L621
        label: ResourceContents
        symbol: interface ResourceContents
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L876-L897
        label: ResourceContents
        symbol: interface ResourceContents
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1509-L1527
        label: ResourceContents
        symbol: interface ResourceContents
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L42-L48
        label: Result
        symbol: interface Result
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L61-L67
        label: Result
        symbol: interface Result
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L60-L69
        label: Result
        symbol: interface Result
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L88-L97
        label: Result
        symbol: interface Result
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L218-L236
        label: Result
        symbol: interface Result
