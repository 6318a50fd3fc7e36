import { findConfigFile } from '../../catalog/catalog-root.js';
import type { RuleDocumentation } from '../../sarif/rule-descriptor.js';
import { createSarifLog } from '../../sarif/writer.js';
import { toRepositoryPath } from '../../support/git.js';
import type { Problem } from '../../support/problem.js';
import { createAnnotations } from './annotation.js';

const catalogRuleId = 'rule-catalog';

/** A SARIF log with one result for each problem, under the id of its rule. A problem with no file is at the config. */
export function formatSarif(problems: Problem[], root: string): string {
  const configFile = toRepositoryPath(root, findConfigFile(root));
  const entries = createAnnotations(problems, root).map(
    ({ rule = catalogRuleId, file = configFile, title, body, ...rest }) => ({
      ...rest,
      rule,
      file,
      message: `${title}\n${body}`,
    }),
  );
  return JSON.stringify(createSarifLog({ name: 'rule-catalog', describeRule }, entries), undefined, 2);
}

function describeRule(id: string): RuleDocumentation {
  const summary = 'Run `rule-catalog check` to reproduce the problem. Its message ends with a hint for the fix.';
  return {
    title: id === catalogRuleId ? 'Problem in the rule catalog' : `Problem in the documentation of ${id}`,
    summary,
  };
}
