id: mcpdesc.transports.coverage
title: Every protocol version needs a transport
summary: >-
  When `transports` is present, the transports together must cover exactly the versions in the document's
  `protocolVersions`.
description: >-
  The document describes a version for which it lists no way to connect, or a transport names a version that
  the document does not. This usually happens when a version is added in only one of the two places.


  Add the version where it is missing, or remove a transport's `protocolVersions` so that it covers them all.
  A document with no `transports` at all says nothing about connecting, and is valid.

owner: mcpdesc
surface: Document
keywords: [missing transport]
path: transports
kind: mcpdesc-semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A new version that no transport covers
    outcome: error
    path: mcpdesc.transports.coverage/new-version.yaml
    pointer: /protocolVersions
    fixed: mcpdesc.transports.coverage/new-version.fixed.yaml
  - title: Transports may overlap
    outcome: passes
    path: mcpdesc.transports.coverage/overlapping.yaml

specification:
  - reference: Section 6, Transports
    locations:
      - sections/06-transports.md#req-transport-coverage
      - sections/06-transports.md#req-transport-coverage-omitted
