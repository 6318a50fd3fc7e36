id: mcpdesc.components.references
title: Component references must resolve
summary: >-
  Each `$componentRef` must lead, without a cycle, to an existing component in the map that suits the place
  where it is used.
description: >-
  The reference names a component that does not exist, points into the wrong map, or leads back to itself.


  Names are case-sensitive. Schemas come from `schemas`, and each kind of example from its own map, such as
  `toolExamples` for a tool. For a recursive schema, use JSON Schema's `$ref` and `$defs` inside one
  component: `$componentRef` replaces a whole value and has no meaning inside a schema.

owner: mcpdesc
surface: Components
keywords:
  - broken $ref
  - $componentRef
  - dangling reference
  - unresolved
  - missing component
  - circular reference
  - cycle
path: $componentRef
kind: mcpdesc-semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A name in the wrong letter case
    outcome: error
    path: mcpdesc.components.references/wrong-case.yaml
    fixed: mcpdesc.components.references/wrong-case.fixed.yaml
  - title: Two components that refer to each other
    outcome: error
    path: mcpdesc.components.references/cycle.yaml
    pointer: /components
    fixed: mcpdesc.components.references/cycle.fixed.yaml
  - title: Two tools that share a schema
    outcome: passes
    path: mcpdesc.components.references/shared-schema.yaml

specification:
  - reference: Section 17, Reusable Components and Local References
    locations:
      - sections/17-components.md#req-component-reference-form
      - sections/17-components.md#req-component-reference-resolution
      - sections/17-components.md#req-component-ref-distinct
      - sections/17-components.md#req-component-contextual-validation
      - sections/17-components.md#req-component-reference-pointer
      - sections/17-components.md#req-component-resolution-errors
      - sections/17-components.md#req-component-cycles
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-schema-references-resolved
      - sections/09-tools.md#req-tool-example-references-resolved
  - reference: Section 12, Elicitation Declarations
    locations:
      - sections/12-elicitation.md#req-elicitation-schema-references-resolved
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-example-references-resolved
  - reference: Section 11, Prompts
    locations:
      - sections/11-prompts.md#req-prompt-example-references-resolved
