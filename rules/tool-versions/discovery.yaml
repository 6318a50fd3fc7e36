rules:
  - id: tool-versions.list.once
    title: List each tool name once
    owner: tool-versions
    summary: >-
      `tools/list` has one entry for each name, however many versions the tool has.
    description: |
      A name is repeated in the list, missing from it, or not registered. Clients look tools up by name, so one that
      knows nothing of versions would keep an arbitrary entry, or offer the model the same tool twice.

      List only the latest stable version, and name the others in its `_meta.tool_versions`.
    surface: tools/list
    keywords: [duplicate entry]
    path: listed[]
    kind: semantic
    requirement: must
    enforcement: internal
    status: internal
    applicability:
      protocolVersions: independent
    specification:
      - reference: Tool versions profile, Discovery
        locations:
          - tool-versions.md#req-list-once
    sources:
      - tier: 4
        reference: SEP-1575, discussion of discovery
        locations:
          - url: https://github.com/modelcontextprotocol/modelcontextprotocol/issues/1575
            label: SEP-1575
    fixtures:
      - title: One entry for each version
        path: tool-versions.list.once/entry-per-version.json
        pointer: /listed/1
        outcome: error
        fixed: tool-versions.list.once/entry-per-version.fixed.json
        options: &exchange { operation: tool-versions }
      - title: Two versions behind one entry
        path: tool-versions.list.once/one-entry.json
        pointer: /listed/0
        outcome: passes
        options: *exchange

  - id: tool-versions.list.version
    title: List the version that runs by default
    owner: tool-versions
    summary: >-
      An entry describes the latest stable version, and names it in both `version` and `_meta.tool_version`.
    description: |
      The entry names another version than a call without requirements would run, or names it in only one place. A
      plain client builds its arguments from this entry, so it has to describe what will run. The SDK's `listTools()`
      strips `version` and keeps `_meta`, which is why both are needed.

      List the latest stable version, and put it in both members. A tool that has only pre-releases lists the latest
      of them.
    surface: tools/list
    path: listed[].version
    kind: semantic
    requirement: must
    enforcement: internal
    status: internal
    applicability:
      protocolVersions: independent
    specification:
      - reference: Tool versions profile, Discovery
        locations:
          - tool-versions.md#req-list-version
    sources:
      - tier: 4
        reference: SEP-1575, tool discovery
        locations:
          - url: https://github.com/modelcontextprotocol/modelcontextprotocol/issues/1575
            label: SEP-1575
    fixtures:
      - title: A release candidate listed in place of the stable version
        path: tool-versions.list.version/prerelease-listed.json
        pointer: /listed/0
        outcome: error
        fixed: tool-versions.list.version/prerelease-listed.fixed.json
        options: *exchange
      - title: A version that SDK clients never see
        path: tool-versions.list.version/top-level-only.json
        pointer: /listed/0
        outcome: error
        fixed: tool-versions.list.version/top-level-only.fixed.json
        options: *exchange
      - title: A tool with no stable version yet
        path: tool-versions.list.version/only-prereleases.json
        pointer: /listed/0
        outcome: passes
        options: *exchange

  - id: tool-versions.list.available-versions
    title: List every available version
    owner: tool-versions
    summary: >-
      `_meta.tool_versions` holds all the versions of a tool, oldest first.
    description: |
      The entry leaves out a version, adds one that does not exist, or has them out of order. Clients check their
      requirements against this list before they call. One that sees only 2.0.0 gives up on `^1.0.0`, although the
      server could meet it.

      List every registered version, pre-releases included, in SemVer order.
    surface: tools/list
    path: listed[]._meta.tool_versions
    kind: semantic
    requirement: must
    enforcement: internal
    status: internal
    applicability:
      protocolVersions: independent
    specification:
      - reference: Tool versions profile, Discovery
        locations:
          - tool-versions.md#req-list-available
    sources:
      - tier: 4
        reference: SEP-1575, discussion of pre-validation
        locations:
          - url: https://github.com/modelcontextprotocol/modelcontextprotocol/issues/1575
            label: SEP-1575
    fixtures:
      - title: An older version is left out
        path: tool-versions.list.available-versions/older-hidden.json
        pointer: /listed/0
        outcome: error
        fixed: tool-versions.list.available-versions/older-hidden.fixed.json
        options: *exchange
      - title: Versions sorted as text
        path: tool-versions.list.available-versions/text-order.json
        pointer: /listed/0
        outcome: error
        fixed: tool-versions.list.available-versions/text-order.fixed.json
        options: *exchange
      - title: Pre-releases are listed too
        path: tool-versions.list.available-versions/with-prerelease.json
        pointer: /listed/0
        outcome: passes
        options: *exchange

uncheckedRequirements:
  - location: tool-versions.md#req-list-requirements
    reason: runtime
    note: An exchange records only a list without requirements. The tests of the SDK binding cover this one.
