id: mcpdesc.resource.members
title: Resources need a name and an address
summary: >-
  A resource must have `uri` and `name`, and a resource template `uriTemplate` and `name`. Their other members
  must be defined ones of the right type, or start with `x-`. `tags` must not be empty or repeat a tag.
description: >-
  The resource or template lacks a required member, has one that is not defined, or gives one a value of the
  wrong kind.


  Check that the entry is in the right list: `uri` and `size` belong under `resources`, while `uriTemplate`
  and `completionExamples` belong under `resourceTemplates`. The content itself is not part of a declaration;
  show it under `examples`.

owner: mcpdesc
surface: Resource, Resource template
keywords: [missing uri, missing uriTemplate]
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A title but no name
    outcome: error
    path: mcpdesc.resource.members/no-name.yaml
    pointer: /resources/0
    fixed: mcpdesc.resource.members/no-name.fixed.yaml
  - title: A template with `uri`
    outcome: error
    path: mcpdesc.resource.members/uri-on-template.yaml
    pointer: /resourceTemplates/0
    fixed: mcpdesc.resource.members/uri-on-template.fixed.yaml
  - title: A resource with its optional members
    outcome: passes
    path: mcpdesc.resource.members/described.yaml
    pointer: /resources/0

specification:
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-fields
      - sections/10-resources.md#req-resource-template-fields
  - reference: Section 13, Tags
    locations:
      - sections/13-tags.md#req-entity-tags-shape
      - sections/13-tags.md#req-entity-tags-unique
