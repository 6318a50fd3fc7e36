rules:
  - id: tool-versions.requirements.placement
    title: Keep tool_requirements out of the arguments
    owner: tool-versions
    summary: >-
      `tool_requirements` goes in the `params` of a request or in `params._meta`, never in `arguments`.
    description: |
      The requirements are among the tool's arguments. Input validation would strip them or hand them to the tool as
      data, and any version could run. The server refuses the call instead.

      Move `tool_requirements` up beside `arguments`, or into `_meta`.
    surface: tools/call
    path: call.arguments.tool_requirements
    kind: structural
    requirement: must
    enforcement: internal
    status: internal
    applicability:
      protocolVersions: independent
    specification:
      - reference: Tool versions profile, Requirements
        locations:
          - tool-versions.md#req-requirements-placement
    sources:
      - tier: 4
        reference: SEP-1575, version requirements
        locations:
          - url: https://github.com/modelcontextprotocol/modelcontextprotocol/issues/1575
            label: SEP-1575
    fixtures:
      - title: Requirements sent as an argument
        path: tool-versions.requirements.placement/in-arguments.json
        pointer: /call/arguments/tool_requirements
        outcome: error
        fixed: tool-versions.requirements.placement/in-arguments.fixed.json
        options: &exchange { operation: tool-versions }
      - title: Requirements in _meta
        path: tool-versions.requirements.placement/in-meta.json
        pointer: /call/_meta/tool_requirements
        outcome: passes
        options: *exchange

  - id: tool-versions.requirements.shape
    title: Map each tool name to a constraint string
    owner: tool-versions
    summary: >-
      `tool_requirements` is an object whose keys are tool names and whose values are strings.
    description: |
      `tool_requirements` is not an object, or one of its values is not a string. The server cannot tell what was
      asked for, and refuses with `INVALID_TOOL_REQUIREMENTS` rather than run a version that the client may not
      expect.

      Write `{ "tool_name": "^1.2.0" }`, even for the tool that is being called.
    surface: tools/call
    path: call.tool_requirements
    kind: structural
    requirement: must
    enforcement: internal
    status: internal
    applicability:
      protocolVersions: independent
    specification:
      - reference: Tool versions profile, Requirements
        locations:
          - tool-versions.md#req-requirements-shape
    sources:
      - tier: 4
        reference: SEP-1575, version requirements
        locations:
          - url: https://github.com/modelcontextprotocol/modelcontextprotocol/issues/1575
            label: SEP-1575
    fixtures:
      - title: A constraint with no tool name
        path: tool-versions.requirements.shape/bare-constraint.json
        pointer: /call/tool_requirements
        outcome: error
        fixed: tool-versions.requirements.shape/bare-constraint.fixed.json
        options: *exchange
      - title: A major version as a number
        path: tool-versions.requirements.shape/number.json
        pointer: /call/tool_requirements/find_trains
        outcome: error
        fixed: tool-versions.requirements.shape/number.fixed.json
        options: *exchange
      - title: Requirements may name other tools
        path: tool-versions.requirements.shape/two-tools.json
        pointer: /call/tool_requirements
        outcome: passes
        options: *exchange

  - id: tool-versions.constraint.syntax
    title: Write constraints with full versions
    owner: tool-versions
    summary: >-
      A constraint is `*`, or full versions separated by spaces, each alone or after `^`, `~`, `>`, `>=`, `<` or `<=`.
    description: |
      The constraint is outside the profile's grammar. Package managers accept further forms, but a server need not
      read them the way the client meant, so it refuses with `INVALID_TOOL_REQUIREMENTS`.

      | In place of | Write |
      |---|---|
      | `1.4`, `1.4.x` | `~1.4.0` |
      | `1`, `1.x`, `^1` | `^1.0.0` |
      | `1.4.0 - 2.1.0` | `>=1.4.0 <=2.1.0` |
      | `>=1.4.0, <3.0.0` | `>=1.4.0 <3.0.0` |
      | `v1.4.0`, `=1.4.0` | `1.4.0` |
      | `latest`, or nothing | `*` |
    surface: tools/call
    keywords: [range, caret, tilde, malformed]
    path: call.tool_requirements.*
    kind: structural
    requirement: must
    enforcement: internal
    status: internal
    applicability:
      protocolVersions: independent
    specification:
      - reference: Tool versions profile, Requirements
        locations:
          - tool-versions.md#req-constraint-syntax
    sources:
      - tier: 4
        reference: SEP-1575, version requirements
        locations:
          - url: https://github.com/modelcontextprotocol/modelcontextprotocol/issues/1575
            label: SEP-1575
    fixtures:
      - title: A version without its patch number
        path: tool-versions.constraint.syntax/partial.json
        pointer: /call/tool_requirements/find_trains
        outcome: error
        fixed: tool-versions.constraint.syntax/partial.fixed.json
        options: *exchange
      - title: Alternatives are not supported
        path: tool-versions.constraint.syntax/alternatives.json
        pointer: /call/tool_requirements/find_trains
        outcome: error
        fixed: tool-versions.constraint.syntax/alternatives.fixed.json
        options: *exchange
      - title: An empty string does not mean any version
        path: tool-versions.constraint.syntax/empty.json
        pointer: /call/tool_requirements/find_trains
        outcome: error
        fixed: tool-versions.constraint.syntax/empty.fixed.json
        options: *exchange
      - title: A lower and an upper bound
        path: tool-versions.constraint.syntax/bounds.json
        pointer: /call/tool_requirements/find_trains
        outcome: passes
        options: *exchange

  - id: tool-versions.constraint.satisfiable
    title: Require a version that the server has
    owner: tool-versions
    summary: >-
      Some version of each required tool satisfies its constraint. A client checks this before it calls.
    description: |
      No version of the tool satisfies the constraint, so the server will refuse the call with
      `UNSATISFIED_TOOL_VERSION`. The client can know this in advance from `_meta.tool_versions` in `tools/list`.

      Adapt the client to a version that is available and change the constraint, or register a matching version on the
      server.

      | Constraint | Allows |
      |---|---|
      | `^1.4.0` | From 1.4.0, below 2.0.0 |
      | `^0.4.0` | From 0.4.0, below 0.5.0 |
      | `~1.4.0` | From 1.4.0, below 1.5.0 |
      | `>1.4.0 <=2.0.0` | What satisfies both comparisons |
      | `1.4.0` | That version, whatever its build metadata |
      | `*` | Any stable version |
    surface: tools/call
    keywords: [no matching version, unsatisfied]
    path: call.tool_requirements.*
    kind: semantic
    requirement: should
    enforcement: internal
    status: internal
    applicability:
      protocolVersions: independent
    specification:
      - reference: Tool versions profile, Calling
        locations:
          - tool-versions.md#req-client-check
      - reference: Tool versions profile, Requirements
        locations:
          - tool-versions.md#req-caret
          - tool-versions.md#req-tilde
          - tool-versions.md#req-comparison
          - tool-versions.md#req-exact
          - tool-versions.md#req-wildcard
    sources:
      - tier: 4
        reference: SEP-1575, operators and pre-validation
        locations:
          - url: https://github.com/modelcontextprotocol/modelcontextprotocol/issues/1575
            label: SEP-1575
    fixtures:
      - title: A caret stops before the next major version
        path: tool-versions.constraint.satisfiable/caret.json
        pointer: /call/tool_requirements/find_trains
        outcome: warning
        fixed: tool-versions.constraint.satisfiable/caret.fixed.json
        options: *exchange
      - title: Below 1.0.0, a caret stops before the next minor version
        path: tool-versions.constraint.satisfiable/caret-zero.json
        pointer: /call/tool_requirements/find_trains
        outcome: warning
        fixed: tool-versions.constraint.satisfiable/caret-zero.fixed.json
        options: *exchange
      - title: A tilde stops before the next minor version
        path: tool-versions.constraint.satisfiable/tilde.json
        pointer: /call/tool_requirements/find_trains
        outcome: warning
        fixed: tool-versions.constraint.satisfiable/tilde.fixed.json
        options: *exchange
      - title: A strict comparison leaves out its bound
        path: tool-versions.constraint.satisfiable/comparison.json
        pointer: /call/tool_requirements/find_trains
        outcome: warning
        fixed: tool-versions.constraint.satisfiable/comparison.fixed.json
        options: *exchange
      - title: An exact version allows no patch
        path: tool-versions.constraint.satisfiable/exact.json
        pointer: /call/tool_requirements/find_trains
        outcome: warning
        fixed: tool-versions.constraint.satisfiable/exact.fixed.json
        options: *exchange
      - title: A wildcard allows no pre-release
        path: tool-versions.constraint.satisfiable/wildcard.json
        pointer: /call/tool_requirements/find_trains
        outcome: warning
        fixed: tool-versions.constraint.satisfiable/wildcard.fixed.json
        options: *exchange
      - title: An older version may be the one that matches
        path: tool-versions.constraint.satisfiable/older-version.json
        pointer: /call/tool_requirements/find_trains
        outcome: passes
        options: *exchange

  - id: tool-versions.constraint.unversioned
    title: Do not constrain an unversioned tool
    owner: tool-versions
    summary: >-
      A tool without a version satisfies only `*`, or no constraint at all.
    description: |
      The call asks for a range of versions, but the tool declares none. Nothing shows that it is compatible, so the
      server refuses with `UNSATISFIED_TOOL_VERSION`, even for a range as wide as `>=0.0.0`.

      Give the tool a version. If the server is not yours, require `*` or drop the requirement.
    surface: tools/call
    path: call.tool_requirements.*
    kind: semantic
    requirement: should
    enforcement: internal
    status: internal
    applicability:
      protocolVersions: independent
    specification:
      - reference: Tool versions profile, Requirements
        locations:
          - tool-versions.md#req-unversioned
      - reference: Tool versions profile, Calling
        locations:
          - tool-versions.md#req-client-check
    sources:
      - tier: 4
        reference: SEP-1575, backwards compatibility
        locations:
          - url: https://github.com/modelcontextprotocol/modelcontextprotocol/issues/1575
            label: SEP-1575
    fixtures:
      - title: A range on a tool that has no version
        path: tool-versions.constraint.unversioned/caret.json
        pointer: /call/tool_requirements/find_trains
        outcome: warning
        fixed: tool-versions.constraint.unversioned/caret.fixed.json
        options: *exchange
      - title: The widest range is still not a wildcard
        path: tool-versions.constraint.unversioned/widest-range.json
        pointer: /call/tool_requirements/find_trains
        outcome: warning
        fixed: tool-versions.constraint.unversioned/widest-range.fixed.json
        options: *exchange
      - title: A wildcard accepts it
        path: tool-versions.constraint.unversioned/wildcard.json
        pointer: /call/tool_requirements/find_trains
        outcome: passes
        options: *exchange
