/**
 * One rule of each linter. Its config ignores `ignored.*`, and turns the rule off for `off.*`.
 * `marks` pairs a text with the characters that the diagnostic covers.
 */

const javaScript = {
  extension: 'js',
  bad: 'export const same = (a, b) => a == b;\n',
  good: 'export const same = (a, b) => a === b;\n',
  unparsable: 'export const = (;\n',
  marks: [
    ['/*é😀*/ export const same = (a, b) => a == b;\n', '=='],
    ['\ufeff/*é😀*/ export const same = (a, b) => a == b;\n', '=='],
    ['// é😀\r\n\t/*😀é*/ export const same = (a, b) => a == b;\r\n', '=='],
  ],
};

export const eslint = {
  ...javaScript,
  preset: 'eslint',
  rule: 'eqeqeq',
  config: {
    'eslint.config.mjs': `export default [
      { ignores: ['**/ignored.js'] },
      { rules: { eqeqeq: 'error' } },
      { files: ['**/off.js'], rules: { eqeqeq: 'off' } },
    ];`,
  },
  brokenConfig: { 'eslint.config.mjs': 'export default [{ rules: { eqeqeq: "loud" } }];' },
  suppressions: ['// eslint-disable-next-line eqeqeq', '/* eslint-disable */', '/* eslint eqeqeq: "off" */'],
};

export const oxlint = {
  ...javaScript,
  preset: 'oxlint',
  rule: 'eslint(eqeqeq)',
  config: {
    '.oxlintrc.json': {
      ignorePatterns: ['**/ignored.js'],
      rules: { eqeqeq: 'error' },
      overrides: [{ files: ['**/off.js'], rules: { eqeqeq: 'off' } }],
    },
  },
  brokenConfig: { '.oxlintrc.json': '{ "rules": ' },
  suppressions: ['// oxlint-disable-next-line eqeqeq', '/* eslint-disable */'],
};

export const biome = {
  ...javaScript,
  preset: 'biome',
  rule: 'lint/suspicious/noDoubleEquals',
  config: {
    'biome.json': {
      files: { includes: ['**', '!**/ignored.js'] },
      overrides: [{ includes: ['**/off.js'], linter: { rules: { suspicious: { noDoubleEquals: 'off' } } } }],
    },
  },
  brokenConfig: { 'biome.json': '{ "linter": 1 }' },
  suppressions: ['// biome-ignore lint/suspicious/noDoubleEquals: meant', '// biome-ignore-all lint: meant'],
};

export const ruff = {
  preset: 'ruff',
  rule: 'E711',
  extension: 'py',
  bad: 'print(input() == None)\n',
  good: 'print(input() is None)\n',
  unparsable: 'def (:\n',
  marks: [
    ['print(len("é😀") == None)\n', 'None'],
    ['\ufeffprint(len("é😀") == None)\n', 'None'],
    ['# é😀\r\nif 1:\r\n\tprint(len("😀é") == None)\r\n', 'None'],
  ],
  config: {
    'ruff.toml': 'exclude = ["ignored.py"]\n[lint]\nselect = ["E711"]\nper-file-ignores = { "off.py" = ["E711"] }',
  },
  brokenConfig: { 'ruff.toml': 'lint.select = ["NO-SUCH"]' },
  suppressions: ['# ruff: noqa', '# flake8: NOQA: E711', '# ruff: disable[E711]'],
};

const openApi = (members) => `openapi: 3.1.0\ninfo: { title: Shop, version: '1' }\npaths: {}\n${members}\n`;

export const spectral = {
  preset: 'spectral',
  rule: 'https-only',
  extension: 'yaml',
  bad: openApi('servers: [{ url: "http://shop.example" }]'),
  good: openApi('servers: [{ url: "https://shop.example" }]'),
  unparsable: openApi('servers: [{ url: "https://shop.example" }\ntags: ]]'),
  marks: [[openApi('servers: [{ description: é😀, url: "http://shop.example" }]'), '"http://shop.example"']],
  config: {
    '.spectral.yaml': {
      rules: {
        'https-only': {
          severity: 'error',
          formats: ['oas3'],
          given: '$.servers[*].url',
          // biome-ignore lint/suspicious/noThenProperty: Spectral's name for it
          then: { function: 'pattern', functionOptions: { match: '^https:' } },
        },
      },
      overrides: [{ files: ['**/off.yaml', '**/ignored.yaml'], rules: { 'https-only': 'off' } }],
    },
  },
  brokenConfig: { '.spectral.yaml': 'rules: 1' },
  suppressions: [],
};

export const subjects = [eslint, oxlint, biome, ruff, spectral];
