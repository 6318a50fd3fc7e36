id: mcp.resource.uri
title: A resource's URI must be absolute
summary: >-
  A resource's `uri` must be an RFC 3986 URI with a scheme. Any scheme will do.
description: >-
  Clients pass this value to `resources/read` as it stands, with no base to resolve it from. A file path or a
  relative reference does not identify a resource.


  Write the full URI that the server lists, such as `file:///docs/intro.md` or `docs://intro`, and
  percent-encode spaces and non-ASCII characters. A URI with `{variables}` belongs under `resourceTemplates`.

owner: mcp
surface: Resource
keywords: [relative URI, invalid URL, missing scheme]
path: uri
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A relative path
    outcome: error
    path: mcp.resource.uri/relative-path.yaml
    pointer: /resources/0
    fixed: mcp.resource.uri/relative-path.fixed.yaml
  - title: A space that is not encoded
    outcome: error
    path: mcp.resource.uri/space.json
    pointer: /resources/0
    fixed: mcp.resource.uri/space.fixed.json
  - title: A scheme of your own
    outcome: passes
    path: mcp.resource.uri/custom-scheme.yaml
    pointer: /resources/0

specification:
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-uri-syntax
  - reference: Section 15, Serialization
    locations:
      - sections/15-serialization.md#req-serialization-value-formats

sources:
  - tier: 1
    reference: The declaration of `uri`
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
  - tier: 2
    reference: The URI syntax
    locations:
      - url: https://www.rfc-editor.org/rfc/rfc3986#section-3
        label: RFC 3986, syntax components
