id: mcpdesc.tool.interaction.elicitation-consistency
title: An elicitation step must agree with its form
summary: >-
  A step's `declaration` must name an elicitation of the same tool, with the same mode and a compatible schema
  or URL. An accepted form must have `content` that matches the request's schema. Any other response must have
  no `content`.
description: >-
  The step shows an exchange that could not happen: the request differs from the declaration that it names, or
  the answer does not fit the question.


  Copy the mode and the schema or URL from the declaration. Give `content` only when the user accepts a form,
  and make it match `requestedSchema`, including each field's `format`. In URL mode the user's data goes to
  the web page, so the response never has `content`.

owner: mcpdesc
surface: Interaction example
path: steps
kind: mcpdesc-semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions:
    "2024-11-05": applies
    "2025-03-26": applies
    "2025-06-18": applies
    "2025-11-25": applies
    "2026-07-28": applies

fixtures:
  - title: Text in answer to a checkbox
    outcome: error
    path: mcpdesc.tool.interaction.elicitation-consistency/wrong-answer-type.yaml
    pointer: /tools/0/interactionExamples/approved/steps/0
    fixed: mcpdesc.tool.interaction.elicitation-consistency/wrong-answer-type.fixed.yaml
  - title: A step that names no declared elicitation
    outcome: error
    path: mcpdesc.tool.interaction.elicitation-consistency/unknown-declaration.yaml
    pointer: /tools/0
    fixed: mcpdesc.tool.interaction.elicitation-consistency/unknown-declaration.fixed.yaml

arbitrations:
  - conflict: >-
      Section 9.4 requires a step's form to be compatible with its declaration, and does not define
      compatible. It could mean equal.
    authority: >-
      The wording of section 9.4.
    behavior: >-
      Two forms are compatible if they accept the same answers. Titles, descriptions and defaults may differ.
    rationale: >-
      A server may word the same question differently for each call.
    reviewTrigger: >-
      MCP Description defines compatibility.
    status: active

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-interaction-elicitation-declaration
      - sections/09-tools.md#req-interaction-elicitation-response
