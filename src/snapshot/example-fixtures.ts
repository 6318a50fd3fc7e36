import type { Fixture } from './record.js';
import type { CheckedExample, SnapshotRule } from './snapshot.js';

/** A rule of a snapshot, or of a catalog that has only records. */
export type ComparedRule = Pick<SnapshotRule, 'record'> & Partial<Pick<SnapshotRule, 'examples'>>;

export interface DeclaredExample {
  fixture: Fixture;
  /** Undefined in a catalog that has only records. */
  checked?: CheckedExample;
}

/** Pairs each example of `rule` with its fixture. An example from a Markdown code block has none, so one is derived. */
export function getDeclaredExamples({ record: { fixtures = [] }, examples = [] }: ComparedRule): DeclaredExample[] {
  if (examples.length <= fixtures.length)
    return fixtures.map((fixture, index) => ({ fixture, checked: examples[index] }));
  const remaining = fixtures.values();
  return examples.map((checked) => ({
    fixture: (checked.block ? undefined : remaining.next().value) ?? deriveFixture(checked),
    checked,
  }));
}

/** The title of `example`, or else its file and fragment. */
export function getExampleName({ fixture: { title, path, filename, pointer }, checked }: DeclaredExample): string {
  const codeBlock = checked?.block && checked.source && `${checked.source.file}:${checked.source.line}`;
  return title ?? codeBlock ?? `${path ?? filename ?? 'inline code'}${pointer ? ` at ${pointer}` : ''}`;
}

/** Its `code` is the digest of the text, which is enough to tell two examples apart. */
function deriveFixture(example: CheckedExample): Fixture {
  const { outcome, title, file, options, ruleOptions, languageOptions, settings, under } = example;
  return {
    outcome,
    title,
    filename: file.name,
    code: file.sha256,
    options,
    ruleOptions,
    languageOptions,
    settings,
    under,
  };
}
