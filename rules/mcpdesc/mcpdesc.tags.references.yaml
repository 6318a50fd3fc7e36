id: mcpdesc.tags.references
title: Tags must be declared, and only once
summary: >-
  Names in the root `tags` must be unique. When that list is present, every tag on a tool, resource, resource
  template or prompt must be in it.
description: >-
  A declaration uses a tag that the root list does not have, or a list has one name twice. Documentation
  grouped by tag would misplace the item or repeat a group.


  Remove a repeat. For an unknown tag, correct the spelling, letter case included, or add it to the root list.
  Without a root `tags` list, any tag may be used.

owner: mcpdesc
surface: Tag
keywords: [undeclared tag, duplicate tag, unknown tag]
kind: mcpdesc-semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A tag that is spelt differently
    outcome: error
    path: mcpdesc.tags.references/undeclared.yaml
    fixed: mcpdesc.tags.references/undeclared.fixed.yaml
  - title: A tag declared twice
    outcome: error
    path: mcpdesc.tags.references/declared-twice.yaml
    pointer: /tags
    fixed: mcpdesc.tags.references/declared-twice.fixed.yaml
  - title: A declared tag, and one not yet used
    outcome: passes
    path: mcpdesc.tags.references/declared.yaml

specification:
  - reference: Section 13, Tags
    locations:
      - sections/13-tags.md#req-tags-unique
      - sections/13-tags.md#req-tags-references
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-tags-references
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-tags-references
      - sections/10-resources.md#req-resource-template-tags-references
  - reference: Section 11, Prompts
    locations:
      - sections/11-prompts.md#req-prompt-tags-references
