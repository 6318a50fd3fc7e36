import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { buildRulePagePath, buildUrl, createSlug } from '../../src/snapshot/urls.js';
import { Lines } from '../../src/support/text/lines.js';
import { followPath, parseOutline } from '../../src/support/text/outline.js';
import { fromPointer, toPointer } from '../../src/support/text/pointer.js';

const seed = 20270105;

describe('addresses', () => {
  test.each([
    ['mcp.tool.members', 'mcp.tool.members'],
    ['F401', 'F401'],
    ['__proto__', '__proto__'],
    ['@scope/plugin/rule', 'scope-plugin-rule'],
    ['eslint(no-eval)', 'eslint-no-eval'],
    ['../../etc', 'etc'],
  ])('%s is at %s', (id, slug) => {
    expect(buildUrl({ kind: 'latest', id }, '/base')).toBe(`/base/rules/latest/${slug}/`);
  });

  test('any id gives one safe path segment, and non-Latin ids stay apart', async () => {
    await fc.assert(
      fc.property(
        fc.string({ unit: 'grapheme' }),
        (id) => /^\w[\w.-]*$/.test(createSlug(id)) && !createSlug(id).includes('..'),
      ),
      { seed },
    );
    expect(createSlug('名前-a')).not.toBe(createSlug('住所-a'));
  });

  test('a template may place rules under their owner', () => {
    expect(
      buildRulePagePath('docs/rules/{snapshot}/{owner}/{slug}', '1.0.0', { id: 'mcp.resource.uri', owner: 'mcp' }),
    ).toBe('docs/rules/1.0.0/mcp/resource-uri');
  });
});

test('offsets and positions agree, whatever the line ends', async () => {
  const texts = fc.array(fc.constantFrom('a', '😀', '\n', '\r\n', '\r')).map((parts) => parts.join(''));
  await fc.assert(
    fc.property(texts, (text) => {
      const lines = new Lines(text);
      for (const { index } of text.matchAll(/a/g)) expect(lines.getOffset(lines.getPosition(index))).toBe(index);
    }),
    { seed },
  );
});

test('a pointer finds its value in JSON and in YAML', async () => {
  await fc.assert(
    fc.property(fc.array(fc.string(), { minLength: 1, maxLength: 4 }), (path) => {
      const value = path.reduceRight((inner, name) => ({ [name]: inner }), 12345);
      for (const text of [JSON.stringify(value, null, 2), stringify(value)]) {
        const { start, end } = followPath(parseOutline(text), fromPointer(toPointer(path))).outline.value;
        expect(text.slice(start, end)).toBe('12345');
      }
    }),
    { seed },
  );
});
