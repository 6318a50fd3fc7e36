rules:
  - id: UP006
    aliases: [non-pep585-annotation]
    title: Annotate with built-in collections
    description: Since Python 3.9, `list` and `dict` take type arguments themselves, and need no import from `typing`.
    # It declares no applicability, so its table is measured.
    fixtures:
      - title: List from typing
        path: words.py
        lines: 4
        under: { target: py39 }
        outcome: error
        fixedCode: |
          def longest(words: list[str]) -> str:
              return max(words, key=len)
      - title: Python 3.8 still needs it
        path: words.py
        lines: 4
        under: { target: py38 }
        outcome: not-applicable
