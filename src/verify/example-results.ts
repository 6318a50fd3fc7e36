import { posix } from 'node:path';
import type { LoadedExample, LoadedRule } from '../catalog/catalog.js';
import type { SourceFile } from '../catalog/examples/source-file.js';
import { isFailing } from '../snapshot/record.js';
import type { Progress } from '../support/progress.js';
import { runControls } from './controls.js';
import { evaluateFix } from './fix-verdicts.js';
import { getMeasuredDimensions, type Measurement, measureExamples } from './measurement.js';
import type { DiagnosticsByRule } from './result-normalizer.js';
import { getRunOutcome, getRunReport, type RunQueue, type ValidatorRun } from './run-queue.js';
import { enqueueUnsuppressedRun, evaluateSuppressions } from './suppressions.js';
import {
  type Claim,
  createUncheckedVerdict,
  createUnconfirmedVerdict,
  evaluateFailingExample,
  evaluateOutcome,
  evaluatePassingExample,
  type needsEvidence,
  type Verdict,
  verified,
} from './verdicts.js';

export interface ExampleResult {
  example: LoadedExample;
  /** Undefined if the validator's run failed. */
  report?: DiagnosticsByRule;
  verdict: Verdict;
  /** Undefined if there is no fix, or the example is not verified. */
  fix?: Verdict;
  fixReport?: DiagnosticsByRule;
  /** True if the baseline lists the example, or its fix if that is what is not verified. */
  isBaselined?: boolean;
  /** The runs of a verified failing example under each value of the measured dimensions. */
  measurements?: Measurement[];
}

interface FileRuns {
  run: ValidatorRun;
  unsuppressedRun: ValidatorRun | undefined;
}

interface QueuedExample extends Claim {
  runs: FileRuns;
  fixRuns: FileRuns | undefined;
}

/** The verdict of a `not-applicable` claim, until a measurement proves it. */
const unprovenNotApplicable = createUnconfirmedVerdict(
  'The validator does not say that the rule is not applicable, and this text fires under no other value of a dimension.',
  'use a text that breaks the rule under another value, or set "outcome: passes".',
);

/** Runs and evaluates the examples and fixes of `rules`, then the controls and the measurements that they need. */
export async function verifyExamples(
  rules: LoadedRule[],
  queue: RunQueue,
  progress?: Progress,
): Promise<Map<LoadedRule, ExampleResult[]>> {
  const queued = rules.map((rule) => ({
    rule,
    entries: rule.examples.map((example) => enqueueExample(rule.record.id, example, queue)),
  }));
  await queue.flush('Verifying examples', progress);

  const resultsByRule = new Map<LoadedRule, ExampleResult[]>();
  const undecided: (Claim & { result: ExampleResult; failingExamples: LoadedExample[] })[] = [];
  const failing: (Claim & { result: ExampleResult })[] = [];
  for (const { rule, entries } of queued) {
    const failingExamples: LoadedExample[] = [];
    const results = entries.map((entry) => {
      const { example, runs } = entry;
      const verdict = evaluateExample(entry, queue);
      const isUndecided = verdict.kind === 'needs-evidence';
      const report = getRunReport(runs.run);
      const result: ExampleResult = { example, report, verdict: isUndecided ? unprovenNotApplicable : verdict };
      if (isUndecided) undecided.push({ ...entry, result, failingExamples });
      else if (report && verdict.kind === 'verified' && isFailing(example.fixture.outcome)) {
        failingExamples.push(example);
        failing.push({ ...entry, result: Object.assign(result, verifyFix(entry, report, queue)) });
      }
      return result;
    });
    resultsByRule.set(rule, results);
  }

  const { passes: passing = [], 'not-applicable': notApplicable = [] } = Object.groupBy(
    undecided,
    ({ example }) => example.fixture.outcome,
  );
  const verdicts = await runControls(passing, queue, progress);
  for (const { example, result } of passing) result.verdict = verdicts.get(example) ?? result.verdict;
  await applyMeasurements(failing, notApplicable, queue, progress);
  if (queue.adapter.batchesFiles) await detectIgnoredFiles(resultsByRule, queue, progress);
  return resultsByRule;
}

