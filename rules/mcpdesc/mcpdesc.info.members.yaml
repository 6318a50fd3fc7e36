id: mcpdesc.info.members
title: info needs a name and a version
summary: >-
  `info` must have non-empty strings `name` and `version`. It may have `title`, `description`, `id`, `icons`,
  `websiteUrl`, `contact`, `license` and `x-` members. A `license` needs a `name`, and URLs and email
  addresses must be well formed.
description: >-
  The server's metadata lacks a required member, has one that is not defined, or gives one a value of the
  wrong kind.


  In YAML, quote a version such as `1.2`, which would be read as a number. `license` and `contact` are
  objects, unlike their namesakes in `package.json`. Every member of `info` may be used whatever MCP versions
  the document covers.

owner: mcpdesc
surface: Info
keywords: [missing name, missing version, contact, license]
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A version that YAML reads as a number
    outcome: error
    path: mcpdesc.info.members/numeric-version.yaml
    pointer: /info
    fixed: mcpdesc.info.members/numeric-version.fixed.yaml
  - title: A licence as a plain string
    outcome: error
    path: mcpdesc.info.members/license-as-string.json
    pointer: /info
    fixed: mcpdesc.info.members/license-as-string.fixed.json
  - title: A description and a website, though 2025-06-18 has neither
    outcome: passes
    path: mcpdesc.info.members/newer-fields.yaml

specification:
  - reference: Section 5, Info Object
    locations:
      - sections/05-info-object.md#req-info-fields
      - sections/05-info-object.md#req-contact-fields
      - sections/05-info-object.md#req-license-fields
      - sections/05-info-object.md#req-info-protocol-version-independent
      - sections/05-info-object.md#req-info-name-non-empty
      - sections/05-info-object.md#req-info-version-non-empty
  - reference: Section 4, Versioning
    locations:
      - sections/04-versioning.md#req-info-unscoped
  - reference: Section 15, Serialization
    locations:
      - sections/15-serialization.md#req-serialization-value-formats
