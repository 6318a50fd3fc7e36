import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execaSync } from 'execa';
import { stringify } from 'yaml';
import type { Fixture } from '../../src/snapshot/record.js';
import { packageRoot } from '../../src/support/package-root.js';
import { presets } from '../../src/verify/adapters/command/presets.js';
import { computeMedian } from './median.js';

/**
 * Times `rule-catalog check` on 1,000 examples against one call of the linter on the same files and their controls.
 * Usage: tsx scripts/bench/linters.ts [PRESET...]
 */

interface Subject {
  preset: keyof typeof presets;
  config: Record<string, string>;
  extension: string;
  rule: string;
  failing: (index: number) => string;
  passing: (index: number) => string;
}

const exampleCount = 1000;
const examplesPerFile = 4;
const runCount = 5;

const javaScript = {
  extension: 'js',
  failing: (index: number) => `export function isSize${index}(size) {\n  return size == ${index};\n}\n`,
  passing: (index: number) => `export function isSize${index}(size) {\n  return size === ${index};\n}\n`,
};
const createOpenApiText = (path: string): string =>
  `openapi: 3.1.0\ninfo: { title: Shop, version: '1' }\npaths:\n  ${path}: {}\n`;

const subjects: Subject[] = [
  {
    ...javaScript,
    preset: 'eslint',
    rule: 'eqeqeq',
    config: { 'eslint.config.mjs': "export default [{ rules: { eqeqeq: 'error' } }];" },
  },
  {
    ...javaScript,
    preset: 'oxlint',
    rule: 'eslint(eqeqeq)',
    config: { '.oxlintrc.json': '{ "rules": { "eqeqeq": "error" } }' },
  },
  { ...javaScript, preset: 'biome', rule: 'lint/suspicious/noDoubleEquals', config: { 'biome.json': '{}' } },
  {
    preset: 'ruff',
    rule: 'E711',
    config: { 'ruff.toml': 'lint.select = ["E711"]' },
    extension: 'py',
    failing: (index) => `def is_blank_${index}(size):\n    return size == None\n`,
    passing: (index) => `def is_blank_${index}(size):\n    return size is None\n`,
  },
  {
    preset: 'spectral',
    rule: 'path-keys-no-trailing-slash',
    config: { '.spectral.yaml': 'extends: [[spectral:oas, "off"]]\nrules: { path-keys-no-trailing-slash: error }' },
    extension: 'yaml',
    failing: (index) => createOpenApiText(`/size${index}/`),
    passing: (index) => createOpenApiText(`/size${index}`),
  },
];

const chosen = process.argv.slice(2);
console.log('| Linter | Examples | Linter alone | `check` | Ratio |\n|---|---|---|---|---|');
for (const subject of subjects.filter(({ preset }) => chosen.length === 0 || chosen.includes(preset))) {
  for (const form of ['files', 'inline'] as const) {
    const directory = mkdtempSync(join(tmpdir(), 'rule-catalog-bench-'));
    try {
      const { alone, check } = measureSubject(subject, form, directory);
      const cells = [`${alone.toFixed(2)} s`, `${check.toFixed(2)} s`, `${(check / alone).toFixed(1)}x`];
      console.log(`| ${[subject.preset, form, ...cells].join(' | ')} |`);
    } finally {
      rmSync(directory, { recursive: true });
    }
  }
}

function measureSubject(
  subject: Subject,
  form: 'files' | 'inline',
  directory: string,
): { alone: number; check: number } {
  const { preset, config, extension, rule, failing, passing } = subject;
  const plain = new Map<string, string>();
  const catalog = new Map([
    ['rule-catalog.yaml', stringify({ title: 'Benchmark', validator: { preset }, strict: true })],
  ]);

  const fixtures = Array.from({ length: exampleCount }, (_, index): Fixture => {
    const outcome = index % 2 === 0 ? 'error' : 'passes';
    const [path, code] = [`${index}.${extension}`, (outcome === 'error' ? failing : passing)(index)];
    plain.set(`fixtures/${path}`, code);
    if (outcome === 'passes') plain.set(`controls/${path}`, failing(0));
    if (form === 'inline') return { code, filename: `example.${extension}`, outcome };
    catalog.set(`fixtures/${path}`, code);
    return { path, outcome };
  });
  catalog.set('rules/examples.yaml', stringify({ id: rule, title: rule, fixtures }));
  // A catalog with this many examples has hundreds of rule files to read.
  for (let index = 1; index < exampleCount / examplesPerFile; index++) {
    catalog.set(`rules/${index}.yaml`, stringify({ id: `former-${index}`, title: 'Former', status: 'retired' }));
  }

  const [linter = '', ...args] = presets[preset].command;
  const plainRoot = createProject(join(directory, 'plain'), [...Object.entries(config), ...plain]);
  const catalogRoot = createProject(join(directory, 'catalog'), [...Object.entries(config), ...catalog]);
  const runs = Array.from({ length: runCount }, () => ({
    alone: measureSeconds(linter, [...args, ...plain.keys()], plainRoot, 1),
    check: measureSeconds(process.execPath, [join(packageRoot, 'lib/cli/main.js'), 'check'], catalogRoot, 0),
  }));
  return { alone: computeMedian(runs.map(({ alone }) => alone)), check: computeMedian(runs.map(({ check }) => check)) };
}

function createProject(root: string, files: [string, string][]): string {
  for (const [name, text] of files) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  symlinkSync(join(packageRoot, 'node_modules'), join(root, 'node_modules'), 'junction');
  return root;
}

function measureSeconds(program: string, args: string[], cwd: string, expectedCode: number): number {
  const start = performance.now();
  const run = execaSync(program, args, { cwd, preferLocal: true, maxBuffer: 2 ** 28, reject: false });
  if (run.exitCode !== expectedCode)
    throw run.cause ?? new Error(`${program} failed:\n${run.stdout.slice(0, 2000)}${run.stderr}`);
  return (performance.now() - start) / 1000;
}
