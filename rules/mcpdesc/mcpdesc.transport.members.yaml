id: mcpdesc.transport.members
title: A transport must have the members of its type
summary: >-
  A transport's `type` is `streamable-http` or `sse`, which need a `url`, or `stdio`, which needs a `command`
  and may have `args` and `env`. Any transport may also have `protocolVersions`, `security` and `x-` members.
description: >-
  The transport's `type` is missing or unknown, or its other members do not fit that type.


  Client configuration files look similar but differ: write `streamable-http`, not `http`, and describe
  credentials with `security`, not `headers`. Every entry of `args` and every value in `env` is a string, so
  quote numbers.

owner: mcpdesc
surface: Transport
keywords: [stdio, streamable-http, url, command]
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A type copied from a client's configuration
    outcome: error
    path: mcpdesc.transport.members/http-type.json
    pointer: /transports/0
    fixed: mcpdesc.transport.members/http-type.fixed.json
  - title: A number as an environment value
    outcome: error
    path: mcpdesc.transport.members/number-in-env.yaml
    pointer: /transports/0
    fixed: mcpdesc.transport.members/number-in-env.fixed.yaml
  - title: A local and a remote transport
    outcome: passes
    path: mcpdesc.transport.members/local-and-remote.yaml
    pointer: /transports

specification:
  - reference: Section 6, Transports
    locations:
      - sections/06-transports.md#req-transport-streamable-http-fields
      - sections/06-transports.md#req-transport-stdio-fields
      - sections/06-transports.md#req-transport-sse-fields
      - sections/06-transports.md#req-transport-type
      - sections/06-transports.md#req-transport-closed
  - reference: Section 15, Serialization
    locations:
      - sections/15-serialization.md#req-serialization-value-formats
