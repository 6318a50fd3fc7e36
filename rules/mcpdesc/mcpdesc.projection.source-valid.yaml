id: mcpdesc.projection.source-valid
title: Project only a valid document, for a version it covers
summary: >-
  Native projection starts from a valid 0.9.0 document, and from an MCP version in its root
  `protocolVersions`.
description: >-
  `mcpdesc project` prints the values that a server would send. It cannot vouch for them when the document has
  an error, even in another declaration, or says nothing about the MCP version that you asked for.


  Fix the errors that `mcpdesc validate` reports, and ask for a version that the document lists. Run `mcpdesc
  convert` on a 0.8.0 document first: projection never converts for you.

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
  - title: Prompts for 2025-06-18, which the document does not cover
    outcome: error
    path: mcpdesc.projection.source-valid/undeclared-version.yaml
    pointer: /protocolVersions
    fixed: mcpdesc.projection.source-valid/undeclared-version.fixed.yaml
    options: { operation: project, protocolVersion: "2025-06-18", kind: prompt }
  - title: A title, which makes a document for 2025-03-26 invalid
    outcome: error
    path: mcpdesc.projection.source-valid/invalid-source.yaml
    pointer: /prompts/0/title
    fixed: mcpdesc.projection.source-valid/invalid-source.fixed.yaml
    options: { operation: project, protocolVersion: "2025-03-26", kind: prompt }
  - title: A 0.8.0 document
    outcome: error
    path: mcpdesc.projection.source-valid/earlier-edition.yaml
    pointer: /mcpdesc
    fixed: mcpdesc.projection.source-valid/earlier-edition.fixed.yaml
    options: { operation: project, protocolVersion: "2026-07-28", kind: prompt }
  - title: Prompts for 2024-11-05, which the document covers
    outcome: passes
    path: mcpdesc.projection.source-valid/covered.yaml
    options: { operation: project, protocolVersion: "2024-11-05", kind: prompt }
  - title: Prompts for 2025-11-25, which the document covers
    outcome: passes
    path: mcpdesc.projection.source-valid/covered.yaml
    options: { operation: project, protocolVersion: "2025-11-25", kind: prompt }

specification:
  - reference: Section 4, Versioning
    locations:
      - sections/04-versioning.md#req-native-projection-source-valid
      - sections/04-versioning.md#req-native-projection-protocol-version-declared
