import { existsSync, globSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { CommandSettings } from '../../../catalog/config/command-settings.js';

export interface Preset extends Omit<CommandSettings, 'preset' | 'args'> {
  /** Empty for a linter that runs only through its API. */
  command: string[];
  /** The command that installs the linter. */
  install: string;
  /** The file name that `init` gives inline examples. */
  exampleFilename: string;
  /** Whether the files of one call are analyzed independently, apart from references between them. */
  isBatchSafe: (root: string, args: string[]) => boolean;
  /** Matches a text that may make the linter read another file. */
  referencePattern?: RegExp;
  /** An example that matches `referencePattern` gets a call of its own. */
  isolatesReferences?: boolean;
  /** Files for which the linter reports positions in a derived text, not in the file. */
  unlocatedExtensions?: string[];
  /** The argument that enables only `{rule}`, for catalogs with `rulesFrom`. */
  ruleArgument?: string;
  formatRuleOptions?: (ruleOptions: unknown) => string[];
}

const anyLineEnd = ['\r\n', '\n', '\r'];
const importPattern = /\b(import|require|from)\b/;
/** The start of a comment in which ESLint or a language plugin reads configuration. */
const eslintCommentStart = String.raw`(?:/\*|<!--|//|#)\s*`;

export const presets: Record<NonNullable<CommandSettings['preset']>, Preset> = {
  // ESLint runs through its API unless the config has a `command`.
  eslint: {
    command: ['eslint', '--format', '@microsoft/eslint-formatter-sarif'],
    install: 'npm install --save-dev eslint @microsoft/eslint-formatter-sarif',
    exampleFilename: 'example.js',
    optionsAsFlags: true,
    // Type information spans all the files of a call.
    isBatchSafe: () => false,
    lineEnds: [...anyLineEnd, '\u2028', '\u2029'],
    skipsByteOrderMark: true,
    // Both are reported under the id of the rule that did not run.
    fatalMessages: ['^Definition for rule .* not found', '^Inline configuration for rule .* is invalid'],
    // The log marks what `eslint-disable` hid, but not what a rule that a comment disabled would have reported.
    suppressionComments: [String.raw`(?<=${eslintCommentStart})eslint(?=\s(?:(?!\*/|-->)[^])*?:[\s["']*(?:off|0)\b)`],
    configComments: [
      String.raw`/\*\s*eslint\s[^]*?\*/`,
      String.raw`<!--\s*eslint\s[^]*?-->`,
      String.raw`(?://|#)\s*eslint\s.*`,
    ],
  },
  stylelint: {
    command: [],
    install: 'npm install --save-dev stylelint',
    exampleFilename: 'example.css',
    optionsAsFlags: true,
    isBatchSafe: () => false,
  },
  markdownlint: {
    command: [],
    install: 'npm install --save-dev markdownlint',
    exampleFilename: 'example.md',
    optionsAsFlags: true,
    isBatchSafe: () => false,
    configComments: [String.raw`<!--\s*markdownlint-configure-file[^]*?-->`],
  },
  spectral: {
    command: ['spectral', 'lint', '--quiet', '--fail-on-unmatched-globs', '--format', 'sarif'],
    install: 'npm install --save-dev @stoplight/spectral-cli',
    exampleFilename: 'example.yaml',
    optionsAsFlags: true,
    isBatchSafe: () => true,
    referencePattern: /\$ref["']?\s*:(?!\s*["']#)/,
    // Where it locates a diagnostic behind a `$ref` depends on the documents that it has linted before.
    isolatesReferences: true,
    suppressionComments: [],
    syntaxErrorIds: ['parser', 'invalid-ref'],
    fatalIds: ['unrecognized-format'],
    // Its `schema` function reports a schema that it cannot compile as a diagnostic of the rule.
    fatalMessages: ['^Invalid regular expression: ', '^schema is invalid: ', "^can't resolve reference "],
  },
  ruff: {
    command: ['ruff', 'check', '--no-cache', '--no-fix', '--force-exclude', '--output-format', 'sarif'],
    install: 'pip install ruff',
    exampleFilename: 'example.py',
    optionsAsFlags: true,
    columnUnit: 'code-points',
    skipsByteOrderMark: true,
    isBatchSafe: () => true,
    lineEnds: anyLineEnd,
    unlocatedExtensions: ['.ipynb'],
    ruleArgument: '--select={rule}',
    formatRuleOptions: formatRuffSettings,
    syntaxErrorIds: ['invalid-syntax'],
    fatalIds: ['E902', 'io-error', 'panic'],
    fatalMessages: ['^warning: (No Python files found|Failed to lint)'],
    suppressionComments: [
      '(?<=#.*)[Nn][Oo][Qq][Aa]',
      String.raw`(?<=#\s*ruff\s*:\s*)(disable|enable|ignore|file-ignore)`,
      String.raw`(?<=#.*isort\s*:\s*)(skip|off)`,
    ],
  },
  biome: {
    command: ['biome', 'lint', '--max-diagnostics=none', '--reporter=sarif'],
    install: 'npm install --save-dev @biomejs/biome',
    exampleFilename: 'example.js',
    optionsAsFlags: true,
    columnUnit: 'code-points',
    isBatchSafe: () => true,
    referencePattern: importPattern,
    lineEnds: anyLineEnd,
    syntaxErrorIds: ['parse'],
    // A file over `files.maxSize` gets a warning under the bare id `lint`.
    fatalIds: ['lint', 'fs/cantRead', 'internalError/fs', 'internalError/io', 'internalError/panic'],
    suppressionComments: ['biome-ignore'],
  },
  oxlint: {
    command: ['oxlint', '--format', 'sarif'],
    install: 'npm install --save-dev oxlint',
    exampleFilename: 'example.js',
    optionsAsFlags: true,
    // Its log declares code points.
    columnUnit: 'bytes',
    isBatchSafe: (root, args) => !hasOxlintSharedState(root, args),
    referencePattern: importPattern,
    lineEnds: anyLineEnd,
    syntaxErrorIds: ['OXL0001', 'TS(*)'],
    fatalMessages: ['^Error running JS plugin'],
    // It reports nothing for a Flow file that it cannot parse.
    suppressionComments: ['(es|ox)lint-(disable|enable)', '@flow'],
  },
};

/** Type information and JavaScript plugins outlive one file. */
function hasOxlintSharedState(root: string, args: string[]): boolean {
  const configs = [...globSync(['.oxlintrc.*', 'oxlint.config.*'], { cwd: root }), ...args]
    .map((name) => resolve(root, name.replace(/^-[\w-]+=/, '')))
    .filter((path) => existsSync(path) && statSync(path).isFile());
  return [...args, ...configs.map((path) => readFileSync(path, 'utf8'))].some((text) =>
    /type-?(aware|check)|jsPlugins/i.test(text),
  );
}

/** Converts a map from setting names, such as `lint.pylint.max-args`, to `--config` arguments. */
function formatRuffSettings(settings: unknown): string[] {
  const formatToml = (value: unknown): string => {
    if (Array.isArray(value)) return `[${value.map(formatToml).join(', ')}]`;
    if (typeof value !== 'object' || value === null) return JSON.stringify(value);
    const members = Object.entries(value).map(([name, member]) => `${JSON.stringify(name)} = ${formatToml(member)}`);
    return `{ ${members.join(', ')} }`;
  };
  return Object.entries(Object(settings)).map(([name, value]) => `--config=${name} = ${formatToml(value)}`);
}
