id: mcp.resource-contents.blob.base64
title: A blob must be base64
summary: >-
  The `blob` of resource contents in an example must be valid base64.
description: >-
  Clients decode `blob` to get the resource's bytes, and this value does not decode. It is often plain text, a
  `data:` URL, or base64 that was shortened with `...`.


  Use the standard alphabet (`A-Z`, `a-z`, `0-9`, `+` and `/`) with `=` padding, and nothing else. If the
  content is text, put it in `text` instead.

owner: mcp
surface: Content
keywords: [binary, encoding, padding]
path: blob
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A data URL in place of the bytes
    outcome: error
    path: mcp.resource-contents.blob.base64/data-url.yaml
    pointer: /resources/0/examples/blank/result
    fixed: mcp.resource-contents.blob.base64/data-url.fixed.yaml
  - title: Text that was never encoded
    outcome: error
    path: mcp.resource-contents.blob.base64/plain-text.yaml
    pointer: /resources/0/examples/short/result
    fixed: mcp.resource-contents.blob.base64/plain-text.fixed.yaml

arbitrations:
  - conflict: >-
      Section 10.4.4 requires base64 in the result of a resource example. It does not name a resource that is
      embedded in a tool or prompt result, although MCP uses the same type there.
    authority: >-
      Section 3.6, which validates every carried value against its MCP type.
    behavior: >-
      Every `blob` is checked, in an embedded resource too.
    rationale: >-
      A client decodes both in the same way.
    reviewTrigger: >-
      MCP Description limits the requirement to resource examples.
    status: active

specification:
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-example-blob-base64

sources:
  - tier: 1
    reference: The definition of `blob`
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L506-L513
        label: BlobResourceContents
        symbol: interface BlobResourceContents
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L544-L551
        label: BlobResourceContents
        symbol: interface BlobResourceContents
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L633-L643
        label: BlobResourceContents
        symbol: interface BlobResourceContents
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L909-L919
        label: BlobResourceContents
        symbol: interface BlobResourceContents
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1542-L1555
        label: BlobResourceContents
        symbol: interface BlobResourceContents
  - tier: 2
    reference: The encoding
    locations:
      - url: https://www.rfc-editor.org/rfc/rfc4648#section-4
        label: RFC 4648, base64
