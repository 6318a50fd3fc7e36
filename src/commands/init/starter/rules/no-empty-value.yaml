id: no-empty-value
title: Give each key a value
description: An empty value hides the default. Write a value, or remove the line.
fixtures:
  - title: Nothing after the equals sign
    code: |
      host =
    outcome: warning
    fixedCode: |
      host = localhost
