id: no-duplicate-key
title: Set each key once
description: When a key is set twice, only one value takes effect. Remove the line that is out of date.
fixtures:
  - title: Two values for one key
    path: duplicate-key.ini
    lines: 3
    outcome: error
    fixed: distinct-keys.ini
  - title: Each key set once
    path: distinct-keys.ini
    outcome: passes
