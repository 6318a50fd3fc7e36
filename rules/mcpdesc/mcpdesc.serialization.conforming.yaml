id: mcpdesc.serialization.conforming
title: Write strict JSON, or plain single-document YAML
summary: >-
  A description is UTF-8 JSON (RFC 8259), or one YAML 1.2 document with text keys, no repeated key, no alias,
  no custom tag and only finite numbers.
description: >-
  The file could not be read as an MCP Description, so no other rule was checked. JSON and YAML must give
  every tool the same plain data, which rules out what parsers disagree on or JSON cannot hold.


  In JSON, remove comments and trailing commas. In YAML, keep one document, write each key once, and quote a
  key that looks like a number, `true` or `null`. In place of an alias, repeat the value or put it in
  `components`.

owner: mcpdesc
surface: Document
keywords: [syntax error, parse error, invalid JSON, invalid YAML, duplicate key, trailing comma, anchor, alias]
kind: structural
requirement: must
enforcement: external
status: delegated
applicability:
  protocolVersions: independent

fixtures:
  - title: A YAML alias
    outcome: error
    path: mcpdesc.serialization.conforming/alias.yaml
    lines: "8"
    fixed: mcpdesc.serialization.conforming/alias.fixed.yaml
  - title: A comma after the last member in JSON
    outcome: error
    path: mcpdesc.serialization.conforming/trailing-comma.json
    lines: "4"
    fixed: mcpdesc.serialization.conforming/trailing-comma.fixed.json
  - title: A key that is written twice
    outcome: error
    path: mcpdesc.serialization.conforming/repeated-key.yaml
    lines: "6"
    fixed: mcpdesc.serialization.conforming/repeated-key.fixed.yaml
  - title: A key that reads as a number
    outcome: error
    path: mcpdesc.serialization.conforming/numeric-key.yaml
    lines: "5"
    fixed: mcpdesc.serialization.conforming/numeric-key.fixed.yaml
  - title: A number that is not finite
    outcome: error
    path: mcpdesc.serialization.conforming/infinity.yaml
    lines: "9"
    fixed: mcpdesc.serialization.conforming/infinity.fixed.yaml
  - title: A custom tag
    outcome: error
    path: mcpdesc.serialization.conforming/custom-tag.yaml
    lines: "4"
    fixed: mcpdesc.serialization.conforming/custom-tag.fixed.yaml
  - title: A second document in the file
    outcome: error
    path: mcpdesc.serialization.conforming/two-documents.yaml
    lines: "4-6"
    fixed: mcpdesc.serialization.conforming/two-documents.fixed.yaml
  - title: Unquoted dates, and words such as no, are text
    outcome: passes
    path: mcpdesc.serialization.conforming/plain-scalars.yaml

specification:
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-conforming-serialization
  - reference: Section 15, Serialization
    locations:
      - sections/15-serialization.md#req-serialization-json
      - sections/15-serialization.md#req-serialization-yaml-claims
      - sections/15-serialization.md#req-serialization-yaml-single-document
      - sections/15-serialization.md#req-serialization-yaml-string-keys
      - sections/15-serialization.md#req-serialization-yaml-duplicate-keys
      - sections/15-serialization.md#req-serialization-yaml-scalars
      - sections/15-serialization.md#req-serialization-yaml-tags
      - sections/15-serialization.md#req-serialization-yaml-aliases
      - sections/15-serialization.md#req-serialization-yaml-merge-keys
      - sections/15-serialization.md#req-serialization-yaml-validation

notes: >-
  Only `null`, `true`, `false` and numbers spelled as in JSON are anything but text, so `012`, `TRUE` and `~`
  are strings. `<<` is an ordinary key, and never merges. This validator also refuses a repeated member name
  in JSON, a document over 16 MB, and nesting deeper than 256 levels.
