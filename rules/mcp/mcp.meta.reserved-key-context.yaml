id: mcp.meta.reserved-key-context
title: Reserved _meta keys belong in their own place
summary: >-
  A `_meta` key that MCP reserves must appear only where that version defines it, with a value of the defined
  form.
description: >-
  MCP gives this key a meaning on a particular kind of message. Here it is on another kind, or its value is
  malformed. This often comes from pasting captured traffic into an example.


  Remove keys that belong to requests, such as `progressToken` and `io.modelcontextprotocol/clientInfo`. In
  MCP 2026-07-28, `io.modelcontextprotocol/serverInfo` goes on a result and is an MCP `Implementation`: a
  `name` and a `version`, and at most `title`, `description`, `icons` and `websiteUrl` beside them.

owner: mcp
surface: _meta
keywords: [metadata, progressToken]
kind: semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions:
    "2024-11-05": not-applicable
    "2025-03-26": not-applicable
    "2025-06-18": applies
    "2025-11-25": applies
    "2026-07-28": applies

fixtures:
  - title: A request's progress token on a result
    outcome: error
    path: mcp.meta.reserved-key-context/progress-token.yaml
    pointer: /resources/0/examples/short/result
    fixed: mcp.meta.reserved-key-context/progress-token.fixed.yaml
  - title: Server info with no version
    outcome: error
    path: mcp.meta.reserved-key-context/server-info.yaml
    pointer: /tools/0/examples/clean/result
    fixed: mcp.meta.reserved-key-context/server-info.fixed.yaml
  - title: Before 2025-06-18 reserved keys are not checked
    outcome: not-applicable
    path: mcp.meta.reserved-key-context/legacy.yaml

arbitrations:
  - conflict: >-
      MCP 2026-07-28 reserves `traceparent`, `tracestate` and `baggage`, and takes their values from W3C
      formats that its schema does not express.
    authority: >-
      Section 3.5, under which the value of a reserved key follows the rules of each MCP version.
    behavior: >-
      A value that is not in the W3C format is an error.
    rationale: >-
      A tracing system discards a malformed value.
    reviewTrigger: >-
      MCP stops specifying the format of these values.
    status: active

specification:
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-meta-keys

sources:
  - tier: 1
    reference: The reserved keys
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
  - tier: 1
    reference: The keys of requests and of results
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L31-L46
        label: Request
        symbol: interface Request
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L46-L62
        label: RequestParams
        symbol: interface RequestParams
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L56-L111
        label: RequestMetaObject
        symbol: interface RequestMetaObject
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L136-L158
        label: ResultMetaObject
        symbol: interface ResultMetaObject
