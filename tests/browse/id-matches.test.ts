import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findRuleByPath } from '../../src/browser/search/closest-rule.js';
import { findIdMatches } from '../../src/browser/search/id-matches.js';
import { createSlug } from '../../src/snapshot/urls.js';

const ids = [
  ...['mcp.tool', 'mcp.tool.members', 'mcp.tool.members.extra', 'mcpdesc.document.schema', 'F401', 'F40', '2086', '12'],
  ...['no-eval', 'eslint(no-eval)', '@scope/plugin/no-eval', 'semi', 'indent', 'needless_return', 'noDebugger', 'Über'],
];
const rules = ids.map((id) => ({
  id,
  aliases: id === 'mcp.tool.members' ? ['tool_shape'] : [],
  title: id,
  page: `rules/next/${createSlug(id)}`,
}));
const findIds = (text) => findIdMatches(text, rules).map(({ rule }) => rule.id);

describe('findIdMatches', () => {
  test.each(ids)('%s matches only itself', (id) => {
    expect(findIds(id)).toEqual([id]);
    expect(findIds(`  ${id.toUpperCase()}\n`)).toEqual([id]);
  });

  test.each([
    ['tool_shape', 'mcp.tool.members'],
    ['See mcp.tool.members.', 'mcp.tool.members'],
    ['{"rule":"mcp.tool.members","severity":"error"}', 'mcp.tool.members'],
    ['fixtures/mcp.tool.members/a.json:3:1 error mcpdesc.document.schema Missing name', 'mcpdesc.document.schema'],
    ['https://example.com/rules/1.0.0/mcp.tool.members/#examples', 'mcp.tool.members'],
    ['app.py:12:8: F401 [*] `semi` imported but unused', 'F401'],
    ['run.sh:12:6: note: Double quote to prevent globbing. [SC2086]', '2086'],
    ['  12:5  error  Expected indent before this statement  semi', 'semi'],
    ['a.js:1:1: Bad indent here [Error/semi]', 'semi'],
    ['  1:1  error  eval can be harmful  @scope/plugin/no-eval', '@scope/plugin/no-eval'],
    ['  × eslint(no-eval): eval can be harmful', 'eslint(no-eval)'],
    ['= note: `-D clippy::needless-return` implied by `-D warnings`', 'needless_return'],
    ['a.ts:12:1 lint/suspicious/noDebugger FIXABLE ━━━', 'noDebugger'],
    ['\u001b[31merror\u001b[0m \u001b[2mmcp.tool.members\u001b[0m', 'mcp.tool.members'],
    ['İİİ F401', 'F401'],
  ])('%j ranks %s first', (text, id) => {
    expect(findIds(text)[0]).toBe(id);
  });

  test.each(['', 'mcp', 'mcp.tool.mem', 'F4011', 'semicolon', 'no-eval-ever', '120'])('%j matches no rule', (text) => {
    expect(findIds(text)).toEqual([]);
  });

  test('the exact spelling ranks first among ids that fold to the same string', () => {
    const similarRules = ['no_tabs', 'no-tabs'].map((id) => ({ id, aliases: [] }));
    for (const { id } of similarRules) expect(findIdMatches(id, similarRules)[0].rule.id).toBe(id);
  });

  test('an arbitrary id matches its rule', async () => {
    const id = fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => text === text.trim());
    await fc.assert(
      fc.property(id, (id) => {
        fc.pre(!ids.includes(id));
        expect(findIdMatches(id, [...rules, { id, aliases: [] }])[0]?.rule.id).toBe(id);
      }),
      { seed: 7, numRuns: 300 },
    );
  });
});

describe('findRuleByPath', () => {
  test.each([
    ['rules/9.9.9/mcp.tool.members/', 'mcp.tool.members'],
    ['rules/next/mcp.tool.membres/', 'mcp.tool.members'],
    ['rules/next/tool_shape.html', 'mcp.tool.members'],
    ['rules/next/f401/index.html', 'F401'],
    ['rules/@scope/plugin/no-eval', '@scope/plugin/no-eval'],
    ['docs/rules/0.9.0/mcpdesc/document.schema/', 'mcpdesc.document.schema'],
    ['rules/next/mcpdesc.docum', 'mcpdesc.document.schema'],
    ['blog/a-post-that-moved/', undefined],
    ['', undefined],
  ])('%s resolves to %s', (path, id) => {
    expect(findRuleByPath(path, rules)?.id).toBe(id);
  });
});
