import { UriMatcher, type VariableBindings } from './matcher.js';
import { listVariables, type TemplateVariable, type UriTemplate } from './parser.js';

/**
 * Repeated variables make the search exponential. An attempt costs up to the URI's length squared for each variable.
 */
const maxStepCount = 50_000_000;

/** Whether some variable values expand `template` to `uri`. Undefined if a repeated variable makes that undecidable. */
export function isTemplateExpansion(template: UriTemplate, uri: string): boolean | undefined {
  const variables = listVariables(template);
  const repeated = [...Map.groupBy(variables, ({ name }) => name).values()].filter((uses) => uses.length > 1);
  // The matcher cannot compare an exploded value with a plain one, or an escaped `%` with an unescaped one.
  const comparable = uri.includes('%25') ? [] : repeated.filter((uses) => !uses.some(({ explode }) => explode));
  let remainingAttempts = maxStepCount / (variables.length * uri.length ** 2);

  const search = ([variable, ...rest]: TemplateVariable[], values: VariableBindings): boolean | undefined => {
    const matcher = new UriMatcher(template, uri, values);
    if (!matcher.isMatch) return false;
    if (!variable) return comparable.length === repeated.length || undefined;
    for (const value of matcher.listCandidates(variable)) {
      if (--remainingAttempts < 0) return undefined;
      const verdict = search(rest, new Map(values).set(variable.name, value));
      if (verdict !== false) return verdict;
    }
    return false;
  };
  return search(comparable.map(getLongestOccurrence), new Map());
}

/** Returns the occurrence with the longest prefix of the value. */
function getLongestOccurrence(uses: TemplateVariable[]): TemplateVariable {
  return uses.reduce((best, use) => ((use.prefix ?? Infinity) > (best.prefix ?? Infinity) ? use : best));
}
