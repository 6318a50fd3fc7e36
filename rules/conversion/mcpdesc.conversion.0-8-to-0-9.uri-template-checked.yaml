id: mcpdesc.conversion.0-8-to-0-9.uri-template-checked
title: A malformed URI template blocks conversion
summary: >-
  0.8.0 checked a `uriTemplate` only when it had examples. 0.9.0 requires every one to follow RFC 6570.
description: >-
  The `uriTemplate` is not an RFC 6570 template, so a client cannot expand it. No fix is on offer, since only
  you know which URIs the server answers.


  Correct it by hand: close every brace, and use only letters, digits, `_` and `.` in the names of variables.
  This blocker shows only once the document's structure is valid, so it can appear after you have fixed
  others.

owner: conversion
surface: Resource template
path: uriTemplate
kind: conversion
requirement: must
enforcement: external
status: delegated
applicability:
  protocolVersions: independent

fixtures:
  - title: A hyphen in the name of a variable
    outcome: error
    path: mcpdesc.conversion.0-8-to-0-9.uri-template-checked/hyphen.yaml
    pointer: /resourceTemplates/0/uriTemplate
    fixed: mcpdesc.conversion.0-8-to-0-9.uri-template-checked/hyphen.fixed.yaml
    options: { operation: convert }
  - title: A well-formed template converts as it is
    outcome: passes
    path: mcpdesc.conversion.0-8-to-0-9.uri-template-checked/well-formed.yaml
    pointer: /resourceTemplates/0/uriTemplate
    options: { operation: convert }

specification:
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-template-uri-template
  - reference: Proposal 0028, Version Conversion
    locations:
      - url: proposal-snapshots/0028-version-conversion.md#3-conversion-rules
        label: Conversion rules
