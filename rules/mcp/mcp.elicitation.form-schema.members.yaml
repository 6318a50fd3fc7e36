id: mcp.elicitation.form-schema.members
title: Form schemas must be flat and simple
summary: >-
  A form's `requestedSchema` must have `type: object` and `properties`. Each property is a string, number,
  integer, boolean, choice or list of choices, and uses only the keywords that MCP defines for that kind.
description: >-
  Clients draw a form from this schema, so MCP allows only a small part of JSON Schema. There are no nested
  objects, free-form arrays, `$ref`, `pattern` or `additionalProperties`, and `format` is `email`, `uri`,
  `date` or `date-time`.


  Flatten nested objects into separate fields. Explain any other constraint in the field's `description`, and
  enforce it on the server.

owner: mcp
surface: Elicitation
keywords: [requestedSchema, nested object, form field]
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A nested object
    outcome: error
    path: mcp.elicitation.form-schema.members/nested-object.yaml
    pointer: /tools/0/elicitations/0
    fixed: mcp.elicitation.form-schema.members/nested-object.fixed.yaml
  - title: A pattern on a text field
    outcome: error
    path: mcp.elicitation.form-schema.members/pattern.yaml
    pointer: /tools/0/elicitations/0
    fixed: mcp.elicitation.form-schema.members/pattern.fixed.yaml
  - title: A date, a number and a checkbox
    outcome: passes
    path: mcp.elicitation.form-schema.members/three-kinds.yaml
    pointer: /tools/0/elicitations/0

specification:
  - reference: Section 12, Elicitation Declarations
    locations:
      - sections/12-elicitation.md#req-elicitation-form-shape

sources:
  - tier: 1
    reference: The form vocabulary
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1479-L1486
        label: PrimitiveSchemaDefinition
        symbol: type PrimitiveSchemaDefinition
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2228-L2235
        label: PrimitiveSchemaDefinition
        symbol: type PrimitiveSchemaDefinition
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2861-L2868
        label: PrimitiveSchemaDefinition
        symbol: type PrimitiveSchemaDefinition
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1488-L1498
        label: StringSchema
        symbol: interface StringSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2237-L2248
        label: StringSchema
        symbol: interface StringSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2870-L2884
        label: StringSchema
        symbol: interface StringSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1500-L1515
        label: NumberSchema
        symbol: interface NumberSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2250-L2269
        label: NumberSchema
        symbol: interface NumberSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2886-L2908
        label: NumberSchema
        symbol: interface NumberSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1517-L1525
        label: BooleanSchema
        symbol: interface BooleanSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2271-L2279
        label: BooleanSchema
        symbol: interface BooleanSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2910-L2921
        label: BooleanSchema
        symbol: interface BooleanSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1527-L1536
        label: EnumSchema
        symbol: interface EnumSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2463-L2464
        label: EnumSchema
        symbol: type EnumSchema
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L3117-L3118
        label: EnumSchema
        symbol: type EnumSchema
