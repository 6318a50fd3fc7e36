id: mcp.root.meta.protocol-version
title: _meta on a root needs MCP 2025-06-18 or later
summary: >-
  A root in an interaction example must not have `_meta` when the tool's scope includes MCP 2024-11-05 or
  2025-03-26.
description: >-
  Until MCP 2025-06-18 a root has only `uri` and `name`, and this example also stands for one of those older
  versions.


  Remove `_meta` from the root, or keep the example in a variant of the tool that covers only 2025-06-18 and
  later.

owner: mcp
surface: Interaction example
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
  - title: Root metadata on a tool that covers the oldest versions
    outcome: error
    path: mcp.root.meta.protocol-version/older-versions.yaml
    pointer: /tools/0/interactionExamples/one-root/steps/0
    fixed: mcp.root.meta.protocol-version/older-versions.fixed.yaml
  - title: The same root from 2025-06-18
    outcome: passes
    path: mcp.root.meta.protocol-version/from-2025-06-18.yaml
    pointer: /tools/0/interactionExamples/one-root/steps/0
  - title: A root keeps `_meta` in 2026-07-28, though its response does not
    outcome: passes
    path: mcp.root.meta.protocol-version/in-2026.yaml
    pointer: /tools/0/interactionExamples/one-root/steps/0

specification:
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-meta-protocol-version-availability
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-interaction-protocol-version-valid

sources:
  - tier: 1
    reference: The members of a root
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L1041-L1059
        label: Root
        symbol: interface Root
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L1182-L1200
        label: Root
        symbol: interface Root
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1415-L1440
        label: Root
        symbol: interface Root
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2111-L2136
        label: Root
        symbol: interface Root
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2746-L2775
        label: Root
        symbol: interface Root
