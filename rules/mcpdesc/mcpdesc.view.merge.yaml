id: mcpdesc.view.merge
title: Merged descriptions must agree where they overlap
summary: >-
  Every input of a merge must be valid. All must agree on what has no protocol scope, and inputs that cover
  the same MCP version must declare the same things for it.
description: >-
  `mcpdesc merge` met two statements that one document cannot hold at once, and it never picks a winner.
  Declarations may differ between MCP versions, where they become scoped variants. They may not differ within
  one version, and `info`, `instructions`, security, `tags` and root `x-*` members may not differ at all.


  Decide which input is right and make the others match it, or give the differing inputs separate
  `protocolVersions`.

owner: mcpdesc
surface: View
keywords: [conflict, combine]
kind: mcpdesc-semantic
requirement: must
enforcement: external
status: delegated
applicability:
  protocolVersions: independent

fixtures:
  - title: One tool, described in two ways for the same version
    outcome: error
    path: mcpdesc.view.merge/same-version.yaml
    pointer: /tools/0/description
    fixed: mcpdesc.view.merge/same-version.fixed.yaml
    files: [mcpdesc.view.merge/current.yaml]
    options: { operation: merge }
  - title: Instructions that differ, and have no scope to differ in
    outcome: error
    path: mcpdesc.view.merge/other-instructions.yaml
    pointer: /instructions
    fixed: mcpdesc.view.merge/other-instructions.fixed.yaml
    files: [mcpdesc.view.merge/current.yaml]
    options: { operation: merge }
  - title: No transport for a version, while the other input has one
    outcome: error
    path: mcpdesc.view.merge/no-transport.yaml
    pointer: /protocolVersions
    fixed: mcpdesc.view.merge/no-transport.fixed.yaml
    files: [mcpdesc.view.merge/local.yaml]
    options: { operation: merge }
  - title: A tool that changed between versions becomes two variants
    outcome: passes
    path: mcpdesc.view.merge/next-version.yaml
    files: [mcpdesc.view.merge/current.yaml]
    options: { operation: merge }

specification:
  - reference: Section 4, Versioning
    locations:
      - sections/04-versioning.md#req-merge-inputs
      - sections/04-versioning.md#req-merge-algorithm
      - sections/04-versioning.md#req-merge-equivalence
      - sections/04-versioning.md#req-merge-security
      - sections/04-versioning.md#req-merge-collections
  - reference: Section 13, Tags
    locations:
      - sections/13-tags.md#req-tags-merge
  - reference: Section 14, Specification Extensions
    locations:
      - sections/14-specification-extensions.md#req-extension-merge
  - reference: Section 17, Reusable Components
    locations:
      - sections/17-components.md#req-component-merge
      - sections/17-components.md#req-component-merge-extensions

notes: >-
  The order of members, of declarations, of a declaration's `tags` and `elicitations`, and of security
  requirements and their scopes makes no difference. Nor does it matter whether a value is inline or a
  component. Omitted `security`, `[]` and `[{}]` are three different things.


  Where two inputs give one component name different values, the later becomes `Name-2`, and its references
  follow.
