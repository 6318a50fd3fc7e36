import { dirname, extname } from 'node:path';
import type { ESLint, Linter } from 'eslint';
import { getRequiredPackage, typeScriptParser } from '../../../catalog/importers/eslint-languages.js';
import { importEslintPlugin } from '../../../catalog/importers/plugins/eslint.js';
import {
  findLinterDirectory,
  findPackageDirectory,
  formatInstallCommand,
  importFrom,
} from '../../../catalog/importers/plugins/packages.js';
import type { AdapterFailure, AdapterResult } from '../adapter.js';
import { type EslintOptions, parseEslintArguments } from './eslint-arguments.js';
import { listParserFallbacks } from './eslint-fallbacks.js';
import { convertMessage, findFailure, isParseFailure } from './eslint-messages.js';
import { createExampleOverride } from './eslint-override.js';
import type { ApiLinter, LintTask, WorkerSettings } from './protocol.js';
import { createResult, findAddedDiagnostics } from './results.js';

/** The members of a calculated config that are read here. ESLint has normalized each rule entry to an array. */
interface CalculatedConfig {
  rules?: Record<string, [number, ...unknown[]]>;
  plugins: Record<string, ESLint.Plugin>;
  language: unknown;
  languageOptions?: { parserOptions?: { project?: unknown; projectService?: unknown; programs?: unknown } };
  processor?: unknown;
}

/** The ESLint instances for one list of arguments. */
interface Setup extends EslintOptions {
  base: ESLint;
  instancesByOverride: Map<string, ESLint>;
  /** The configs of `base`, by the `path` of a task. */
  configsByPath: Map<string, Promise<CalculatedConfig | undefined>>;
}

export async function createEslintLinter(settings: WorkerSettings): Promise<ApiLinter> {
  // With CI=true, typescript-eslint would assume that no file changes, and lint a changed file without its project.
  process.env.TSESTREE_SINGLE_RUN = 'false';
  const eslint = await importFrom<{ ESLint: typeof ESLint }>('eslint', findLinterDirectory('eslint', settings.root));
  return new EslintLinter(eslint.ESLint, settings);
}

class EslintLinter implements ApiLinter {
  readonly #setups = new Map<string, Promise<Setup>>();
  /** ESLint calls this for each enabled rule just before it runs that rule. */
  #filterRule: NonNullable<ESLint.Options['ruleFilter']> = () => true;

  constructor(
    readonly eslintClass: typeof ESLint,
    readonly settings: WorkerSettings,
  ) {}

  async loadsProject(task: LintTask, path: string): Promise<boolean> {
    const config = await getBaseConfig(await this.#getSetup(task, path), task, path);
    const { project, projectService, programs } = {
      ...config?.languageOptions?.parserOptions,
      ...Object(task.languageOptions).parserOptions,
    };
    return Boolean(project || projectService || programs);
  }

  async lint(task: LintTask, path: string): Promise<AdapterResult> {
    const result = await this.#lintOnce(task, path);
    if (!this.settings.ownRuleOnly || !isParseFailure(result)) return result;
    const { root } = this.settings;
    const loadParser = async () =>
      findPackageDirectory(typeScriptParser, root) ? importFrom<Linter.Parser>(typeScriptParser, root) : undefined;
    for await (const languageOptions of listParserFallbacks(task, result, loadParser)) {
      const retried = await this.#lintOnce(task, path, languageOptions);
      if (!isParseFailure(retried)) return retried;
    }
    return result;
  }

  async #lintOnce(task: LintTask, path: string, fallback?: Linter.LanguageOptions): Promise<AdapterResult> {
    const { rule = '', text } = task;
    const { ownRuleOnly } = this.settings;
    const setup = await this.#getSetup(task, path);
    const config = await getBaseConfig(setup, task, path);
    const isConfigured = (id: string): boolean => Number(config?.rules?.[id]?.[0]) > 0;
    const { eslint, optionsError } = await this.#selectInstance(task, path, setup, config, fallback);

    const lintText = async (source: string) => {
      let hasRun = false;
      this.#filterRule = ({ ruleId, severity }) => {
        // A rule that only the example's own comment enables may affect the example's rule, so it runs too.
        const isSelected =
          (ruleId === rule || !ownRuleOnly || !isConfigured(ruleId)) && !(setup.isQuiet && severity < 2);
        hasRun ||= isSelected && ruleId === rule;
        return isSelected;
      };
      const [result] = await eslint.lintText(source, { filePath: path, warnIgnored: true });
      const isReported = ({ ruleId }: Linter.LintMessage): boolean => !ownRuleOnly || !ruleId || ruleId === rule;
      const messages = result?.messages.filter(isReported) ?? [];
      const isJavaScript = config?.language === config?.plugins['@']?.languages?.js;
      const convert = (message: Linter.LintMessage) => convertMessage(message, text, isJavaScript) ?? [];
      return {
        hasRun,
        failure: findFailure(messages),
        diagnostics: messages.flatMap(convert),
        suppressed: result?.suppressedMessages.filter(isReported).flatMap(convert) ?? [],
      };
    };

