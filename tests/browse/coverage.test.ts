import { expect, test } from 'vitest';
import { extractRequirementTexts } from '../../src/render/coverage/requirement-text.js';
import { groupBySpecification } from '../../src/render/coverage/specifications.js';
import { getTextContent } from '../../src/support/markdown/nodes.js';

test.each([
  ['<a id="req-a"></a>A `name` MUST\nbe short.\n\nOther.', { 'req-a': 'A name MUST be short.' }],
  ['A name MUST be short. {#req-a}', { 'req-a': 'A name MUST be short.' }],
  ['<a id="req-a"></a>\n\n```\ncode\n```\n\n- First.\n- Second.', { 'req-a': 'First.' }],
  ['## Names {#req-a}\n\nThey are short.', { 'req-a': 'They are short.' }],
  ['## Names are short {#req-a}', { 'req-a': 'Names are short' }],
  ['<a id="req-a"></a>One. <a id="req-b"></a>Two.', { 'req-a': 'One.', 'req-b': 'Two.' }],
  ['One. {#req-a} Two. {#req-b}', { 'req-a': 'One.', 'req-b': 'Two.' }],
  ['- Outer. {#req-a}\n  - Inner. {#req-b}', { 'req-a': 'Outer.', 'req-b': 'Inner.' }],
  ['| A |\n|---|\n| <a id="req-a"></a>Cell. |', { 'req-a': 'Cell.' }],
])('the requirements of %j are %j', (markdown, expected) => {
  const texts = extractRequirementTexts(markdown, Object.keys(expected));
  expect(Object.fromEntries(Array.from(texts, ([anchor, nodes]) => [anchor, getTextContent(nodes)]))).toEqual(expected);
});

test('requirements are grouped by the specification that they belong to', () => {
  const baseUrl = 'https://github.com/acme/spec/blob/0123abc/versions/2.1/';
  const cite = (url) => ({ url, anchor: url.split('#')[1] });
  const createDocument = (file) => ({ file, title: file, requirements: ['req-a', 'req-a'] });
  const links = [
    `${baseUrl}a.md#req-a`,
    `${baseUrl}b.md#req-a`,
    'https://example.com/style/a#x',
    'https://example.org/rfc1',
  ];
  const specifications = groupBySpecification({
    title: 'Catalog',
    specificationBaseUrl: baseUrl,
    owners: [
      { label: 'Profile', specificationFolder: 'profile' },
      { label: 'Extension', specificationFolder: 'profile/extension' },
      { label: 'Style guide', specificationBaseUrl: 'https://example.com/style' },
    ],
    documents: ['profile/a.md', 'profile/b.md', 'profile/extension/c.md'].map(createDocument),
    rules: [{ record: {}, requiredBy: [{ links: [...links.map(cite), { file: 'profile/a.md', anchor: 'req-a' }] }] }],
    uncheckedRequirements: [{ link: cite(`${baseUrl}a.md#req-b`) }],
  });
  expect(
    specifications.map(({ name, isLocal, documents }) => [
      name,
      isLocal,
      documents.map(({ requirements }) => requirements.length),
    ]),
  ).toEqual([
    ['Profile', true, [1, 1]],
    ['profile/extension/c.md', true, [1]],
    ['Style guide', false, [1]],
    ['example.org', false, [1]],
    ['acme/spec 2.1', false, [2, 1]],
  ]);
});
