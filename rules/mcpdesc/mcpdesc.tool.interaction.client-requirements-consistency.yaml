id: mcpdesc.tool.interaction.client-requirements-consistency
title: Steps should fit the tool's client requirements
summary: >-
  When a tool declares `clientRequirements`, its interaction examples should not contradict them.
description: >-
  The tool says what a client needs in order to call it, and this step asks the client for something else. A
  client that meets the stated requirements might be unable to finish the call.


  If every call needs the capability, add it to `clientRequirements`. If only some calls do, leave the
  warning: optional capabilities must not be listed as requirements. A tool with no `clientRequirements` is
  never warned about.

owner: mcpdesc
surface: Interaction example
path: steps
kind: mcpdesc-semantic
requirement: should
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
  - title: A URL step on a tool that requires forms
    outcome: warning
    path: mcpdesc.tool.interaction.client-requirements-consistency/other-mode.yaml
    pointer: /tools/0
    fixed: mcpdesc.tool.interaction.client-requirements-consistency/other-mode.fixed.yaml
  - title: A roots step on a tool that requires roots
    outcome: passes
    path: mcpdesc.tool.interaction.client-requirements-consistency/roots-required.yaml
    pointer: /tools/0
  - title: A form step on a tool that requires forms
    outcome: passes
    path: mcpdesc.tool.interaction.client-requirements-consistency/form-required.yaml
    pointer: /tools/0

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-interaction-client-requirements-warning
