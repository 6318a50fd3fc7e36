id: mcpdesc.elicitation.form-schema.consistency
title: A form must not contradict itself
summary: >-
  In a form schema, `required` must name declared properties, `enumNames` must have one name for each `enum`
  value, defaults must be among the choices, and no minimum may exceed its maximum.
description: >-
  The parts of this form disagree, so it cannot be drawn or cannot be filled in: a required field does not
  exist, a choice has no label, a default is not on offer, or a range is empty.


  Change the keyword that the diagnostic points at, or the one that it depends on. A `default` is one of the
  values, not its display name.

owner: mcpdesc
surface: Elicitation
keywords: [invalid default, enum, minimum above maximum]
path: requestedSchema
kind: mcpdesc-semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A display name as the default
    outcome: error
    path: mcpdesc.elicitation.form-schema.consistency/default-is-a-label.yaml
    pointer: /prompts/0/elicitations/0/requestedSchema
    fixed: mcpdesc.elicitation.form-schema.consistency/default-is-a-label.fixed.yaml
  - title: A required field that does not exist
    outcome: error
    path: mcpdesc.elicitation.form-schema.consistency/unknown-required.yaml
    pointer: /tools/0/elicitations/0/requestedSchema
    fixed: mcpdesc.elicitation.form-schema.consistency/unknown-required.fixed.yaml
  - title: Bounds the wrong way round
    outcome: error
    path: mcpdesc.elicitation.form-schema.consistency/swapped-bounds.yaml
    pointer: /prompts/0/elicitations/0/requestedSchema
    fixed: mcpdesc.elicitation.form-schema.consistency/swapped-bounds.fixed.yaml

specification:
  - reference: Section 12, Elicitation Declarations
    locations:
      - sections/12-elicitation.md#req-elicitation-form-required
      - sections/12-elicitation.md#req-elicitation-form-enum-names
      - sections/12-elicitation.md#req-elicitation-form-defaults
      - sections/12-elicitation.md#req-elicitation-form-ranges
