id: mcpdesc.conversion.0-8-to-0-9.client-requirements-closed
title: Custom client requirements block conversion
summary: >-
  `clientRequirements` could name any capability in 0.8.0. In 0.9.0 it names only those that MCP defines.
description: >-
  The declaration requires a client capability that MCP does not define. A client has no place to announce it
  at the top level, so 0.9.0 rejects it there.


  Pass `--fix move-to-experimental` to move it, under the same name, into `experimental`. That is not on offer
  when the name is taken there. For MCP 2026-07-28 you can instead move it by hand into `extensions`, under a
  name such as `com.example/clipboard`. To delete it, pass `--fix remove-property`.

owner: conversion
surface: Client requirements
path: clientRequirements
kind: conversion
requirement: must
enforcement: external
status: delegated
applicability:
  protocolVersions: independent

fixtures:
  - title: A capability of the server's own invention
    outcome: error
    path: mcpdesc.conversion.0-8-to-0-9.client-requirements-closed/custom-capability.yaml
    pointer: /tools/0/clientRequirements/clipboard
    fixed: mcpdesc.conversion.0-8-to-0-9.client-requirements-closed/custom-capability.fixed.yaml
    options: { operation: convert }
  - title: The same file, converted with --fix move-to-experimental
    outcome: passes
    path: mcpdesc.conversion.0-8-to-0-9.client-requirements-closed/custom-capability.yaml
    pointer: /tools/0/clientRequirements
    options: { operation: convert, fixes: [move-to-experimental] }

specification:
  - reference: Section 8, Capabilities
    locations:
      - sections/08-capabilities.md#req-client-requirements-closed
  - reference: Proposal 0028, Version Conversion
    locations:
      - url: proposal-snapshots/0028-version-conversion.md#3-conversion-rules
        label: Conversion rules

notes: >-
  Removing the only requirement leaves `clientRequirements` empty, which is one more blocker of this rule.
  `remove-property` at that path takes the empty object out.
