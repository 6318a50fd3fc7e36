id: mcp.annotations.members
title: Resource and content annotations have three members
summary: >-
  The `annotations` of a resource, resource template or content block may hold only `audience` (a list of
  `user` and `assistant`), `priority` (a number from 0 to 1) and `lastModified` (an ISO 8601 time).
description: >-
  The annotations have a member that MCP does not define, or a value out of range. Clients use them to choose
  what to show the user and what to give the model, and can act only on the defined values.


  Write `audience` as a list and `priority` as a fraction, with 1 the most important. Move anything else, `x-`
  members included, to `_meta` beside the annotations. Hints such as `readOnlyHint` are for tools only.

owner: mcp
surface: Annotations
keywords: [audience, priority, unknown annotation]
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
  - title: A priority out of ten
    outcome: error
    path: mcp.annotations.members/priority-out-of-ten.yaml
    pointer: /resources/0
    fixed: mcp.annotations.members/priority-out-of-ten.fixed.yaml
  - title: A tool hint on a resource template
    outcome: error
    path: mcp.annotations.members/tool-hint.json
    pointer: /resourceTemplates/0
    fixed: mcp.annotations.members/tool-hint.fixed.json
  - title: An unknown audience on a content block
    outcome: error
    path: mcp.annotations.members/content-audience.yaml
    pointer: /prompts/0/examples/default/result/messages/0
    fixed: mcp.annotations.members/content-audience.fixed.yaml
  - title: Audience and priority suit every version
    outcome: passes
    path: mcp.annotations.members/every-version.yaml
  - title: A modification time with a space
    outcome: warning
    path: mcp.annotations.members/local-timestamp.yaml
    pointer: /resources/0
    fixed: mcp.annotations.members/local-timestamp.fixed.yaml

arbitrations:
  - conflict: >-
      Section 10.3 describes `lastModified` as an ISO 8601 time. MCP types it as a string, and says only that
      it should be ISO 8601.
    authority: >-
      MCP's `Annotations` type.
    behavior: >-
      Any other string is a warning.
    rationale: >-
      A recommendation does not make a document invalid, but a client cannot parse the value.
    reviewTrigger: >-
      MCP or MCP Description makes the format mandatory.
    status: active

specification:
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-annotations-closed
      - sections/10-resources.md#req-content-annotations-distinct
  - reference: Section 15, Serialization
    locations:
      - sections/15-serialization.md#req-serialization-value-formats

sources:
  - tier: 1
    reference: Annotations, which 2024-11-05 defines inside `Annotated`
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L815-L840
        label: Annotated
        symbol: interface Annotated
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L921-L944
        label: Annotations
        symbol: interface Annotations
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1093-L1128
        label: Annotations
        symbol: interface Annotations
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1700-L1735
        label: Annotations
        symbol: interface Annotations
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2265-L2300
        label: Annotations
        symbol: interface Annotations
