id: mcpdesc.resource.example.consistency
title: A resource example should match its declaration
summary: >-
  An example's `contents` should include the requested URI. That entry should have the declared `mimeType`
  and, for a resource with a `size`, that many bytes.
description: >-
  The example returns something other than what the declaration describes: another URI, another media type or
  another length. Usually one of the two was edited and the other was not, so bring them back into line.


  The difference can be right, which is why this is a warning. A folder may return only its children, and
  content that changes will not keep one `size`; in that case leave `size` out.

owner: mcpdesc
surface: Resource example
keywords: [MIME type mismatch]
path: result.contents
kind: mcpdesc-semantic
requirement: should
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: Markdown declared, HTML returned
    outcome: warning
    path: mcpdesc.resource.example.consistency/other-media-type.yaml
    pointer: /resources/0
    fixed: mcpdesc.resource.example.consistency/other-media-type.fixed.yaml
  - title: Contents under a different URI
    outcome: warning
    path: mcpdesc.resource.example.consistency/other-uri.yaml
    pointer: /resources/0
    fixed: mcpdesc.resource.example.consistency/other-uri.fixed.yaml
  - title: A size that counts characters, not UTF-8 bytes
    outcome: warning
    path: mcpdesc.resource.example.consistency/characters-not-bytes.yaml
    pointer: /resources/0
    fixed: mcpdesc.resource.example.consistency/characters-not-bytes.fixed.yaml

specification:
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-example-requested-uri
      - sections/10-resources.md#req-resource-example-mime-type
      - sections/10-resources.md#req-resource-example-size
