import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { biome, eslint, oxlint, ruff, spectral } from './subjects.js';
import { createFailingExample, getVerdicts } from './support.js';

const referringDocument = spectral.good.replace(/servers: .*/, 'servers: [{ $ref: "bad.yaml#/servers/0" }]');

/** Examples that could affect their neighbors: shared paths, companions, configs, references and syntax errors. */
function createExampleArbitrary({ extension, bad, good, unparsable, suppressions, config }) {
  const text = fc.constantFrom(
    bad,
    bad,
    good,
    good,
    unparsable,
    ...suppressions.map((comment) => `${comment}\n${bad}`),
  );
  const inline = fc.record({
    code: text,
    filename: fc.constantFrom('example', 'off', 'ignored', 'nested/example').map((stem) => `${stem}.${extension}`),
  });
  const onDisk = fc.record({ path: fc.constantFrom('bad', 'good', 'refers').map((stem) => `${stem}.${extension}`) });
  const companions = fc.constantFrom(
    undefined,
    undefined,
    { [`sibling.${extension}`]: bad },
    { [`sibling.${extension}`]: unparsable },
    'ruff.toml' in config ? { 'ruff.toml': 'lint.select = ["F"]' } : { '.gitignore': '*' },
  );
  const claim = fc.oneof(
    fc.constant({ outcome: 'passes' }),
    fc.record({ outcome: fc.constant('error'), fixedCode: fc.option(text, { nil: undefined, freq: 2 }) }),
  );
  return fc
    .tuple(fc.oneof(inline, onDisk), claim, companions)
    .map(([file, outcome, files]) => ({ ...file, ...outcome, files }));
}

// Slower linters get fewer examples. Set ISOLATION_SEED to try other catalogs.
test.each(
  [
    [ruff, 20],
    [biome, 6],
    [oxlint, 6],
    [eslint, 6],
    [spectral, 4],
  ].map(([subject, exampleCount]) => ({ preset: subject.preset, subject, exampleCount })),
)('$preset gives an example the same verdict in a catalog as alone', async ({ subject, exampleCount }) => {
  const { extension, bad, good } = subject;
  const files = {
    [`fixtures/bad.${extension}`]: bad,
    [`fixtures/good.${extension}`]: good,
    [`fixtures/refers.${extension}`]: subject === spectral ? referringDocument : good,
  };
  const seed = Number(process.env.ISOLATION_SEED ?? 12);
  const examples = await fc.sample(createExampleArbitrary(subject), { seed, numRuns: exampleCount });
  // A passing example needs a control, alone too.
  const control = createFailingExample(bad, { filename: `control.${extension}` });

  const inCatalog = Object.values(await getVerdicts(subject, [control, ...examples], { files })).slice(1);
  const alone = [];
  for (const example of examples) {
    const catalog = example.outcome === 'passes' ? [control, example] : [example];
    const verdicts = await getVerdicts(subject, catalog, { files, validator: { filesPerCall: 1 } });
    alone.push(Object.values(verdicts).at(-1));
  }
  expect(inCatalog).toEqual(alone);
  expect(new Set(alone).size).toBeGreaterThan(1);
});

test('a Spectral diagnostic in a referenced file belongs to the example that refers to it', async () => {
  const files = { 'fixtures/bad.yaml': spectral.bad, 'fixtures/refers.yaml': referringDocument };
  const examples = [
    { path: 'bad.yaml', outcome: 'error', fixedCode: spectral.good },
    { path: 'refers.yaml', outcome: 'passes' },
  ];
  expect(await getVerdicts(spectral, examples, { files })).toEqual({ 0: 'verified, verified', 1: 'could-not-check' });
});

test('an oxlint plugin that keeps state sees one example in each process', async () => {
  const files = {
    'plugin.mjs': `let fileCount = 0;
      export default { meta: { name: 'own' }, rules: { later: { create: (context) => ({
        Program(node) { if (fileCount++ > 0) context.report({ node, message: 'Not the first file.' }); },
      }) } } };`,
    '.oxlintrc.json': { jsPlugins: ['./plugin.mjs'], rules: { 'own/later': 'error' } },
  };
  const examples = [createFailingExample('one();'), createFailingExample('two();')];
  expect(await getVerdicts({ ...oxlint, rule: 'own(later)' }, examples, { files })).toEqual({ 0: 'wrong', 1: 'wrong' });
});
