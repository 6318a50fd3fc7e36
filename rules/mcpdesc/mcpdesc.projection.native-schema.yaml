id: mcpdesc.projection.native-schema
title: A projected value must fit its MCP type
summary: >-
  A projected value holds the declaration's MCP fields, unchanged and with references resolved. If it does not
  fit the MCP type of that version, projection fails and repairs nothing.
description: >-
  The tool's schema is valid JSON Schema, but MCP's own `Tool` type is narrower, so a client may refuse the
  tool. `mcpdesc validate` only warns of this. `mcpdesc project` fails, and one such tool fails the whole
  list.


  Put `type: object` at the root of `inputSchema`. For MCP 2025-11-25, put it at the root of `outputSchema`
  too, and in top-level `properties` write `{}` for `true` and `{ not: {} }` for `false`. Or narrow the tool's
  `protocolVersions`.

owner: mcpdesc
surface: Tool, Resource, Resource template, Prompt
kind: mcpdesc-semantic
requirement: must
enforcement: external
status: delegated
applicability:
  protocolVersions:
    "2024-11-05": applies
    "2025-03-26": applies
    "2025-06-18": applies
    "2025-11-25": applies
    "2026-07-28": applies

fixtures:
  - title: A property schema of true, projected for 2025-11-25
    outcome: error
    path: mcpdesc.projection.native-schema/boolean-property.yaml
    pointer: /tools/0/inputSchema
    fixed: mcpdesc.projection.native-schema/boolean-property.fixed.yaml
    options: { operation: project, protocolVersion: "2025-11-25", kind: tool }
  - title: The same tool, projected for 2026-07-28
    outcome: passes
    path: mcpdesc.projection.native-schema/boolean-property.yaml
    pointer: /tools/0/inputSchema
    options: { operation: project, protocolVersion: "2026-07-28", kind: tool }
  - title: An input schema with no type at its root
    outcome: error
    path: mcpdesc.projection.native-schema/no-root-type.yaml
    pointer: /tools/0/inputSchema
    fixed: mcpdesc.projection.native-schema/no-root-type.fixed.yaml
    options: { operation: project, protocolVersion: "2026-07-28", kind: tool, id: get_flag }
  - title: Metadata is left out and the reference resolved, for 2024-11-05
    outcome: passes
    path: mcpdesc.projection.native-schema/metadata.yaml
    pointer: /tools/0
    options: { operation: project, protocolVersion: "2024-11-05", kind: tool }
  - title: Metadata is left out and the reference resolved, for 2025-03-26
    outcome: passes
    path: mcpdesc.projection.native-schema/metadata.yaml
    pointer: /tools/0
    options: { operation: project, protocolVersion: "2025-03-26", kind: tool }
  - title: Metadata is left out and the reference resolved, for 2025-06-18
    outcome: passes
    path: mcpdesc.projection.native-schema/metadata.yaml
    pointer: /tools/0
    options: { operation: project, protocolVersion: "2025-06-18", kind: tool }

specification:
  - reference: Section 4, Versioning
    locations:
      - sections/04-versioning.md#req-native-projection-references-resolved
      - sections/04-versioning.md#req-native-projection-fields
      - sections/04-versioning.md#req-native-projection-postcondition
      - sections/04-versioning.md#req-native-projection-no-synthesis
      - sections/04-versioning.md#req-native-projection-lists
      - sections/04-versioning.md#req-native-projection-steps
      - sections/04-versioning.md#req-native-projection-no-repair
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-example-projection-omitted
      - sections/09-tools.md#req-interaction-projection-omitted
  - reference: Section 10, Resources and Resource Templates
    locations:
      - sections/10-resources.md#req-resource-example-projection-omitted
      - sections/10-resources.md#req-template-completion-projection-omitted
  - reference: Section 11, Prompts
    locations:
      - sections/11-prompts.md#req-prompt-example-projection-omitted
      - sections/11-prompts.md#req-prompt-completion-projection-omitted

notes: >-
  Projection leaves out `protocolVersions`, the three kinds of examples, `tags`, `elicitations`, `deprecated`,
  `security`, `clientRequirements`, and the `x-*` members of a declaration, its arguments and its icons. It
  copies schemas and `_meta` whole, and adds no default.
