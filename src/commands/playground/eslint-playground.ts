import { statSync } from 'node:fs';
import { join } from 'node:path';
import { execaNode } from 'execa';
import type { Catalog } from '../../catalog/catalog.js';
import { parseRuleSource } from '../../catalog/importers/rule-source.js';
import type { PlaygroundWorker } from '../../render/site.js';
import { computeSha256 } from '../../snapshot/digest.js';
import type { Example } from '../../snapshot/result.js';
import type { Snapshot, SnapshotRule } from '../../snapshot/snapshot.js';
import { buildUrl } from '../../snapshot/urls.js';
import { packageRoot } from '../../support/package-root.js';
import { createWarning, type Problem } from '../../support/problem.js';
import { formatCount, formatList } from '../../support/text/format.js';
import { createInvocation } from '../../verify/adapters/command/invocation.js';
import { resolveLinterCommand } from '../../verify/adapters/command/linter-command.js';
import type { BundleJob, BundleOutcome } from './bundle-process.js';
import { getSetupKey } from './runtime/eslint-validator.js';
import { formatPositions, type ProbeSample } from './worker-probe.js';

/** Holds the last bundle of a dev server, which reuses it until its settings or one of its source files change. */
export interface BundleCache {
  last?: { key: string; outcome: BundleOutcome };
}

const processFile = join(packageRoot, 'lib/commands/playground/bundle-process.js');
const timeoutSeconds = 300;
const maxReasonCount = 5;

/**
 * Bundles the catalog's ESLint setup for the browser, and runs the bundle on examples of each rule. If it does not
 * load or reproduces no rule, there is no `worker`, and `warnings` has the reason.
 */
export async function buildEslintPlayground(
  catalog: Catalog,
  snapshot: Snapshot,
  cache: BundleCache = {},
): Promise<{ worker?: PlaygroundWorker; warnings: Problem[] }> {
  const job = createJob(catalog, snapshot);
  const { last } = cache;
  const outcome =
    last?.outcome.inputs && last.key === getCacheKey(job, last.outcome) ? last.outcome : await runProcess(job);
  cache.last = { key: getCacheKey(job, outcome), outcome };

  const location = catalog.locateInConfig(['validator']);
  const hint = 'the rest of the site is unaffected. To build no playground, set "browser: false" under "validator".';
  const omit = (reasons: string[]) => ({
    warnings: [
      createWarning(
        'the site has no playground',
        ['ESLint cannot run in a browser with this config.', ...reasons],
        hint,
        location,
      ),
    ],
  });
  if ('error' in outcome) return omit([getFirstLine(outcome.error)]);
  const { code, failures } = outcome;
  const probedRuleCount = new Set(job.samples.map(({ example }) => example.rule)).size;
  if (failures.length > 0 && failures.length >= probedRuleCount) return omit(describeFailures(failures));

  const title = `${formatCount(failures.length, 'rule')} cannot run in the playground`;
  return {
    worker: {
      path: buildUrl({ kind: 'playground-worker', sha256: computeSha256(code) }),
      code,
      unsupportedRules: new Set(failures.map(([rule]) => rule)),
    },
    warnings:
      failures.length > 0
        ? [
            createWarning(
              title,
              describeFailures(failures),
              `their examples have no "Try it" link, and ${hint}`,
              location,
            ),
          ]
        : [],
  };
}

function createJob(catalog: Catalog, { rules, texts }: Snapshot): BundleJob {
  const { root, config, judgesOwnRuleOnly } = catalog;
  const command = resolveLinterCommand(catalog);
  const source = config.rulesFrom === undefined ? undefined : parseRuleSource(config.rulesFrom);
  const variants = [{}, ...rules.flatMap(({ examples }) => examples)].map(({ options, under }: Partial<Example>) => ({
    options,
    under,
  }));
  return {
    root,
    ownRuleOnly: judgesOwnRuleOnly,
    fixtureDirectories: config.fixtures,
    pluginPath: source?.kind === 'eslint' ? source.path : undefined,
    argumentsByKey: Object.fromEntries(
      variants.map((variant) => [
        getSetupKey(variant),
        createInvocation({ path: '', text: '', ...variant }, command).args,
      ]),
    ),
    samples: rules.flatMap((rule) => createSamples(rule, texts)),
  };
}

/** Returns one sample for each distinct verified example of a rule, those with diagnostics first. */
function createSamples({ record, examples }: SnapshotRule, texts: Snapshot['texts']): ProbeSample[] {
  const samples = examples
    .filter(({ verdict }) => verdict === 'verified')
    .sort((a, b) => Math.sign(b.findings.length) - Math.sign(a.findings.length))
    .map(({ file, options, under, ruleOptions, languageOptions, settings, findings }): ProbeSample => {
      const text = texts[file.sha256] ?? '';
      return {
        example: { rule: record.id, path: file.name, text, options, under, ruleOptions, languageOptions, settings },
        positions: formatPositions(record.id, findings),
      };
    });
  return [...new Map(samples.map((sample) => [JSON.stringify(sample.example), sample])).values()];
}

/** The bundle runs the catalog's plugins, so a child process isolates their output, state and crashes. */
async function runProcess(job: BundleJob): Promise<BundleOutcome> {
  const { ipcOutput, timedOut, exitCode, signal } = await execaNode(processFile, {
    cwd: job.root,
    nodeOptions: [],
    stdio: 'ignore',
    ipcInput: job,
    timeout: timeoutSeconds * 1000,
    reject: false,
  });
  const ending = timedOut ? `timed out after ${timeoutSeconds} s` : `ended with ${signal ?? `exit code ${exitCode}`}`;
  // The only sender is bundle-process.ts.
  return (ipcOutput[0] as BundleOutcome | undefined) ?? { error: `The process that loads the bundle ${ending}.` };
}

/** Omits the samples, so that editing an example does not rebuild the bundle. */
function getCacheKey({ samples: _, ...settings }: BundleJob, { inputs = [] }: BundleOutcome): string {
  return JSON.stringify([settings, inputs.map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs)]);
}

function describeFailures(failures: [rule: string, reason: string][]): string[] {
  const groups = [...Map.groupBy(failures, ([, reason]) => getFirstLine(reason))];
  const lines = groups.slice(0, maxReasonCount).map(
    ([reason, group]) =>
      `${formatList(
        group.map(([rule]) => rule),
        'and',
        3,
      )}: ${reason}`,
  );
  return groups.length > lines.length
    ? [...lines, `And ${formatCount(groups.length - lines.length, 'other reason')}.`]
    : lines;
}

/** Returns the cause alone, without the prefix that names the rule or the line, and without ESLint's advice. */
function getFirstLine(message: string): string {
  return message
    .replace(/^ESLint could not parse it.*\n|^Error while loading rule '.*?': /, '')
    .split('\n', 1)
    .join('')
    .slice(0, 300);
}
