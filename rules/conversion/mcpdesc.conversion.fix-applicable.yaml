id: mcpdesc.conversion.fix-applicable
title: Request only a fix that a blocker offers
summary: >-
  A requested fix must match a blocker that offers it. One that does not ends the conversion with the status
  `blocked`.
description: >-
  A `--fix` argument points at no blocker, names a fix that the blocker does not offer, or would overwrite an
  entry of `experimental`. Conversion stops, because a fix in the wrong place would delete or replace
  something that you meant to keep.


  Run `mcpdesc convert` without it, and copy the `--fix` arguments that it prints. Where the name is taken in
  `experimental`, rename one of the two or combine them by hand.

owner: conversion
surface: Conversion fix
keywords: [migrate, upgrade]
kind: conversion
requirement: must
enforcement: external
status: delegated
applicability:
  protocolVersions: independent

fixtures:
  - title: A move to a name that experimental already has
    outcome: error
    path: mcpdesc.conversion.fix-applicable/name-taken.yaml
    pointer: /tools/0/clientRequirements/clipboard
    fixed: mcpdesc.conversion.fix-applicable/name-taken.fixed.yaml
    options: { operation: convert, fixes: [move-to-experimental=/tools/0/clientRequirements/clipboard] }
  - title: A removal at the path of a blocker
    outcome: passes
    path: mcpdesc.conversion.fix-applicable/name-taken.yaml
    pointer: /tools/0/clientRequirements/clipboard
    options: { operation: convert, fixes: [remove-property=/tools/0/clientRequirements/clipboard] }

specification:
  - reference: Section 8, Capabilities
    locations:
      - sections/08-capabilities.md#req-client-requirements-closed
  - reference: Proposal 0028, Version Conversion
    locations:
      - url: proposal-snapshots/0028-version-conversion.md#5-fixes
        label: Fixes
