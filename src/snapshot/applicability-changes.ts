import { compareText, formatList } from '../support/text/format.js';
import type { RuleChange } from './change.js';
import type { RuleRecord } from './record.js';

type Declaration = NonNullable<RuleRecord['applicability']>[string] | undefined;

const unlisted = 'unlisted';

/** One change for each dimension and pair of states. Wider applicability is breaking only if `canReject` is true. */
export function diffApplicability(earlier: RuleRecord, later: RuleRecord, canReject: boolean): RuleChange[] {
  const earlierStates = new Map(Object.entries(earlier.applicability ?? {}));
  const laterStates = new Map(Object.entries(later.applicability ?? {}));
  return getSortedUnion(earlierStates.keys(), laterStates.keys()).flatMap((field) =>
    findTransitions(earlierStates.get(field), laterStates.get(field)).map(({ values, before, after }): RuleChange => {
      const subject = values.length > 0 ? `${field} ${formatList(values)}` : field;
      // No input was known to be valid under a value that the earlier snapshot did not list.
      const widens =
        values.length > 0
          ? !['applies', unlisted].includes(before) && !['not-applicable', unlisted].includes(after)
          : areListsDifferent(earlierStates.get(field), laterStates.get(field));
      const summary = `For ${subject}, went from ${before} to ${after}.`;
      return { kind: 'applicability', breaking: canReject && widens, summary, field, before, after };
    }),
  );
}

interface StateTransition {
  /** Empty where the declaration changed as a whole. */
  values: string[];
  before: string;
  after: string;
}

function findTransitions(earlier: Declaration, later: Declaration): StateTransition[] {
  const [earlierStates, laterStates] = [getCells(earlier), getCells(later)];
  const transitions = new Map<string, StateTransition>();
  for (const value of getSortedUnion(earlierStates?.keys(), laterStates?.keys())) {
    // A rule with no table applies whatever the value.
    const getState = (cells: typeof earlierStates) => (cells ? (cells.get(value) ?? unlisted) : 'applies');
    const [before, after] = [getState(earlierStates), getState(laterStates)];
    if (before === after) continue;
    const key = JSON.stringify([before, after]);
    transitions.set(key, { values: [...(transitions.get(key)?.values ?? []), value], before, after });
  }
  const [before, after] = [describeDeclaration(earlier), describeDeclaration(later)];
  return transitions.size === 0 && before !== after ? [{ values: [], before, after }] : [...transitions.values()];
}

/** A list may name the values that a rule checks or those that it accepts, so any difference may reject more input. */
function areListsDifferent(earlier: Declaration, later: Declaration): boolean {
  if (!Array.isArray(earlier) || !Array.isArray(later)) return false;
  return getSortedUnion(earlier, later).some((value) => earlier.includes(value) !== later.includes(value));
}

function getCells(declared: Declaration): Map<string, string> | undefined {
  return typeof declared === 'object' && !Array.isArray(declared) ? new Map(Object.entries(declared)) : undefined;
}

function describeDeclaration(declared: Declaration): string {
  if (Array.isArray(declared)) return declared.join(', ');
  return typeof declared === 'object' ? 'a table' : (declared ?? 'undeclared');
}

function getSortedUnion(a: Iterable<string> = [], b: Iterable<string> = []): string[] {
  return [...new Set([...a, ...b])].sort(compareText);
}
