id: mcpdesc.tool.example.error-result
title: Failed tool results carry no structured content
summary: >-
  An example result with `isError: true` must explain the failure in `content` and must not have
  `structuredContent`. A successful result omits `isError` or sets it to `false`.
description: >-
  The example is marked as a failure but has `structuredContent`, which is the tool's successful output. A
  reader or a mock server cannot tell which outcome it shows.


  Put the details of the failure in `content` and remove `structuredContent`. If the call did succeed, remove
  `isError` instead.

owner: mcpdesc
surface: Tool example
keywords: [isError, structuredContent]
path: result
kind: mcpdesc-semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: An error code as structured content
    outcome: error
    path: mcpdesc.tool.example.error-result/structured-failure.yaml
    pointer: /tools/0/examples
    fixed: mcpdesc.tool.example.error-result/structured-failure.fixed.yaml
  - title: A failure need not match the output schema
    outcome: passes
    path: mcpdesc.tool.example.error-result/text-failure.yaml
    pointer: /tools/0

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-example-error-result
      - sections/09-tools.md#req-tool-example-success
