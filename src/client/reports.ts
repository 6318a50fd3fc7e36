import {
  getSarifRuleId,
  getSarifRules,
  isSarifLike,
  parseSarif,
  type SarifResult,
  type SarifRun,
} from '../sarif/log.js';
import { completeRuleDescriptor } from '../sarif/rule-descriptor.js';
import { toArtifactUri } from '../sarif/writer.js';
import { createProblem, ProblemError } from '../support/problem.js';
import * as Type from '../support/schema/type-builder.js';
import { createSchemaValidator, formatFirstSchemaError, type SchemaValidation } from '../support/schema/validator.js';
import { findRule, type RulePages, ruleUrl } from './links.js';

export interface LinkedReport<Report> {
  report: Report;
  /** The rules that were reported but are not in the catalog. */
  unknown: string[];
}

const LinkableResultSchema = Type.Object({
  diagnostics: Type.Array(Type.Object({ rule: Type.Optional(Type.String()), helpUri: Type.Optional(Type.String()) })),
});
const parseResult = createSchemaValidator(LinkableResultSchema);

export interface LinkOptions {
  /** The file, relative to the repository, at which to place a SARIF result that has no location. */
  defaultFile?: string;
}

/**
 * Returns a copy of a SARIF log, a validation result or a list of results, with links to the pinned pages. A SARIF rule
 * gets `helpUri`, the link in `help`, and any missing description. A diagnostic gets `helpUri`.
 */
export function linkReport<Report>(
  catalog: RulePages,
  original: Report,
  { defaultFile }: LinkOptions = {},
): LinkedReport<Report> {
  const report = structuredClone(original);
  const unknown = new Set<string>();
  const findPageUrl = (id: string) => {
    const url = ruleUrl(catalog, id);
    if (!url) unknown.add(id);
    return url;
  };

  if (isSarifLike(report)) {
    for (const run of requireValid(parseSarif(report), 'SARIF 2.1.0').runs) {
      linkRun(catalog, run, findPageUrl);
      if (defaultFile !== undefined) for (const result of run.results ?? []) ensureLocation(result, defaultFile);
    }
  } else {
    for (const result of [report].flat()) {
      for (const diagnostic of requireValid(parseResult(result), 'a validation result').diagnostics) {
        const helpUri = diagnostic.rule && findPageUrl(diagnostic.rule);
        if (helpUri) diagnostic.helpUri = helpUri;
      }
    }
  }
  return { report, unknown: [...unknown] };
}

function linkRun(catalog: RulePages, run: SarifRun, findPageUrl: (id: string) => string | undefined): void {
  const described = new Set(getSarifRules(run).map(({ id }) => id));
  for (const result of run.results ?? []) {
    const id = getSarifRuleId(result, run);
    if (id === undefined || !findPageUrl(id) || described.has(id) || !run.tool) continue;
    // SARIF has links only on a rule's descriptor. Appending one shifts no `ruleIndex`.
    run.tool.driver.rules ??= [];
    run.tool.driver.rules.push({ id });
    described.add(id);
  }
  for (const descriptor of getSarifRules(run)) {
    const record = findRule(catalog, descriptor.id)?.record;
    const documentation = record && { ...record, helpUri: ruleUrl(catalog, descriptor.id) };
    if (documentation) Object.assign(descriptor, completeRuleDescriptor(descriptor, documentation));
  }
}

/** GitHub code scanning rejects a whole log if one result lacks a file, and requires a region. */
function ensureLocation(result: SarifResult, defaultFile: string): void {
  const [first = {}, ...others] = result.locations ?? [];
  first.physicalLocation ??= {};
  first.physicalLocation.artifactLocation ??= { uri: toArtifactUri(defaultFile) };
  first.physicalLocation.region ??= { startLine: 1 };
  result.locations = [first, ...others];
}

function requireValid<Value>(validation: SchemaValidation<Value>, format: string): Value {
  if (!validation.errors) return validation.value;
  const details = `Read as ${format}, ${formatFirstSchemaError(validation.errors)}.`;
  const hint = 'give a SARIF log with "runs", or result JSON with "diagnostics".';
  throw new ProblemError([createProblem('report has another format', details, hint)]);
}
