import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { measureSearchAccuracy } from '../../scripts/bench/search-accuracy.js';
import { findRuleByPath } from '../../src/browser/search/closest-rule.js';
import { extractMessage } from '../../src/browser/search/query.js';
import { RuleSearch } from '../../src/browser/search/rule-search.js';
import { checkCatalog } from '../../src/commands/check.js';
import { tokenizeMessage } from '../../src/render/html/index/message-tokens.js';
import { createRuleList } from '../../src/render/html/index/rule-list-builder.js';
import { packageRoot } from '../../src/support/package-root.js';

const { snapshot } = await checkCatalog({ root: packageRoot });

describe('the bundled catalog', () => {
  const rules = createRuleList([snapshot]);
  const search = new RuleSearch(rules);

  test.each([
    ['weather.yaml:8:7  error  "readOnly" is not allowed in Tool annotations.', 'mcp.tool-annotations.members'],
    ['"cached" is not allowed in Tool annotations', 'mcp.tool-annotations.members'],
    ['duplicate tool name', 'mcpdesc.protocol-scope.consistency'],
    ['undeclared scope', 'mcpdesc.security.requirements'],
    ['mcp.\u200btool-annotations.\u200bmembers', 'mcp.tool-annotations.members'],
    ['name-unique', 'mcpdesc.elicitation.name-unique'],
  ])('%j ranks %s first', (query, id) => {
    expect(search.search(query)[0].rule.id).toBe(id);
  });

  test('a misspelled id gets a suggestion, and an incomplete id does not', () => {
    expect(search.search('mcp.tool-annotation.members')[0]).toMatchObject({
      rule: { id: 'mcp.tool-annotations.members' },
      isSuggestion: true,
    });
    const [first] = search.search('mcp.tool-annotations.mem');
    expect([first.rule.id, first.isSuggestion]).toEqual(['mcp.tool-annotations.members', undefined]);
  });

  test('a keyword of two rules ranks both first', () => {
    const ids = search.search('broken $ref').map(({ rule }) => rule.id);
    expect(ids.slice(0, 2).sort()).toEqual(['json-schema.tool-schema.valid', 'mcpdesc.components.references']);
  });

  test('unrelated words match no rule', () => {
    expect(search.search('deploy to netlify')).toEqual([]);
  });

  test('a URL with a shortened prefix resolves to the id with the same words', () => {
    expect(findRuleByPath('rules/latest/mcp.tool.members/', rules).id).toBe('mcpdesc.tool.members');
  });

  test('a diagnostic with another file name and other values finds its rule', () => {
    const { ruleCount, topOneRate, topThreeRate } = measureSearchAccuracy(snapshot);
    expect(ruleCount).toBeGreaterThan(90);
    expect(topOneRate).toBeGreaterThanOrEqual(0.9);
    expect(topThreeRate).toBeGreaterThanOrEqual(0.98);
  });

  test('any query returns each rule at most once', async () => {
    await fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 200 }), (query) => {
        const ids = search.search(query).map(({ rule }) => rule.id);
        expect(new Set(ids).size).toBe(ids.length);
      }),
      { seed: 7, examples: [['constructor'], ['__proto__'], ['members']] },
    );
  });
});

describe('another linter’s catalog', () => {
  const search = new RuleSearch(
    [
      { id: 'lint/complexity/noVoid', title: 'No var in a void expression' },
      { id: 'lint/suspicious/noVar', title: 'Use block scope' },
      { id: 'eqeqeq', messages: ["Expected '===' and instead saw '=='."] },
      { id: 'dot-notation', messages: ["Expected '.a' and instead saw '[a]'."] },
      { id: 'strict', messages: ["Use the function form of 'use strict'."] },
      { id: 'no-octal', messages: ["Octal literals don't work in strict mode: '07'."] },
      { id: 'arrow-spacing', messages: ['Missing space before =>.'] },
      { id: 'star-spacing', messages: ['Missing space before *.'] },
      { id: 'zh', messages: ['变量“a”未使用'] },
    ].map((rule) => ({ title: '', aliases: [], page: '', summary: '', keywords: [], messages: [], ...rule })),
  );

  test.each([
    ['noVar', 'lint/suspicious/noVar'],
    ['no-var', 'lint/suspicious/noVar'],
    ['suspicious/noVar', 'lint/suspicious/noVar'],
    ["a.js:1:1 error Expected '===' and instead saw '=='.", 'eqeqeq'],
    ["3:1 error Octal literals don't work in strict mode: '0644'.", 'no-octal'],
    ["3:1 error Octal literals don't work in strict mode: '0644'  eqeqeq", 'eqeqeq'],
    ['1:1 error Missing space before *', 'star-spacing'],
    ['a.js:1:1 变量“total”未使用', 'zh'],
  ])('%j ranks %s first', (query, id) => {
    expect(search.search(query)[0].rule.id).toBe(id);
  });
});

test.each([
  ['a b/c.js:3:1: error: Too long.', 'Too long.'],
  ['3:1  warning  "x" is unused', '"x" is unused'],
  ['C:\\a.ts(3,1): error Too long.', 'Too long.'],
  ['/a.js: line 3, col 1, Error - Too long.', 'Too long.'],
  ['::error file=a.js,line=3::Too long.', 'Too long.'],
  ['a.css:3:1 ✖ Too long.', 'Too long.'],
  ['"12:30 " is not a date.', undefined],
  ['error codes', undefined],
])('the message of %j is %j', (line, expected) => {
  expect(extractMessage(line)).toBe(expected);
});

test('a list of values is one placeholder, and an apostrophe starts no value', () => {
  expect(tokenizeMessage(`A tool's "a b" isn't 'x', 'y' or 3 at /tools/0.`)).toEqual({
    words: ['a', 'tool', 's', '_', 'isn', 't', '_', 'at', '_'],
    values: ['a b', 'x', 'y', '3', '/tools/0.'],
  });
});
