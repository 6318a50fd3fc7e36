import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkCatalog } from '../../src/commands/check.js';
import { createTempDirectory, writeFiles } from '../support/catalog.js';
import { formatProblems } from '../support/check-helpers.js';

const todoLinter = fileURLToPath(new URL('todo-linter.mjs', import.meta.url));

export const failing = { code: 'TODO\n', outcome: 'error' };
export const passing = { code: 'done\n', outcome: 'passes' };

/** Checks examples of the rule `no-todo`. `calls` is what the TODO linter was asked, where it is the command. */
export async function checkExamples(fixtures, { validator, config, files, rule, directory = '.' } = {}) {
  const log = join(createTempDirectory(), 'calls');
  const root = writeFiles(join(createTempDirectory(), directory), {
    'rule-catalog.yaml': {
      title: 'Notes',
      exampleFilename: 'note.txt',
      validator: { command: [process.execPath, todoLinter, `--log=${log}`], filesPerCall: 1000, ...validator },
      ...config,
    },
    'rules/no-todo.yaml': { id: 'no-todo', title: 'Leave nothing to do', fixtures },
    ...files,
  });
  const report = await checkCatalog({ root, rule });
  const calls = existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n').map(JSON.parse) : [];
  const { verified, unconfirmed, failed } = report.summary ?? {};
  return { ...report, root, calls, text: formatProblems(report.problems), counts: { verified, unconfirmed, failed } };
}

/** As `checkExamples`, with this CommonJS script as the linter. It has `fs`, `files` and `print`. */
export function checkWithScript(script, fixtures = [failing], { validator, files, ...rest } = {}) {
  const preamble = `const fs = require('node:fs');
const files = process.argv.slice(2);
const print = (value) => console.log(JSON.stringify(value));
const createDiagnostic = (uri, members) => ({
  ruleId: 'no-todo', level: 'error', message: { text: 'Left to do.' },
  locations: uri && [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: 1 } } }], ...members,
});
const sarif = (results, members) => print({ version: '2.1.0', runs: [{ results, ...members }] });`;
  return checkExamples(fixtures, {
    validator: { command: ['node', 'linter.cjs'], ...validator },
    files: { 'linter.cjs': `${preamble}\n${script}`, ...files },
    ...rest,
  });
}

export function createCounts(verified, unconfirmed = 0, failed = 0) {
  return { verified, unconfirmed, failed };
}

export function createNumberedExamples(total, fixture = failing) {
  return Array.from({ length: total }, (_, serial) => ({ ...fixture, code: `${fixture.code}${serial}\n` }));
}
