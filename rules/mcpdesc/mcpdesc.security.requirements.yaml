id: mcpdesc.security.requirements
title: Security requirements must match a declared scheme
summary: >-
  `security` is a list of objects that map names from `securitySchemes` to lists of scopes without repeats.
  Only OAuth 2 and OpenID Connect schemes take scopes. A scope that its scheme does not list gets a warning.
description: >-
  The requirement names a scheme that is not declared, repeats a scope, or gives scopes to an `http` or
  `apiKey` scheme. Use the scheme's key in `securitySchemes`, not its type, and write `[]` when it has no
  scopes.


  A warning means that the scheme does not list this scope. Correct the spelling or add it to the flow's
  `scopes`. An OpenID Connect scheme lists none, so each of its scopes gets the warning. The document is valid
  either way.

owner: mcpdesc
surface: Security
keywords: [undeclared scope, undeclared scheme, duplicate scope, authorization, auth, OAuth]
kind: mcpdesc-semantic
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: A scheme named by its kind, not its key
    outcome: error
    path: mcpdesc.security.requirements/unknown-scheme.yaml
    fixed: mcpdesc.security.requirements/unknown-scheme.fixed.yaml
  - title: Scopes on an API key
    outcome: error
    path: mcpdesc.security.requirements/scopes-on-api-key.yaml
    fixed: mcpdesc.security.requirements/scopes-on-api-key.fixed.yaml
  - title: A scope that no flow lists
    outcome: warning
    path: mcpdesc.security.requirements/unlisted-scope.yaml
    fixed: mcpdesc.security.requirements/unlisted-scope.fixed.yaml
  - title: Anonymous access, or a token
    outcome: passes
    path: mcpdesc.security.requirements/anonymous-or-token.yaml

specification:
  - reference: Section 7, Security
    locations:
      - sections/07-security.md#req-security-scheme-references
      - sections/07-security.md#req-security-scopes-unique
      - sections/07-security.md#req-security-scopes-oauth-only
      - sections/07-security.md#req-security-uncataloged-scope
  - reference: Section 6, Transports
    locations:
      - sections/06-transports.md#req-transport-security-example
  - reference: Section 14, Specification Extensions
    locations:
      - sections/14-specification-extensions.md#req-extension-ineligible-locations
