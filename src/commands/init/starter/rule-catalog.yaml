title: Settings lint rules
validator:
  # Put your own linter here. In place of a module:
  #   preset: eslint              (or stylelint, markdownlint, spectral, ruff, biome, oxlint)
  #   command: [mylint, --sarif]  (files are appended)
  module: ./validator.mjs
exampleFilename: settings.ini
