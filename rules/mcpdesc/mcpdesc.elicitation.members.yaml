id: mcpdesc.elicitation.members
title: An elicitation must have the members of its mode
summary: >-
  An elicitation needs a `name` of letters, digits, `.`, `_` and `-`, a `mode` and a non-empty `message`. A
  `form` must have `requestedSchema` and no `url`. A `url` one may have a valid `url` and must not have
  `requestedSchema`.
description: >-
  The declaration lacks a required member, has an empty or undefined one, or mixes the two modes.


  Always write `mode`, even though MCP lets a form request omit it. If the server both collects fields and
  sends the user to a page, declare two elicitations. Leave `url` out when the address is made at run time.

owner: mcpdesc
surface: Elicitation
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A form that leaves its mode implied
    outcome: error
    path: mcpdesc.elicitation.members/no-mode.yaml
    pointer: /tools/0/elicitations/0
    fixed: mcpdesc.elicitation.members/no-mode.fixed.yaml
  - title: A schema in URL mode
    outcome: error
    path: mcpdesc.elicitation.members/schema-in-url-mode.yaml
    pointer: /tools/0/elicitations/0
    fixed: mcpdesc.elicitation.members/schema-in-url-mode.fixed.yaml
  - title: A URL made at run time, with its outcomes explained
    outcome: passes
    path: mcpdesc.elicitation.members/documented.yaml
    pointer: /resources/0/elicitations/0

specification:
  - reference: Section 12, Elicitation Declarations
    locations:
      - sections/12-elicitation.md#req-elicitation-declaration-fields
      - sections/12-elicitation.md#req-elicitation-name-format
      - sections/12-elicitation.md#req-elicitation-message
      - sections/12-elicitation.md#req-elicitation-documentation-fields
      - sections/12-elicitation.md#req-elicitation-form-schema-required
      - sections/12-elicitation.md#req-elicitation-form-no-url
      - sections/12-elicitation.md#req-elicitation-url-no-schema
      - sections/12-elicitation.md#req-elicitation-url-syntax
