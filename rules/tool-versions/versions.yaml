rules:
  - id: tool-versions.version.semver
    title: Write tool versions in strict SemVer
    owner: tool-versions
    summary: >-
      A tool's `version`, if it has one, is a SemVer 2.0.0 string.
    description: |
      The version is not `MAJOR.MINOR.PATCH`, with an optional `-pre-release` and `+build`. Constraints work by
      ordering versions, and a string outside that grammar has no place in the order.

      Write all three numbers, as a string. Drop any `v` and leading zeros.
    surface: Tool
    keywords: [semantic versioning, invalid version]
    path: registered[].version
    kind: structural
    requirement: must
    enforcement: internal
    status: internal
    applicability:
      protocolVersions: independent
    specification:
      - reference: Tool versions profile, Versions
        locations:
          - tool-versions.md#req-version-semver
    sources:
      - tier: 2
        reference: Semantic Versioning 2.0.0
        locations:
          - url: https://semver.org/spec/v2.0.0.html
            label: SemVer 2.0.0
      - tier: 4
        reference: SEP-1575, version declaration
        locations:
          - url: https://github.com/modelcontextprotocol/modelcontextprotocol/issues/1575
            label: SEP-1575
    fixtures:
      - title: A git tag used as the version
        path: tool-versions.version.semver/v-prefix.json
        pointer: /registered/0/version
        outcome: error
        fixed: tool-versions.version.semver/v-prefix.fixed.json
        options: &exchange { operation: tool-versions }
      - title: A number in place of a string
        path: tool-versions.version.semver/number.json
        pointer: /registered/0/version
        outcome: error
        fixed: tool-versions.version.semver/number.fixed.json
        options: *exchange
      - title: A date with leading zeros
        path: tool-versions.version.semver/leading-zero.json
        pointer: /registered/0/version
        outcome: error
        fixed: tool-versions.version.semver/leading-zero.fixed.json
        options: *exchange
      - title: A pre-release with build metadata
        path: tool-versions.version.semver/prerelease-and-build.json
        pointer: /registered/0/version
        outcome: passes
        options: *exchange
      - title: A tool needs no version
        path: tool-versions.version.semver/unversioned.json
        pointer: /registered/0
        outcome: not-applicable
        options: *exchange

  - id: tool-versions.version.unique
    title: Register each version of a tool once
    owner: tool-versions
    summary: >-
      No two definitions share both a name and a version.
    description: |
      Two definitions have the same name and the same version, or both have none. No constraint can tell them apart,
      so which one runs would depend on the order of registration.

      Give the newer definition a version of its own, or remove it.
    surface: Tool
    keywords: [duplicate version]
    path: registered[]
    kind: semantic
    requirement: must
    enforcement: internal
    status: internal
    applicability:
      protocolVersions: independent
    specification:
      - reference: Tool versions profile, Versions
        locations:
          - tool-versions.md#req-version-unique
    sources:
      - tier: 2
        reference: Semantic Versioning 2.0.0
        locations:
          - url: https://semver.org/spec/v2.0.0.html
            label: SemVer 2.0.0
    fixtures:
      - title: A new definition that kept the old version
        path: tool-versions.version.unique/repeated.json
        pointer: /registered/1/version
        outcome: error
        fixed: tool-versions.version.unique/repeated.fixed.json
        options: *exchange
      - title: Different tools may share a version
        path: tool-versions.version.unique/different-tools.json
        pointer: /registered/1/version
        outcome: passes
        options: *exchange

uncheckedRequirements:
  - location: tool-versions.md#req-version-meaning
    reason: guidance
    note: Whether a change can break a caller depends on behavior that an exchange does not record.
