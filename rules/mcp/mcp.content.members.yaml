id: mcp.content.members
title: Content must have the members of its type
summary: >-
  A content block must have a known `type`, the members that this type requires, and no undefined ones.
  Resource contents must have a `uri` and exactly one of `text` and `blob`.
description: >-
  A content block or an entry of resource contents has the wrong shape for its kind, so a client could not
  display it.


  `text` needs `text`; `image` and `audio` need `data` and `mimeType`; `resource_link` needs `uri` and `name`;
  `resource` needs `resource`. There is no JSON block: serialize the value as `text`. Resource contents take
  no `name` or `annotations`, and data of your own goes in `_meta`.

owner: mcp
surface: Content
keywords: [text block, image, audio, mimeType]
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: An image with no media type
    outcome: error
    path: mcp.content.members/image-without-type.yaml
    pointer: /tools/0/examples/blank/result
    fixed: mcp.content.members/image-without-type.fixed.yaml
  - title: Both text and a blob
    outcome: error
    path: mcp.content.members/text-and-blob.yaml
    pointer: /resources/0/examples/short/result
    fixed: mcp.content.members/text-and-blob.fixed.yaml
  - title: Text followed by an embedded resource
    outcome: passes
    path: mcp.content.members/embedded-resource.yaml
    pointer: /tools/0/examples/readme/result

specification:
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-carried-defined-fields
      - sections/03-document-structure.md#req-carried-closed-reject
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-annotations-not-in-examples
      - sections/10-resources.md#req-resource-contents-fields

sources:
  - tier: 1
    reference: The content types
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L842-L851
        label: TextContent
        symbol: interface TextContent
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L946-L961
        label: TextContent
        symbol: interface TextContent
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1136-L1158
        label: TextContent
        symbol: interface TextContent
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1743-L1765
        label: TextContent
        symbol: interface TextContent
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2308-L2330
        label: TextContent
        symbol: interface TextContent
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L853-L868
        label: ImageContent
        symbol: interface ImageContent
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L963-L985
        label: ImageContent
        symbol: interface ImageContent
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1160-L1189
        label: ImageContent
        symbol: interface ImageContent
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1767-L1796
        label: ImageContent
        symbol: interface ImageContent
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2332-L2361
        label: ImageContent
        symbol: interface ImageContent
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L987-L1009
        label: AudioContent
        symbol: interface AudioContent
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1191-L1220
        label: AudioContent
        symbol: interface AudioContent
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1798-L1827
        label: AudioContent
        symbol: interface AudioContent
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2363-L2392
        label: AudioContent
        symbol: interface AudioContent
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L753-L762
        label: ResourceLink
        symbol: interface ResourceLink
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1037-L1046
        label: ResourceLink
        symbol: interface ResourceLink
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1709-L1721
        label: ResourceLink
        symbol: interface ResourceLink
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L610-L619
        label: EmbeddedResource
        symbol: interface EmbeddedResource
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L648-L662
        label: EmbeddedResource
        symbol: interface EmbeddedResource
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L764-L785
        label: EmbeddedResource
        symbol: interface EmbeddedResource
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1048-L1069
        label: EmbeddedResource
        symbol: interface EmbeddedResource
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1723-L1744
        label: EmbeddedResource
        symbol: interface EmbeddedResource
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L499-L504
        label: TextResourceContents
        symbol: interface TextResourceContents
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L537-L542
        label: TextResourceContents
        symbol: interface TextResourceContents
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L623-L631
        label: TextResourceContents
        symbol: interface TextResourceContents
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L899-L907
        label: TextResourceContents
        symbol: interface TextResourceContents
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L1529-L1540
        label: TextResourceContents
        symbol: interface TextResourceContents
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
