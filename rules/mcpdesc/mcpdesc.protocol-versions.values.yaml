id: mcpdesc.protocol-versions.values
title: protocolVersions must list known MCP versions
summary: >-
  Every `protocolVersions` must be a non-empty list, without repeats, of `2024-11-05`, `2025-03-26`,
  `2025-06-18`, `2025-11-25` and `2026-07-28`.
description: >-
  The value is not a list, is empty, repeats a version, or names one that MCP Description 0.9.0 does not know
  and so cannot check.


  Use the exact dates: there is no `latest`, `draft` or range. Write a list even for one version. To make a
  declaration cover every version of the document, leave its `protocolVersions` out.

owner: mcpdesc
surface: Document
keywords: [unknown protocol version, duplicate version]
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A word in place of a date
    outcome: error
    path: mcpdesc.protocol-versions.values/latest.yaml
    fixed: mcpdesc.protocol-versions.values/latest.fixed.yaml
  - title: One version, not in a list
    outcome: error
    path: mcpdesc.protocol-versions.values/not-a-list.yaml
    pointer: /prompts/0
    fixed: mcpdesc.protocol-versions.values/not-a-list.fixed.yaml

specification:
  - reference: Section 4, Versioning
    locations:
      - sections/04-versioning.md#req-protocol-versions-values