    const { hasRun, failure, diagnostics, suppressed } = await lintText(text);
    if (failure) return (!config && this.#findMissingParser(path)) || failure;
    if (optionsError && !hasRun) throw optionsError;

    // ESLint does not list what a comment hid by turning the rule off, or what a processor's own directives hid.
    const directives = hasRun ? config?.processor && /eslint(?=-disable)/g : /eslint(?=\s)/g;
    const neutralized = directives instanceof RegExp ? text.replace(directives, 'xxxxxx') : text;
    if (neutralized !== text) {
      const added = findAddedDiagnostics(diagnostics, (await lintText(neutralized)).diagnostics);
      suppressed.push(...added.filter((diagnostic) => diagnostic.rule === rule));
    }
    return createResult({ linter: 'ESLint', rule, hasRun, diagnostics, suppressed });
  }

  #findMissingParser(path: string): AdapterFailure | undefined {
    const { root } = this.settings;
    const packageName = getRequiredPackage(extname(path).slice(1));
    if (!packageName || findPackageDirectory(packageName, root)) return undefined;
    return {
      failure: `ESLint has no matching configuration for ${extname(path)} files, which need the package ${packageName}.`,
      hint: `run "${formatInstallCommand([packageName], root)}", and use that package in the ESLint config.`,
    };
  }

  /** Selects the instance whose config has the example's own options, with its rule enabled where that is needed. */
  async #selectInstance(
    task: LintTask,
    path: string,
    setup: Setup,
    config: CalculatedConfig | undefined,
    fallback: Linter.LanguageOptions | undefined,
  ): Promise<{ eslint: ESLint; optionsError?: unknown }> {
    const { rule, ruleOptions } = task;
    const override = createExampleOverride(task);
    const getInstance = (members: Linter.Config): ESLint => {
      if (fallback) return this.#createInstance(setup, members, { languageOptions: fallback });
      if (Object.keys(members).length === 0) return setup.base;
      return setup.instancesByOverride.getOrInsertComputed(JSON.stringify(members), () =>
        this.#createInstance(setup, members),
      );
    };
    if (!rule || !config || (ruleOptions === undefined && !this.settings.ownRuleOnly))
      return { eslint: getInstance(override) };

    const severity = config.rules?.[rule]?.[0] === 1 ? 'warn' : 'error';
    const eslint = getInstance(createExampleOverride(task, severity));
    try {
      await eslint.calculateConfigForFile(path);
      return { eslint };
    } catch (optionsError) {
      if (ruleOptions !== undefined) throw optionsError;
      // The rule requires options, which a comment in the example may give.
      return { eslint: getInstance(override), optionsError };
    }
  }

  /**
   * An instance caches the config file of each directory, and a companion may be a config file. Whether the imported
   * plugin must be registered depends on the path.
   */
  #getSetup({ args, files, path: sharedPath }: LintTask, path: string): Promise<Setup> {
    const key = JSON.stringify([args, files && [dirname(path), files], this.settings.ownRuleOnly && sharedPath]);
    return this.#setups.getOrInsertComputed(key, () => this.#createSetup(args, path));
  }

  async #createSetup(args: string[], path: string): Promise<Setup> {
    const { root, pluginPath, ownRuleOnly } = this.settings;
    const parsed = await parseEslintArguments(args);
    if (ownRuleOnly && !(await this.#createInstance(parsed).findConfigFile(path)))
      parsed.options.overrideConfigFile = true;
    let base = this.#createInstance(parsed);
    if (pluginPath !== undefined) {
      const { namespace, plugin } = await importEslintPlugin({ kind: 'eslint', path: pluginPath, root });
      const config: CalculatedConfig | undefined = await base.calculateConfigForFile(path);
      if (config && plugin.rules && !config.plugins[namespace]) {
        parsed.overrides.push({ plugins: { [namespace]: plugin } });
        base = this.#createInstance(parsed);
      }
    }
    return { ...parsed, base, instancesByOverride: new Map(), configsByPath: new Map() };
  }

  #createInstance({ options, overrides }: EslintOptions, ...extraConfigs: Linter.Config[]): ESLint {
    return new this.eslintClass({
      ...options,
      overrideConfig: [...overrides, ...extraConfigs],
      ruleFilter: (rule) => this.#filterRule(rule),
    });
  }
}

/** `path` differs from `task.path` only in the digest that names its directory. */
function getBaseConfig(
  { base, configsByPath }: Setup,
  task: LintTask,
  path: string,
): Promise<CalculatedConfig | undefined> {
  return configsByPath.getOrInsertComputed(task.path, () => base.calculateConfigForFile(path));
}
