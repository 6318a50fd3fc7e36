id: mcpdesc.security-scheme.members
title: A security scheme must have the members of its type
summary: >-
  `securitySchemes` is a non-empty map whose names use letters, digits, `.`, `_` and `-`. An `http` scheme
  needs `scheme`, an `apiKey` needs `name` and `in`, an `oauth2` needs at least one of its `flows`, and an
  `openIdConnect` needs `openIdConnectUrl`.
description: >-
  The scheme's name or `type` is not allowed, or its members do not fit that type, so a client cannot tell how
  to authenticate.


  A bearer token is `type: http` with `scheme: bearer`. Every OAuth flow needs `scopes`, which may be `{}`.
  `implicit` also needs `authorizationUrl`, `password` and `clientCredentials` need `tokenUrl`, and
  `authorizationCode` needs both.

owner: mcpdesc
surface: Security
keywords: [authentication, auth, OAuth, API key, bearer token, OpenID Connect]
kind: structural
requirement: must
enforcement: internal
status: internal
applicability:
  protocolVersions: independent

fixtures:
  - title: "`bearer` as the type"
    outcome: error
    path: mcpdesc.security-scheme.members/bearer-type.yaml
    pointer: /securitySchemes
    fixed: mcpdesc.security-scheme.members/bearer-type.fixed.yaml
  - title: An authorization code flow with no token URL
    outcome: error
    path: mcpdesc.security-scheme.members/no-token-url.yaml
    pointer: /securitySchemes
    fixed: mcpdesc.security-scheme.members/no-token-url.fixed.yaml
  - title: An API key in a header
    outcome: passes
    path: mcpdesc.security-scheme.members/api-key.yaml
    pointer: /securitySchemes

specification:
  - reference: Section 7, Security
    locations:
      - sections/07-security.md#req-security-scheme-fields
      - sections/07-security.md#req-security-schemes-map
      - sections/07-security.md#req-oauth-flows-fields
  - reference: Section 15, Serialization
    locations:
      - sections/15-serialization.md#req-serialization-value-formats
