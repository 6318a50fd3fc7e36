import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { loadCatalog } from '../../src/catalog/load.js';
import { packageRoot } from '../../src/support/package-root.js';
import { verifyExamples } from '../../src/verify/example-results.js';
import { RunQueue } from '../../src/verify/run-queue.js';
import { createAdapter } from '../../src/verify/verify.js';
import { createTempDirectory, writeFiles } from '../support/catalog.js';

/** A project in which the linters are installed. */
export function createProject(files = {}) {
  const root = writeFiles(createTempDirectory(), files);
  symlinkSync(join(packageRoot, 'node_modules'), join(root, 'node_modules'), 'junction');
  return root;
}

/** Checks named examples of a subject's rule in one run, and gives each name its result. */
export async function getExampleResults(subject, examples, { files, validator } = {}) {
  const { preset, rule, extension, config } = subject;
  const root = createProject({
    'rule-catalog.yaml': {
      title: 'Rules',
      validator: { preset, ...validator },
      exampleFilename: `example.${extension}`,
    },
    'rules/rule.yaml': { id: rule, title: rule, fixtures: Object.values(examples) },
    ...config,
    ...files,
  });
  const { catalog, problems } = await loadCatalog(root);
  if (problems.length > 0) throw new Error(JSON.stringify(problems));
  const [results] = (await verifyExamples(catalog.rules, new RunQueue(await createAdapter(catalog), catalog))).values();
  return Object.fromEntries(Object.keys(examples).map((name, index) => [name, results[index]]));
}

/** As `getExampleResults`, with the kind of each verdict, and that of its fix after a comma. */
export async function getVerdicts(...parts) {
  const results = Object.entries(await getExampleResults(...parts));
  return Object.fromEntries(
    results.map(([name, { verdict, fix }]) => [name, verdict.kind + (fix ? `, ${fix.kind}` : '')]),
  );
}

export const createFailingExample = (code, members) => ({ code, outcome: 'error', ...members });
export const createPassingExample = (code, members) => ({ code, outcome: 'passes', ...members });
