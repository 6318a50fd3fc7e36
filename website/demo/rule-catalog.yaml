# The home page shows what `check` reports for this catalog. Its second example is wrong on purpose.
title: Demo
validator:
  module: ../../src/commands/init/starter/validator.mjs
docs: docs
markdownExamples: true
exampleFilename: example.ini
