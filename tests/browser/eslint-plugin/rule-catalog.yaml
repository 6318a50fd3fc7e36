title: Team rules
validator: { preset: eslint }
rulesFrom: eslint:./plugin.cjs
exampleFilename: example.js
