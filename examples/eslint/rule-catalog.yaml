title: ESLint core rules
validator:
  preset: eslint
  browser: true
exampleFilename: example.js
strict: true
