import { describe, expect, test } from 'vitest';
import { applyAutomaticFixes } from '../../src/render/model/fixes.js';
import { formatCodeFrame } from '../../src/support/text/code-frame.js';
import { renderDemo, stripTags } from './rule-site.js';

const fence = (code, info = 'text') => `\`\`\`${info}\n${code}\n\`\`\``;
const config = { markdownExamples: true };
const renderFixtures = (...fixtures) => renderDemo({ record: { fixtures } });
const getCards = (html) => html.match(/<section class="rc-example.*?<\/section>/gs);

describe('examples in a description', () => {
  const markdown = [
    '## Wrong',
    `::: incorrect\n${fence('one BAD\ntwo BAD')}\n:::`,
    '## Right',
    `::: correct\n${fence('three')}\n:::`,
    `::: correct\n${fence('four BAD', 'text ignore')}\n:::`,
    fence('five', 'js'),
    fence('{}', 'json'),
  ].join('\n\n');

  test('each appears once, under its own heading, in every format', async () => {
    const { html, page, ...outputs } = await renderDemo({ markdown, config });
    expect(page.headings.map(({ text }) => text)).toEqual(['Wrong', 'Right', 'Details', 'Source of this page']);
    for (const text of [stripTags(html), outputs.markdown, outputs.terminal]) {
      expect(text).toMatch(/Wrong.*Example 1.*one BAD.*Unexpected "BAD"\..*lines 1 and 2.*Right.*Example 2.*three/s);
      expect(text.match(/three|Unexpected/g)).toEqual(['Unexpected', 'three']);
    }
  });

  test('a block that was not run is labeled, unless it is configuration', async () => {
    const { html, ...outputs } = await renderDemo({ markdown, config });
    for (const text of [stripTags(html), outputs.markdown, outputs.terminal]) {
      expect(text).toMatch(/Described as correct · Not run.*four BAD.*Not run.*five/s);
      expect(text.match(/Not run/g)).toHaveLength(2);
    }
  });

  test('without markdownExamples, nothing is verified and the page says so', async () => {
    const { html } = await renderDemo({ markdown });
    expect(html).toContain('None of the code on this page was checked');
    expect(html).not.toMatch(/Verified|no examples yet|:::/);
  });

  test('a baselined example is never called verified', async () => {
    const baselined = { verdict: 'unconfirmed', baselined: true, reason: 'The rule reported it.' };
    const { html, ...outputs } = await renderDemo({
      markdown,
      config,
      editSnapshot: ({ rules }) => Object.assign(rules[0].examples[1], baselined),
    });
    expect(getCards(html)[1]).toContain('rc-unverified');
    expect(getCards(html)[1]).toContain('<b>Not verified:</b> The rule reported it.');
    expect(getCards(html)[1]).not.toContain('Verified');
    expect(outputs.markdown).toContain('**Example 2:** Passes, not verified (The rule reported it.)');
    expect(outputs.terminal).toContain('Example 2 (passes, not verified: The rule reported it.)');
  });

  test('the regions of one file share a card, each with its own verdict', async () => {
    const code = '<template>\n  <!-- ✓ GOOD -->\n  <a/>\n\n  <!-- ✗ BAD -->\n  <BAD/>\n</template>';
    const { html } = await renderDemo({
      markdown: fence(code, 'vue'),
      config,
      editSnapshot: ({ rules }) =>
        Object.assign(rules[0].examples[0], { verdict: 'unconfirmed', reason: 'No evidence.' }),
    });
    expect(getCards(html)).toHaveLength(1);
    expect(stripTags(html)).toMatch(
      /PassesExample 1, lines? [\d–]+ Unconfirmed.*ErrorExample 2, lines? [\d–]+ Verified/s,
    );
    expect(html).toContain('class="l fragment rc-unconfirmed" data-n="3"');
  });

  test('a reason that consecutive regions share is shown once', async () => {
    const { html } = await renderDemo({
      markdown: fence('<!-- ✓ GOOD -->\n<a/>\n\n<!-- ✗ BAD -->\n<BAD/>', 'vue'),
      config,
      editSnapshot: ({ rules }) => {
        for (const example of rules[0].examples)
          Object.assign(example, { verdict: 'unconfirmed', reason: 'No parse.' });
      },
    });
    expect(stripTags(html).match(/Example \d|No parse\./g)).toEqual(['Example 1', 'Example 2', 'No parse.']);
  });

  test('fixtures go under the description’s own Examples heading', async () => {
    const { html } = await renderDemo({
      markdown: 'Intro.\n\n## :book: Examples\n\nProse.\n\n## Later',
      record: { fixtures: [{ code: 'BAD\n', outcome: 'error' }] },
    });
    expect(stripTags(html).match(/Examples|Prose|Example 1|Later/g)).toEqual([
      'Examples',
      'Prose',
      'Example 1',
      'Later',
    ]);
    expect(html.match(/id="examples"/g)).toHaveLength(1);
  });
});

describe('fixes', () => {
  test('the linter’s fix and suggestions are labeled as its own, without a verdict', async () => {
    const { html, markdown, terminal } = await renderFixtures({ code: 'a BAD\nb ODD\n', outcome: 'error' });
    for (const text of [stripTags(html), markdown, terminal]) {
      expect(text).toMatch(
        /The linter’s automatic fix.*a GOOD.*suggestion: Use EVEN\..*b EVEN.*suggestion: Use PRIME\..*b PRIME/s,
      );
    }
    expect(html.match(/>Verified</g)).toHaveLength(1);
  });

  test.each([
    ['a GOOD\n', 'gives the same text', 1],
    ['a FINE\n', 'differs from the linter’s automatic fix', 2],
  ])('the author’s fix %j is compared with the linter’s', async (fixedCode, note, diffCount) => {
    const { html } = await renderFixtures({ code: 'a BAD\n', outcome: 'error', fixedCode });
    expect(html).toContain(note);
    expect(html.match(/<ins/g)).toHaveLength(diffCount);
  });

  test('a fix that overlaps another is skipped as a whole, and a shared edit is applied once', () => {
    const createFinding = (...edits) => ({
      diagnostic: { fix: { edits: edits.map(([start, end, text]) => ({ start, end, text })) } },
    });
    const findings = [
      createFinding([0, 0, '+'], [2, 3, 'C']),
      createFinding([2, 4, '?'], [7, 8, '?']),
      createFinding([0, 0, '+'], [5, 6, 'F']),
    ];
    expect(applyAutomaticFixes('abcdefgh', findings)).toEqual({ text: '+abCdeFgh', isComplete: false });
  });
});

test('companion files are displayed', async () => {
  const { html, markdown, terminal } = await renderFixtures({
    code: 'BAD\n',
    outcome: 'error',
    files: { 'b.txt': 'companion text\n' },
  });
  for (const text of [stripTags(html), markdown, terminal])
    expect(text).toMatch(/Companion file.*b\.txt.*companion text/s);
});

describe('invisible characters', () => {
  test('are always named, except for a joiner inside an emoji', async () => {
    const { html, terminal } = await renderFixtures({
      code: '\ufeffBAD\u00a0a\u200bb\u202ec\u2028d\t👩‍💻\n',
      outcome: 'error',
    });
    expect(Array.from(html.matchAll(/class="char">(.*?)</g), ([, name]) => name).slice(0, 5)).toEqual([
      'BOM',
      'NBSP',
      'ZWSP',
      'U+202E',
      'U+2028',
    ]);
    expect(html).not.toMatch(/[\ufeff\u200b\u202e\u2028]|class="tab"/);
    expect(terminal).toContain('\\ufeffBAD\\u00a0a\\u200bb\\u202ec\\u2028d\t👩‍💻');
  });

  test('tabs and trailing spaces are visible in all examples of a rule about whitespace', async () => {
    const { html, markdown, terminal } = await renderFixtures(
      { code: 'a b  \n', outcome: 'error' },
      { code: '\tc d\n', outcome: 'passes' },
    );
    expect(html).toContain('a b<mark><span class="space"> </span><span class="space"> </span></mark>');
    expect(html).toContain('<span class="tab">\t</span>c d');
    for (const text of [markdown, terminal]) expect(text).toMatch(/a b··\n.*→c d/s);
  });

  test('line terminators are visible where the examples differ in them', async () => {
    const { html, terminal } = await renderFixtures(
      { code: 'a \r\nb', outcome: 'error' },
      { code: 'a\nb\n', outcome: 'passes' },
    );
    expect(html).toContain('<span class="char">CR</span><span class="newline"></span>');
    expect(html).toContain('b<span class="char">no newline</span>');
    expect(terminal).toContain('a·\\u000d↵');
  });
});

test('a code frame cuts a long line around its mark, and keeps the carets aligned', () => {
  const text = `${'a'.repeat(50)}\u200bBAD${'b'.repeat(50)}`;
  expect(
    formatCodeFrame([{ number: 7, sign: '>', text, marks: [{ start: 51, end: 54 }] }], { maxLineLength: 10 }),
  ).toEqual(['> 7 | …aaaa\\u200bBADbb…', '    |            ^^^']);
});
