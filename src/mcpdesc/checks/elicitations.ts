import { formatCount } from '../../support/text/format.js';
import type { Path } from '../../support/text/pointer.js';
import { findDuplicates } from '../json.js';
import { formatDidYouMean, quoteValue } from '../message-format.js';
import { subtractVersions } from '../protocol-versions.js';
import type { FormField, FormSchema } from '../resolved-document.js';
import { requireFeature } from './availability.js';
import { defineCheck, type RuleReporter, type ValidationContext } from './check.js';
import { legacyVersions } from './scopes.js';
import { type Subject, selectMember } from './subject.js';

const ranges = [
  ['minimum', 'maximum'],
  ['minLength', 'maxLength'],
  ['minItems', 'maxItems'],
] as const;

const uniqueNames = defineCheck(
  'mcpdesc.elicitation.name-unique',
  (context) => context.primitives.flatMap((primitive) => selectMember(primitive, 'elicitations')),
  ({ value: elicitations }, report) => {
    for (const { name, index } of findDuplicates(elicitations.map((elicitation) => elicitation.name))) {
      report.error([index, 'name'], 'duplicate-elicitation', `The elicitation ${quoteValue(name)} is declared twice.`);
    }
  },
);

const modeAvailable = defineCheck(
  'mcp.elicitation.protocol-version',
  (context) => [
    // The specification leaves declarations unchecked for the legacy versions. A step must be valid in them too.
    ...context.elicitations.map((elicitation) => ({
      ...elicitation,
      versions: subtractVersions(elicitation.versions, legacyVersions),
    })),
    ...getStepRequests(context),
  ],
  ({ value: { mode }, versions }, report) =>
    requireFeature(
      { type: 'ElicitMode', field: mode, path: ['mode'], name: `Elicitation in ${mode} mode` },
      versions,
      report,
    ),
);

const vocabulary = defineCheck(
  'mcp.elicitation.form-schema.protocol-shape',
  getForms,
  ({ value: form, versions }, report) => {
    const requireFormFeature = (field: string, path: Path, name?: string) =>
      requireFeature({ type: 'ElicitForm', field, path, name }, versions, report);
    if (form.$schema !== undefined) requireFormFeature('$schema', ['$schema']);
    for (const [name, field] of Object.entries(form.properties)) {
      const createPath = (keyword: string) => ['properties', name, keyword];
      if (field.type === 'array') requireFormFeature('multiSelect', createPath('type'), 'A multi-select field');
      if (field.oneOf) requireFormFeature('titledEnum', createPath('oneOf'), 'A choice written with "oneOf"');
      if (field.default !== undefined && field.type !== 'boolean')
        requireFormFeature('nonBooleanDefault', createPath('default'), `A default for a field of type "${field.type}"`);
    }
  },
);

const consistency = defineCheck(
  'mcpdesc.elicitation.form-schema.consistency',
  getForms,
  ({ value: { properties, required = [] } }, report) => {
    const names = new Set(Object.keys(properties));
    for (const [index, name] of required.entries()) {
      if (names.has(name)) continue;
      report.error(
        ['required', index],
        'unknown-required-field',
        `${quoteValue(name)} is required, but the form has no such field.${formatDidYouMean(name, names)}`,
      );
    }
    for (const [name, field] of Object.entries(properties)) checkField(field, ['properties', name], report);
  },
);

export const elicitationChecks = [uniqueNames, modeAvailable, vocabulary, consistency];

/** Returns the allowed values of a single-select or multi-select field. */
export function getFieldChoices({ enum: values, oneOf, items }: FormField): string[] | undefined {
  return values ?? items?.enum ?? (oneOf ?? items?.anyOf)?.map((option) => option.const);
}

function getStepRequests({ elicitationSteps }: ValidationContext) {
  return elicitationSteps.flatMap((step) => selectMember(step, 'request'));
}

function getForms(context: ValidationContext): Subject<FormSchema>[] {
  const parents: Subject<{ requestedSchema?: FormSchema }>[] = [...context.elicitations, ...getStepRequests(context)];
  return parents.flatMap((parent) => selectMember(parent, 'requestedSchema'));
}

function checkField(field: FormField, path: Path, report: RuleReporter): void {
  for (const [lower, upper] of ranges) {
    if (!(Number(field[lower]) > Number(field[upper]))) continue;
    report.error(
      [...path, lower],
      'empty-range',
      `"${lower}" is ${field[lower]} and "${upper}" is ${field[upper]}, so no value is valid.`,
    );
  }
  const choices = getFieldChoices(field);
  if (!choices) return;
  if (field.enumNames && field.enumNames.length !== choices.length) {
    const message = `"enumNames" has ${formatCount(field.enumNames.length, 'name')} for ${formatCount(choices.length, 'value')}. Give each value one name.`;
    report.error([...path, 'enumNames'], 'enum-names-mismatch', message);
  }
  const offered = new Set(choices);
  for (const [index, value] of [field.default ?? []].flat().map(String).entries()) {
    if (offered.has(value)) continue;
    const steps = Array.isArray(field.default) ? ['default', index] : ['default'];
    report.error(
      [...path, ...steps],
      'default-not-offered',
      `The default ${quoteValue(value)} is not one of the field's choices.${formatDidYouMean(value, offered)}`,
    );
  }
}
