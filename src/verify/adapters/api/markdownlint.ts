import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { type ParseError, parse as parseJsonc } from 'jsonc-parser';
import MarkdownIt from 'markdown-it';
import type { Configuration, ConfigurationParser, LintError, Rule } from 'markdownlint';
import type * as Markdownlint from 'markdownlint/sync';
import { parse as parseYaml } from 'yaml';
import { getCustomRules, importBuiltInRules } from '../../../catalog/importers/plugins/markdownlint.js';
import { findLinterDirectory, importFrom } from '../../../catalog/importers/plugins/packages.js';
import { importPlugin } from '../../../catalog/importers/plugins/plugin-module.js';
import type { Diagnostic } from '../../../snapshot/result.js';
import { listAncestorDirectories } from '../../../support/directories.js';
import type { TextEdit } from '../../../support/text/edits.js';
import { Lines } from '../../../support/text/lines.js';
import type { ApiLinter, LintTask, WorkerSettings } from './protocol.js';
import { convertPosition, createResult, findAddedDiagnostics } from './results.js';

const cliOptions = {
  config: { type: 'string', short: 'c' },
  rules: { type: 'string', short: 'r', multiple: true },
} as const;

const configNames = ['jsonc', 'json', 'yaml', 'yml', 'cjs', 'mjs'].map((extension) => `.markdownlint.${extension}`);
const configParsers: ConfigurationParser[] = [parseStrictJsonc, (text) => parseYaml(text)];

export async function createMarkdownlintLinter({ root, pluginPath, ownRuleOnly }: WorkerSettings): Promise<ApiLinter> {
  const directory = findLinterDirectory('markdownlint', root);
  const { lint, readConfig } = await importFrom<typeof Markdownlint>('markdownlint/sync', directory);
  const builtInRules = await importBuiltInRules(directory);

  return {
    async lint(task, path) {
      const { rule: id = '', text } = task;
      const { values } = parseArgs({ args: task.args, options: cliOptions });
      const modules = [...(values.rules ?? []), pluginPath ?? []]
        .flat()
        .map((source) => importPlugin({ kind: 'markdownlint', path: source, root }));
      const customRules = [...new Set((await Promise.all(modules)).flatMap(getCustomRules))];
      const rule = [...builtInRules, ...customRules].find(({ names }) => names.includes(id));

      const configFile = values.config ? resolve(values.config) : findConfigFile(path);
      const base: Configuration = !configFile
        ? {}
        : /\.[cm]?js$/.test(configFile)
          ? (await importFrom<{ default: Configuration }>(pathToFileURL(configFile).href, directory)).default
          : readConfig(configFile, configParsers);
      const lintText = (noInlineConfig: boolean): Diagnostic[] => {
        const results = lint({
          strings: { [path]: text },
          config: createConfig(base, task, rule, ownRuleOnly),
          configParsers,
          customRules,
          markdownItFactory: () => new MarkdownIt({ html: true }),
          noInlineConfig,
        });
        // A rule is reported under the name by which the catalog knows it.
        return (results[path] ?? [])
          .map((error) => convertError(error, error.ruleNames.includes(id) ? id : (error.ruleNames[0] ?? ''), text))
          .filter((diagnostic) => !ownRuleOnly || diagnostic.rule === id);
      };

      const { value: diagnostics, hasRun } = observeRule(rule, () => lintText(false));
      const hasDirective = /<!--\s*markdownlint-(disable|restore)/i.test(text);
      const suppressed = hasDirective ? findAddedDiagnostics(diagnostics, lintText(true)) : [];
      return createResult({ linter: 'markdownlint', rule: id, hasRun, diagnostics, suppressed });
    },
  };
}

/** markdownlint does not say which rules it ran, so this wraps the function of `rule` while `callback` runs. */
function observeRule<Value>(rule: Rule | undefined, callback: () => Value): { value: Value; hasRun: boolean } {
  if (!rule) return { value: callback(), hasRun: false };
  const original = rule.function;
  let hasRun = false;
  rule.function = (...parameters) => {
    hasRun = true;
    return original(...parameters);
  };
  try {
    return { value: callback(), hasRun };
  } finally {
    rule.function = original;
  }
}

function findConfigFile(path: string): string | undefined {
  return listAncestorDirectories(path)
    .flatMap((directory) => configNames.map((name) => join(directory, name)))
    .find(existsSync);
}

/** Later members of a config override earlier ones, and a rule may be configured under any of its names. */
function createConfig(
  base: Configuration,
  task: LintTask,
  rule: Rule | undefined,
  ownRuleOnly: boolean,
): Configuration {
  if (!rule || (task.ruleOptions === undefined && !ownRuleOnly)) return base;
  const names = rule.names.map((name) => name.toUpperCase());
  const { own = [], other = [] } = Object.groupBy(Object.entries(base), ([key]) =>
    names.includes(key.toUpperCase()) ? 'own' : 'other',
  );
  const setting = task.ruleOptions ?? (own.at(-1)?.[1] || true);
  return { ...(ownRuleOnly ? { default: false } : Object.fromEntries(other)), [String(names[0])]: setting };
}

function convertError(error: LintError, rule: string, text: string): Diagnostic {
  const { lineNumber: line, errorRange, ruleDescription, errorDetail, fixInfo } = error;
  const [column, length = 0] = errorRange ?? [];
  const location = column ? { line, column, endLine: line, endColumn: column + length } : { line };
  return {
    rule,
    severity: error.severity ?? 'error',
    message: errorDetail ? `${ruleDescription}: ${errorDetail}` : ruleDescription,
    ...convertPosition(location, text),
    ...(fixInfo && { fix: { edits: [convertFix(fixInfo, line, text)] } }),
  };
}

function convertFix(fixInfo: NonNullable<LintError['fixInfo']>, errorLine: number, text: string): TextEdit {
  const { lineNumber = errorLine, editColumn = 1, deleteCount = 0, insertText = '' } = fixInfo;
  const lines = new Lines(text);
  const lineStart = Math.max(lines.span(lineNumber).start, Number(text.startsWith('\ufeff')));
  // A `deleteCount` of -1 deletes the whole line. The last line has no line end, so the one before it is deleted.
  if (deleteCount === -1) {
    const isLast = lines.span(lineNumber).end === text.length && lineNumber > 1;
    return {
      start: isLast ? lines.span(lineNumber - 1).end : lineStart,
      end: lines.span(lineNumber + 1).start,
      text: '',
    };
  }
  const start = lineStart + editColumn - 1;
  return { start, end: start + deleteCount, text: insertText.replaceAll('\n', /\r\n?|\n/.exec(text)?.[0] ?? '\n') };
}

function parseStrictJsonc(text: string): Configuration {
  const errors: ParseError[] = [];
  const config = parseJsonc(text, errors, { allowTrailingComma: true });
  if (errors[0]) throw new Error(`Invalid JSON at offset ${errors[0].offset}.`);
  return config;
}
