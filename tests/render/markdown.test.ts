import * as fc from 'fast-check';
import markdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { prepareDescription } from '../../src/catalog/descriptions/description-text.js';
import { Highlighter } from '../../src/render/code/highlighter.js';
import { renderMarkdownNodes } from '../../src/render/html/markdown-html.js';
import { createSiteLabels } from '../../src/render/labels/site-labels.js';
import { serializeMarkdown } from '../../src/render/markdown/serializer.js';
import { resolveLinkTarget } from '../../src/snapshot/link-targets.js';
import { outlineMarkdown } from '../../src/support/markdown/outline.js';
import { parseMarkdown } from '../../src/support/markdown/tree.js';
import { renderDemo, stripTags } from './rule-site.js';

const labels = createSiteLabels();
const noPages = { findRule() {}, findRuleByDescriptionFile() {}, findDocument() {} };
const options = {
  labels,
  site: { labels, highlighter: new Highlighter() },
  resolveLink: (href) => resolveLinkTarget(href, { specification: {} }, noPages).url,
  resolveImage() {},
  resolveCode() {},
};
const toHtml = (text, isMdx = false) =>
  renderMarkdownNodes(parseMarkdown(text, { isMdx }), options).markup.replaceAll('\n', '');
const toMarkdown = (text) => serializeMarkdown(parseMarkdown(text), options);

describe('HTML', () => {
  test.each([
    ['<script>alert(1)</script> **b**', '&lt;script&gt;alert(1)&lt;/script&gt; <strong>b</strong>'],
    ['[a](javascript:alert(1)) <javascript:x>', '[a](javascript:alert(1)) &lt;javascript:x&gt;'],
    ['<a href="java&#9;script:alert(1)" onclick="x">a</a>', 'a'],
    ['<span class="rc-verified" style="color:green">a</span> <b class="rc-verified">b</b>', 'a <b>b</b>'],
    ['![chart](https://example.com/c.png)', '<a href="https://example.com/c.png">chart</a>'],
    ['a<!-- note -->b `<!-- code -->`', 'ab <code>&lt;!-- code --&gt;</code>'],
    ['<kbd>Ctrl</kbd><br>H<sub>2</sub>O<SUP>3</SUP>', '<kbd>Ctrl</kbd><br>H<sub>2</sub>O<sup>3</sup>'],
    ['Array<string>, a <div>, </p> and <Foo />', 'Array&lt;string&gt;, a &lt;div&gt;, &lt;/p&gt; and &lt;Foo /&gt;'],
    [':wrench: a:link:hover :unknown:', '🔧 a:link:hover :unknown:'],
    ['See [`option`] and a[`i`]', 'See <code>option</code> and a[<code>i</code>]'],
    [
      'https://example.com/a and example.com',
      '<a href="https://example.com/a">https://example.com/a</a> and example.com',
    ],
  ])('renders the paragraph %s', (text, expected) => {
    expect(toHtml(text)).toBe(`<p>${expected}</p>`);
  });

  test.each([
    ['> [!WARNING]\n> Text', 'caution', 'Warning'],
    ['> [!CAUTION]\n>\n> Text', 'danger', 'Caution'],
    [':::note\nText\n:::', 'note', 'Note'],
    ['::: warning Read `this`\n\nText\n\n:::', 'caution', 'Read <code>this</code>'],
    [':::info[Why]{icon=x}\nText', 'note', 'Why'],
    ['<Aside type="tip">\n  Text\n</Aside>', 'tip', 'Tip'],
  ])('renders %j as an aside', (text, variant, title) => {
    expect(toHtml(text)).toBe(
      `<div class="starlight-aside starlight-aside--${variant}" role="note"><p class="starlight-aside__title">${title}</p>` +
        '<div class="starlight-aside__content"><p>Text</p></div></div>',
    );
  });

  test.each([
    [
      '<details>\n<summary>More</summary>\n*a*\n</details>',
      '<details><summary>More</summary><p><em>a</em></p></details>',
    ],
    [
      '<details><summary>More</summary>\n\na</details>\n\nb',
      '<details><summary>More</summary><p>a</p></details><p>b</p>',
    ],
    [
      '<table>\n    <tr><td colspan=2>a<td>b\n</table>',
      '<table tabindex="0"><tr><td colspan="2">a</td><td>b</td></tr></table>',
    ],
    ['| | a |\n|-|-|', '<table tabindex="0"><thead><tr><td></td><th>a</th></tr></thead></table>'],
    ['</div>\n\n:::\n\na', '<p>a</p>'],
    ['<code-demo :rules="{a: [\'<\']}">\na\n</code-demo>', '<p>a</p>'],
    ['- [x] a', '<ul><li><input type="checkbox" disabled checked aria-label="Done"> a</li></ul>'],
  ])('renders the blocks %j', (text, expected) => {
    expect(toHtml(text)).toBe(expected);
  });

  test('links a footnote and its reference to each other', () => {
    const markup = toHtml('A[^x].\n\n[^x]: Source.');
    expect(markup).toContain('<a href="#fn-1" id="fn-1-ref-1"');
    expect(markup).toContain('<li id="fn-1"><p>Source.</p> <a href="#fn-1-ref-1"');
  });

  test('renders MDX tabs with indented content, and only the children of other components', () => {
    const text = [
      '<Tabs values={[{ label: "a > b" }]}>',
      '  <TabItem label="One">',
      '    ```text',
      '    first',
      '    ```',
      '  </TabItem>',
      '  <TabItem value="Two">second <Badge text={run()} /><Note>kept</Note></TabItem>',
      '</Tabs>',
    ].join('\n');
    const markup = toHtml(text, true);
    expect(Array.from(markup.matchAll(/role="tab".*?>(.*?)</g), ([, label]) => label)).toEqual(['One', 'Two']);
    expect(markup).toContain('<span class="l">first</span>');
    expect(stripTags(markup)).toBe('OneTwofirstsecond kept');
  });
});

