id: mcpdesc.conversion.0-8-to-0-9.completion-result-closed
title: Extra completion fields block conversion
summary: >-
  The `completion` object of a completion example could hold any member in 0.8.0. In 0.9.0 it holds only
  `values`, `total` and `hasMore`.
description: >-
  A completion example has a field inside `completion` that MCP does not define. That object is closed in MCP,
  so 0.9.0 rejects the field.


  If the server really sends it, move it to the `_meta` of the result, beside `completion`. To delete it, pass
  `--fix remove-property`.

owner: conversion
surface: Completion example
path: completion
kind: conversion
requirement: must
enforcement: external
status: delegated
applicability:
  protocolVersions: independent

fixtures:
  - title: A ranking field, moved to _meta by hand
    outcome: error
    path: mcpdesc.conversion.0-8-to-0-9.completion-result-closed/extra-field.yaml
    pointer: /prompts/0/completionExamples/starts-with-t/result/completion/rankedBy
    fixed: mcpdesc.conversion.0-8-to-0-9.completion-result-closed/extra-field.fixed.yaml
    options: { operation: convert }
  - title: The same file, converted with --fix remove-property
    outcome: passes
    path: mcpdesc.conversion.0-8-to-0-9.completion-result-closed/extra-field.yaml
    pointer: /prompts/0/completionExamples/starts-with-t/result/completion
    options: { operation: convert, fixes: [remove-property] }

specification:
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-carried-nested-closed
  - reference: Proposal 0028, Version Conversion
    locations:
      - url: proposal-snapshots/0028-version-conversion.md#3-conversion-rules
        label: Conversion rules
