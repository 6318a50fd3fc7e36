id: mcpdesc.prompt.members
title: Prompts and their arguments need names
summary: >-
  A prompt must have a `name`, and so must each entry of its non-empty `arguments` list. An argument may also
  have `title`, `description` and a boolean `required`. Undefined members must start with `x-`, and `tags`
  must not be empty or repeat a tag.
description: >-
  The prompt or one of its arguments lacks `name`, has a member that is not defined, or gives one a value of
  the wrong kind.


  Prompt arguments are a plain list, not a JSON Schema. Their values are always strings, so they have no
  `type`, `enum` or `default`: say such things in `description`. Leave `arguments` out when there are none,
  and show the messages under `examples`.

owner: mcpdesc
surface: Prompt
keywords: [missing prompt name]
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: An argument with a type
    outcome: error
    path: mcpdesc.prompt.members/typed-argument.yaml
    pointer: /prompts/0
    fixed: mcpdesc.prompt.members/typed-argument.fixed.yaml
  - title: An empty list of arguments
    outcome: error
    path: mcpdesc.prompt.members/empty-arguments.yaml
    pointer: /prompts/0
    fixed: mcpdesc.prompt.members/empty-arguments.fixed.yaml
  - title: A required and an optional argument
    outcome: passes
    path: mcpdesc.prompt.members/two-arguments.yaml
    pointer: /prompts/0

specification:
  - reference: Section 11, Prompts
    locations:
      - sections/11-prompts.md#req-prompt-fields
      - sections/11-prompts.md#req-prompt-argument-fields
  - reference: Section 13, Tags
    locations:
      - sections/13-tags.md#req-entity-tags-shape
      - sections/13-tags.md#req-entity-tags-unique
