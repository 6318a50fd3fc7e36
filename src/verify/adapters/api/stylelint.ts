import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Config, LinterOptions, LintResult, PublicApi, Warning } from 'stylelint';
import { resolveImport } from '../../../catalog/importers/plugins/packages.js';
import { importPlugin } from '../../../catalog/importers/plugins/plugin-module.js';
import { importStylelint } from '../../../catalog/importers/plugins/stylelint.js';
import type { Diagnostic } from '../../../snapshot/result.js';
import type { AdapterFailure, AdapterResult } from '../adapter.js';
import type { ApiLinter, LintTask, WorkerSettings } from './protocol.js';
import { convertPosition, createResult, findAddedDiagnostics, getDiagnosticKey } from './results.js';

const cliOptions = {
  config: { type: 'string', short: 'c' },
  'custom-syntax': { type: 'string' },
  'ignore-path': { type: 'string', short: 'i', multiple: true },
  'ignore-pattern': { type: 'string', multiple: true },
  'ignore-disables': { type: 'boolean' },
} as const;

export async function createStylelintLinter(settings: WorkerSettings): Promise<ApiLinter> {
  const stylelint = await importStylelint(settings.root);
  const plugins = await resolvePlugins(settings);
  const configs = new Map<string, Promise<Config>>();

  return {
    async lint(task, path) {
      const { values } = parseArgs({ args: task.args, options: cliOptions });
      const base = await configs.getOrInsertComputed(JSON.stringify([task.path, task.args, task.files]), () =>
        loadConfig(stylelint, path, values.config && resolve(values.config), settings.ownRuleOnly),
      );
      const rules = selectRules(base, task, settings.ownRuleOnly);
      return lintCode(stylelint, task, {
        code: task.text,
        codeFilename: path,
        config: { ...base, plugins: [...new Set([base.plugins ?? [], plugins].flat())], rules, fix: false },
        customSyntax: values['custom-syntax'],
        ignorePath: values['ignore-path'],
        ignorePattern: values['ignore-pattern'],
        ignoreDisables: values['ignore-disables'],
        quietDeprecationWarnings: true,
      });
    },
  };
}

async function lintCode(
  stylelint: PublicApi,
  { rule = '', text }: LintTask,
  options: LinterOptions,
): Promise<AdapterResult> {
  const lintAgain = async (changes: LinterOptions): Promise<Diagnostic[]> => {
    const { results } = await stylelint.lint({ ...options, ...changes });
    return results[0]?.warnings.map((warning) => convertWarning(warning, text)) ?? [];
  };

  const {
    results: [result],
    ruleMetadata,
  } = await stylelint.lint(options);
  if (!result || result.ignored) {
    return { failure: 'stylelint ignored the file.', hint: 'remove it from "ignoreFiles" or .stylelintignore.' };
  }
  const failure = findFailure(result);
  if (failure) return failure;

  const diagnostics = result.warnings.map((warning) => convertWarning(warning, text));
  const hasDirective = text.includes(`${options.config?.configurationComment ?? 'stylelint'}-disable`);
  const suppressed = hasDirective ? findAddedDiagnostics(diagnostics, await lintAgain({ ignoreDisables: true })) : [];

  // Computing a fix changes the syntax tree, and so the later warnings. Fixes therefore come from another run.
  const own = diagnostics.filter((diagnostic) => diagnostic.rule === rule);
  const [first] = own;
  if (first && ruleMetadata[rule]?.fixable) {
    const config = { ...options.config, rules: { [rule]: options.config?.rules?.[rule] } };
    const withFixes = await lintAgain({ config, computeEditInfo: true });
    const fixes = new Map(withFixes.map((diagnostic) => [getDiagnosticKey(diagnostic), diagnostic.fix]));
    for (const diagnostic of own) diagnostic.fix = fixes.get(getDiagnosticKey(diagnostic));
    // A rule that fixes with a bare callback has no edit info.
    if (own.every(({ fix }) => !fix)) {
      const { code = text } = await stylelint.lint({ ...options, config: { ...config, fix: true } });
      if (code !== text) first.fix = { edits: [{ start: 0, end: text.length, text: code }] };
    }
  }
  const hasRun = Object.hasOwn(ruleMetadata, rule) && !options.config?.quiet;
  return createResult({ linter: 'stylelint', rule, hasRun, diagnostics, suppressed });
}

function findFailure({ warnings, parseErrors, invalidOptionWarnings }: LintResult): AdapterFailure | undefined {
  const syntaxError = warnings.find(({ rule }) => rule === 'CssSyntaxError') ?? parseErrors[0];
  if (syntaxError) {
    return {
      failure: `stylelint could not parse it at its line ${syntaxError.line}.\n${syntaxError.text}`,
      hint: 'correct the example’s syntax, or set "customSyntax" for it in the stylelint config.',
    };
  }
  const configError =
    invalidOptionWarnings[0] ?? warnings.find(({ rule, text }) => text.startsWith(`Unknown rule ${rule}`));
  return (
    configError && {
      failure: `stylelint could not run a rule.\n${configError.text}`,
      hint: 'correct the example’s "ruleOptions", or the stylelint config.',
    }
  );
}

/** The config for `path`, with `extends` and `overrides` applied. */
async function loadConfig(
  stylelint: PublicApi,
  path: string,
  configFile: string | undefined,
  isOptional: boolean,
): Promise<Config> {
  try {
    const {
      extends: _extends,
      overrides: _overrides,
      ...config
    } = { ...(await stylelint.resolveConfig(path, { configFile })) };
    return config;
  } catch (error) {
    if (isOptional && String(error).includes('No configuration provided')) return {};
    throw error;
  }
}

function selectRules({ rules = {} }: Config, { rule, ruleOptions }: LintTask, ownRuleOnly: boolean): Config['rules'] {
  if (!rule) return rules;
  if (ownRuleOnly) return { [rule]: ruleOptions ?? rules[rule] ?? true };
  return ruleOptions === undefined ? rules : { ...rules, [rule]: ruleOptions };
}

async function resolvePlugins({ pluginPath, root }: WorkerSettings): Promise<NonNullable<Config['plugins']>> {
  if (pluginPath === undefined) return [];
  const { specifier, exports } = await importPlugin({ kind: 'stylelint', path: pluginPath, root });
  return Object(exports.default).lint ? [] : [fileURLToPath(resolveImport(specifier, root))];
}

/** stylelint appends the rule's id to each message. */
function convertWarning(warning: Warning, text: string): Diagnostic {
  const { rule, severity, fix } = warning;
  const offset = Number(text.startsWith('\ufeff'));
  return {
    rule,
    severity,
    message: warning.text.replace(` (${rule})`, ''),
    ...convertPosition(warning, text, ['\n']),
    fix: fix && { edits: [{ start: fix.range[0] + offset, end: fix.range[1] + offset, text: fix.text }] },
  };
}
