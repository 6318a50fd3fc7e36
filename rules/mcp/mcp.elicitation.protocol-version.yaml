id: mcp.elicitation.protocol-version
title: An elicitation's mode must exist in every version
summary: >-
  Form elicitation needs MCP 2025-06-18 or later, and URL elicitation 2025-11-25 or later.
description: >-
  The elicitation covers an MCP version in which a server cannot ask for input this way.


  Give a declared elicitation its own `protocolVersions`; the tool, resource or prompt around it can keep the
  wider scope. An interaction example has no scope of its own, so split the tool and keep the example in the
  newer variant.

owner: mcp
surface: Elicitation
path: mode
kind: structural
requirement: must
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
  - title: URL mode in 2025-06-18
    outcome: error
    path: mcp.elicitation.protocol-version/url-too-early.yaml
    fixed: mcp.elicitation.protocol-version/url-too-early.fixed.yaml
  - title: A form step before 2025-06-18
    outcome: error
    path: mcp.elicitation.protocol-version/form-too-early.yaml
    fixed: mcp.elicitation.protocol-version/form-too-early.fixed.yaml
  - title: URL mode from 2025-11-25
    outcome: passes
    path: mcp.elicitation.protocol-version/url-mode.yaml

notes: >-
  For MCP 2024-11-05 and 2025-03-26, only the steps of interaction examples are checked. The specification
  leaves declared elicitations out of its partial validation of those versions.

specification:
  - reference: Section 12, Elicitation Declarations
    locations:
      - sections/12-elicitation.md#req-elicitation-protocol-versions
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-interaction-protocol-version-valid

sources:
  - tier: 1
    reference: Elicitation requests, with a URL mode from 2025-11-25
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1453-L1477
        label: ElicitRequest
        symbol: interface ElicitRequest
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2218-L2226
        label: ElicitRequest
        symbol: interface ElicitRequest
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2848-L2859
        label: ElicitRequest
        symbol: interface ElicitRequest
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2180-L2208
        label: ElicitRequestURLParams
        symbol: interface ElicitRequestURLParams
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2813-L2838
        label: ElicitRequestURLParams
        symbol: interface ElicitRequestURLParams
  - tier: 4
    reference: URL mode
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/seps/1036-url-mode-elicitation-for-secure-out-of-band-intera.md
        label: SEP-1036
