rules:
  - id: note.title.first
    title: Start with a title
    summary: The opening line of a note is its heading.
    description: A reader picks a note from a list by its first line. Start that line with `#`.
    owner: core
    kind: structure
    surface: Heading, Line
    keywords: [missing caption]
    recommended: true
    fixable: true
    applicability:
      editions: { first: applies, second: applies, third: applies }
    specification:
      - { reference: Titles, locations: [notes.md#req-title] }
    fixtures:
      - { title: No title, code: "Buy milk\n", fixedCode: "# Buy milk\n", outcome: error }
      - { title: A title, code: "# Errands\n", outcome: passes }

  - id: note.line_length
    aliases: [max_width]
    title: Keep lines short
    summary: Each line is short, even the one that note.title.first asks for.
    owner: core
    kind: style
    surface: Line
    applicability:
      editions: independent
    specification:
      - { reference: Lines, locations: [notes.md#req-short-lines] }
    fixtures:
      - { code: "# Errands\nBuy milk and bread\n", options: { longest: 12 }, lines: 2, outcome: warning }

  - id: note.link.target
    title: Refer only to notes
    description: This is not the job of note.title.first, and note.title.first never reads a companion.
    owner: core
    kind: structure
    surface: Link
    applicability:
      editions: { first: not-applicable, second: partly, third: applies }
    fixtures:
      - code: "# Errands\nsee shops.txt\nsee list.txt\n"
        files: { shops.txt: "# Shops\n", list.txt: "milk\n" }
        lines: 3
        outcome: error

  - id: note.no-tabs
    title: Indent with spaces
    owner: core
    kind: style
    applicability:
      editions: { first: not-applicable, second: not-applicable, third: applies }
    fixtures:
      - { code: "# Errands\n\tmilk\n", under: { editions: third }, outcome: error }

  - id: note.line-ends
    title: End lines with a line feed
    fixable: true
    suggestions: true
    deprecated: true
    owner: plugin
    kind: style
    fixtures:
      - { code: "# Errands\nmilk\r\n", outcome: info }

  - id: "@acme/no-markup"
    title: No <img src=x onerror="console.log('ran')"> in a note
    summary: '"><img src=x onerror="console.log(''ran'')">'
    keywords: ['"><img src=x onerror="console.log(''ran'')">']
    owner: plugin
    kind: '"><img src=x onerror="console.log(''ran'')">'
    fixtures:
      - { code: "# Errands\n<img src=x onerror=\"console.log('ran')\">\n", outcome: warning }

  - id: note.signature
    title: Sign each note
    status: retired
    replacedBy: note.title.first

uncheckedRequirements:
  - { location: notes.md#req-kind-words, reason: guidance }
