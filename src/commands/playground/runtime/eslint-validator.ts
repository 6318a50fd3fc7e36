import type { ESLint, Linter } from 'eslint';
import { resolve } from 'pathe';
import stringify from 'safe-stable-stringify';
import type { Example, Result, Validator } from '../../../snapshot/result.js';
import type { AdapterFailure } from '../../../verify/adapters/adapter.js';
import { listParserFallbacks } from '../../../verify/adapters/api/eslint-fallbacks.js';
import { convertMessage, findFailure, isParseFailure } from '../../../verify/adapters/api/eslint-messages.js';
import { createExampleOverride } from '../../../verify/adapters/api/eslint-override.js';
import { createResult } from '../../../verify/adapters/api/results.js';

/** What one list of command-line arguments asks of ESLint. */
export interface BrowserSetup {
  /** The default export of the config file. */
  config: unknown;
  /** The catalog's root, relative to the directory that the config's patterns start from. */
  rootPath: string;
  overrides: Linter.Config[];
  allowInlineConfig?: boolean;
  isQuiet: boolean;
}

export interface BrowserValidatorSettings {
  linterClass: typeof Linter;
  /** Keyed by {@link getSetupKey}. */
  setups: Record<string, BrowserSetup>;
  /** The plugin that `rulesFrom` names, by its namespace. */
  plugins: Record<string, ESLint.Plugin>;
  ownRuleOnly: boolean;
  fixtureDirectories: string[];
}

/** `Linter.verify` takes `ruleFilter`, although ESLint declares it only on the `ESLint` class. */
type LintOptions = Linter.LintOptions & Pick<ESLint.Options, 'ruleFilter'>;

const baseDirectory = '/project';

export function getSetupKey({ options, under }: Pick<Example, 'options' | 'under'>): string {
  return stringify({ options, under: Object.keys(under ?? {}).length > 0 ? under : undefined }) ?? '';
}

/** Creates the playground's counterpart of the ESLint adapter, on `Linter`, which needs no file system. */
export function createEslintValidator(settings: BrowserValidatorSettings): Validator {
  const { linterClass, setups, ownRuleOnly, fixtureDirectories } = settings;
  const linter = new linterClass({ cwd: baseDirectory, configType: 'flat' });

  const lintExample = async (example: Example): Promise<Result | AdapterFailure> => {
    const { path, text, rule = '', ruleOptions } = example;
    const setup = setups[getSetupKey(example)];
    if (!setup)
      throw new Error('These are command-line options that no example has. Set the rule’s own options instead.');
    if (ownRuleOnly && !rule) throw new Error('No rule is selected.');
    // `check` writes an inline example into the first fixture directory, which a config's patterns may name.
    const isFixture = fixtureDirectories.some((directory) => path.startsWith(`${directory}/`));
    const filename = resolve(baseDirectory, setup.rootPath, isFixture ? '' : `${fixtureDirectories[0]}/inline`, path);
    const baseConfig = await resolveConfig(setup, settings.plugins);
    const lint = (severity: Linter.StringSeverity | undefined, options: LintOptions): Linter.LintMessage[] =>
      linter.verify(text, [...baseConfig, createExampleOverride(example, severity)], { filename, ...options });

    // `Linter` cannot return a calculated config, but it passes each enabled rule to `ruleFilter`.
    const configuredSeverities = new Map<string, number>();
    lint(undefined, {
      allowInlineConfig: false,
      ruleFilter: ({ ruleId, severity }) => !configuredSeverities.set(ruleId, severity),
    });

    let hasRun = false;
    const options: LintOptions = {
      allowInlineConfig: setup.allowInlineConfig,
      ruleFilter: ({ ruleId, severity }) => {
        const isSelected =
          (ruleId === rule || !ownRuleOnly || !configuredSeverities.has(ruleId)) && !(setup.isQuiet && severity < 2);
        hasRun ||= isSelected && ruleId === rule;
        return isSelected;
      },
    };
    const lintWithRule = (): Linter.LintMessage[] => {
      if (!ownRuleOnly && ruleOptions === undefined) return lint(undefined, options);
      try {
        return lint(configuredSeverities.get(rule) === 1 ? 'warn' : 'error', options);
      } catch (error) {
        // The rule may require options, which a comment in the text can give.
        if (ruleOptions !== undefined || hasRun) throw error;
        const messages = lint(undefined, options);
        if (!hasRun) throw error;
        return messages;
      }
    };

    const messages = lintWithRule().filter(({ ruleId }) => !ownRuleOnly || !ruleId || ruleId === rule);
    const failure = findFailure(messages);
    if (failure) return failure;
    const isJavaScript = /\.([cm]?[jt]sx?|vue|svelte|astro)$/.test(path);
    const diagnostics = messages.flatMap((message) => convertMessage(message, text, isJavaScript) ?? []);
    if (ownRuleOnly && !hasRun) throw new Error(`ESLint did not run ${rule} on this file.`);
    return createResult({ linter: 'ESLint', rule, hasRun, diagnostics, suppressed: [] }).result;
  };

  return async (example) => {
    const result = await lintExample(example);
    if (!('failure' in result)) return result;
    const findParser = () => findTypeScriptParser(setups[getSetupKey(example)]);
    const canRetry = ownRuleOnly && isParseFailure(result);
    for await (const languageOptions of canRetry ? listParserFallbacks(example, result, findParser) : []) {
      const retried = await lintExample({ ...example, languageOptions });
      if (!('failure' in retried)) return retried;
    }
    throw new Error(result.failure);
  };
}

/** TypeScript's parser is bundled if the config uses it. */
async function findTypeScriptParser(setup?: BrowserSetup): Promise<Linter.Parser | undefined> {
  return [await setup?.config]
    .flat(8)
    .map((entry) => Object(entry).languageOptions?.parser)
    .find((candidate) => candidate?.meta?.name?.endsWith('typescript-eslint/parser'));
}

/** A config file may export an object, nested arrays or a promise. ESLint rejects a namespace that is registered twice. */
async function resolveConfig(
  { config, overrides }: BrowserSetup,
  plugins: BrowserValidatorSettings['plugins'],
): Promise<Linter.Config[]> {
  const entries: Linter.Config[] = [await config].flat(8).map(removeTypeInformation);
  const missingPlugins = Object.entries(plugins).filter(([name]) => !entries.some((entry) => entry.plugins?.[name]));
  return [...entries, ...overrides, { plugins: Object.fromEntries(missingPlugins) }];
}

/** A TypeScript project is read from disk. Without one, the rules that need no types still run. */
function removeTypeInformation(value: unknown): Linter.Config {
  const entry: Linter.Config = Object(value);
  const { project, projectService, ...parserOptions } = Object(entry.languageOptions?.parserOptions);
  return project || projectService ? { ...entry, languageOptions: { ...entry.languageOptions, parserOptions } } : entry;
}
