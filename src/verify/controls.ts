import { posix } from 'node:path';
import { stringify } from 'safe-stable-stringify';
import type { LoadedExample } from '../catalog/catalog.js';
import type { Progress } from '../support/progress.js';
import type { Adapter } from './adapters/adapter.js';
import { getParsedReport, type RunQueue } from './run-queue.js';
import { type Claim, createUnconfirmedVerdict, getRuleDiagnostics, type Verdict, verified } from './verdicts.js';

/** A passing example on which the rule reported nothing, and which has no status that says that the rule ran. */
export interface ControlRequest extends Claim {
  /** The verified failing examples of the rule. */
  failingExamples: LoadedExample[];
}

const maxControlCount = 3;

/** Returns a verdict for each request: verified if a control fires at the example's path, or else by contrast. */
export async function runControls(
  requests: ControlRequest[],
  queue: RunQueue,
  progress?: Progress,
): Promise<Map<LoadedExample, Verdict>> {
  const verdicts = new Map<LoadedExample, Verdict>();
  const selectControls = createControlSelector(queue.adapter);
  let pending = requests.map((request) => ({ ...request, controls: selectControls(request) }));

  for (let attempt = 0; attempt < maxControlCount; attempt++) {
    const runs = pending.flatMap(({ controls, ...claim }) => {
      const control = controls[attempt];
      return control ? [{ claim, run: queue.enqueue(claim.example, control.file, { rule: claim.ruleId }) }] : [];
    });
    await queue.flush('Running controls', progress);
    for (const { claim, run } of runs) {
      const report = getParsedReport(run, claim.ruleId);
      if (report && getRuleDiagnostics(claim, report).length > 0) verdicts.set(claim.example, verified);
    }
    pending = pending.filter(({ example }) => !verdicts.has(example));
  }

  for (const { example, controls } of pending) verdicts.set(example, createMissingEvidenceVerdict(controls.length > 0));
  for (const { example } of await filterByContrast(pending, queue)) verdicts.set(example, verified);
  return verdicts;
}

/** The selector returns failing examples with distinct content and the example's config comments, most similar first. */
function createControlSelector(adapter: Adapter): (request: ControlRequest) => LoadedExample[] {
  const listKeys = ({ file, fixture }: LoadedExample): string[] => {
    const { options, ruleOptions, languageOptions, settings, under } = fixture;
    const inlineConfig = stringify([adapter.getInlineConfig?.(file.text)]);
    const sameExtension = `${inlineConfig} ${posix.extname(file.path)}`;
    const sameOptions = `${sameExtension} ${stringify([options, ruleOptions, languageOptions, settings, under])}`;
    return [sameOptions, sameExtension, inlineConfig];
  };
  const isSameContent = ({ file: a }: LoadedExample, { file: b }: LoadedExample): boolean =>
    a.text === b.text && a.mode === b.mode;
  const addDistinct = (list: LoadedExample[], candidate: LoadedExample): void => {
    if (list.length <= maxControlCount && !list.some((other) => isSameContent(other, candidate))) list.push(candidate);
  };

  const indexes = new Map<LoadedExample[], Map<string, LoadedExample[]>>();
  return ({ example, failingExamples }) => {
    const index = indexes.getOrInsertComputed(failingExamples, () => {
      const byKey = new Map<string, LoadedExample[]>();
      for (const failing of failingExamples) {
        for (const key of listKeys(failing)) addDistinct(byKey.getOrInsert(key, []), failing);
      }
      return byKey;
    });
    const controls: LoadedExample[] = [];
    for (const candidate of listKeys(example).flatMap((key) => index.get(key) ?? [])) addDistinct(controls, candidate);
    // The example's own content is already known not to fire.
    return controls.toSorted((a, b) => Number(isSameContent(a, example)) - Number(isSameContent(b, example)));
  };
}

/**
 * No control can fire if the example's file name, options or companions exempt every text. Then it is enough that the
 * same text fires without that difference, provided that the validator says that the rule is still enabled.
 */
async function filterByContrast(requests: ControlRequest[], queue: RunQueue): Promise<ControlRequest[]> {
  const candidates = requests.filter(({ example: { file, fixture }, failingExamples }) =>
    failingExamples.some(
      (failing) => failing.file.text === file.text && stringify(failing.fixture.under) === stringify(fixture.under),
    ),
  );
  if (candidates.length === 0 || !queue.adapter.queryEnabledRules) return [];
  const isEnabled = await queue.adapter.queryEnabledRules(
    candidates.map(({ ruleId, example }) => ({
      ...queue.enqueue(example, example.file, { rule: ruleId }).input,
      rule: ruleId,
    })),
  );
  return candidates.filter((_, index) => isEnabled[index]);
}

function createMissingEvidenceVerdict(hasControl: boolean): Verdict {
  return hasControl
    ? createUnconfirmedVerdict(
        'No failing example of the rule fired at this path with these options. The file may be ignored, or the rule disabled.',
        'check the validator’s ignore list and its settings for this path, or add a failing example with the same options.',
      )
    : createUnconfirmedVerdict(
        'No verified failing example shows that the rule runs here.',
        'add one to this rule, with the same config comments as this example, if it has any.',
      );
}
