id: mcpdesc.completion-example.target
title: A completion must target a declared argument
summary: >-
  `argument.name` must be an argument of the prompt or a variable of the URI template. Each key of
  `context.arguments` must be another one.
description: >-
  The example completes, or supplies as context, a name that the prompt or template does not have. Or it lists
  the argument being completed in `context` too, which is only for those already filled in.


  Use the declared names. In a template, leave off operators and modifiers: `{+path}` declares `path`, and
  `{?from,to}` declares `from` and `to`.

owner: mcpdesc
surface: Completion example
keywords: [autocomplete, undeclared argument, unknown variable]
path: argument, context
kind: mcpdesc-semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A variable that the template does not have
    outcome: error
    path: mcpdesc.completion-example.target/unknown-variable.yaml
    pointer: /resourceTemplates/0
    fixed: mcpdesc.completion-example.target/unknown-variable.fixed.yaml
  - title: The completed argument repeated as context
    outcome: error
    path: mcpdesc.completion-example.target/repeated-in-context.yaml
    pointer: /prompts/0
    fixed: mcpdesc.completion-example.target/repeated-in-context.fixed.yaml
  - title: A variable named without its operator
    outcome: passes
    path: mcpdesc.completion-example.target/operator.yaml
    pointer: /resourceTemplates/0

specification:
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-template-completion-target
  - reference: Section 11, Prompts
    locations:
      - sections/11-prompts.md#req-prompt-completion-target
