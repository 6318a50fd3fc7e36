id: mcpdesc.conversion.0-8-to-0-9.integer-numbers
title: A fractional size or ttlMs blocks conversion
summary: >-
  0.8.0 took any number for a resource's `size` and a read result's `ttlMs`. 0.9.0 requires whole numbers, as
  MCP does.
description: >-
  A `size` or `ttlMs` has a fraction. They count bytes and milliseconds, so a fraction often means that
  another unit was used. No fix is on offer, since rounding would hide that.


  Write the whole number of bytes or milliseconds. `2048.0` is already whole, and keeps its spelling.

owner: conversion
surface: Resource, Example result
path: size, ttlMs
kind: conversion
requirement: must
enforcement: external
status: delegated
applicability:
  protocolVersions: independent

fixtures:
  - title: A size in kilobytes
    outcome: error
    path: mcpdesc.conversion.0-8-to-0-9.integer-numbers/size.yaml
    pointer: /resources/0/size
    fixed: mcpdesc.conversion.0-8-to-0-9.integer-numbers/size.fixed.yaml
    options: { operation: convert }
  - title: A time to live in seconds
    outcome: error
    path: mcpdesc.conversion.0-8-to-0-9.integer-numbers/ttl.yaml
    pointer: /resources/0/examples/ready/result/ttlMs
    fixed: mcpdesc.conversion.0-8-to-0-9.integer-numbers/ttl.fixed.yaml
    options: { operation: convert }
  - title: A whole number with a decimal point
    outcome: passes
    path: mcpdesc.conversion.0-8-to-0-9.integer-numbers/whole.yaml
    pointer: /resources/0/size
    options: { operation: convert }

specification:
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-mcp-integer-numbers
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-size-integer
  - reference: Proposal 0028, Version Conversion
    locations:
      - url: proposal-snapshots/0028-version-conversion.md#3-conversion-rules
        label: Conversion rules
