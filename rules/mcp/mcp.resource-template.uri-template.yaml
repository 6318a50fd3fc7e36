id: mcp.resource-template.uri-template
title: uriTemplate must be an RFC 6570 template
summary: >-
  Every resource template's `uriTemplate` must be a valid RFC 6570 URI template, whether or not it has
  examples.
description: >-
  A client builds resource URIs by expanding this template, and it cannot be parsed.


  Close every `{`, and do not nest braces. A variable name may hold letters, digits, `_` and inner dots, but
  no hyphen or space. Router syntax does not carry over: write `{+path}` for a value with slashes and
  `{?page}` for an optional query parameter.

owner: mcp
surface: Resource template
keywords: [invalid template, placeholder, variable, braces]
path: uriTemplate
kind: embedded-standard
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A hyphen in a variable name
    outcome: error
    path: mcp.resource-template.uri-template/hyphen-in-name.yaml
    pointer: /resourceTemplates/0
    fixed: mcp.resource-template.uri-template/hyphen-in-name.fixed.yaml
  - title: A brace that is never closed
    outcome: error
    path: mcp.resource-template.uri-template/unclosed-brace.json
    pointer: /resourceTemplates/0
    fixed: mcp.resource-template.uri-template/unclosed-brace.fixed.json
  - title: A path with slashes, and optional query parameters
    outcome: passes
    path: mcp.resource-template.uri-template/operators.yaml
    pointer: /resourceTemplates/0

arbitrations:
  - conflict: >-
      RFC 6570 allows no hyphen in a variable name. Lenient template parsers accept one.
    authority: >-
      Section 10.2.1, which requires a valid RFC 6570 template.
    behavior: >-
      `{user-id}` is an error.
    rationale: >-
      A client with a conforming parser cannot expand the template.
    reviewTrigger: >-
      MCP allows variable names beyond RFC 6570.
    status: active

specification:
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-template-uri-template

sources:
  - tier: 1
    reference: The definition of `uriTemplate`
    locations:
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
  - tier: 2
    reference: The template syntax
    locations:
      - url: https://www.rfc-editor.org/rfc/rfc6570#section-2
        label: RFC 6570, syntax
