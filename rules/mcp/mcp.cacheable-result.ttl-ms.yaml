id: mcp.cacheable-result.ttl-ms
title: ttlMs must be a whole number of milliseconds
summary: >-
  The `ttlMs` of a resource example's result must be an integer, 0 or greater.
description: >-
  `ttlMs` says for how many milliseconds a client may reuse the result. Fractions, negative numbers and
  durations such as `5m` are not allowed.


  Write the time as a whole number: `300000` for five minutes, or `0` for a result that is stale at once. A
  result cannot be marked as good forever.

owner: mcp
surface: Example result
keywords: [cache, time to live, expiry]
path: ttlMs
kind: structural
requirement: must
enforcement: internal
status: arbitrated
applicability:
  protocolVersions: independent

fixtures:
  - title: A duration written with a unit
    outcome: error
    path: mcp.cacheable-result.ttl-ms/duration-text.yaml
    pointer: /resources/0/examples/calm/result
    fixed: mcp.cacheable-result.ttl-ms/duration-text.fixed.yaml
  - title: A negative value to turn caching off
    outcome: error
    path: mcp.cacheable-result.ttl-ms/negative.json
    pointer: /resources/0/examples/idle/result
    fixed: mcp.cacheable-result.ttl-ms/negative.fixed.json

arbitrations:
  - protocolVersions: ["2026-07-28"]
    conflict: >-
      `schema.ts` declares `ttlMs` as a `number`. The JSON Schema that MCP generates from it says `integer`.
    authority: >-
      The generated schema. MCP's generator makes every `number` an integer unless it is annotated otherwise.
    behavior: A fraction is an error.
    rationale: TypeScript has no integer type, so its `number` does not show that fractions were meant.
    reviewTrigger: MCP annotates `ttlMs` with `@TJS-type number`.
    status: active

specification:
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-mcp-integer-numbers
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-example-result-shape

sources:
  - tier: 1
    reference: The declaration of `ttlMs`
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1076-L1110
        label: CacheableResult
        symbol: interface CacheableResult
  - tier: 3
    reference: The generated schema, where it is an integer
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.json#L122-L152
        label: CacheableResult
        symbol: '"CacheableResult"'
  - tier: 4
    reference: Why results carry a lifetime
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/seps/2549-TTL-for-list-results.md
        label: SEP-2549
