id: mcpdesc.document.schema
title: The document root must have the defined members
summary: >-
  A document must have `mcpdesc: 0.9.0`, `info` and `protocolVersions`. Its other members must be defined ones
  or start with `x-`, and lists such as `tools` must be left out when empty.
description: >-
  Something is wrong at the top level: a required member is missing, a name is not defined, a list is empty or
  is not a list, or `mcpdesc` names a version of the format that the validator does not know.


  Start from `mcpdesc`, `info` and `protocolVersions`, which are required.
  Delete empty lists, and give members of your own an `x-` prefix. The
  checks of meaning wait until the structure is right, so more diagnostics may follow this one.

owner: mcpdesc
surface: Document
keywords: [top level, unknown property, empty list, missing field]
kind: structural
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: An empty list of prompts
    outcome: error
    path: mcpdesc.document.schema/empty-list.yaml
    fixed: mcpdesc.document.schema/empty-list.fixed.yaml
  - title: No protocol versions
    outcome: error
    path: mcpdesc.document.schema/no-protocol-versions.yaml
    fixed: mcpdesc.document.schema/no-protocol-versions.fixed.yaml
  - title: A member of your own without `x-`
    outcome: error
    path: mcpdesc.document.schema/custom-member.json
    fixed: mcpdesc.document.schema/custom-member.fixed.json
  - title: The smallest valid document
    outcome: passes
    path: mcpdesc.document.schema/smallest.yaml

notes: >-
  A document with `mcpdesc: 0.8.0` is validated as 0.8.0, and `mcpdesc convert` brings it to 0.9.0.

specification:
  - reference: Section 16, Conformance
    locations:
      - sections/16-conformance.md#req-document-schema
      - sections/16-conformance.md#req-conforming-document
  - reference: Section 3, Document Structure
    locations:
      - sections/03-document-structure.md#req-root-fields
      - sections/03-document-structure.md#req-closed-objects
      - sections/03-document-structure.md#req-ordinary-collections-non-empty
      - sections/03-document-structure.md#req-ordinary-collections-omitted
  - reference: Section 9, Tools
    locations:
      - sections/09-tools.md#req-tool-input-schema-required
  - reference: Section 4, Versioning
    locations:
      - sections/04-versioning.md#req-mcpdesc-required
      - sections/04-versioning.md#req-mcpdesc-version
      - sections/04-versioning.md#req-version-check
  - reference: Section 5, Info Object
    locations:
      - sections/05-info-object.md#req-info-required
  - reference: Section 6, Transports
    locations:
      - sections/06-transports.md#req-transports-non-empty
  - reference: Section 8, Capabilities
    locations:
      - sections/08-capabilities.md#req-capabilities-non-empty
  - reference: Section 13, Tags
    locations:
      - sections/13-tags.md#req-tags-non-empty
      - sections/13-tags.md#req-tags-omitted
  - reference: Section 14, Specification Extensions
    locations:
      - sections/14-specification-extensions.md#req-extension-names
      - sections/14-specification-extensions.md#req-extension-unknown-accepted
  - reference: Section 15, Serialization
    locations:
      - sections/15-serialization.md#req-serialization-empty-collections