/** Most linters say that they ignore a file only if it is the only one. So a silent, unverified example runs alone. */
async function detectIgnoredFiles(
  resultsByRule: Map<LoadedRule, ExampleResult[]>,
  queue: RunQueue,
  progress?: Progress,
): Promise<void> {
  const reruns = [...resultsByRule].flatMap(([{ record }, results]) =>
    results
      .filter(({ verdict, report }) => verdict.kind !== 'verified' && report?.diagnostics.size === 0)
      .filter(({ report }) => report?.results.size === 0)
      .map((result) => ({
        result,
        run: queue.enqueue(result.example, undefined, { rule: record.id, isolated: true }),
      })),
  );
  await queue.flush('Rerunning silent examples', progress);
  for (const { result, run } of reruns) {
    const outcome = getRunOutcome(run);
    if ('failure' in outcome) result.verdict = createUncheckedVerdict(outcome.failure, outcome.hint);
  }
}

function enqueueExample(ruleId: string, example: LoadedExample, queue: RunQueue): QueuedExample {
  const enqueueFile = (target: LoadedExample, file: SourceFile): FileRuns => ({
    run: queue.enqueue(target, file, { rule: ruleId }),
    unsuppressedRun: enqueueUnsuppressedRun(ruleId, target, file, queue),
  });
  const { file, fixed } = example;
  // A module selects its parser by the extension, so a fix in another format keeps its own path.
  const keepsOwnPath = fixed && !queue.adapter.readsFiles && posix.extname(fixed.path) !== posix.extname(file.path);
  return {
    ruleId,
    example,
    dimensions: queue.catalog.dimensions,
    runs: enqueueFile(example, file),
    fixRuns: fixed && enqueueFile(keepsOwnPath ? { ...example, file: fixed } : example, fixed),
  };
}

function evaluateExample(entry: QueuedExample, queue: RunQueue): Verdict | typeof needsEvidence {
  const { ruleId, example, runs } = entry;
  const { outcome } = example.fixture;
  return evaluateOutcome(ruleId, getRunOutcome(runs.run), (report) =>
    applySuppressionVerdict(
      isFailing(outcome) ? evaluateFailingExample(entry, outcome, report) : evaluatePassingExample(entry, report),
      evaluateSuppressions(report, { ruleId, example, ...runs, expectsSilence: !isFailing(outcome), queue }),
    ),
  );
}

function verifyFix(
  entry: QueuedExample,
  before: DiagnosticsByRule,
  queue: RunQueue,
): Pick<ExampleResult, 'fix' | 'fixReport'> {
  const { ruleId, example, fixRuns } = entry;
  const { fixed } = example;
  if (!fixed || !fixRuns) return {};
  const fix = evaluateOutcome(ruleId, getRunOutcome(fixRuns.run), (after) =>
    applySuppressionVerdict(
      evaluateFix(entry, fixed, { before, after }, queue.adapter),
      evaluateSuppressions(after, { ruleId, example, ...fixRuns, expectsSilence: true, queue }),
    ),
  );
  return { fix, fixReport: getRunReport(fixRuns.run) };
}

/** A suppression overrides the claim's own verdict, except that an unconfirmed verdict does not hide a wrong claim. */
function applySuppressionVerdict<Own extends { kind: string }>(
  own: Own,
  suppression: Verdict | undefined,
): Own | Verdict {
  return !suppression || (suppression.kind === 'unconfirmed' && own.kind === 'wrong') ? own : suppression;
}

/** Measures each failing example, and verifies each `not-applicable` claim whose text fires under another value. */
async function applyMeasurements(
  failing: (Claim & { result: ExampleResult })[],
  notApplicable: (Claim & { result: ExampleResult })[],
  queue: RunQueue,
  progress?: Progress,
): Promise<void> {
  const measured = getMeasuredDimensions(queue.catalog);
  const requests = [
    ...(measured.length > 0 ? failing.map((claim) => ({ ...claim, dimensions: measured })) : []),
    ...notApplicable.map((claim) => ({
      ...claim,
      dimensions: claim.dimensions.filter(
        (dimension) => measured.includes(dimension) || claim.example.fixture.under?.[dimension.key] !== undefined,
      ),
    })),
  ];
  const measurements = await measureExamples(requests, queue, progress);
  for (const { example, result } of failing) result.measurements = measurements.get(example);
  for (const { example, result } of notApplicable) {
    if (measurements.get(example)?.some(({ fires }) => fires)) result.verdict = verified;
  }
}
