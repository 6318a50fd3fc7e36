rules:
  - id: team/no-word
    fixtures:
      - outcome: error
        code: const foo = 1, bar = 2;
        ruleOptions: [bar]
  - id: team/no-empty-file
    fixtures:
      - outcome: error
        code: // Nothing yet.
