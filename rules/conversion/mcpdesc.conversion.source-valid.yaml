id: mcpdesc.conversion.source-valid
title: Convert only a valid 0.8.0 document
summary: >-
  The source must be valid as MCP Description 0.8.0. Any error ends the conversion with the status
  `invalid-source`.
description: >-
  The document has errors under 0.8.0 already. Conversion promises to keep a document's meaning, and an
  invalid one has no settled meaning to keep.


  Fix the errors that are listed with this one, leave `mcpdesc` at `0.8.0`, and convert again. `mcpdesc
  validate` checks 0.8.0 documents too.

owner: conversion
surface: Document
keywords: [migrate, upgrade]
kind: conversion
requirement: must
enforcement: external
status: delegated
applicability:
  protocolVersions: independent

fixtures:
  - title: A transport with no command
    outcome: error
    path: mcpdesc.conversion.source-valid/no-command.yaml
    pointer: /transports/0
    fixed: mcpdesc.conversion.source-valid/no-command.fixed.yaml
    options: { operation: convert }
  - title: A valid source
    outcome: passes
    path: mcpdesc.conversion.source-valid/valid.yaml
    options: { operation: convert }

specification:
  - reference: Section 16, Conformance
    locations:
      - sections/16-conformance.md#req-conforming-document
  - reference: Proposal 0028, Version Conversion
    locations:
      - url: proposal-snapshots/0028-version-conversion.md#9-diagnostics
        label: Diagnostics