test('an anchor may have any letter, and no character of markup', () => {
  const text = ['req-c++', 'req-größe', '規則', 'a&quot;b', 'a b'].map((id) => `<a id="${id}"></a>Text`).join('\n\n');
  expect(outlineMarkdown(text).anchors).toEqual(['req-c++', 'req-größe', '規則']);
});

test('a specification keeps its anchors, and code is no anchor', () => {
  const text = '# A {#req-a}\n\n<a name="req-b"></a>B `<a id="req-c">` `{#req-d}` {#req-e}\n\n# A';
  expect(outlineMarkdown(text)).toMatchObject({
    anchors: ['req-a', 'req-b', 'req-e'],
    headings: [{ slug: 'a' }, { slug: 'a-1' }],
  });
});

test('headings skip no level, avoid reserved ids, and take their id from a shortcode', () => {
  const { headings } = outlineMarkdown('# Notes\n\n#### :book: More', { topHeading: 3, reservedIds: ['notes'] });
  expect(headings).toEqual([
    { depth: 3, slug: 'notes-1', text: 'Notes' },
    { depth: 4, slug: 'book-more', text: '📖 More' },
  ]);
});

describe('prepareDescription', () => {
  test.each([
    ['a.md', '---\ntitle: A\n---\n\n# A\n\nText <!-- a\nb\nc --> more\n\nLAST', 'Text\n\n more\n\nLAST'],
    ['a.md', '# A\n\n🔧 Fixable.\n\n<!-- end auto-generated rule header -->\n<!-- a -->\n\nLAST', 'LAST'],
    ['a.md', '<!-- a -->\nA\n===\n\n> a\n> <!-- b\n> c -->\n> LAST', '> a\n>\n>\n> LAST'],
    [
      'a.md',
      '`<!-- a -->` <!-- a -->\n\n```html\n<!-- b -->\n```\n\n{/* c */} LAST',
      '`<!-- a -->`\n\n```html\n<!-- b -->\n```\n\n{/* c */} LAST',
    ],
    ['a.mdx', "import A from 'a';\nexport const b = {\n\n  c: 1,\n};\n\n# A\n\n{/* a\n\nb */}\nLAST", 'LAST'],
    ['a.mdx', "```js\nimport A from 'a';\n```\n\nLAST", "```js\nimport A from 'a';\n```\n\nLAST"],
  ])('reduces %s %j and keeps its line numbers', (file, text, expected) => {
    const { description, lineOffset } = prepareDescription(text, file);
    expect(description).toBe(expected);
    expect(description.split('\n').length + lineOffset).toBe(text.split('\n').length);
  });
});

