import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatExplanation, serializeExplanation } from '../../src/cli/reporters/explanation.js';
import { diffSnapshots, linkReport, ProblemError, parseLock, pin } from '../../src/client/index.js';
import { computeDigest, createPublishedCatalog, getPublishedPath, readFileTree } from '../publish/support.js';

const site = 'https://example.com/';
const strings = ['', '1.0.0', 'stable', 'error', '../..', '//', 'http://', '__proto__', '\ud800', '0'.repeat(64)];
const edits = fc.array(
  fc.record({
    memberIndex: fc.nat(),
    value: fc.oneof(fc.constantFrom(undefined, 0, -1, 1e9, ...strings), fc.jsonValue({ maxDepth: 1 })),
  }),
  { minLength: 1, maxLength: 2 },
);

/** A copy with some members, at any depth, replaced or removed. */
function applyMutations(original, changes) {
  const copy = structuredClone(original);
  const listMembers = (holder) =>
    Object.entries(Object(holder) === holder ? holder : {}).flatMap(([key, value]) => [
      [holder, key],
      ...listMembers(value),
    ]);
  for (const { memberIndex, value } of changes) {
    const members = listMembers(copy);
    const [holder, key] = members[memberIndex % members.length];
    holder[key] = value;
  }
  return JSON.parse(JSON.stringify(copy));
}

/** Runs `use` on seeded inputs. Each must succeed or throw a ProblemError, and both outcomes must occur. */
async function expectNoCrash(inputs, use) {
  const outcomes = new Set();
  const property = fc.property(inputs, async (input) => {
    try {
      await use(input);
      outcomes.add('accepted');
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      outcomes.add('refused');
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 400 });
  expect([...outcomes].sort()).toEqual(['accepted', 'refused']);
}

/** A fetch that serves `text` as `file`, with the digests in the manifest and the index updated to match. */
function createFakeFetch(files, file, text) {
  const served = { ...files };
  const replace = (name, content) => {
    const holder = name.endsWith('manifest.json') ? 'index.json' : '1.0.0/manifest.json';
    if (name !== 'index.json')
      replace(holder, files[holder].replace(computeDigest(files[name]), computeDigest(content)));
    served[name] = content;
  };
  replace(file, text);
  return async (url) => {
    const body = served[url.replace(`${site}validation/catalogs/`, '')];
    return new Response(body, { status: body === undefined ? 404 : 200 });
  };
}

test.each(['index.json', '1.0.0/manifest.json', '1.0.0/rules.json', '1.0.0/snapshot.json'])(
  'any content of %s either throws a ProblemError or can be explained and compared',
  async (file) => {
    const files = readFileTree(getPublishedPath(await createPublishedCatalog(['1.0.0'])));
    const intact = await pin(site, undefined, { fetch: createFakeFetch(files, file, files[file]) });
    const texts = fc.oneof(
      {
        weight: 9,
        arbitrary: edits.map((changes) => JSON.stringify(applyMutations(JSON.parse(files[file]), changes))),
      },
      { weight: 1, arbitrary: fc.oneof(fc.json(), fc.string({ unit: 'binary' })) },
    );
    await expectNoCrash(texts, async (text) => {
      const { catalog } = await pin(site, undefined, { fetch: createFakeFetch(files, file, text) });
      diffSnapshots(intact.catalog, catalog);
      for (const rule of catalog.rules) {
        formatExplanation({ resolved: catalog, rule });
        serializeExplanation({ resolved: catalog, rule });
      }
    });
  },
);

test('any lock either parses or throws a ProblemError', async () => {
  const manifest = { url: `${site}manifest.json`, sha256: '0'.repeat(64) };
  const lock = { formatVersion: 1, index: site, range: '^1', snapshot: '1.0.0', status: 'stable', manifest };
  await expectNoCrash(edits, (changes) => parseLock(JSON.stringify(applyMutations(lock, changes))));
});

test('any report is either linked or throws a ProblemError', async () => {
  const pages = { siteUrl: site, byId: new Map([['a', { page: 'a', record: { id: 'a', title: 'A' } }]]) };
  const results = [{ ruleId: 'a' }, { ruleIndex: 0 }, { rule: { index: 0, toolComponent: { index: 0 } } }];
  const tool = { driver: { rules: [{ id: 'b' }] }, extensions: [{ rules: [{ id: 'a' }] }] };
  const reports = fc.constantFrom({ runs: [{ tool, results }] }, [{ diagnostics: [{ rule: 'a' }, { rule: 'b' }] }, {}]);
  await expectNoCrash(fc.tuple(reports, edits), ([report, changes]) =>
    linkReport(pages, applyMutations(report, changes), { defaultFile: 'a' }),
  );
});
