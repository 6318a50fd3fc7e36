id: mcpdesc.resource-template.example.expansion
title: An example's URI must fit its template
summary: >-
  The `uri` of a resource template's example must be an RFC 6570 expansion of its `uriTemplate`.
description: >-
  No values for the template's variables produce this URI, so the example shows a request that a client would
  never make from this template.


  Compare the fixed parts of the two letter by letter. Then look at the values: a plain `{name}`
  percent-encodes `/`, so a value that spans path segments needs `{+name}`.

owner: mcpdesc
surface: Resource example
keywords: [URI mismatch]
path: uri
kind: mcpdesc-semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A slash that a plain variable would encode
    outcome: error
    path: mcpdesc.resource-template.example.expansion/slash-in-value.yaml
    pointer: /resourceTemplates/0
    fixed: mcpdesc.resource-template.example.expansion/slash-in-value.fixed.yaml
  - title: One of two query parameters
    outcome: passes
    path: mcpdesc.resource-template.example.expansion/optional-query.yaml
    pointer: /resourceTemplates/0

arbitrations:
  - conflict: >-
      RFC 6570 percent-encodes reserved characters, such as `@`, in the value of `{name}`. A template matcher
      that accepts any text up to the next `/` also matches them unencoded.
    authority: >-
      Section 10.4.3, which requires an RFC 6570 expansion.
    behavior: >-
      `users/a@b.example` is not an expansion of `users/{email}`. Write `a%40b.example`, or `{+email}`.
    rationale: >-
      The example records the exact request, and a client that expands the template sends the encoded form.
    reviewTrigger: >-
      MCP defines template matching apart from expansion.
    status: active

specification:
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-template-example-expansion

sources:
  - tier: 2
    reference: How a template expands
    locations:
      - url: https://www.rfc-editor.org/rfc/rfc6570#section-3
        label: RFC 6570, expansion
