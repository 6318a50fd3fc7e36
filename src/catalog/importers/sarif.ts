import { posix } from 'node:path';
import { getSarifRuleId, getSarifRules, parseSarif, type SarifLog, type SarifRule } from '../../sarif/log.js';
import { createProblem, getErrorMessage, ProblemError } from '../../support/problem.js';
import { formatFirstSchemaError } from '../../support/schema/validator.js';
import type { CatalogRoot } from '../catalog-root.js';
import type { ValidatorConfig } from '../config/config-schema.js';
import type { ImportedRule } from './imported-rule.js';
import { createRecordText, parseDocsUrl } from './record-text.js';

const maxLogBytes = 256 * 1024 * 1024;

/** What Spectral writes for a rule without a description. */
const placeholderDescription = 'No description.';

/** Imports each rule that the log at `path` describes or reports, except the ids that mean a file was not checked. */
export function importSarifRules(path: string, root: CatalogRoot, validator: ValidatorConfig): ImportedRule[] {
  const { runs } = readSarifLog(path, root);
  const reported = runs.flatMap((run) =>
    (run.results ?? []).map((result) => ({ id: getSarifRuleId(result, run) ?? '' })),
  );
  const rules = new Map<string, SarifRule>(
    [...reported, ...runs.flatMap(getSarifRules)].map((rule) => [rule.id, rule]),
  );
  for (const id of ['', ...(validator.syntaxErrorIds ?? []), ...(validator.fatalIds ?? [])]) rules.delete(id);
  if (rules.size === 0) {
    const hint = 'most linters list only the rules that fired, so create the log from files that violate many.';
    throw new ProblemError([
      createProblem('log names no rule', 'It has no rules and no results.', hint, { file: path }),
    ]);
  }
  return [...rules.values()].map((rule) => createRule(rule, rules));
}

export function readSarifLog(path: string, root: CatalogRoot): SarifLog {
  const createError = (cause: string): ProblemError => {
    const hint = 'save your linter’s SARIF 2.1.0 output, and name that file.';
    return new ProblemError([createProblem('not a SARIF log', cause, hint, { file: path })]);
  };
  const file = root.find(path);
  if (!file) throw createError(`"${path}" does not exist.`);
  const text = root.readNormalized(file, maxLogBytes);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw createError(getErrorMessage(error));
  }
  const log = parseSarif(value);
  if (log.errors) throw createError(`In it, ${formatFirstSchemaError(log.errors)}.`);
  return log.value;
}

function createRule(rule: SarifRule, rules: Map<string, SarifRule>): ImportedRule {
  const { id, name, helpUri = '', shortDescription, fullDescription, help, deprecatedIds = [] } = rule;
  const summary = shortDescription?.text === placeholderDescription ? undefined : shortDescription?.text;
  const markdown = help?.markdown ?? fullDescription?.markdown ?? fullDescription?.text ?? help?.text;
  const aliases = deprecatedIds.filter((formerId) => !rules.has(formerId));
  // A URL with an anchor leads to a page that describes many rules.
  const linkedName = helpUri.includes('#') ? '' : posix.basename(helpUri.replace(/(\.html|\.md)?(\?.*)?$/, ''));
  return {
    record: {
      id,
      ...createRecordText(name || id, summary),
      aliases: aliases.length > 0 ? aliases : undefined,
      docsUrl: parseDocsUrl(helpUri),
    },
    docsNames: [name ?? '', linkedName].filter(Boolean),
    markdown: (markdown !== summary && markdown?.trim()) || undefined,
  };
}
