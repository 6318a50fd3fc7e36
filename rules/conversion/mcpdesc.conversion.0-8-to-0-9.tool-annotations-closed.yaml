id: mcpdesc.conversion.0-8-to-0-9.tool-annotations-closed
title: Custom tool annotations block conversion
summary: >-
  A tool's `annotations` could hold any member in 0.8.0. In 0.9.0 they hold only `title` and MCP's four hints.
description: >-
  The tool has an annotation that MCP does not define. MCP's `ToolAnnotations` type has no room for it, so
  0.9.0 rejects it, `x-*` names included. Dropping or moving the value changes what the document says, so
  conversion leaves the choice to you.


  If the server sends the value, move it to the tool's `_meta` (from MCP 2025-06-18). If only readers of the
  description need it, make it an `x-*` member of the tool. To delete it, pass `--fix remove-property`.

owner: conversion
surface: Annotations
path: annotations
kind: conversion
requirement: must
enforcement: external
status: delegated
applicability:
  protocolVersions: independent

fixtures:
  - title: A custom hint, moved to _meta by hand
    outcome: error
    path: mcpdesc.conversion.0-8-to-0-9.tool-annotations-closed/custom-hint.yaml
    pointer: /tools/0/annotations/needsApproval
    fixed: mcpdesc.conversion.0-8-to-0-9.tool-annotations-closed/custom-hint.fixed.yaml
    options: { operation: convert }
  - title: The same file, converted with --fix remove-property
    outcome: passes
    path: mcpdesc.conversion.0-8-to-0-9.tool-annotations-closed/custom-hint.yaml
    pointer: /tools/0/annotations
    options: { operation: convert, fixes: [remove-property] }

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-annotations-closed
  - reference: Proposal 0028, Version Conversion
    locations:
      - url: proposal-snapshots/0028-version-conversion.md#3-conversion-rules
        label: Conversion rules
