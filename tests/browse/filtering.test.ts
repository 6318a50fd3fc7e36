import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { filterRules } from '../../src/browser/index/filtering.js';
import { normalizeSearchText } from '../../src/browser/search/query.js';
import { RuleMatcher } from '../../src/browser/search/rule-matcher.js';
import { createRuleList } from '../../src/render/html/index/rule-list-builder.js';

const rule = (id, text, optionIndexes = []) => ({
  id,
  aliases: [],
  messages: [],
  searchText: normalizeSearchText(`${id} ${text}`),
  optionIndexes,
});
const filters = ['owner', 'owner', 'kind', 'kind', 'kind', 'severity'];

test('the text filter requires every term, ignoring order, case and accents', () => {
  const rules = [rule('a.one', 'Café names'), rule('a.two', 'Names')];
  expect([...filterRules(rules, 'NAMES cafe', []).visible]).toEqual([rules[0]]);
});

test('a pasted diagnostic matches by id, although its other terms do not match', () => {
  const rules = [rule('a.one', 'One'), rule('a.two', 'Two')];
  const query = 'x.json:3:1 error Something is off (a.two)';
  const { visible, visibleMatches } = filterRules(rules, query, [], new RuleMatcher(rules).match(query));
  expect([...visible]).toEqual([rules[1]]);
  expect(visibleMatches).toMatchObject([{ rule: rules[1], name: 'a.two' }]);
});

test('an option’s count equals the row count when it is the only checked option of its filter', async () => {
  const optionLists = fc.array(fc.subarray([...filters.keys()]), { maxLength: 20 });
  await fc.assert(
    fc.property(optionLists, fc.subarray([...filters.keys()]), (lists, checkedIndexes) => {
      const rules = lists.map((options, index) => rule(`r${index}`, '', options));
      const options = filters.map((name, index) => ({ name, checked: checkedIndexes.includes(index) }));
      const expected = options.map(({ name }, index) => {
        const singleSelection = options.map((other, at) =>
          other.name === name ? { name, checked: at === index } : other,
        );
        return filterRules(rules, '', singleSelection).visible.size;
      });
      expect(filterRules(rules, '', options).counts).toEqual(expected);
    }),
    { seed: 7 },
  );
});

test('the rule list has one entry per rule, from the first snapshot that contains it', () => {
  const entry = (page, id, aliases) => ({ page, examples: [], record: { id, title: id, aliases } });
  const snapshots = [
    { rules: [entry('2/new', 'new', ['old'])] },
    { rules: [entry('1/old', 'old'), entry('1/b', 'b')] },
  ];
  expect(createRuleList(snapshots).map(({ page }) => page)).toEqual(['2/new', '1/b']);
});

test('an entry has a plain summary, and the keywords and messages of every snapshot', () => {
  const createSnapshot = (record, message) => ({
    rules: [
      {
        page: 'a',
        record: { id: 'a', title: 'A', ...record },
        examples: [{ findings: [{ diagnostic: { message } }] }],
      },
    ],
  });
  const description = '\n## What it does\n\n> [!NOTE]\n> An aside.\n\nChecks for [`x`](https://example.com).\n\nMore.';
  const snapshots = [createSnapshot({ description }, 'New.'), createSnapshot({ keywords: ['old'] }, 'Old.')];
  expect(createRuleList(snapshots)).toMatchObject([
    { summary: 'Checks for x.', keywords: ['old'], messages: ['New.', 'Old.'] },
  ]);
});
