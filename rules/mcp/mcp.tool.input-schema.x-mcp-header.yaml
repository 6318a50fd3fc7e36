id: mcp.tool.input-schema.x-mcp-header
title: x-mcp-header must map a simple value to one header
summary: >-
  In MCP 2026-07-28, `x-mcp-header` must be an HTTP field-name token, unique in the input schema whatever its
  letter case. It may sit only on a string, integer or boolean property that is reached from the root through
  `properties` alone.
description: >-
  `x-mcp-header` tells a client to copy one argument into an HTTP header, and this one cannot be copied. A
  client on Streamable HTTP drops a tool that has such an annotation.


  Give each header a different name, with no spaces, colons or other separators. Put it on a `string`,
  `integer` or `boolean` property (not `number`), outside any `items`, `allOf`, `anyOf`, `oneOf`, conditional
  or `$ref`.

owner: mcp
surface: Tool
keywords: [HTTP header, duplicate header]
path: inputSchema properties x-mcp-header
kind: semantic
enforcement: internal
status: internal
applicability:
  protocolVersions:
    "2024-11-05": opaque
    "2025-03-26": opaque
    "2025-06-18": opaque
    "2025-11-25": opaque
    "2026-07-28": applies

fixtures:
  - title: A header name with a space
    outcome: error
    path: mcp.tool.input-schema.x-mcp-header/space-in-name.yaml
    pointer: /tools/0
    fixed: mcp.tool.input-schema.x-mcp-header/space-in-name.fixed.yaml
  - title: Two headers that differ only in case
    outcome: error
    path: mcp.tool.input-schema.x-mcp-header/repeated-name.yaml
    pointer: /tools/0/inputSchema
    fixed: mcp.tool.input-schema.x-mcp-header/repeated-name.fixed.yaml
  - title: A header on a number
    outcome: error
    path: mcp.tool.input-schema.x-mcp-header/number-property.yaml
    pointer: /tools/0/inputSchema
    fixed: mcp.tool.input-schema.x-mcp-header/number-property.fixed.yaml
  - title: A header on a nested property
    outcome: passes
    path: mcp.tool.input-schema.x-mcp-header/nested-property.yaml
    pointer: /tools/0/inputSchema
  - title: Before 2026-07-28 the keyword means nothing
    outcome: not-applicable
    path: mcp.tool.input-schema.x-mcp-header/before-2026.yaml

notes: >-
  Earlier versions give the keyword no meaning. There it is kept and not checked, which the table calls
  `opaque`.

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-x-mcp-header

sources:
  - tier: 1
    reference: The constraints on the annotation
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2026-07-28/server/tools.mdx?plain=1#L334-L402
        label: x-mcp-header
        symbol: x-mcp-header
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/docs/specification/2026-07-28/basic/transports/streamable-http.mdx?plain=1#L371-L465
        label: Schema extension
        symbol: Schema Extension
  - tier: 2
    reference: What a field name may contain
    locations:
      - url: https://www.rfc-editor.org/rfc/rfc9110#section-5.6.2
        label: RFC 9110, tokens
  - tier: 4
    reference: Why arguments are copied into headers
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/seps/2243-http-standardization.md
        label: SEP-2243
