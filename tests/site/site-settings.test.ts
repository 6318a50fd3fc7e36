import { expect, test } from 'vitest';
import { checkCatalog } from '../../src/commands/check.js';
import { loadSiteContents } from '../../src/commands/site-contents.js';
import { formatProblem } from '../../src/support/problem.js';
import { createTempCatalog, runCli } from '../support/catalog.js';

const createCatalog = (site, files = {}) =>
  createTempCatalog({
    'rule-catalog.yaml': `title: Rules\nvalidator: { module: validator.mjs }\nsite:\n  ${site}`,
    ...files,
  });

test.each([
  ['logo: logo.svg', {}, /^rule-catalog\.yaml:4:9 {2}file not found.*"logo\.svg"/s],
  ['logo: logo.pdf', {}, /^rule-catalog\.yaml:4:9 .*an \.svg, \.png/s],
  ['customCss: [a.css, b.css]', { 'a.css': '' }, /^rule-catalog\.yaml:4:22 {2}file not found.*"b\.css"/s],
  ['language: german', {}, /^rule-catalog\.yaml:4:13 {2}invalid language/],
  ['language: de_DE', {}, /^rule-catalog\.yaml:4:13 {2}invalid language/],
  ['translations: de.yaml', { 'de.yaml': 'search:\n  label: Suche' }, /^de\.yaml:\d/],
  ['social: [{ icon: github, label: A, href: "javascript:alert(1)" }]', {}, /an http, https or mailto URL/],
])('check reports "%s"', async (site, files, expected) => {
  const { problems } = await checkCatalog({ root: createCatalog(site, files) });
  expect(problems.map(formatProblem)).toEqual([expect.stringMatching(expected)]);
});

test('a translation with a misspelled key gets a warning', async () => {
  const translations = 'search.label: Suche\nruleCatalog.home.rules_few: a\nruleCatalog.home.brows: b';
  const { warnings } = await loadSiteContents({
    root: createCatalog('translations: de.yaml', { 'de.yaml': translations }),
  });
  expect(warnings).toMatchObject([{ file: 'de.yaml', line: 3, hint: 'did you mean "ruleCatalog.home.browse"?' }]);
});

test('an unknown icon fails the build at its line', async () => {
  const root = createCatalog('social: [{ icon: githib, label: GitHub, href: "https://example.com" }]');
  const { exitCode, stderr } = await runCli(['build', '--root', root]);
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('rule-catalog.yaml:4:20  unknown icon')]);
});
