id: mcpdesc.tool.members
title: Tools need a name and an input schema
summary: >-
  A tool must have a non-empty `name` and an `inputSchema`. Its other members must be defined ones of the
  right type, or start with `x-`. `tags` and `elicitations` must not be empty, tags must not repeat, and
  `execution.taskSupport` must be `forbidden`, `optional` or `required`.
description: >-
  The tool lacks a required member, has one that is not defined, or gives one a value of the wrong kind. A
  common cause is a definition copied from a model API, where the schema is called `parameters` or
  `input_schema`.


  Use the member names that the diagnostic lists. A tool with no arguments still needs a schema: write
  `inputSchema: { type: object, additionalProperties: false }`.

owner: mcpdesc
surface: Tool
keywords: [missing inputSchema, missing tool name, unknown property]
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: The schema under another API's name
    outcome: error
    path: mcpdesc.tool.members/parameters.json
    pointer: /tools/0
    fixed: mcpdesc.tool.members/parameters.fixed.json
  - title: No schema on a tool with no arguments
    outcome: error
    path: mcpdesc.tool.members/no-input-schema.yaml
    pointer: /tools/0
    fixed: mcpdesc.tool.members/no-input-schema.fixed.yaml
  - title: Task support as a boolean
    outcome: error
    path: mcpdesc.tool.members/task-support.yaml
    pointer: /tools/0
    fixed: mcpdesc.tool.members/task-support.fixed.yaml
  - title: A tool with a member of your own
    outcome: passes
    path: mcpdesc.tool.members/with-extension.yaml
    pointer: /tools/0

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-fields
      - sections/09-tools.md#req-tool-input-schema-required
      - sections/09-tools.md#req-execution-fields
  - reference: Section 12, Elicitation Declarations
    locations:
      - sections/12-elicitation.md#req-elicitations-non-empty
  - reference: Section 13, Tags
    locations:
      - sections/13-tags.md#req-entity-tags-shape
      - sections/13-tags.md#req-entity-tags-unique
