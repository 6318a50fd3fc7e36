id: mcpdesc.tool.interaction.members
title: Interaction examples need input, steps and a result
summary: >-
  `interactionExamples` is a non-empty map whose names use letters, digits, `.`, `_` and `-`. Each has
  `input`, non-empty `steps` and `result`. Each step has a `type` of `elicitation`, `sampling` or `roots`, a
  `request` and a `response`.
description: >-
  The interaction example or one of its steps lacks a required member or has one that is not defined.


  A step's `type` is the kind of exchange, not the JSON-RPC method. A roots step still needs `request: {}`,
  and only an elicitation step may name a `declaration`. A call with no steps belongs under `examples`.

owner: mcpdesc
surface: Interaction example
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A method name as the step's type
    outcome: error
    path: mcpdesc.tool.interaction.members/method-as-type.yaml
    pointer: /tools/0/interactionExamples
    fixed: mcpdesc.tool.interaction.members/method-as-type.fixed.yaml
  - title: An exchange that never finishes
    outcome: error
    path: mcpdesc.tool.interaction.members/no-result.yaml
    pointer: /tools/0/interactionExamples
    fixed: mcpdesc.tool.interaction.members/no-result.fixed.yaml

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-interaction-example-fields
      - sections/09-tools.md#req-interaction-step-fields
      - sections/09-tools.md#req-interaction-examples-map
      - sections/09-tools.md#req-interaction-step-closed
