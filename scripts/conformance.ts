import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Diagnostic, formatOf, type ValidationResult, validateText } from '../src/mcpdesc/index.js';
import { memoize } from '../src/mcpdesc/memoize.js';
import { exitCodes, getErrorMessage } from '../src/support/problem.js';
import { fromPointer, isAtOrBelow, toPointer } from '../src/support/text/pointer.js';
import { escapeTerminalLine } from '../src/support/text/terminal.js';

const usage = `Usage: npm run conformance -- DIR
DIR holds expected-valid/, expected-warning/, expected-invalid/ and citations.tsv (rule, fixture, pointer, outcome).`;

interface Comparison {
  measure: (typeof measures)[number];
  agrees: boolean;
  expectation: string;
  fixture: string;
}

interface Citation {
  rule: string;
  fixture: string;
  pointer: string;
  outcome: string;
}

const measures = ['verdicts', 'cited rules', 'cited locations'] as const;

const verdicts: Record<string, (result: ValidationResult) => boolean> = {
  'expected-valid': ({ valid }) => valid,
  'expected-warning': ({ valid, diagnostics }) => valid && diagnostics.length > 0,
  'expected-invalid': ({ valid }) => !valid,
};

try {
  const [directory] = process.argv.slice(2);
  if (!directory) throw new Error('The DIR argument is missing.');
  process.exitCode = printScore(directory) ? exitCodes.success : exitCodes.invalidInput;
} catch (error) {
  console.error(`${getErrorMessage(error)}\n${usage}`);
  process.exitCode = exitCodes.couldNotRun;
}

/** Prints each disagreement and the totals. Returns true if every comparison agrees. */
function printScore(directory: string): boolean {
  const getResult = memoize((fixture: string) => {
    const text = readFileSync(join(directory, fixture), 'utf8');
    return validateText(text, formatOf(text, fixture), { edition: '0.9.0' });
  });
  const comparisons = [
    ...listFixtures(directory).map(({ fixture, verdict }): Comparison => {
      const agrees = verdicts[verdict]?.(getResult(fixture)) ?? false;
      return { measure: 'verdicts', agrees, expectation: verdict, fixture };
    }),
    ...readCitations(directory).flatMap((citation) => compareCitation(citation, getResult(citation.fixture))),
  ];
  for (const { fixture, expectation } of comparisons.filter(({ agrees }) => !agrees)) {
    console.log(escapeTerminalLine(`${fixture}: disagrees with "${expectation}"`));
    for (const { severity, rule, path } of getResult(fixture).diagnostics) {
      console.log(escapeTerminalLine(`  found ${severity} of ${rule} at ${toPointer(path)}`));
    }
  }
  for (const measure of measures) {
    const all = comparisons.filter((comparison) => comparison.measure === measure);
    console.log(`${measure}: ${all.filter(({ agrees }) => agrees).length} of ${all.length} agree`);
  }
  return comparisons.every(({ agrees }) => agrees);
}

function listFixtures(directory: string): { fixture: string; verdict: string }[] {
  const fixtures = readdirSync(directory)
    .filter((name) => Object.hasOwn(verdicts, name))
    .flatMap((verdict) =>
      readdirSync(join(directory, verdict)).map((name) => ({ fixture: `${verdict}/${name}`, verdict })),
    )
    .filter(({ fixture }) => /\.(json|ya?ml)$/.test(fixture));
  if (fixtures.length === 0) throw new Error(`${directory} contains no fixtures.`);
  return fixtures;
}

function readCitations(directory: string): Citation[] {
  const [, ...rows] = readFileSync(join(directory, 'citations.tsv'), 'utf8').split(/\r?\n/);
  return rows.filter(Boolean).map((row) => {
    const [rule = '', fixture = '', pointer = '', outcome = ''] = row.split('\t');
    return { rule, fixture, pointer, outcome };
  });
}

/** Compares the cited `outcome` with the rule's result, both for the document and at `pointer`. */
function compareCitation(
  { rule, fixture, pointer, outcome }: Citation,
  { diagnostics, results }: ValidationResult,
): Comparison[] {
  const ruleDiagnostics = diagnostics.filter((diagnostic) => diagnostic.rule === rule);
  const isInside = ({ path, relatedLocations = [] }: Diagnostic) =>
    [{ path }, ...relatedLocations].some((location) => isAtOrBelow(location.path, fromPointer(pointer)));
  const hasStatus = (expected: string) => results.some((result) => result.rule === rule && result.status === expected);

  const expectsNoDiagnostic = outcome === 'passes' || outcome === 'not-applicable';
  const matching = ruleDiagnostics.filter(({ severity }) => severity === outcome);
  const ruleAgrees = expectsNoDiagnostic ? hasStatus(outcome === 'passes' ? 'passed' : outcome) : matching.length > 0;
  const locationAgrees = expectsNoDiagnostic ? ruleAgrees && !ruleDiagnostics.some(isInside) : matching.some(isInside);
  return [
    { measure: 'cited rules', agrees: ruleAgrees, expectation: `${rule}: ${outcome}`, fixture },
    { measure: 'cited locations', agrees: locationAgrees, expectation: `${rule}: ${outcome} at ${pointer}`, fixture },
  ];
}
