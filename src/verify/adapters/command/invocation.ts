import type { Example } from '../../../snapshot/result.js';
import type { LinterCommand } from './linter-command.js';

/** The arguments and environment of a call, without its files. Examples with equal invocations can share a call. */
export interface Invocation {
  args: string[];
  env: Record<string, string | undefined>;
}

type InvocationSettings = Pick<LinterCommand, 'args' | 'dimensions' | 'optionsAsFlags' | 'formatRuleOptions'>;

export function createInvocation(
  { options, under, rule, ruleOptions }: Example,
  linter: InvocationSettings,
): Invocation {
  const placeholders = new Map([['rule', rule], ...linter.dimensions.map((key) => [key, under?.[key]] as const)]);
  return {
    args: [
      ...linter.args.flatMap((argument) => substitutePlaceholders(argument, placeholders)),
      ...(ruleOptions === undefined ? [] : (linter.formatRuleOptions?.(ruleOptions) ?? [])),
      ...formatOptions(options, linter),
    ],
    env: {
      RULE_CATALOG_OPTIONS: JSON.stringify(options),
      RULE_CATALOG_RULE_OPTIONS: JSON.stringify(ruleOptions),
      RULE_CATALOG_UNDER: JSON.stringify(under),
    },
  };
}

/** Keeps a file name such as `-x.js` or `@list.py` from being parsed as an option. */
export function formatFileArgument({ path }: Example): string {
  return /^[\w.]/.test(path) ? path : `./${path}`;
}

/** Omits the argument if one of its placeholders has no value. */
function substitutePlaceholders(argument: string, values: Map<string, string | undefined>): string[] {
  let result = argument;
  for (const [name, value] of values) {
    if (!argument.includes(`{${name}}`)) continue;
    if (value === undefined) return [];
    result = result.replaceAll(`{${name}}`, () => value);
  }
  return [result];
}

function formatOptions(options: unknown, { optionsAsFlags }: InvocationSettings): string[] {
  if (options === undefined || options === null) return [];
  if (Array.isArray(options)) return options.map(formatValue);
  if (!optionsAsFlags) return [];
  if (typeof options !== 'object') return [formatValue(options)];
  return Object.entries(options).flatMap(([name, values]) =>
    [values].flat().map((value) => (value === true ? `--${name}` : `--${name}=${formatValue(value)}`)),
  );
}

function formatValue(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
