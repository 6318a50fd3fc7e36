import { expect, test } from 'vitest';
import { resolveIndexUrl } from '../../src/client/discovery.js';
import { selectSnapshot } from '../../src/client/index.js';

const createIndex = (statuses) => ({
  catalogs: Object.entries(statuses).map(([snapshot, status]) => ({ snapshot, status, manifest: snapshot })),
});

const index = createIndex({
  '1.10.0': 'stable',
  '1.9.0': 'stable',
  '1.9.1-rc.1': 'release-candidate',
  '2.0.0-rc.10': 'release-candidate',
  '2.0.0-rc.9': 'release-candidate',
  '1.0.0': 'stable',
  '1.0.0-rc.1': 'release-candidate',
  '3.0.0': 'draft',
});

test.each([
  [undefined, '1.10.0'],
  ['^1', '1.10.0'],
  ['~1.9', '1.9.0'],
  ['>=1.0.0 <1.9.0', '1.0.0'],
  ['1.0.0 || 1.9.0', '1.9.0'],
  ['v1.9.0', '1.9.0'],
  ['1.0.0-rc.1', '1.0.0-rc.1'],
  ['2.0.0-rc.9', '2.0.0-rc.9'],
  ['^2.0.0-0', '2.0.0-rc.10'],
  ['^1.9.1-0', '1.10.0'],
  ['3.0.0', '3.0.0'],
])('%s selects %s, whatever the order of the index', (range, expected) => {
  for (const catalogs of [index.catalogs, index.catalogs.toReversed()]) {
    expect(selectSnapshot({ catalogs }, range).snapshot).toBe(expected);
  }
});

test.each(['^2', '~1.9.1', '^3', '>=2', '1.9.2'])('%s allows no pre-release or draft, so nothing matches', (range) => {
  expect(() => selectSnapshot(index, range)).toThrow('no snapshot matches');
});

test('no match lists what exists, highest first', () => {
  const drafts = createIndex({ '1.0.0-draft.2': 'draft', '1.0.0-rc.1': 'release-candidate' });
  expect(() => selectSnapshot(drafts)).toThrow(`no snapshot matches
  No snapshot is stable.
  The index lists 1.0.0-rc.1 (release-candidate) and 1.0.0-draft.2 (draft).
  Hint: give another range. A draft or release candidate is taken by its name, or by a range such as ^2.0.0-0.`);
  expect(() => selectSnapshot(createIndex({}), '^1')).toThrow('The index is empty.');
});

test('an invalid range is rejected', () => {
  expect(() => selectSnapshot(index, 'latest')).toThrow('"latest" is not a SemVer range.');
});

test('an editorial revision follows its snapshot, and each can be named', () => {
  const revised = createIndex({ '0.9.0+editorial.10': 'stable', '0.9.0': 'stable', '0.9.0+editorial.2': 'stable' });
  expect(selectSnapshot(revised, '^0.9').snapshot).toBe('0.9.0+editorial.10');
  for (const { snapshot } of revised.catalogs) expect(selectSnapshot(revised, snapshot).snapshot).toBe(snapshot);
});

test.each(['', '/', '/?from=mail#top', '/validation/catalogs/', '/validation/catalogs/index.json'])(
  'the index URL is derived from the site URL followed by "%s"',
  (rest) => {
    const url = resolveIndexUrl(`https://example.com/lint${rest}`);
    expect(url).toBe('https://example.com/lint/validation/catalogs/index.json');
  },
);

test.each([
  ['example.com/lint', 'not an HTTP URL'],
  ['file:///srv/index.json', 'not an HTTP URL'],
  ['https://user:secret@example.com/', 'URL contains credentials'],
])('%s is refused', (url, title) => {
  expect(() => resolveIndexUrl(url)).toThrow(title);
  expect(() => resolveIndexUrl(url)).not.toThrow('secret');
});
