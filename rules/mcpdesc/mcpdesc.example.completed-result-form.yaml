id: mcpdesc.example.completed-result-form
title: Examples show finished results only
summary: >-
  An example's `result` must be a completed result, with no JSON-RPC envelope, protocol error, task state or
  request for more input. The same holds for the response of a sampling step.
description: >-
  The result has members that belong to the message around it, such as `jsonrpc`, `id` and `error`, or to a
  call still under way, such as `task`, `inputRequests` and `requestState`. An example records only what the
  caller gets in the end.


  Remove them. To show a tool that stops to ask for input, use `interactionExamples`. To show a tool that
  fails, set `isError: true` and explain in `content`.

owner: mcpdesc
surface: Example result
keywords: [JSON-RPC envelope, jsonrpc]
kind: mcpdesc-semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: Envelope members copied from a log
    outcome: error
    path: mcpdesc.example.completed-result-form/envelope.yaml
    pointer: /tools/0/examples/clean
    fixed: mcpdesc.example.completed-result-form/envelope.fixed.yaml
  - title: A task that is still running
    outcome: error
    path: mcpdesc.example.completed-result-form/running-task.yaml
    pointer: /tools/0/examples/staging
    fixed: mcpdesc.example.completed-result-form/running-task.fixed.yaml

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-example-completed-form
      - sections/09-tools.md#req-tool-example-not-interaction
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-example-completed-form
  - reference: Section 11, Prompts
    locations:
      - sections/11-prompts.md#req-prompt-example-completed-form
