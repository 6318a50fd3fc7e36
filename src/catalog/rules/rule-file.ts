import type { ErrorObject } from 'ajv';
import { isMap } from 'yaml';
import {
  type Fixture,
  FixtureSchema,
  RuleListSchema,
  RuleRecordSchema,
  type UncheckedRequirement,
} from '../../snapshot/record.js';
import { collectProblems, createProblem, type Problem } from '../../support/problem.js';
import { defineObject, optional } from '../../support/schema/parts.js';
import * as Type from '../../support/schema/type-builder.js';
import { createSchemaValidator } from '../../support/schema/validator.js';
import { createYamlOutline, followPath } from '../../support/text/outline.js';
import { fromPointer, type Path } from '../../support/text/pointer.js';
import type { LoadedExample, LoadedRule } from '../catalog.js';
import { toPosixPath } from '../catalog-root.js';
import type { Locate } from '../locate.js';
import { createSchemaProblems } from '../yaml/schema-problems.js';
import { readTypedValue } from '../yaml/typed-value.js';
import type { YamlFile } from '../yaml/yaml-file.js';
import { normalizeFixture, normalizeRecord } from './normalize.js';

/** The parsed contents of one rule file, before checks across files. */
export interface RuleFile {
  text: string;
  allowsOverrides: boolean;
  records: ParsedRecord[];
  unchecked: { requirement: UncheckedRequirement; locate: Locate }[];
  problems: Problem[];
}

export interface ParsedRecord extends Pick<LoadedRule, 'record' | 'origin' | 'locate'> {
  /** The well-formed entries of `fixtures`. */
  fixtures: {
    fixture: Fixture;
    locate: Locate;
    source: LoadedExample['source'];
    /** `fixture.options`, with numbers such as `3.10` as their source text. Only set if the options contain a digit. */
    spelledOptions?: unknown;
  }[];
  /** The first line of `description`, if that is a literal block scalar and so keeps its lines. */
  descriptionLine?: number;
  /** True if the record has no `title`, which is valid only if it overrides an imported rule. */
  lacksTitle?: boolean;
  /** Documentation that the linter itself supplies. */
  markdown?: string;
  /** Overrides the config's `exampleFilename` for this rule. */
  exampleFilename?: string;
}

const validateRecord = createSchemaValidator(RuleRecordSchema);
const validateFixture = createSchemaValidator(FixtureSchema);
// Records are validated one by one, so that an invalid record does not hide the others from later checks.
const validateList = createSchemaValidator(
  defineObject({ ...RuleListSchema.properties, rules: optional(Type.Array(Type.Unknown())) }),
);

/** With `allowsOverrides`, a record may omit `title`. */
export function readRuleFile(file: YamlFile, allowsOverrides = false): RuleFile {
  const contents: RuleFile = { text: file.text, allowsOverrides, records: [], unchecked: [], problems: [] };
  collectProblems(contents.problems, () => parseRuleFile(contents, file));
  return contents;
}

function parseRuleFile({ records, unchecked, problems, allowsOverrides }: RuleFile, file: YamlFile): void {
  const document = file.parse();
  const isList = isMap(document.contents) && (document.has('rules') || document.has('uncheckedRequirements'));
  const schema = isList ? RuleListSchema : RuleRecordSchema;
  const value = readTypedValue(file, document, schema);
  if (value === null) return;
  if (Array.isArray(value)) {
    const hint = 'put the line "rules:" above the list.';
    problems.push(createProblem('rule file is a bare list', 'A file holds one rule, or "rules".', hint, file.locate()));
    return;
  }

  const outline = createYamlOutline(document);
  let spelledValue: unknown;
  const readSpelled = (path: Path): unknown => {
    spelledValue ??= readTypedValue(file, document, schema, true);
    return path.reduce<unknown>((parent, key) => Object(parent)[key], spelledValue);
  };
  const getSource = (path: Path): LoadedExample['source'] => ({
    file: file.name,
    line: file.getLocation(followPath(outline, path).outline.value.start).line,
  });
  const add = (rawValue: unknown, base: Path): void => {
    const lacksTitle =
      allowsOverrides && Object.hasOwn(Object(rawValue), 'id') && !Object.hasOwn(Object(rawValue), 'title');
    const record = parseRecord(
      lacksTitle ? { title: 'Untitled', ...Object(rawValue) } : rawValue,
      file,
      base,
      problems,
      { readSpelled, getSource },
    );
    if (!record) return;
    const { start } = followPath(outline, [...base, 'description']).outline.value;
    const descriptionLine = file.text[start] === '|' ? file.getLocation(start).line + 1 : undefined;
    records.push({ ...record, origin: getSource(base), descriptionLine, lacksTitle });
  };
  if (!isList) {
    add(value, []);
    return;
  }
  let list = validateList(value);
  if (list.errors) {
    problems.push(...createSchemaProblems(list.errors, file));
    list = validateList(omitInvalidFields(value, list.errors));
  }
  if (list.errors) return;
  for (const [index, rawValue] of (list.value.rules ?? []).entries()) add(rawValue, ['rules', index]);
  for (const [index, requirement] of (list.value.uncheckedRequirements ?? []).entries()) {
    unchecked.push({
      requirement: { ...requirement, location: toPosixPath(requirement.location) },
      locate: createLocate(file, ['uncheckedRequirements', index]),
    });
  }
}

/** Reports the invalid fields of a record, and returns its valid fields for further checks. */
function parseRecord(
  rawValue: unknown,
  file: YamlFile,
  base: Path,
  problems: Problem[],
  { readSpelled, getSource }: { readSpelled(path: Path): unknown; getSource(path: Path): LoadedExample['source'] },
): Omit<ParsedRecord, 'origin'> | undefined {
  let validation = validateRecord(rawValue);
  if (validation.errors) {
    problems.push(...createSchemaProblems(validation.errors, file, base));
    validation = validateRecord({ title: 'Untitled', ...omitInvalidFields(rawValue, validation.errors) });
  }
  if (validation.errors) return undefined;

  const entries: unknown = Reflect.get(Object(rawValue), 'fixtures');
  const fixtures = (Array.isArray(entries) ? entries : []).flatMap((entry, index) => {
    const fixture = validateFixture(entry);
    if (fixture.errors) return [];
    const path = [...base, 'fixtures', index];
    const hasDigit = /\d/.test(JSON.stringify(fixture.value.options ?? null));
    const spelledOptions = hasDigit ? readSpelled([...path, 'options']) : undefined;
    return [
      {
        fixture: normalizeFixture(fixture.value),
        locate: createLocate(file, path),
        source: getSource(path),
        spelledOptions,
      },
    ];
  });
  return { record: normalizeRecord(validation.value), locate: createLocate(file, base), fixtures };
}

function omitInvalidFields(value: unknown, errors: ErrorObject[]): object {
  const invalid = new Set(
    errors.map(({ instancePath, params }) => fromPointer(instancePath)[0] ?? params.additionalProperty),
  );
  return Object.fromEntries(Object.entries(Object(value)).filter(([name]) => !invalid.has(name)));
}

function createLocate(file: YamlFile, base: Path): Locate {
  return (path = []) => file.locate([...base, ...path]);
}
