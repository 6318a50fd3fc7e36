id: mcpdesc.projection.declaration-applicable
title: Project only a declaration that the version has
summary: >-
  The declaration to project must exist under that identifier, and its scope must include the MCP version.
description: >-
  No declaration of that kind has the `--id` that you gave in that MCP version. Either the identifier is
  misspelt, or the declaration is scoped to other versions. A tool or prompt goes by its `name`, a resource by
  its `uri` and a template by its `uriTemplate`, and letter case counts.


  Correct the identifier or the version, or widen the declaration's `protocolVersions`. Leave `--id` out to
  list all that the version has.

owner: mcpdesc
surface: Projection
kind: mcpdesc-semantic
requirement: must
enforcement: external
status: delegated
applicability:
  protocolVersions:
    "2024-11-05": applies
    "2025-03-26": applies
    "2025-06-18": applies
    "2025-11-25": applies
    "2026-07-28": applies

fixtures:
  - title: Asking 2025-11-25 for a tool that only 2026-07-28 has
    outcome: error
    path: mcpdesc.projection.declaration-applicable/other-version.yaml
    pointer: /tools/0
    fixed: mcpdesc.projection.declaration-applicable/other-version.fixed.yaml
    options: { operation: project, protocolVersion: "2025-11-25", kind: tool, id: book_room }
  - title: Asking for plan_week, which is declared as plan-week
    outcome: error
    path: mcpdesc.projection.declaration-applicable/other-name.yaml
    pointer: /prompts
    fixed: mcpdesc.projection.declaration-applicable/other-name.fixed.yaml
    options: { operation: project, protocolVersion: "2025-06-18", kind: prompt, id: plan_week }
  - title: A resource, asked for by its URI in 2024-11-05
    outcome: passes
    path: mcpdesc.projection.declaration-applicable/by-uri.yaml
    pointer: /resources/0
    options: { operation: project, protocolVersion: "2024-11-05", kind: resource, id: "calendar://holidays" }
  - title: A resource, asked for by its URI in 2025-03-26
    outcome: passes
    path: mcpdesc.projection.declaration-applicable/by-uri.yaml
    pointer: /resources/0
    options: { operation: project, protocolVersion: "2025-03-26", kind: resource, id: "calendar://holidays" }
  - title: A resource, asked for by its URI in 2026-07-28
    outcome: passes
    path: mcpdesc.projection.declaration-applicable/by-uri.yaml
    pointer: /resources/0
    options: { operation: project, protocolVersion: "2026-07-28", kind: resource, id: "calendar://holidays" }

specification:
  - reference: Section 4, Versioning
    locations:
      - sections/04-versioning.md#req-native-projection-declaration-applicable
