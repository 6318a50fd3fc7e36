id: mcpdesc.view.projection
title: A view needs a valid document that covers its version
summary: >-
  An Effective Protocol View is made from a valid document, for one of its `protocolVersions`. It keeps what
  applies to that version unchanged, and is itself a valid document.
description: >-
  `mcpdesc view` printed nothing, because the document has errors or does not cover the MCP version that you
  asked for. A view of such a document would state things that its author never declared.


  Fix the errors that `mcpdesc validate` reports. Ask for a version in the root `protocolVersions`, or add
  yours there if the server speaks it.

owner: mcpdesc
surface: View
kind: mcpdesc-semantic
requirement: must
enforcement: external
status: delegated
applicability:
  protocolVersions: independent

fixtures:
  - title: A view of 2026-07-28, which the document does not cover
    outcome: error
    path: mcpdesc.view.projection/undeclared-version.yaml
    pointer: /protocolVersions
    fixed: mcpdesc.view.projection/undeclared-version.fixed.yaml
    options: { operation: view, protocolVersion: "2026-07-28" }
  - title: A view of a document whose tool has no input schema
    outcome: error
    path: mcpdesc.view.projection/invalid-source.yaml
    pointer: /tools/0
    fixed: mcpdesc.view.projection/invalid-source.fixed.yaml
    options: { operation: view, protocolVersion: "2025-11-25" }
  - title: The view of 2026-07-28 keeps one variant, and its empty security list
    outcome: passes
    path: mcpdesc.view.projection/variants.yaml
    options: { operation: view, protocolVersion: "2026-07-28" }

specification:
  - reference: Section 4, Versioning
    locations:
      - sections/04-versioning.md#req-view-projection
      - sections/04-versioning.md#req-view-projection-transports
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-security-empties-preserved
  - reference: Section 7, Security
    locations:
      - sections/07-security.md#req-security-empty-distinction
      - sections/07-security.md#req-security-projection
  - reference: Section 15, Serialization
    locations:
      - sections/15-serialization.md#req-serialization-empty-values-preserved
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-example-views-preserved
      - sections/09-tools.md#req-interaction-views-preserved
  - reference: Section 8, Capabilities
    locations:
      - sections/08-capabilities.md#req-client-requirements-views
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-example-views
      - sections/10-resources.md#req-template-completion-views
  - reference: Section 11, Prompts
    locations:
      - sections/11-prompts.md#req-prompt-example-views
      - sections/11-prompts.md#req-prompt-completion-views
  - reference: Section 13, Tags
    locations:
      - sections/13-tags.md#req-tags-views
  - reference: Section 14, Specification Extensions
    locations:
      - sections/14-specification-extensions.md#req-extension-views
  - reference: Section 17, Reusable Components
    locations:
      - sections/17-components.md#req-component-pruning

notes: >-
  A view drops the declarations of other versions, the `protocolVersions` of those that stay, any list that
  this empties, and the components that nothing refers to any more. Security, examples, client requirements,
  the tag catalog, `_meta` and `x-*` members stay as they are.
