id: mcp.elicitation.form-schema.protocol-shape
title: Forms for 2025-06-18 have a smaller vocabulary
summary: >-
  A form whose scope includes MCP 2025-06-18 must not use `$schema`, titled `oneOf` choices, multi-select
  arrays, or a `default` on anything but a boolean.
description: >-
  The form uses something that MCP added in 2025-11-25, so a client on 2025-06-18 cannot draw it as described.


  Write titled choices as `enum` with `enumNames`, a multi-select as several booleans, and a default as a hint
  in `description`. Or limit this elicitation to later versions with its own `protocolVersions`.

owner: mcp
surface: Elicitation
path: requestedSchema
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions:
    "2024-11-05": not-applicable
    "2025-03-26": not-applicable
    "2025-06-18": applies
    "2025-11-25": not-applicable
    "2026-07-28": not-applicable

fixtures:
  - title: A default on a text field
    outcome: error
    path: mcp.elicitation.form-schema.protocol-shape/string-default.yaml
    fixed: mcp.elicitation.form-schema.protocol-shape/string-default.fixed.yaml
  - title: Titled choices in 2025-06-18
    outcome: error
    path: mcp.elicitation.form-schema.protocol-shape/titled-choices.yaml
    pointer: /prompts/0/elicitations/0/requestedSchema
    fixed: mcp.elicitation.form-schema.protocol-shape/titled-choices.fixed.yaml
  - title: From 2025-11-25 any field may have a default
    outcome: not-applicable
    path: mcp.elicitation.form-schema.protocol-shape/later-versions.yaml
  - title: 2025-03-26 has no forms, so this one leaves it out
    outcome: not-applicable
    path: mcp.elicitation.form-schema.protocol-shape/earlier-versions.yaml

specification:
  - reference: Section 12, Elicitation Declarations
    locations:
      - sections/12-elicitation.md#req-elicitation-form-vocabulary

sources:
  - tier: 1
    reference: The form vocabulary before and after 2025-11-25
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1488-L1498
        label: StringSchema
        symbol: interface StringSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2237-L2248
        label: StringSchema
        symbol: interface StringSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1500-L1515
        label: NumberSchema
        symbol: interface NumberSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2250-L2269
        label: NumberSchema
        symbol: interface NumberSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1517-L1525
        label: BooleanSchema
        symbol: interface BooleanSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2271-L2279
        label: BooleanSchema
        symbol: interface BooleanSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1527-L1536
        label: EnumSchema
        symbol: interface EnumSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2463-L2464
        label: EnumSchema
        symbol: type EnumSchema
  - tier: 4
    reference: Defaults and richer choices
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/seps/1034--support-default-values-for-all-primitive-types-in.md
        label: SEP-1034
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/seps/1330-elicitation-enum-schema-improvements-and-standards.md
        label: SEP-1330
