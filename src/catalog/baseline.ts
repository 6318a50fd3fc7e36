import { join } from 'node:path';
import { stringify } from 'safe-stable-stringify';
import type { Static } from 'typebox';
import writeFileAtomic from 'write-file-atomic';
import { computeSha256 } from '../snapshot/digest.js';
import type { Fixture } from '../snapshot/record.js';
import { createProblem, ProblemError, type SourceLocation } from '../support/problem.js';
import { defineEnum, defineObject, defineText } from '../support/schema/parts.js';
import * as Type from '../support/schema/type-builder.js';
import { createSchemaValidator } from '../support/schema/validator.js';
import { compareText } from '../support/text/format.js';
import type { CatalogRoot } from './catalog-root.js';
import type { SourceFile } from './examples/source-file.js';
import { limits } from './limits.js';
import { createSchemaProblems } from './yaml/schema-problems.js';
import { readTypedValue } from './yaml/typed-value.js';
import { YamlFile } from './yaml/yaml-file.js';

export const baselineFileName = 'rule-catalog.baseline.json';

const BaselineEntrySchema = defineObject({
  rule: defineText('The id of the example’s rule.'),
  digest: defineText('Identifies the example by its text, claim and options, and not by its location.', {
    pattern: '^[0-9a-f]{16}$',
    expected: '16 hexadecimal digits',
  }),
  verdict: defineEnum(['failed', 'unconfirmed'], 'An entry for an unconfirmed example does not excuse a failure.'),
});

export const BaselineSchema = defineObject(
  { formatVersion: Type.Literal(1), examples: Type.Array(BaselineEntrySchema) },
  { title: baselineFileName },
);

export type BaselineEntry = Static<typeof BaselineEntrySchema>;

export interface Baseline {
  entries: BaselineEntry[];
  locateEntry(index: number): SourceLocation;
}

const validateBaseline = createSchemaValidator(BaselineSchema);

/** Returns undefined if the catalog has no baseline file. */
export function readBaseline(root: CatalogRoot): Baseline | undefined {
  const path = root.find(baselineFileName);
  if (!path) return undefined;
  const file = new YamlFile(baselineFileName, root.readNormalized(path, limits.ruleFileBytes));
  const { examples } = parseStrictJson(file.text) ?? parseLeniently(file);
  return { entries: examples, locateEntry: (index) => file.locate(['examples', index]) };
}

/** Writes one entry per line, sorted and without duplicates, so that changes on two branches merge. */
export async function writeBaseline(directory: string, entries: BaselineEntry[]): Promise<void> {
  const lines = entries.map(
    ({ rule, digest, verdict }) =>
      `    { "rule": ${JSON.stringify(rule)}, "digest": "${digest}", "verdict": "${verdict}" }`,
  );
  const sorted = [...new Set(lines)].sort(compareText).join(',\n');
  const examples = sorted ? `[\n${sorted}\n  ]` : '[]';
  await writeFileAtomic(join(directory, baselineFileName), `{\n  "formatVersion": 1,\n  "examples": ${examples}\n}\n`);
}

/** `files` are the example's file and, for an entry about its fix, the fixed file. Line endings do not count. */
export function computeExampleDigest(fixture: Fixture, files: SourceFile[]): string {
  const { outcome, pointer, lines, options, ruleOptions, under } = fixture;
  const texts = files.map(({ text }) => text.replaceAll('\r\n', '\n'));
  return computeSha256(stringify([texts, outcome, pointer, lines, options, ruleOptions, under])).slice(0, 16);
}

/** Returns undefined unless `text` is valid as plain JSON, which parses many times faster than with the YAML parser. */
function parseStrictJson(text: string): Static<typeof BaselineSchema> | undefined {
  try {
    const validation = validateBaseline(JSON.parse(text));
    return validation.errors ? undefined : validation.value;
  } catch {
    return undefined;
  }
}

/** Accepts what a rule file may contain, such as comments, and throws a `ProblemError` with a location. */
function parseLeniently(file: YamlFile): Static<typeof BaselineSchema> {
  const hint = 'restore it from version control, or write it again with "rule-catalog check --update-baseline".';
  const conflictOffset = file.text.search(/^<{7} /m);
  if (conflictOffset >= 0) {
    const cause = 'It has an unresolved merge conflict.';
    throw new ProblemError([createProblem('invalid baseline', cause, hint, file.getLocation(conflictOffset))]);
  }
  const validation = validateBaseline(readTypedValue(file, file.parse(), BaselineSchema));
  if (validation.errors) {
    const [problem] = createSchemaProblems(validation.errors.slice(0, 1), file);
    throw new ProblemError([
      { ...createProblem('', [], hint, { file: baselineFileName }), ...problem, title: 'invalid baseline', hint },
    ]);
  }
  return validation.value;
}
