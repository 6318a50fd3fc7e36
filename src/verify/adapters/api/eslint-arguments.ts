import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { ESLint, Linter } from 'eslint';
import { parse as parseLevn } from 'levn';
import { importFrom } from '../../../catalog/importers/plugins/packages.js';

/** What ESLint's command-line arguments ask of its API. */
export interface EslintOptions {
  options: ESLint.Options;
  overrides: Linter.Config[];
  /** `--quiet`: rules with the severity `warn` do not run. */
  isQuiet: boolean;
}

const flag = { type: 'boolean' } as const;
const value = { type: 'string' } as const;
const values = { type: 'string', multiple: true } as const;

const supportedOptions = {
  config: { ...value, short: 'c' },
  'config-lookup': flag,
  ext: values,
  flag: values,
  global: values,
  ignore: flag,
  'ignore-pattern': values,
  'inline-config': flag,
  parser: value,
  'parser-options': values,
  plugin: values,
  quiet: flag,
  rule: values,
} as const;

/** These control output, exit codes, caches and writes to files. They are accepted and have no effect. */
const ignoredOptions = {
  ...Object.fromEntries(
    [
      ...['cache', 'color', 'debug', 'error-on-unmatched-pattern', 'exit-on-fatal-error', 'fix', 'fix-dry-run'],
      ...['pass-on-no-patterns', 'pass-on-unpruned-suppressions', 'report-unused-disable-directives', 'stats'],
      'warn-ignored',
    ].map((name) => [name, flag]),
  ),
  ...Object.fromEntries(
    [
      ...['cache-file', 'cache-location', 'cache-strategy', 'concurrency', 'fix-type', 'max-warnings'],
      ...['report-unused-disable-directives-severity', 'report-unused-inline-configs', 'suppressions-location'],
    ].map((name) => [name, value]),
  ),
  format: { ...value, short: 'f' },
};

/** Translates `args` as ESLint's CLI does. Throws on an argument that ESLint does not have. */
export async function parseEslintArguments(args: string[]): Promise<EslintOptions> {
  const { values: parsed } = parseArgs({
    args: args.map((argument) => argument.replace(/^--([\w-]+)=(true|false)$/, normalizeBoolean)),
    options: { ...ignoredOptions, ...supportedOptions },
    allowNegative: true,
  });
  const languageOptions: Linter.LanguageOptions = {};
  if (parsed.global) {
    const globals = parseList(parsed.global).map((name) => [name.replace(/:true$/, ''), name.endsWith(':true')]);
    languageOptions.globals = Object.fromEntries(globals);
  }
  if (parsed['parser-options']) languageOptions.parserOptions = parseObject(parsed['parser-options']);
  if (parsed.parser) languageOptions.parser = await importDefault(parsed.parser);
  const plugins = await Promise.all(parseList(parsed.plugin).map(importPlugin));

  const override: Linter.Config = { rules: parseObject(parsed.rule), plugins: Object.fromEntries(plugins) };
  if (Object.keys(languageOptions).length > 0) override.languageOptions = languageOptions;
  const files = parseList(parsed.ext).map((extension) => `**/*.${extension.replace(/^\./, '')}`);
  return {
    options: {
      overrideConfigFile: parsed.config ? resolve(parsed.config) : parsed['config-lookup'] === false || undefined,
      allowInlineConfig: parsed['inline-config'],
      flags: parseList(parsed.flag),
      ignore: parsed.ignore,
      ignorePatterns: parsed['ignore-pattern'] && parseList(parsed['ignore-pattern']),
    },
    overrides: [override, ...(files.length > 0 ? [{ files }] : [])],
    isQuiet: parsed.quiet === true,
  };
}

/** An example's `options: { quiet: false }` arrives as `--quiet=false`. */
function normalizeBoolean(argument: string, name: string, text: string): string {
  const isFlag = Object({ ...ignoredOptions, ...supportedOptions })[name] === flag;
  return isFlag ? `--${text === 'true' ? '' : 'no-'}${name}` : argument;
}

function parseList(inputs: string[] = []): string[] {
  return inputs.flatMap((input) => [parseLevn('[String]', input)].flat().map(String));
}

function parseObject<Value extends object>(inputs: string[] = []): Value {
  return Object.assign({}, ...inputs.map((input) => parseLevn('Object', input)));
}

async function importDefault<Value>(specifier: string): Promise<Value> {
  const module = await importFrom<Value & { default?: Value }>(specifier, process.cwd());
  return module.default ?? module;
}

async function importPlugin(name: string): Promise<[string, ESLint.Plugin]> {
  const namespace = name.replace(/\/eslint-plugin$|(?<=^|\/)eslint-plugin-/, '');
  const isScope = /^@[^/]+$/.test(namespace);
  const packageName = isScope ? `${namespace}/eslint-plugin` : namespace.replace(/^(@[^/]+\/)?/, '$1eslint-plugin-');
  return [namespace, await importDefault(packageName)];
}
