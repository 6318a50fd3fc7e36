import { expect, test } from 'vitest';
import { createSiteLabels } from '../../src/render/labels/site-labels.js';
import { createChangeSections } from '../../src/render/releases/change-markup.js';
import { renderHistoryItem } from '../../src/render/releases/version-markup.js';

const labels = createSiteLabels();

function renderChange(change) {
  const changes = [{ rule: 'a', title: 'A', kind: 'wording', breaking: false, summary: 'Reworded.', ...change }];
  return createChangeSections(labels, changes, () => undefined)[0].content().markup;
}

test.each([
  ['No `var a` here', 'No `let a` here', 'No<del> <code>var a</code></del><ins> <code>let a</code></ins> here'],
  ['No var', 'No `var`', 'No<del> var</del><ins> <code>var</code></ins>'],
  ['Use\n`a` now', 'Use `a` today', 'Use <code>a</code><del> now</del><ins> today</ins>'],
])('the word diff of %j and %j treats a code span as one word', (before, after, expected) => {
  expect(renderChange({ before, after })).toContain(`<p class="rc-rewording">${expected}</p>`);
});

test('a long unchanged run is shortened between code spans', () => {
  const text = '`a b` '.repeat(100);
  const markup = renderChange({ before: text, after: `${text}end` });
  expect(markup).toContain('<code>a b</code> … <code>a b</code>');
  expect(markup.match(/<code>a b/g)).toHaveLength(30);
});

test('code in the title of an example is markup in a list of changes and in a history', () => {
  const summary = 'The example "With `var`" went from passes to error.';
  const historyItem = renderHistoryItem({ labels, base: '/' }, { version: '1.0.0', summaries: [summary] });
  for (const markup of [renderChange({ kind: 'outcome', summary }), historyItem.markup])
    expect(markup).toContain('With <code>var</code>');
});
