id: mcp.input-response.closed
title: Step responses take no extra fields in 2026-07-28
summary: >-
  In MCP 2026-07-28, a sampling, elicitation or roots response may hold only the fields that its type defines.
  Only the sampling response has `_meta`.
description: >-
  Up to MCP 2025-11-25 a client's answer was an ordinary result, open to any field. In 2026-07-28 it is an
  input response, which is closed and does not even have `resultType`.


  Remove the field. On a sampling response you can move it into `_meta`. If an earlier version needs it, split
  the tool by `protocolVersions`.

owner: mcp
surface: Interaction example
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions:
    "2024-11-05": not-applicable
    "2025-03-26": not-applicable
    "2025-06-18": not-applicable
    "2025-11-25": not-applicable
    "2026-07-28": applies

fixtures:
  - title: Token usage on a sampling response
    outcome: error
    path: mcp.input-response.closed/usage.yaml
    pointer: /tools/0/interactionExamples/short/steps/0
    fixed: mcp.input-response.closed/usage.fixed.yaml
  - title: "`_meta` on a roots response in 2026-07-28"
    outcome: error
    path: mcp.input-response.closed/meta-on-roots.yaml
    pointer: /tools/0/interactionExamples/one-root/steps/0
    fixed: mcp.input-response.closed/meta-on-roots.fixed.yaml
  - title: The same response up to 2025-11-25
    outcome: not-applicable
    path: mcp.input-response.closed/earlier-versions.yaml
    pointer: /tools/0/interactionExamples/one-root/steps/0

specification:
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-carried-closed-reject
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-interaction-protocol-version-valid

sources:
  - tier: 1
    reference: The responses, which stop extending `Result`
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L1649-L1674
        label: CreateMessageResult
        symbol: interface CreateMessageResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2190-L2228
        label: CreateMessageResult
        symbol: interface CreateMessageResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2466-L2486
        label: ElicitResult
        symbol: interface ElicitResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L3120-L3149
        label: ElicitResult
        symbol: interface ElicitResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2100-L2109
        label: ListRootsResult
        symbol: interface ListRootsResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2725-L2744
        label: ListRootsResult
        symbol: interface ListRootsResult
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L541-L542
        label: InputResponse
        symbol: type InputResponse
  - tier: 4
    reference: Input responses
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/seps/2322-MRTR.md
        label: SEP-2322
