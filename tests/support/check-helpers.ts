import { loadCatalog } from '../../src/catalog/load.js';
import { checkCatalog } from '../../src/commands/check.js';
import { formatProblem, ProblemError } from '../../src/support/problem.js';
import { createTempCatalog } from './catalog.js';

/** The problems of loading the base catalog with some files replaced. */
export async function getLoadProblems(overrides, root = createTempCatalog(overrides)) {
  try {
    return (await loadCatalog(root)).problems;
  } catch (error) {
    if (error instanceof ProblemError) return error.problems;
    throw error;
  }
}

export function formatProblems(problems) {
  return problems.map(formatProblem).join('\n\n');
}

export function getTitles(problems) {
  return problems.map(({ title }) => title);
}

/** The base catalog's rule file, with other fields. */
export function createRuleFile(fields) {
  return { 'rules/name.yaml': { id: 'name.lowercase', title: 'Write names in lower case', ...fields } };
}

/** A validator that returns `results[name]` for the text of that fixture or an inline example of that name. */
export function createStubValidator(results) {
  return {
    'validator.mjs': `import { existsSync, readFileSync } from 'node:fs';
const results = ${JSON.stringify(results)};
const matches = (name, { path, text }) => {
  const fixture = new URL('fixtures/' + name, import.meta.url);
  return existsSync(fixture) ? readFileSync(fixture, 'utf8') === text : path === name;
};
export default (example) => results[Object.keys(results).find((name) => matches(name, example))] ?? { diagnostics: [] };`,
  };
}

export function checkTempCatalog(overrides, options = {}) {
  return checkCatalog({ root: createTempCatalog(overrides), ...options });
}
