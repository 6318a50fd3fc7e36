id: mcp.root.uri.file-scheme
title: A root must be a file:// URI
summary: >-
  The `uri` of each root in an interaction example must start with `file://`.
description: >-
  Roots tell a server which directories and files it may work in, and MCP allows only `file://` URIs for them.
  No conforming client would send the one in this example.


  Use the local location, such as `file:///projects/website`. If the tool needs a remote address, take it as
  an argument.

owner: mcp
surface: Interaction example
path: uri
kind: semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A remote repository as a root
    outcome: error
    path: mcp.root.uri.file-scheme/remote-repository.yaml
    pointer: /tools/0/interactionExamples/one-root/steps/0
    fixed: mcp.root.uri.file-scheme/remote-repository.fixed.yaml

specification:
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-interaction-protocol-version-valid
      - sections/09-tools.md#req-interaction-response-closed

sources:
  - tier: 1
    reference: The restriction on `uri`
    locations:
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2024-11-05/schema.ts#L1041-L1059
        label: Root
        symbol: interface Root
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-03-26/schema.ts#L1182-L1200
        label: Root
        symbol: interface Root
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-06-18/schema.ts#L1415-L1440
        label: Root
        symbol: interface Root
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2025-11-25/schema.ts#L2111-L2136
        label: Root
        symbol: interface Root
      - url: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba5409db7a6582440a7b473cc0398890f15/schema/2026-07-28/schema.ts#L2746-L2775
        label: Root
        symbol: interface Root
