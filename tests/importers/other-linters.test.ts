import { expect, test } from 'vitest';
import { importFromFiles } from './support.js';

const withLinters = { withLinters: true };

test('imports stylelint’s rules', async () => {
  const rules = await importFromFiles('stylelint', {}, withLinters);
  expect(rules['color-hex-length']).toMatchObject({
    fixable: true,
    docsUrl: expect.stringContaining('color-hex-length'),
  });
  expect(rules['block-no-empty'].fixable).toBeUndefined();
});

test('imports a stylelint plugin', async () => {
  const plugin = `const rule = Object.assign(() => () => {}, { meta: { deprecated: true } });
    export default [{ ruleName: 'shop/no-red', rule }];`;
  expect(await importFromFiles('stylelint:./plugin.mjs', { 'plugin.mjs': plugin })).toEqual({
    'shop/no-red': { id: 'shop/no-red', title: 'shop/no-red', deprecated: true },
  });
});

test('imports markdownlint’s rules with their options and docs', async () => {
  const { MD009 } = await importFromFiles('markdownlint', {}, withLinters);
  expect(MD009).toMatchObject({
    aliases: ['no-trailing-spaces'],
    keywords: ['whitespace'],
    fixable: true,
    optionsSchema: { properties: { br_spaces: { type: 'integer' } } },
    defaultOptions: { br_spaces: 2 },
    markdown: expect.stringContaining('MD009'),
  });
  expect(MD009.defaultOptions).not.toHaveProperty('severity');
});

test('imports a custom markdownlint rule', async () => {
  const files = { 'rule.cjs': `module.exports = { names: ['no-todo'], description: 'No TODO', tags: ['notes'] };` };
  expect(await importFromFiles('markdownlint:./rule.cjs', files)).toMatchObject({ 'no-todo': { title: 'No TODO' } });
});

test('rejects a markdownlint rule without a description', async () => {
  const files = { 'rule.cjs': `module.exports = { names: ['a'], tags: [] };` };
  await expect(importFromFiles('markdownlint:./rule.cjs', files)).rejects.toThrow(
    "/a must have required property 'description'",
  );
});

test.each(['pylint', 'sarif', 'ruff:src', 'eslint:'])('rejects the source %s', async (source) => {
  await expect(importFromFiles(source)).rejects.toThrow(`"${source}" is not a rule source.`);
});

test('names the install command of a missing linter', async () => {
  const validator = { command: ['no-such-ruff', 'check'] };
  await expect(importFromFiles('ruff', {}, { validator })).rejects.toThrow('pip install ruff');
});
