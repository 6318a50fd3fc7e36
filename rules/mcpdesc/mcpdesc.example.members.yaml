id: mcpdesc.example.members
title: Examples need a simple name and fixed members
summary: >-
  `examples` and `completionExamples` are non-empty maps whose names use letters, digits, `.`, `_` and `-`.
  Each example has a `result` and the request members of its kind, and nothing else but `x-` members.
description: >-
  An example is named or laid out wrongly. Beside `result`, a tool example has `input` (`{}` for no
  arguments), a template example has `uri`, a prompt example may have `arguments`, and a completion example
  has `argument` and may have `context`. A resource example has `result` alone.


  Prompt and completion arguments are always strings, so quote numbers. There is no `summary` or
  `description`: let the name say what the example shows, or use an `x-` member.

owner: mcpdesc
surface: Tool example, Resource example, Prompt example, Completion example
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: "`arguments` in a tool example"
    outcome: error
    path: mcpdesc.example.members/arguments-for-input.yaml
    pointer: /tools/0/examples
    fixed: mcpdesc.example.members/arguments-for-input.fixed.yaml
  - title: A name with a space
    outcome: error
    path: mcpdesc.example.members/space-in-name.yaml
    pointer: /resources/0/examples
    fixed: mcpdesc.example.members/space-in-name.fixed.yaml
  - title: A prompt argument that is a number
    outcome: error
    path: mcpdesc.example.members/number-argument.yaml
    pointer: /prompts/0/examples
    fixed: mcpdesc.example.members/number-argument.fixed.yaml

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-example-fields
      - sections/09-tools.md#req-tool-examples-map
      - sections/09-tools.md#req-tool-example-closed
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-example-fields
      - sections/10-resources.md#req-resource-template-example-fields
      - sections/10-resources.md#req-resource-examples-map
      - sections/10-resources.md#req-resource-example-closed
      - sections/10-resources.md#req-template-completion-examples-map
      - sections/10-resources.md#req-template-completion-example-closed
      - sections/10-resources.md#req-template-completion-context-shape
  - reference: Section 11, Prompts
    locations:
      - sections/11-prompts.md#req-prompt-example-fields
      - sections/11-prompts.md#req-prompt-examples-map
      - sections/11-prompts.md#req-prompt-example-closed
      - sections/11-prompts.md#req-prompt-example-arguments-shape
      - sections/11-prompts.md#req-prompt-completion-examples-map
      - sections/11-prompts.md#req-prompt-completion-example-closed
      - sections/11-prompts.md#req-prompt-completion-context-shape
