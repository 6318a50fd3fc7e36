id: mcp.resource.size
title: A resource's size must be an integer
summary: >-
  The `size` of a resource, or of a `resource_link` content block, must be an integer.
description: >-
  `size` counts the bytes of the raw content, before any base64 encoding, and clients use it to judge how much
  context a resource will take. A fraction or a string usually means that it was given in kilobytes or
  megabytes.


  Write the number of bytes with no unit or quotes, or leave `size` out if it varies.

owner: mcp
surface: Resource
keywords: [bytes, fraction]
path: size
kind: structural
requirement: must
enforcement: internal
status: arbitrated
applicability:
  protocolVersions: independent

fixtures:
  - title: A size in kilobytes
    outcome: error
    path: mcp.resource.size/kilobytes.yaml
    pointer: /resources/0
    fixed: mcp.resource.size/kilobytes.fixed.yaml
  - title: A unit on the size of a resource link
    outcome: error
    path: mcp.resource.size/link-with-unit.yaml
    pointer: /tools/0/examples/march/result/content/0
    fixed: mcp.resource.size/link-with-unit.fixed.yaml
  - title: An empty file
    outcome: passes
    path: mcp.resource.size/empty-file.yaml
    pointer: /resources/0

arbitrations:
  - protocolVersions: ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28"]
    conflict: >-
      `schema.ts` declares `size` as a `number`. The JSON Schema that MCP generates from it says `integer`.
    authority: >-
      The generated schema. MCP's generator makes every `number` an integer unless it is annotated otherwise.
    behavior: >-
      A fraction is an error. `2048.0` is the integer 2048, and there is no minimum, since MCP sets none.
    rationale: A count of bytes is whole, and a client that uses the generated schema refuses anything else.
    reviewTrigger: MCP annotates `size` with `@TJS-type number`, or gives it a minimum.
    status: active

specification:
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-size-integer
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-mcp-integer-numbers

sources:
  - tier: 1
    reference: The declaration of `size`
    locations:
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
  - tier: 3
    reference: The generated schema, where it is an integer
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.json#L1475-L1523
        label: Resource
        symbol: '"Resource"'
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.json#L1540-L1574
        label: Resource
        symbol: '"Resource"'
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.json#L1759-L1802
        label: Resource
        symbol: '"Resource"'
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.json#L2563-L2613
        label: Resource
        symbol: '"Resource"'
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.json#L2731-L2779
        label: Resource
        symbol: '"Resource"'
