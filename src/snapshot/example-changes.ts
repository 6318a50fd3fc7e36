import stringify from 'safe-stable-stringify';
import { formatCount, formatList } from '../support/text/format.js';
import type { RuleChange } from './change.js';
import { type ComparedRule, type DeclaredExample, getDeclaredExamples, getExampleName } from './example-fixtures.js';
import type { Fixture } from './record.js';
import type { CheckedExample } from './snapshot.js';

/** Keys that identify an example across snapshots, most reliable first: its text, its location, its title. */
const identityKeys: ((example: DeclaredExample) => unknown)[] = [
  ({ fixture, checked }) => checked && [checked.file.sha256, fixture.pointer, fixture.lines, getSettings(fixture)],
  ({ fixture }) => [fixture.path ?? fixture.code, fixture.pointer, fixture.lines, getSettings(fixture)],
  ({ fixture }) => fixture.title,
];

export function diffExamples(earlier: ComparedRule, later: ComparedRule): RuleChange[] {
  const previous = getDeclaredExamples(earlier);
  const { pairs, added, removed } = matchExamples(previous, getDeclaredExamples(later));

  const previousFixes = new Set(
    previous.flatMap(({ fixture, checked }) => getRunKey(checked?.fix?.file, fixture) ?? []),
  );
  const failingFixes = added.filter(
    ({ fixture, checked }) => fixture.outcome === 'error' && previousFixes.has(getRunKey(checked?.file, fixture) ?? ''),
  );
  const changes = [
    ...pairs.flatMap(([before, after]) => diffOutcome(before.fixture.outcome, after)),
    ...failingFixes.flatMap((example) => diffOutcome('passes', example)),
  ];

  const edited = pairs.filter(
    ([before, after]) => before.fixture.outcome === after.fixture.outcome && isEdited(before, after),
  );
  const totals = Object.entries({
    added: added.length - failingFixes.length,
    edited: edited.length,
    removed: removed.length,
  })
    .filter(([, exampleCount]) => exampleCount > 0)
    .map(([verb, exampleCount]) => `${formatCount(exampleCount, 'example')} ${verb}`);
  if (totals.length > 0) changes.push({ kind: 'examples', breaking: false, summary: `${formatList(totals)}.` });
  return changes;
}

function matchExamples(
  earlier: DeclaredExample[],
  later: DeclaredExample[],
): { pairs: [DeclaredExample, DeclaredExample][]; added: DeclaredExample[]; removed: DeclaredExample[] } {
  const pairs: [DeclaredExample, DeclaredExample][] = [];
  const [removed, added] = [new Set(earlier), new Set(later)];
  // One fragment may be cited twice with two severities, so examples with equal outcomes are matched first.
  for (const withOutcome of [true, false]) {
    for (const getIdentity of identityKeys) {
      const getKey = (example: DeclaredExample) => {
        const identity = getIdentity(example);
        return identity === undefined ? undefined : stringify([identity, withOutcome && example.fixture.outcome]);
      };
      const unmatched = Map.groupBy(removed, getKey);
      unmatched.delete(undefined);
      for (const example of added) {
        const match = unmatched.get(getKey(example))?.shift();
        if (!match) continue;
        removed.delete(match);
        added.delete(example);
        pairs.push([match, example]);
      }
    }
  }
  return { pairs, added: [...added], removed: [...removed] };
}

function diffOutcome(before: string, example: DeclaredExample): RuleChange[] {
  const after = example.fixture.outcome;
  if (before === after) return [];
  const summary = `The example "${getExampleName(example)}" went from ${before} to ${after}.`;
  return [{ kind: 'outcome', breaking: after === 'error', summary, before, after }];
}

function isEdited(earlier: DeclaredExample, later: DeclaredExample): boolean {
  if (stringify(earlier.fixture) !== stringify(later.fixture)) return true;
  if (!earlier.checked || !later.checked) return false;
  const serializeFiles = ({ file, fix, companions }: CheckedExample) => stringify([file, fix?.file, companions]);
  return serializeFiles(earlier.checked) !== serializeFiles(later.checked);
}

function getRunKey(file: { sha256: string } | undefined, fixture: Fixture): string | undefined {
  return file && stringify([file.sha256, getSettings(fixture)]);
}

function getSettings({ options, ruleOptions, languageOptions, settings, under, files }: Fixture): unknown {
  return [options, ruleOptions, languageOptions, settings, under, files];
}
