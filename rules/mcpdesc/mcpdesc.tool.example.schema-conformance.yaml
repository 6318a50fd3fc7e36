id: mcpdesc.tool.example.schema-conformance
title: Tool examples must match the tool's schemas
summary: >-
  The `input` of each tool example and interaction example must be valid against `inputSchema`, and the
  `structuredContent` of a successful result against `outputSchema`. The validator warns if a value does not
  have its `format`, or cannot be checked in full.
description: >-
  The example shows arguments or output that the tool's own schema rejects. Correct the value, or the schema
  if that is out of date.


  A warning means that a value does not have its `format`, or that the example was checked only in part. In
  the second case, either the schema has an external `$ref`, which you can replace with a local one, or the
  tool covers a version before MCP 2025-11-25, which names no JSON Schema dialect. If you do serve such a
  version, leave the warning: the document is still valid.

owner: mcpdesc
surface: Tool example
keywords: [input mismatch, wrong arguments]
path: examples, interactionExamples
kind: mcpdesc-semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions:
    "2024-11-05": applies
    "2025-03-26": applies
    "2025-06-18": applies
    "2025-11-25": applies
    "2026-07-28": applies

fixtures:
  - title: An argument that has been renamed
    outcome: error
    path: mcpdesc.tool.example.schema-conformance/renamed-argument.yaml
    pointer: /tools/0
    fixed: mcpdesc.tool.example.schema-conformance/renamed-argument.fixed.yaml
  - title: A value above the maximum
    outcome: error
    path: mcpdesc.tool.example.schema-conformance/out-of-range.yaml
    pointer: /tools/0
    fixed: mcpdesc.tool.example.schema-conformance/out-of-range.fixed.yaml
  - title: Versions before 2025-11-25 allow only a partial check
    outcome: warning
    path: mcpdesc.tool.example.schema-conformance/no-dialect.yaml
    fixed: mcpdesc.tool.example.schema-conformance/no-dialect.fixed.yaml
  - title: A number written as a string in the structured result
    outcome: error
    path: mcpdesc.tool.example.schema-conformance/wrong-output-type.yaml
    pointer: /tools/0
    fixed: mcpdesc.tool.example.schema-conformance/wrong-output-type.fixed.yaml
  - title: A value that does not have its format
    outcome: warning
    path: mcpdesc.tool.example.schema-conformance/date-format.yaml
    pointer: /tools/0
    fixed: mcpdesc.tool.example.schema-conformance/date-format.fixed.yaml

notes: >-
  Before MCP 2025-11-25, only these keywords are applied: `type`, `enum`, `required`, `properties`,
  `additionalProperties`, `items`, `allOf`, `anyOf`, `pattern`, `multipleOf`, `uniqueItems`, and the inclusive
  bounds on numbers, lengths and counts. A `$dynamicRef` whose anchor is declared more than once is not
  followed, and also gives the warning.

arbitrations:
  - conflict: >-
      JSON Schema 2020-12 makes `format` an annotation by default, and draft-07 makes asserting it optional.
      Many validators assert it.
    authority: >-
      The schema's dialect, which section 9.3 applies.
    behavior: >-
      A value that is valid but for its `format` is a warning, not an error.
    rationale: >-
      The example is valid in its dialect, but some clients would reject it.
    reviewTrigger: >-
      MCP or MCP Description requires `format` to be asserted.
    status: active
  - conflict: >-
      OpenAPI 3.0 and Ajv read `nullable: true` as allowing `null`. JSON Schema has no such keyword.
    authority: >-
      The schema's dialect, which section 9.3 applies.
    behavior: >-
      `nullable` is ignored, so `null` for a `type` of `string` is an error.
    rationale: >-
      A client that follows JSON Schema rejects the value. `type: [string, "null"]` works everywhere.
    reviewTrigger: >-
      MCP gives `nullable` a meaning.
    status: active

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-example-input-valid
      - sections/09-tools.md#req-tool-example-incomplete-validation
