id: mcpdesc.conversion.declared
title: Any other 0.9.0 error also blocks conversion
summary: >-
  An error that 0.9.0 reports for a valid 0.8.0 document, and that none of the seven blocker rules explains,
  ends the conversion with the status `blocked`.
description: >-
  The document was valid as 0.8.0, but 0.9.0 rejects it for a reason that no conversion rule covers.
  Conversion never hands back an invalid document, and has no fix to offer.


  The message names the validation rule that failed. Follow that rule's page, and convert again.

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
  - title: A fractional ttlMs on a prompt result, which no blocker rule covers
    outcome: error
    path: mcpdesc.conversion.declared/prompt-lifetime.yaml
    pointer: /prompts/0/examples/weeknight/result/ttlMs
    fixed: mcpdesc.conversion.declared/prompt-lifetime.fixed.yaml
    options: { operation: convert }
  - title: A document that 0.9.0 accepts
    outcome: passes
    path: mcpdesc.conversion.declared/accepted.yaml
    options: { operation: convert }

specification:
  - reference: Section 16, Conformance
    locations:
      - sections/16-conformance.md#req-conforming-document
  - reference: Proposal 0028, Version Conversion
    locations:
      - url: proposal-snapshots/0028-version-conversion.md#9-diagnostics
        label: Diagnostics
