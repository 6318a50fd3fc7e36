import { mkdtempDisposableSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import pMap from 'p-map';
import { packageRoot } from '../src/support/package-root.js';
import type { Problem } from '../src/support/problem.js';
import type { ExampleSummary } from '../src/verify/example-summary.js';
import type { Corpus } from './corpus-expectations.js';
import { installCorpus, runProgram, selectCorpora } from './corpus-setup.js';

// Runs `init` and `check` on a copy of each linter's docs. Usage: npm run corpus -- DIRECTORY [NAME...]

interface CheckOutput {
  examples: ExampleSummary[];
  mistakes: Problem[];
}

const { corpusDirectory, selected } = selectCorpora('npm run corpus --');

using scratch = mkdtempDisposableSync(join(tmpdir(), 'rule-catalog-corpus-'));
const failures = await pMap(
  selected,
  (corpus) => checkCorpus(corpus).catch((error) => [`${corpus.name}: ${error}${error.stdout ?? ''}`]),
  {
    concurrency: availableParallelism(),
  },
);
for (const failure of failures.flat()) console.error(`FAILED ${failure}`);
if (failures.flat().length > 0) process.exitCode = 1;

/** Prints the corpus's figures, and returns the expectations that it misses. */
async function checkCorpus(corpus: Corpus): Promise<string[]> {
  const { name, from, minVerified, mistakes: expectedMistakes } = corpus;
  const root = join(scratch.path, name);
  await installCorpus(corpus, corpusDirectory, root);
  const cliPath = join(packageRoot, 'lib/cli/main.js');
  await runProgram(root, process.execPath, [cliPath, 'init', '--from', from]);
  const start = performance.now();
  const { examples, mistakes }: CheckOutput = JSON.parse(
    await runProgram(root, process.execPath, [cliPath, 'check', '--format', 'json']),
  );
  const seconds = ((performance.now() - start) / 1000).toFixed(1);

  const { verified = [], unconfirmed = [], baselined = [] } = Object.groupBy(examples, ({ verdict }) => verdict);
  console.log(
    `${name}: ${examples.length} examples, ${verified.length} verified, ${unconfirmed.length} unconfirmed, ` +
      `${baselined.length} baselined (${mistakes.length} wrong claims); check took ${seconds} s`,
  );
  const requiredCount = minVerified < 1 ? Math.max(1, Math.ceil(minVerified * examples.length)) : minVerified;
  const unreported = expectedMistakes.filter(
    ({ rule, line }) =>
      !mistakes.some((mistake) => mistake.rule === rule && (line === undefined || mistake.line === line)),
  );
  return [
    ...(verified.length < requiredCount ? [`${name}: fewer than ${requiredCount} examples are verified`] : []),
    ...unreported.map(
      ({ rule, line }) => `${name}: no mistake is reported for ${rule}${line ? ` at line ${line}` : ''}`,
    ),
  ];
}
