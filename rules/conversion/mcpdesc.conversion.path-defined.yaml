id: mcpdesc.conversion.path-defined
title: Only a 0.8.0 document can be converted
summary: >-
  Conversion goes from MCP Description 0.8.0 to 0.9.0. Any other `mcpdesc` value ends it with the status
  `unsupported`.
description: >-
  The document's `mcpdesc` is not `0.8.0`, and no other conversion exists. A 0.9.0 document needs none.


  Bring a 0.7.0 document to 0.8.0 by hand first. That step changed the document's structure in ways that need
  your knowledge, such as which MCP versions the server speaks.

owner: conversion
surface: Document
keywords: [migrate, upgrade, unsupported version]
path: mcpdesc
kind: conversion
requirement: must
enforcement: external
status: delegated
applicability:
  protocolVersions: independent

fixtures:
  - title: A 0.7.0 document
    outcome: error
    path: mcpdesc.conversion.path-defined/older.yaml
    pointer: /mcpdesc
    fixed: mcpdesc.conversion.path-defined/older.fixed.yaml
    options: { operation: convert }
  - title: A 0.8.0 document
    outcome: passes
    path: mcpdesc.conversion.path-defined/convertible.yaml
    pointer: /mcpdesc
    options: { operation: convert }

specification:
  - reference: Section 4, Versioning
    locations:
      - sections/04-versioning.md#req-version-check
  - reference: Proposal 0028, Version Conversion
    locations:
      - url: proposal-snapshots/0028-version-conversion.md#9-diagnostics
        label: Diagnostics
