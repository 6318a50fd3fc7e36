id: mcpdesc.elicitation.name-unique
title: Elicitation names must not repeat
summary: >-
  The elicitations of one tool, resource, resource template or prompt must have different names.
description: >-
  Two elicitations here share a name. Interaction examples refer to an elicitation by name, and could not say
  which one they mean.


  Rename one. Different `protocolVersions` do not make a repeat acceptable, though separate tools may each use
  the same name.

owner: mcpdesc
surface: Elicitation
keywords: [duplicate elicitation name]
path: name
kind: mcpdesc-semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: Two sign-ins with one name
    outcome: error
    path: mcpdesc.elicitation.name-unique/repeated.yaml
    pointer: /resources/0
    fixed: mcpdesc.elicitation.name-unique/repeated.fixed.yaml
  - title: The same name on two resources
    outcome: passes
    path: mcpdesc.elicitation.name-unique/separate-resources.yaml
    pointer: /resources

specification:
  - reference: Section 12, Elicitation Declarations
    locations:
      - sections/12-elicitation.md#req-elicitation-name-unique
