id: mcpdesc.prompt.example.arguments
title: A prompt example must use the declared arguments
summary: >-
  Each key in a prompt example's `arguments` must name an argument of the prompt, and each argument with
  `required: true` must be given.
description: >-
  The example passes an argument that the prompt does not declare, or leaves out one that it requires, so it
  does not show a valid `prompts/get` request.


  Match the names, letter case included. If the server does take the extra argument, declare it under the
  prompt's `arguments`.

owner: mcpdesc
surface: Prompt example
keywords: [missing argument, undeclared argument]
path: arguments
kind: mcpdesc-semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A required argument left out
    outcome: error
    path: mcpdesc.prompt.example.arguments/missing-required.yaml
    pointer: /prompts/0
    fixed: mcpdesc.prompt.example.arguments/missing-required.fixed.yaml
  - title: An argument that the prompt does not declare
    outcome: error
    path: mcpdesc.prompt.example.arguments/undeclared.yaml
    pointer: /prompts/0
    fixed: mcpdesc.prompt.example.arguments/undeclared.fixed.yaml

specification:
  - reference: Section 11, Prompts
    locations:
      - sections/11-prompts.md#req-prompt-example-arguments
