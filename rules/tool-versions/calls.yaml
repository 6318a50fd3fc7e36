rules:
  - id: tool-versions.call.check-first
    title: Check every requirement before running a tool
    owner: tool-versions
    summary: >-
      If any requirement is malformed or unsatisfied, the server returns an error and runs nothing.
    description: |
      The server returned a result although a requirement was not met. The client believes that a compatible version
      ran, and the tool's side effects cannot be taken back. A common cause is the SDK's own request schema, which
      strips a top-level `tool_requirements` before a handler sees it.

      Check every entry first: those for other tools too, and in both `params` and `params._meta`. Refuse with a
      JSON-RPC error, not with an `isError` result.
    surface: tools/call
    path: result
    kind: semantic
    requirement: must
    enforcement: internal
    status: internal
    applicability:
      protocolVersions: independent
    specification:
      - reference: Tool versions profile, Calling
        locations:
          - tool-versions.md#req-check-first
          - tool-versions.md#req-both-places
    sources:
      - tier: 4
        reference: SEP-1575, server-side validation
        locations:
          - url: https://github.com/modelcontextprotocol/modelcontextprotocol/issues/1575
            label: SEP-1575
    fixtures:
      - title: The requirement was ignored
        path: tool-versions.call.check-first/ignored.json
        pointer: /result
        outcome: error
        fixed: tool-versions.call.check-first/ignored.fixed.json
        options: &exchange { operation: tool-versions }
      - title: Only the called tool was checked
        path: tool-versions.call.check-first/other-tool.json
        pointer: /result
        outcome: error
        fixed: tool-versions.call.check-first/other-tool.fixed.json
        options: *exchange
      - title: A requirement in _meta was ignored
        path: tool-versions.call.check-first/meta-ignored.json
        pointer: /result
        outcome: error
        fixed: tool-versions.call.check-first/meta-ignored.fixed.json
        options: *exchange
      - title: A malformed constraint was skipped
        path: tool-versions.call.check-first/malformed-skipped.json
        pointer: /result
        outcome: error
        fixed: tool-versions.call.check-first/malformed-skipped.fixed.json
        options: *exchange
      - title: Every requirement is met
        path: tool-versions.call.check-first/all-met.json
        pointer: /result
        outcome: passes
        options: *exchange

  - id: tool-versions.selection.latest-stable
    title: Run the latest stable version that matches
    owner: tool-versions
    summary: >-
      Of the versions that satisfy the requirement, the server runs the latest stable one.
    description: |
      The server ran another version than the requirement selects, or refused a call that it could meet. The same call
      should get the same version from any server that has the same tools.

      Choose by SemVer precedence, not by the order of registration. A stable match wins even over a higher
      pre-release that the constraint allows; `maxSatisfying` in npm's `semver` would pick the pre-release.
    surface: tools/call
    path: result._meta.tool_version
    kind: semantic
    requirement: must
    enforcement: internal
    status: internal
    applicability:
      protocolVersions: independent
    specification:
      - reference: Tool versions profile, Calling
        locations:
          - tool-versions.md#req-latest-stable
          - tool-versions.md#req-both-places
    sources:
      - tier: 4
        reference: SEP-1575, server-side validation
        locations:
          - url: https://github.com/modelcontextprotocol/modelcontextprotocol/issues/1575
            label: SEP-1575
    fixtures:
      - title: The first match ran, not the latest
        path: tool-versions.selection.latest-stable/first-match.json
        pointer: /result/_meta/tool_version
        outcome: error
        fixed: tool-versions.selection.latest-stable/first-match.fixed.json
        options: *exchange
      - title: An allowed pre-release ran in place of a stable match
        path: tool-versions.selection.latest-stable/prerelease-preferred.json
        pointer: /result/_meta/tool_version
        outcome: error
        fixed: tool-versions.selection.latest-stable/prerelease-preferred.fixed.json
        options: *exchange
      - title: Only the newest version was considered
        path: tool-versions.selection.latest-stable/refused.json
        pointer: /error
        outcome: error
        fixed: tool-versions.selection.latest-stable/refused.fixed.json
        options: *exchange
      - title: Constraints in both places narrow the choice together
        path: tool-versions.selection.latest-stable/both-places.json
        pointer: /result/_meta/tool_version
        outcome: passes
        options: *exchange

  - id: tool-versions.selection.default
    title: Run the latest stable version by default
    owner: tool-versions
    summary: >-
      A call that does not constrain its tool runs the latest stable version.
    description: |
      The call has no requirement for its tool, and the server did not run the latest stable version. Clients that
      know nothing of versions send such calls, with arguments built for the version in `tools/list`.

      Treat a missing requirement as `*`.
    surface: tools/call
    path: result._meta.tool_version
    kind: semantic
    requirement: must
    enforcement: internal
    status: internal
    applicability:
      protocolVersions: independent
    specification:
      - reference: Tool versions profile, Calling
        locations:
          - tool-versions.md#req-default
    sources:
      - tier: 4
        reference: SEP-1575, backwards compatibility
        locations:
          - url: https://github.com/modelcontextprotocol/modelcontextprotocol/issues/1575
            label: SEP-1575
    fixtures:
      - title: The version registered last ran
        path: tool-versions.selection.default/last-registered.json
        pointer: /result/_meta/tool_version
        outcome: error
        fixed: tool-versions.selection.default/last-registered.fixed.json
        options: *exchange
      - title: A newer pre-release is passed over
        path: tool-versions.selection.default/skips-prerelease.json
        pointer: /result/_meta/tool_version
        outcome: passes
        options: *exchange

  - id: tool-versions.selection.prerelease
    title: Run a pre-release only on request
    owner: tool-versions
    summary: >-
      A pre-release runs only when the constraint names a pre-release with the same major, minor and patch.
    description: |
      The server ran a pre-release that the client did not ask for. A pre-release promises no compatibility, so lying
      between the bounds of a range is not enough.

      Run the latest stable match, or refuse if there is none. A client opts in with a constraint such as
      `^2.0.0-rc.1`, which allows later pre-releases of 2.0.0 but none of 2.1.0.
    surface: tools/call
    keywords: [alpha, beta, release candidate]
    path: result._meta.tool_version
    kind: semantic
    requirement: must
    enforcement: internal
    status: internal
    applicability:
      protocolVersions: independent
    specification:
      - reference: Tool versions profile, Requirements
        locations:
          - tool-versions.md#req-prerelease
    sources:
      - tier: 2
        reference: Semantic Versioning 2.0.0
        locations:
          - url: https://semver.org/spec/v2.0.0.html
            label: SemVer 2.0.0
      - tier: 4
        reference: SEP-1575, server-side validation
        locations:
          - url: https://github.com/modelcontextprotocol/modelcontextprotocol/issues/1575
            label: SEP-1575
    fixtures:
      - title: A beta ran for an ordinary range
        path: tool-versions.selection.prerelease/unasked.json
        pointer: /result/_meta/tool_version
        outcome: error
        fixed: tool-versions.selection.prerelease/unasked.fixed.json
        options: *exchange
      - title: The constraint names a pre-release of another version
        path: tool-versions.selection.prerelease/other-release.json
        pointer: /result/_meta/tool_version
        outcome: error
        fixed: tool-versions.selection.prerelease/other-release.fixed.json
        options: *exchange
      - title: The client opted in
        path: tool-versions.selection.prerelease/opted-in.json
        pointer: /result/_meta/tool_version
        outcome: passes
        options: *exchange

  - id: tool-versions.result.version
    title: Say which version ran
    owner: tool-versions
    summary: >-
      The result of a versioned tool names the version in `_meta.tool_version`.
    description: |
      The result names no version, or one that the server does not have. A range can select another version tomorrow,
      so without it a client can neither log what ran nor repeat the call exactly.

      Set `_meta.tool_version` to the selected version, on `isError` results too.
    surface: tools/call
    path: result._meta.tool_version
    kind: semantic
    requirement: must
    enforcement: internal
    status: internal
    applicability:
      protocolVersions: independent
    specification:
      - reference: Tool versions profile, Calling
        locations:
          - tool-versions.md#req-result-version
    sources:
      - tier: 4
        reference: SEP-1575, reproducibility
        locations:
          - url: https://github.com/modelcontextprotocol/modelcontextprotocol/issues/1575
            label: SEP-1575
    fixtures:
      - title: The result names no version
        path: tool-versions.result.version/missing.json
        pointer: /result
        outcome: error
        fixed: tool-versions.result.version/missing.fixed.json
        options: *exchange
      - title: The result names the selected version
        path: tool-versions.result.version/named.json
        pointer: /result/_meta/tool_version
        outcome: passes
        options: *exchange
      - title: An unversioned tool has none to name
        path: tool-versions.result.version/unversioned.json
        pointer: /result
        outcome: not-applicable
        options: *exchange
