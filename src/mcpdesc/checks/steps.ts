import { compareText } from '../../support/text/format.js';
import { isFieldDefined } from '../mcp-types.js';
import { describeValue, formatDidYouMean, formatMcpVersions, quoteValue } from '../message-format.js';
import { type ProtocolVersion, subtractVersions } from '../protocol-versions.js';
import type { ElicitationStep, FormField, FormSchema, ResolvedElicitation } from '../resolved-document.js';
import { getEffectiveScope } from '../scopes.js';
import { defineCheck, type RuleReporter } from './check.js';
import { getFieldChoices } from './elicitations.js';
import { addContext, selectMember } from './subject.js';
import { reportMismatches } from './tool-examples.js';

const rule = 'mcpdesc.tool.interaction.elicitation-consistency';

const matchesDeclaration = defineCheck(
  rule,
  (context) => context.elicitationSteps,
  ({ value: step, tool: { elicitations = [] }, versions }, report) => {
    const { declaration: name } = step;
    if (name === undefined) return;
    const declaration = elicitations.find((elicitation) => elicitation.name === name);
    if (!declaration) {
      const suggestion = formatDidYouMean(name, new Set(elicitations.map((elicitation) => elicitation.name)));
      return report.error(
        ['declaration'],
        'unknown-elicitation',
        `The Tool declares no elicitation ${quoteValue(name)}.${suggestion}`,
      );
    }
    const uncovered = subtractVersions(versions, getEffectiveScope(declaration, versions));
    report.error(
      ['declaration'],
      'elicitation-out-of-scope',
      `This example applies to ${formatMcpVersions(uncovered)}, where ${quoteValue(name)} is not declared.`,
      uncovered,
    );
    compareRequest(step.request, declaration, report);
  },
);

const contentWhenAccepted = defineCheck(
  rule,
  (context) => context.elicitationSteps,
  ({ value: { request, response } }, report) => {
    const expected = request.mode === 'form' && response.action === 'accept';
    if (expected && !response.content) {
      report.error(
        ['response'],
        'missing-response-content',
        'An accepted form needs "content" with the user\'s answers.',
      );
    } else if (!expected && response.content) {
      const cause = request.mode === 'url' ? 'a URL elicitation' : `a form that ends in ${quoteValue(response.action)}`;
      report.error(
        ['response', 'content'],
        'unexpected-response-content',
        `The response to ${cause} has no "content". Remove it.`,
      );
    }
  },
);

const answersMatchForm = defineCheck(
  rule,
  (context) =>
    context.elicitationSteps.flatMap((step) => {
      const form = step.value.request.requestedSchema;
      if (!form || step.value.response.action !== 'accept') return [];
      return addContext(
        selectMember(step, 'response').flatMap((response) => selectMember(response, 'content')),
        { form },
      );
    }),
  ({ value: answers, form, path, versions }, report, { evaluator }) => {
    const evaluation = evaluator.evaluate(form, answers, { assertsFormats: true });
    if ('failureReason' in evaluation) report.skip();
    reportMismatches(evaluation, path, 'the requested form', report);
    for (const [name, answer] of Object.entries(answers)) {
      if (Object.hasOwn(form.properties, name)) continue;
      const invalidVersions = versions.filter((version) => !isAnswer(answer, version));
      report.error(
        [name],
        'invalid-form-answer',
        `In ${formatMcpVersions(invalidVersions)}, an answer to a form cannot be ${describeValue(answer)}.`,
        invalidVersions,
      );
    }
  },
);

const fileRoots = defineCheck(
  'mcp.root.uri.file-scheme',
  (context) => context.roots,
  ({ value: { uri } }, report) => {
    if (!uri.startsWith('file://'))
      report.error(
        ['uri'],
        'root-not-a-file-uri',
        `A root's URI must start with "file://", but it is ${quoteValue(uri)}.`,
      );
  },
);

export const stepChecks = [matchesDeclaration, contentWhenAccepted, answersMatchForm, fileRoots];

function compareRequest(
  request: ElicitationStep['request'],
  declaration: ResolvedElicitation,
  report: RuleReporter,
): void {
  const reportDifference = (field: string, declared: string) =>
    report.error(
      ['request', field],
      'elicitation-mismatch',
      `This step differs from the elicitation ${quoteValue(declaration.name)}, ${declared}.`,
    );
  if (request.mode !== declaration.mode) {
    reportDifference('mode', `whose mode is ${quoteValue(declaration.mode)}`);
  } else if (declaration.url !== undefined && request.url !== declaration.url) {
    reportDifference('url', `whose URL is ${quoteValue(declaration.url)}`);
  } else if (request.requestedSchema && declaration.requestedSchema) {
    const field = findDifferingField(request.requestedSchema, declaration.requestedSchema);
    if (field !== undefined)
      reportDifference(
        'requestedSchema',
        `in the field ${quoteValue(field)}. Both forms must ask for the same answers`,
      );
  }
}

/** Two forms are compatible if they accept the same values. Titles, descriptions and defaults may differ. */
function findDifferingField(a: FormSchema, b: FormSchema): string | undefined {
  const [constraintsA, constraintsB] = [getFieldConstraints(a), getFieldConstraints(b)];
  return [...constraintsA.keys(), ...constraintsB.keys()].find(
    (name) => constraintsA.get(name) !== constraintsB.get(name),
  );
}

function getFieldConstraints({ properties, required }: FormSchema): Map<string, string> {
  const requiredNames = new Set(required);
  const constraints = ['type', 'format', 'minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems'];
  const serializeConstraints = (name: string, field: FormField) =>
    JSON.stringify([
      requiredNames.has(name),
      getFieldChoices(field)?.toSorted(compareText),
      ...constraints.map((keyword) => field[keyword]),
    ]);
  return new Map(Object.entries(properties).map(([name, field]) => [name, serializeConstraints(name, field)]));
}

function isAnswer(answer: unknown, version: ProtocolVersion): boolean {
  if (!Array.isArray(answer)) return typeof answer !== 'object';
  return isFieldDefined('ElicitForm', 'multiSelect', version) && answer.every((item) => typeof item === 'string');
}
