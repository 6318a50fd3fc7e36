id: mcp.completion.result-closed
title: A completion holds only values, total and hasMore
summary: >-
  The `completion` object of a result must have `values`, a list of at most 100 strings. It may also have a
  non-negative integer `total` and a boolean `hasMore`, and nothing else.
description: >-
  The `completion` object has a member that MCP does not define, or a value of the wrong kind. The result
  around it is open to extra fields, but this object is not, and its `values` are plain strings with no labels.


  Use `hasMore` and `total` to say that the list is cut short; completions have no cursor. Put data of your
  own in the result's `_meta`.

owner: mcp
surface: Completion example
path: completion
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A pagination cursor
    outcome: error
    path: mcp.completion.result-closed/cursor.yaml
    pointer: /resourceTemplates/0/completionExamples/prefix/result
    fixed: mcp.completion.result-closed/cursor.fixed.yaml
  - title: Numbers as candidates
    outcome: error
    path: mcp.completion.result-closed/numbers.yaml
    pointer: /resourceTemplates/0/completionExamples/prefix/result
    fixed: mcp.completion.result-closed/numbers.fixed.yaml

specification:
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-carried-nested-closed
      - sections/03-document-structure.md#req-carried-closed-reject

sources:
  - tier: 1
    reference: The `completion` object
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L974-L992
        label: CompleteResult
        symbol: interface CompleteResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L1115-L1133
        label: CompleteResult
        symbol: interface CompleteResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1342-L1362
        label: CompleteResult
        symbol: interface CompleteResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2037-L2057
        label: CompleteResult
        symbol: interface CompleteResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2633-L2661
        label: CompleteResult
        symbol: interface CompleteResult
