id: mcpdesc.protocol-scope.consistency
title: Scopes must nest, and variants must not overlap
summary: >-
  A declaration's `protocolVersions` must be a subset of its parent's. Tools or prompts with one name,
  resources with one URI, templates with one URI template, and capabilities entries must not share a version.
description: >-
  Either a declaration names a version that the document (or, for an elicitation, its tool, resource or
  prompt) does not cover, or two declarations of the same thing apply to one version.


  Add the missing version to the parent, or drop it from the child. When you split a declaration into
  variants, give each its own `protocolVersions`: a variant with none covers every version, and so overlaps
  the rest.

owner: mcpdesc
surface: Document
keywords: [duplicate tool name, duplicate prompt name, duplicate resource URI, declared twice, unique, subset]
path: protocolVersions
kind: mcpdesc-semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A variant that still covers every version
    outcome: error
    path: mcpdesc.protocol-scope.consistency/overlapping-variants.yaml
    fixed: mcpdesc.protocol-scope.consistency/overlapping-variants.fixed.yaml
  - title: A version that the document does not cover
    outcome: error
    path: mcpdesc.protocol-scope.consistency/outside-root.yaml
    fixed: mcpdesc.protocol-scope.consistency/outside-root.fixed.yaml
  - title: Two capabilities entries for the same version
    outcome: error
    path: mcpdesc.protocol-scope.consistency/two-capability-entries.yaml
    fixed: mcpdesc.protocol-scope.consistency/two-capability-entries.fixed.yaml

specification:
  - reference: Section 4, Versioning
    locations:
      - sections/04-versioning.md#req-scope-subset
      - sections/04-versioning.md#req-scope-root-subset
  - reference: Section 8, Capabilities
    locations:
      - sections/08-capabilities.md#req-capability-scopes-disjoint
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-names-disjoint
  - reference: Section 12, Elicitation Declarations
    locations:
      - sections/12-elicitation.md#req-elicitation-scope
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-scopes-disjoint
  - reference: Section 11, Prompts
    locations:
      - sections/11-prompts.md#req-prompt-scopes-disjoint
