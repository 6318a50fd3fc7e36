import type { LoadedExample, LoadedRule } from '../catalog/catalog.js';
import { isFailing } from '../snapshot/record.js';
import { createProblem, createWarning, type Problem, type SourceLocation } from '../support/problem.js';
import { quoteShellArgument } from '../support/text/shell.js';
import type { ExampleResult } from './example-results.js';
import { findAddedDiagnostics } from './fix-verdicts.js';
import { getFragmentRelation } from './fragment-relation.js';
import { describeMarkdownExample } from './markdown-verdicts.js';
import { describeDiagnostic, formatSeverity, type UnverifiedVerdict } from './verdicts.js';

const titles = {
  example: {
    wrong: 'example does not show what it claims',
    'could-not-check': 'example could not be checked',
    unconfirmed: 'example is unconfirmed',
  },
  fix: { wrong: 'fix does not pass', 'could-not-check': 'fix could not be checked', unconfirmed: 'fix is unconfirmed' },
} as const;

/** Converts a rule's verdicts to problems. With `strict`, an unconfirmed or missing example is an error. */
export function findExampleProblems(rule: LoadedRule, results: ExampleResult[], strict: boolean): Problem[] {
  const { id } = rule.record;
  const problems: Problem[] = [];
  const addProblem = (
    subject: keyof typeof titles,
    details: string[],
    { kind, hint }: UnverifiedVerdict,
    location: SourceLocation,
  ): void => {
    const create = kind === 'unconfirmed' && !strict ? createWarning : createProblem;
    const rerun = `Rerun with: rule-catalog check --rule ${quoteShellArgument(id)}`;
    problems.push(create(titles[subject][kind], details, `${hint} ${rerun}`, location));
  };

  for (const result of results) {
    const { example, verdict, fix } = result;
    if (verdict.kind !== 'verified')
      addProblem('example', describeExample(id, example, verdict.reason), verdict, example.locate());
    else problems.push(...findOtherRuleErrors(result));
    if (fix?.kind === 'verified') problems.push(...findFixSideEffects(result));
    else if (fix) {
      const name = example.fixture.fixed === undefined ? 'its inline fix' : example.fixed?.path;
      addProblem('fix', [`${id} should report nothing in ${name}`, fix.reason], fix, locateFix(example));
    }
  }
  if (strict && lacksExamples(rule)) {
    const hint = 'add one under "fixtures", or set "status: retired".';
    problems.push(createProblem('rule has no example', `Nothing shows that ${id} works.`, hint, rule.locate(['id'])));
  }
  return problems.map((problem) => ({ ...problem, rule: id }));
}

export function lacksExamples({ record, examples }: LoadedRule): boolean {
  return record.status !== 'retired' && !record.fixtures?.length && examples.length === 0;
}

function describeExample(id: string, example: LoadedExample, reason: string): string[] {
  const { markdown } = example;
  return markdown ? describeMarkdownExample(id, example, markdown, reason) : [describeClaim(id, example), reason];
}

function describeClaim(id: string, { fixture, file }: LoadedExample): string {
  const { outcome, pointer, lines } = fixture;
  const claim = isFailing(outcome)
    ? `report ${formatSeverity(outcome)}`
    : { passes: 'pass', 'not-applicable': 'be not applicable' }[outcome];
  const fragment = pointer || (lines && `${/\D/.test(lines) ? 'lines' : 'line'} ${lines}`);
  return `${id} should ${claim} ${fragment ? `at ${fragment} of` : 'in'} ${file.inline ? 'the inline ' : ''}${file.path}`;
}

function findOtherRuleErrors({ example, report }: ExampleResult): Problem[] {
  if (example.fixture.outcome !== 'passes' || !report) return [];
  return [...report.errorCounts.keys()].flatMap((otherId) => {
    const error = report.diagnostics
      .get(otherId)
      ?.find((diagnostic) => diagnostic.severity === 'error' && getFragmentRelation(diagnostic, example) === 'inside');
    if (!error) return [];
    const cause = `${otherId} reports ${describeDiagnostic(error, example)}`;
    const hint = 'readers copy passing examples, so correct this too.';
    return createWarning('passing example breaks another rule', cause, hint, example.locate());
  });
}

function findFixSideEffects({ example, report: before, fixReport: after }: ExampleResult): Problem[] {
  const { fixed } = example;
  if (!before || !after || !fixed) return [];
  return findAddedDiagnostics({ before, after }).map((diagnostic) => {
    const cause = `${diagnostic.rule} reports ${describeDiagnostic(diagnostic, { ...example, file: fixed })}`;
    const hint = 'readers copy fixes, so correct this too.';
    return createWarning('fix breaks another rule', cause, hint, locateFix(example));
  });
}

function locateFix({ fixture, locate }: LoadedExample): SourceLocation {
  return locate([fixture.fixed === undefined ? 'fixedCode' : 'fixed']);
}
