import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeDraft, encodeDraft } from '../../src/browser/playground/share-link.js';
import { convertDraftToExample, maxDraftSize } from '../../src/render/html/playground/draft.js';
import { buildPlaygroundUrl } from '../../src/render/html/playground/example-link.js';

const draft = { file: { name: 'a.txt', text: '\ufeffone\r\ntwo' }, companions: [], rule: '', json: {}, under: {} };

test('a share link round-trips any draft', async () => {
  const text = fc.string({ unit: 'binary' });
  const nonEmpty = text.filter(Boolean);
  const file = fc.record({ name: text, text });
  const drafts = fc.record({
    file,
    companions: fc.array(file),
    rule: text,
    json: fc.record({ options: nonEmpty, ruleOptions: nonEmpty }, { requiredKeys: [] }),
    under: fc.dictionary(text, text),
  });
  await fc.assert(
    fc.property(drafts, async (draft) => {
      const encoded = await encodeDraft(draft);
      expect(encoded).toMatch(/^[\w-]+$/);
      expect(await decodeDraft(encoded)).toEqual(draft);
    }),
    { seed: 7, numRuns: 50, examples: [[draft]] },
  );
});

test('a truncated link is rejected', async () => {
  const encoded = await encodeDraft(draft);
  for (let length = 0; length < encoded.length; length++) {
    await expect(decodeDraft(encoded.slice(0, length))).rejects.toThrow(/cut short|missing/);
  }
});

test('a link that inflates past the size limit is rejected', async () => {
  const encoded = deflateSync(`name=a&text=${'a'.repeat(maxDraftSize)}`).toString('base64url');
  await expect(decodeDraft(encoded)).rejects.toThrow('It unpacks to more than the limit of 4 MB.');
});

test('an example omits the members that are empty in the draft', () => {
  expect(convertDraftToExample(draft)).toStrictEqual({ path: 'a.txt', text: draft.file.text });
  expect(
    convertDraftToExample({
      ...draft,
      json: { options: 'false', settings: ' ' },
      companions: [{ name: 'b', text: '' }],
    }),
  ).toMatchObject({
    options: false,
    files: { b: '' },
  });
  expect(() => convertDraftToExample({ ...draft, json: { options: '{' } })).toThrow(
    'The value of “options” is not JSON.',
  );
  expect(() => convertDraftToExample({ ...draft, companions: [draft.file, draft.file] })).toThrow('the same name');
});

test('long options move a "Try it" link into the fragment', () => {
  const example = { file: { name: 'a.txt', sha256: 'a'.repeat(64) }, companions: [] };
  expect(buildPlaygroundUrl('next', example, '/docs/', 'a')).toMatch(/^\/docs\/rules\/playground\/\?[^#]{1,100}$/);
  expect(buildPlaygroundUrl('next', { ...example, options: 'x'.repeat(3000) }, '/docs/', 'a')).toMatch(
    /playground\/#options=/,
  );
});
