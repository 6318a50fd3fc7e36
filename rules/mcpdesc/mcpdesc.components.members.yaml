id: mcpdesc.components.members
title: Components and references have a fixed form
summary: >-
  `components` holds non-empty maps named `schemas`, `toolExamples`, `resourceExamples`,
  `resourceTemplateExamples` and `promptExamples`, whose keys use letters, digits, `.`, `_` and `-`. A
  reference has one member, `$componentRef`, of the form `#/components/<map>/<name>`.
description: >-
  A component is in an unknown or empty map or has a name that is not allowed, a schema is not an object, or a
  reference is malformed.


  A reference stands for the whole value, so nothing may sit beside `$componentRef`, not even `description` or
  an `x-` member. Move such members into the component. References cannot point to another file or inside a
  component.

owner: mcpdesc
surface: Components
keywords: [reuse, $componentRef]
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A description beside a reference
    outcome: error
    path: mcpdesc.components.members/member-beside-reference.yaml
    fixed: mcpdesc.components.members/member-beside-reference.fixed.yaml
  - title: Examples in a map that does not exist
    outcome: error
    path: mcpdesc.components.members/unknown-map.yaml
    pointer: /components
    fixed: mcpdesc.components.members/unknown-map.fixed.yaml

specification:
  - reference: Section 17, Reusable Components and Local References
    locations:
      - sections/17-components.md#req-components-fields
      - sections/17-components.md#req-reference-object-fields
      - sections/17-components.md#req-component-maps
      - sections/17-components.md#req-components-closed
  - reference: Section 14, Specification Extensions
    locations:
      - sections/14-specification-extensions.md#req-extension-ineligible-locations
      - sections/14-specification-extensions.md#req-extension-component-names
