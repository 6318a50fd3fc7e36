import { createProblem, type Problem } from '../../support/problem.js';
import type { Path } from '../../support/text/pointer.js';
import { formatSuggestion } from '../yaml/schema-problems.js';
import type { ParsedRecord } from './rule-file.js';

interface RuleName {
  name: string;
  rule: ParsedRecord;
  path: Path;
}

/** Reports duplicate ids and aliases, and unknown successors. */
export function checkRuleIdentities(rules: ParsedRecord[]): Problem[] {
  const problems: Problem[] = [];
  const names = new Map<string, RuleName>();

  for (const ruleName of [...rules.map(getIdName), ...rules.flatMap(getAliasNames)]) {
    const previous = names.get(ruleName.name);
    if (previous) {
      problems.push(createDuplicateProblem(ruleName, previous));
      continue;
    }
    names.set(ruleName.name, ruleName);
  }

  for (const { record, locate } of rules) {
    const { replacedBy, id } = record;
    if (replacedBy === undefined || (names.get(replacedBy)?.rule.record.id ?? id) !== id) continue;
    const others = [...names.keys()].filter((name) => name !== replacedBy);
    const hint = formatSuggestion(replacedBy, others, 'name the rule that replaces it, or remove the field.');
    problems.push(
      createProblem(
        'unknown successor',
        `"${replacedBy}" is not another rule of this catalog.`,
        hint,
        locate(['replacedBy']),
      ),
    );
  }
  return problems;
}

function getIdName(rule: ParsedRecord): RuleName {
  return { name: rule.record.id, rule, path: ['id'] };
}

function getAliasNames(rule: ParsedRecord): RuleName[] {
  return (rule.record.aliases ?? []).map((name, index) => ({ name, rule, path: ['aliases', index] }));
}

function createDuplicateProblem({ name, rule, path }: RuleName, previous: RuleName): Problem {
  const role = previous.path[0] === 'id' ? 'the id of the rule' : `an alias of ${previous.rule.record.id}`;
  return createProblem(
    path[0] === 'id' ? 'duplicate id' : 'duplicate alias',
    `"${name}" is already ${role} at ${formatLocation(previous)}.`,
    'an id or alias names one rule. Rename or remove one of the two.',
    rule.locate(path),
  );
}

function formatLocation({ rule, path }: RuleName): string {
  const { file, line } = rule.locate(path);
  return `${file}:${line}`;
}
