import type { Catalog, LoadedExample, LoadedRule } from '../catalog/catalog.js';
import { SourceFile } from '../catalog/examples/source-file.js';
import { type DeclaredExample, getDeclaredExamples, getExampleName } from '../snapshot/example-fixtures.js';
import { severities } from '../snapshot/result.js';
import {
  type CheckedExample,
  type ExampleDiagnostic,
  type ExampleFile,
  indexRulesByName,
  type Replay,
  type Snapshot,
  textOf,
} from '../snapshot/snapshot.js';
import { getFragmentRelation } from './fragment-relation.js';
import { getParsedReport, RunQueue, type ValidatorRun } from './run-queue.js';
import { createAdapter, type VerifyOptions } from './verify.js';

/** One file of an earlier snapshot, and what that snapshot recorded about it. */
interface ReplayCase extends Pick<CheckedExample, 'verdict' | 'findings' | 'otherErrors'> {
  name: string;
  /** The current id of the example's rule. */
  ruleId: string;
  example: LoadedExample;
  file: SourceFile;
}

/**
 * Runs the examples and fixes of `earlier` on the validator of `catalog`, and returns where a rule now reports another
 * severity than `earlier` recorded. That detects a change of behavior which no record shows. With the
 * `runCache` of this command's check, an unchanged example does not run twice.
 */
export async function replayExamples(
  catalog: Catalog,
  earlier: Snapshot,
  { progress, runCache }: Pick<VerifyOptions, 'progress' | 'runCache'> = {},
): Promise<Replay> {
  const rules = indexRulesByName(catalog.rules.filter(({ record }) => record.status !== 'retired'));
  const createFile = createFileFactory(catalog, earlier);
  const cases = earlier.rules.flatMap((earlierRule) => {
    const rule = rules.get(earlierRule.record.id);
    if (!rule) return [];
    return getDeclaredExamples(earlierRule)
      .filter(({ fixture }) => hasDimensionValues(catalog, fixture.under))
      .flatMap((declared) => createCases(declared, rule, createFile));
  });

  const adapter = await createAdapter(catalog);
  const queue = new RunQueue(runCache?.wrapAdapter(adapter) ?? adapter, catalog);
  const runs = cases.map((each) => ({ each, run: queue.enqueue(each.example, each.file, { rule: each.ruleId }) }));
  await queue.flush(`Replaying the examples of ${earlier.name}`, progress).finally(() => adapter.close?.());

  // A rule that `earlier` lacks is reported as added, so its errors are no further change.
  const earlierIds = new Set(earlier.rules.flatMap(({ record }) => rules.get(record.id)?.record.id ?? []));
  const changes = runs.flatMap(({ each, run }) => {
    const knownErrors = each.otherErrors?.map((id) => rules.get(id)?.record.id ?? id);
    return compareRun({ ...each, otherErrors: knownErrors }, run).filter(({ rule }) => earlierIds.has(rule));
  });
  return { snapshot: earlier.name, changes };
}

type FileFactory = (file: ExampleFile, isInline: boolean) => SourceFile;

/** A snapshot stores no permission bits, so a file gets those that it has in the working tree. */
function createFileFactory({ rules }: Catalog, earlier: Snapshot): FileFactory {
  const files = rules.flatMap(({ examples }) => examples.flatMap(({ file, fixed }) => (fixed ? [file, fixed] : file)));
  const modes = new Map(files.map(({ path, mode }) => [path, mode]));
  return (file, isInline) => new SourceFile(file.name, textOf(earlier, file), isInline, modes.get(file.name));
}

function createCases(
  declared: DeclaredExample,
  { record, locate, origin }: LoadedRule,
  createFile: FileFactory,
): ReplayCase[] {
  const { fixture, checked } = declared;
  // A baselined example may not have run at all.
  if (!checked || checked.baselined) return [];
  const isInline = fixture.path === undefined;
  const example: LoadedExample = {
    fixture: { ...fixture, options: checked.options },
    locate,
    source: origin,
    file: createFile(checked.file, isInline),
    fragment: checked.fragment,
    companions: new Map(checked.companions.map((companion) => [companion.name, createFile(companion, isInline)])),
  };
  const name = getExampleName(declared);
  const { verdict, findings, otherErrors, fix } = checked;
  const original = { name, ruleId: record.id, example, file: example.file, verdict, findings, otherErrors };
  if (fix?.verdict !== 'verified') return [original];
  return [
    original,
    {
      ...original,
      name: `${name} (fixed)`,
      example: { ...example, fragment: undefined },
      file: createFile(fix.file, isInline),
      findings: [],
      otherErrors: fix.otherErrors,
    },
  ];
}

function hasDimensionValues({ dimensions }: Catalog, under: Record<string, string> = {}): boolean {
  return Object.entries(under).every(([name, value]) =>
    dimensions.some(({ key, values }) => key === name && values.includes(value)),
  );
}

function compareRun(replayCase: ReplayCase, run: ValidatorRun): Replay['changes'] {
  const { name, ruleId, example, verdict, findings, otherErrors } = replayCase;
  const report = getParsedReport(run, ruleId);
  const createChange = (rule: string, before: string, after: string) =>
    before === after ? [] : [{ rule, example: name, before, after }];
  if (!report) return verdict === 'verified' ? createChange(ruleId, getOutcome(findings), 'unchecked') : [];

  const current = (report.diagnostics.get(ruleId) ?? []).map((diagnostic) => ({
    diagnostic,
    inside: getFragmentRelation(diagnostic, example) === 'inside',
  }));
  const [inFragment, inFile] = [
    createChange(ruleId, getOutcome(findings.filter(isInside)), getOutcome(current.filter(isInside))),
    createChange(ruleId, getOutcome(findings), getOutcome(current)),
  ];
  // After a merge, the rule also reports what another earlier rule already did.
  const isMerged = otherErrors?.includes(ruleId);
  // The same diagnostics at other locations accept and reject the same files.
  const isRelocated = serializeSeverities(findings) === serializeSeverities(current);
  const ownChanges = isMerged || isRelocated ? [] : inFragment.length > 0 ? inFragment : inFile;
  const newErrors = otherErrors
    ? [...report.errorCounts.keys()].filter((id) => id !== ruleId && !otherErrors.includes(id))
    : [];
  return [...ownChanges, ...newErrors.flatMap((id) => createChange(id, 'passes', 'error'))];
}

function getOutcome(diagnostics: Pick<ExampleDiagnostic, 'diagnostic'>[]): string {
  return (
    severities.find((severity) => diagnostics.some(({ diagnostic }) => diagnostic.severity === severity)) ?? 'passes'
  );
}

function serializeSeverities(diagnostics: Pick<ExampleDiagnostic, 'diagnostic'>[]): string {
  return diagnostics
    .map(({ diagnostic }) => diagnostic.severity)
    .sort()
    .join();
}

function isInside({ inside }: { inside: boolean }): boolean {
  return inside;
}
