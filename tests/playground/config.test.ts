import { expect, test } from 'vitest';
import { hasPendingChecks } from '../../src/browser/playground/rule-status.js';
import { runValidator } from '../../src/browser/playground/validation.js';
import { loadSiteContents } from '../../src/commands/site-contents.js';
import { Highlighter } from '../../src/render/code/highlighter.js';
import { createPlaygroundConfig } from '../../src/render/html/playground/config.js';
import { convertDraftToExample, parseDraft } from '../../src/render/html/playground/draft.js';
import { detectLanguageChange } from '../../src/render/html/playground/file-languages.js';
import { createSite } from '../../src/render/site.js';
import { createTempCatalog } from '../support/catalog.js';
import { createRuleFile } from '../support/check-helpers.js';

async function loadConfig(fixtures) {
  const { contents } = await loadSiteContents({ root: createTempCatalog(createRuleFile({ fixtures })) });
  const site = await createSite(contents, { base: '/', fileBase: '/' }, new Highlighter());
  return createPlaygroundConfig(site, contents.next);
}

const fixture = { code: '{ "name": "Widget" }', filename: 'a.json', outcome: 'error' };

test('only the inputs that some example uses get a control', async () => {
  expect((await loadConfig([fixture])).inputs).toEqual({ rule: false, companions: false, json: [], dimensions: [] });
  const { inputs } = await loadConfig([{ ...fixture, options: 1, files: { b: '' }, under: { npmVersions: '10' } }]);
  expect(inputs).toEqual({ rule: false, companions: true, json: ['options'], dimensions: ['npmVersions'] });
});

test('an example’s rule and its linter settings reach the validator through its link', async () => {
  const settings = { ruleOptions: ['always'], languageOptions: { sourceType: 'script' }, settings: { a: 1 } };
  const { inputs, firstExample } = await loadConfig([{ ...fixture, ...settings }]);
  expect(inputs).toMatchObject({ rule: true, json: Object.keys(settings) });
  const example = convertDraftToExample(parseDraft(new URLSearchParams(firstExample), [fixture.code]));
  expect(example).toMatchObject({ rule: 'name.lowercase', ...settings });
});

test.each([
  ["{ 'a': 1, }", 'YAML', 'JSON'],
  ['# Title\nname: a', 'JSON', 'YAML'],
  ['"name": "a" }', 'JSON', undefined],
  ['<template>\n</template>', 'JavaScript', 'Vue'],
  ['let a: string;', 'JavaScript', 'TypeScript'],
  ['let a: string;', 'TSX', undefined],
  ['[1].map(f);', 'JavaScript', undefined],
])('%j pasted over %s changes the language to %s', (text, language, expected) => {
  expect(detectLanguageChange(text, language)).toBe(expected);
});

test.each([
  ['error', 'a', [{ status: 'not-evaluated', reason: 'earlier-stage-failed' }], true],
  ['error', 'a', [{ status: 'not-evaluated', reason: 'needs the network' }], false],
  ['warning', 'a', [{ status: 'not-evaluated' }], false],
  ['error', 'syntax', [], true],
  ['error', 'a', [], false],
])('an %s of rule %s with the results %j has pending checks: %s', (severity, rule, results, expected) => {
  const result = { diagnostics: [{ diagnostic: { rule, severity } }], results };
  expect(hasPendingChecks(result, new Map([['a', {}]]))).toBe(expected);
});

test('a diagnostic is located in its companion, or in the main file if there is no such companion', async () => {
  const diagnostics = ['b.json', 'constructor'].map((name) => ({
    rule: name,
    severity: 'error',
    line: 1,
    companion: { name, path: ['x'] },
  }));
  const result = await runValidator(() => ({ diagnostics }), {
    path: 'a',
    text: 'a',
    files: { 'b.json': '{\n "x": 1 }' },
  });
  expect(result.diagnostics).toMatchObject([
    { diagnostic: { rule: 'constructor' }, companionName: undefined, location: { line: 1, column: 1 } },
    { companionName: 'b.json', location: { line: 2, column: 2 } },
  ]);
});
