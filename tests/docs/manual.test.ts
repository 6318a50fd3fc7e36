import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Ajv } from 'ajv';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { updateCommandReference } from '../../scripts/command-reference.js';
import { updateFieldTables } from '../../scripts/reference.js';

const readText = (file) => readFileSync(file, 'utf8');

test.for(['docs/config.md', 'docs/rule-format.md'])('the tables of %s are as `npm run docs` writes them', (page) => {
  const withoutTables = readText(page).replace(/(-->\n\n)(\|.*\n)+/g, '$1');
  expect(withoutTables).not.toBe(readText(page));
  expect(updateFieldTables(withoutTables)).toBe(readText(page));
});

test('the command reference is as `npm run docs` writes it', () => {
  const page = readText('docs/commands.md');
  expect(updateCommandReference(page.replace(/(?<=<!-- commands -->\n).*/s, ''))).toBe(page);
  expect(page).toContain('`--timeout <seconds>`');
});

test('each page of the manual is linked from the README and the sidebar', () => {
  const names = globSync('*.md', { cwd: 'docs' }).map((file) => file.slice(0, -3));
  const isListed = (name) =>
    readText('README.md').includes(`docs/${name}.md`) && readText('astro.config.mjs').includes(`'${name}'`);
  expect([names.includes('commands'), names.filter((name) => !isListed(name))]).toEqual([true, []]);
});

test('each relative link leads to a file of the repository', () => {
  const links = globSync(['*.md', 'docs/*.md', 'examples/README.md']).flatMap((page) =>
    Array.from(readText(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g), ([, link]) => join(dirname(page), link)),
  );
  expect(links.length).toBeGreaterThan(30);
  expect(links.filter((file) => !existsSync(file))).toEqual([]);
});

test.for([
  ['config', ['rule-catalog.yaml', 'examples/*/rule-catalog.yaml']],
  ['rules', ['rules/**/*.yaml', 'examples/*/rules/**/*.yaml']],
])('the %s schema that editors use accepts real files, and refuses a misspelled field', ([name, patterns]) => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(readText(`schemas/${name}.schema.json`)));
  const files = globSync(patterns);
  expect(files.filter((file) => !validate(parse(readText(file), { merge: true })))).toEqual([]);
  expect(validate({ ...parse(readText(files[0])), titel: 'Misspelled' })).toBe(false);
});
