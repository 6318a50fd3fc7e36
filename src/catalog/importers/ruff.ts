import { execa } from 'execa';
import type { Static } from 'typebox';
import { createProblem, exitCodes, getErrorMessage, ProblemError } from '../../support/problem.js';
import { defineMap, optional } from '../../support/schema/parts.js';
import * as Type from '../../support/schema/type-builder.js';
import { createSchemaValidator, formatFirstSchemaError } from '../../support/schema/validator.js';
import type { ValidatorConfig } from '../config/config-schema.js';
import type { ImportedRule } from './imported-rule.js';

const nullableText = optional(Type.Union([Type.String(), Type.Null()]));
const RuleSchema = Type.Object({
  name: Type.String(),
  code: nullableText,
  linter: nullableText,
  category: nullableText,
  fix_availability: nullableText,
  explanation: nullableText,
  preview: optional(Type.Boolean()),
  status: optional(defineMap(Type.Object({ since: nullableText }))),
});
const parseRules = createSchemaValidator(Type.Array(RuleSchema, { minItems: 1 }));

const listArguments = ['rule', '--all', '--output-format', 'json'];

export async function importRuffRules(root: string, validator: ValidatorConfig): Promise<ImportedRule[]> {
  const output = await runRuff(listArguments, root, validator);
  const parsed = parseRules(parseJson(output));
  if (parsed.errors) {
    const cause = `In the output of "ruff ${listArguments.join(' ')}", ${formatFirstSchemaError(parsed.errors)}.`;
    throw new ProblemError([createProblem('rule list is malformed', cause, 'upgrade Ruff.')]);
  }
  const ids = new Set(parsed.value.flatMap(({ code }) => code ?? []));
  return parsed.value.map((rule) => createRule(rule, ids));
}

/** Starts Ruff as `validator.command` does, up to its `check` subcommand. Returns stdout. */
export async function runRuff(args: string[], root: string, { command = [] }: ValidatorConfig): Promise<string> {
  const [program = 'ruff', ...leadingArguments] = command.slice(0, Math.max(command.indexOf('check'), 0));
  try {
    const options = { cwd: root, preferLocal: true, maxBuffer: 2 ** 26, timeout: 120_000 };
    return (await execa(program, [...leadingArguments, ...args], options)).stdout;
  } catch (error) {
    const problem =
      Object(error).code === 'ENOENT'
        ? createProblem(
            'linter is not installed',
            `"${program}" was not found on PATH.`,
            'install it: pip install ruff',
          )
        : createProblem('linter failed', getErrorMessage(error).trim(), 'run that command to see its full output.');
    throw new ProblemError([problem], exitCodes.couldNotRun);
  }
}

function createRule(rule: Static<typeof RuleSchema>, ids: Set<string>): ImportedRule {
  const { name, code, linter, category, explanation, preview, status = {} } = rule;
  const id = code ?? name;
  const { Stable, Preview, Deprecated, Removed } = status;
  const notice = explanation?.split(/^## /m).find((section) => /^(Remov|Deprecat)/.test(section)) ?? '';
  const successors = [...notice.matchAll(/\[`?([A-Z]+\d+)`?\]/g)]
    .flatMap(([, other = '']) => (other !== id && ids.has(other) ? [other] : []))
    .map((other) => ({ id: other }));
  const settings = [...(preview ? ['preview = true'] : []), `extend-select = [${JSON.stringify(id)}]`];
  return {
    record: {
      id,
      title: name,
      // In preview mode, Ruff reports a rule under its name.
      aliases: code && !Removed ? [name] : undefined,
      owner: linter || undefined,
      kind: category || undefined,
      status: Removed && 'retired',
      replacedBy: Removed && successors[0]?.id,
      keywords: preview ? ['preview'] : undefined,
      fixable: ['Always', 'Sometimes'].includes(rule.fix_availability ?? '') || undefined,
      deprecated: Deprecated && {
        since: Deprecated.since ?? undefined,
        replacedBy: successors.length > 0 ? successors : undefined,
      },
      since: (Stable ?? Preview)?.since?.replace(/^v/, '') || undefined,
      docsUrl: `https://docs.astral.sh/ruff/rules/${name}/`,
      usage: Removed ? undefined : { language: 'toml', code: ['[tool.ruff.lint]', ...settings].join('\n') },
    },
    docsNames: [name],
    markdown: explanation ?? undefined,
    exampleFilename: hasOnlyTomlBlocks(explanation ?? '') ? 'pyproject.toml' : undefined,
  };
}

/** Ruff checks a TOML file only under the name of a config file. Beside Python blocks, TOML shows settings. */
function hasOnlyTomlBlocks(explanation: string): boolean {
  return new Set(explanation.match(/(?<=^```)\w+/gm)).symmetricDifference(new Set(['toml'])).size === 0;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