test('lists in the front matter become sections, and their anchors can be linked', async () => {
  const { html, warnings } = await renderDemo({
    markdown:
      '---\nrelated_rules: [two, gone]\nfurther_reading:\n- https://example.com/a\n---\n[More](#further-reading)',
    files: { 'rules/two.yaml': { id: 'two', title: 'Two' } },
  });
  expect(html).toContain('<li><a href="/rules/next/two/"><code>two</code></a></li>\n<li><code>gone</code></li>');
  expect(html).toMatch(/id="further-reading".*href="https:\/\/example.com\/a"/s);
  expect(warnings.map(({ title }) => title)).not.toContain('broken link');
});

test('no hidden comment reaches the snapshot or any output', async () => {
  const text = 'Shown <!-- SECRET -->\n\n<!--\nSECRET\n-->\n\n[//]: # (SECRET)';
  const { snapshot, routes, html } = await renderDemo({
    markdown: `${text}\n\n| a <!-- SECRET --> |\n|---|\n\n[^unused]: <!-- SECRET -->`,
    record: { summary: text, notes: text, owner: 'team', deprecated: { message: text } },
    config: { owners: { team: { notice: text } }, specificationFolder: 'spec' },
    files: { 'spec/a.md': `# A\n\n${text}`, 'rules/other.yaml': { id: 'other', title: 'Other', description: text } },
  });
  expect(html.match(/Shown/g)).toHaveLength(5);
  expect(JSON.stringify(snapshot)).not.toContain('SECRET');
  for (const route of routes.values()) expect(route.body?.().markup ?? route.content()).not.toContain('SECRET');
});

describe('Markdown output', () => {
  test.each([
    ['```js\nunclosed', '```js\nunclosed\n```'],
    [':::tip\nText\n:::', '> **Tip**\n>\n> Text'],
    ['<script>a</script> <kbd>K</kbd>', '\\<script>a\\</script> `K`'],
    ['| a |\n|---|\n| `b\\|c`<br>d |', '| a |\n| --- |\n| `b\\|c`<br>d |'],
    ['1. a\n\n   ```\n   b\n   ```\n2. \\# c', '1. a\n\n   ```\n   b\n   ```\n\n2. \\# c'],
  ])('writes %j portably', (text, expected) => {
    expect(toMarkdown(text)).toBe(expected);
  });

  test('keeps later sections and drops control characters', async () => {
    const { markdown } = await renderDemo({
      record: { description: 'a\u001b[2J\n\n~~~\nunclosed\u0007', notes: 'Last.' },
    });
    expect(markdown).not.toMatch(/(?!\n)\p{Cc}/u);
    expect(markdownIt().render(markdown)).toContain('<h2>Notes</h2>\n<p>Last.</p>');
  });
});

test('no combination of syntax yields a script in HTML or Markdown, or swallows the text after it', async () => {
  const pieces = [
    '<script>',
    '</script>',
    '<img src=x onerror=y>',
    '<a href="javascript:y">',
    '</a>',
    '<code>',
    '</code>',
    '<details>',
    '<summary>',
    '</summary>',
    '<sup>',
    '</sup>',
    '<br>',
    '<pre>',
    '</pre>',
    '<table><tr><td>',
    '</table>',
    '<!--',
    '-->',
    '`',
    '``',
    '```',
    '~~~',
    '~',
    '\\',
    '\n',
    '\n\n',
    '    ',
    '> ',
    '- ',
    '# ',
    '|',
    '\n|-|\n',
    ':::note',
    '[',
    '](https://a.example/`)',
    '!',
    '*',
    '&lt;',
    '&#96;',
    '&#10;',
    '"',
    'a',
    ' ',
  ];
  const reader = markdownIt({ html: true });
  const unsafeMarkup = /<script|<[^>]*\bonerror|href="javascript|<!--/;
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 16, size: 'max' }), (parts) => {
      const text = parts.join('');
      expect(toHtml(text)).not.toMatch(unsafeMarkup);
      const rendered = reader.render(`${toMarkdown(text)}\n\n## End\n`);
      expect(rendered).not.toMatch(unsafeMarkup);
      expect(rendered).toMatch(/<h2>End<\/h2>\n$/);
    }),
    { seed: 14, numRuns: 2000 },
  );
});

test('a description of 200,000 blank lines renders as its two paragraphs', async () => {
  const { html, markdown } = await renderDemo({ markdown: `First.${'\n'.repeat(200_000)}Last.` });
  expect(html).toContain('<p>First.</p>\n<p>Last.</p>');
  expect(markdown).toContain('First.\n\nLast.');
});
