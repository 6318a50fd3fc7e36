import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const cliPath = fileURLToPath(new URL('../../lib/cli/main.js', import.meta.url));

/** A catalog of one rule, whose validator requires lowercase package names. */
export const baseFiles = {
  'rule-catalog.yaml': `title: Package rules
validator:
  module: ./validator.mjs
dimensions:
  npmVersions: { label: npm version, values: [9, 10], resultKey: npmVersion }
`,
  'validator.mjs': `export default function validate({ text }) {
  const { name = '' } = JSON.parse(text);
  const finding = { rule: 'name.lowercase', severity: 'error', path: ['name'], message: \`"\${name}" has capitals.\` };
  return { diagnostics: name === name.toLowerCase() ? [] : [finding] };
}
`,
  'rules/name.yaml': `id: name.lowercase
title: Write names in lower case
description: The registry refuses a \`name\` with capitals.
fixtures:
  - { title: Capitals, path: capitals.json, pointer: /name, outcome: error, fixed: tidy.json }
  - { title: Lower case, path: tidy.json, outcome: passes }
`,
  'fixtures/capitals.json': '{\n  "name": "Widget",\n  "version": "1.0.0"\n}\n',
  'fixtures/tidy.json': '{\n  "name": "widget",\n  "version": "1.0.0"\n}\n',
};

/** Creates a directory that is removed when the test ends. */
export function createTempDirectory() {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'rule-catalog-')));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** Writes text and bytes as they are, and any other value as JSON. `null` removes a file. */
export function writeFiles(root, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content === null) rmSync(path, { force: true });
    else
      writeFileSync(
        path,
        typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
      );
  }
  return root;
}

export function createTempCatalog(overrides = {}) {
  return writeFiles(createTempDirectory(), { ...baseFiles, ...overrides });
}

/** Runs the compiled `rule-catalog`. Resolves to `{ exitCode, stdout, stderr }` however it ends. */
export function runCli(args, options = {}) {
  return new Promise((resolve) => {
    execFile(process.execPath, [cliPath, ...args], { maxBuffer: 2 ** 28, ...options }, (error, stdout, stderr) =>
      resolve({ exitCode: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}
