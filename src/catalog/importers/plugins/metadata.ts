import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Static, TSchema } from 'typebox';
import type { Severity } from '../../../snapshot/result.js';
import { packageRoot } from '../../../support/package-root.js';
import { createProblem, getErrorMessage, type Problem, ProblemError } from '../../../support/problem.js';
import { defineMap } from '../../../support/schema/parts.js';
import { createSchemaValidator, formatFirstSchemaError } from '../../../support/schema/validator.js';
import { fromPointer } from '../../../support/text/pointer.js';
import type { PluginSource } from './plugin-module.js';

/** What a linter or plugin declares, as plain JSON. */
export interface PluginMetadata {
  /** What a config file imports. Undefined for built-in rules. */
  specifier?: string;
  /** The export that holds the plugin. Undefined where it is the module itself. */
  exportName?: string;
  /** The name of its package or file. */
  name: string;
  /** The directory of its package. */
  directory: string;
  /** The prefix of its rule ids, before the slash. */
  namespace?: string;
  /** Each rule's metadata by name, not yet validated. */
  rules: Record<string, unknown>;
  /** For each shared config, the severity of each rule id that it enables. */
  configs: Record<string, Record<string, Severity>>;
  /** The ids of the languages that the plugin defines. */
  languages?: string[];
  /** The keys in the plugin's `configs` of the flat config that sets up its parser, language or globals. */
  setupConfig?: string[];
  /** The file extensions that `setupConfig` covers. */
  setupExtensions?: string[];
}

export type MetadataMessage = { json: string } | { problems: Problem[]; exitCode: ProblemError['exitCode'] };

const workerFile = join(packageRoot, 'lib/catalog/importers/plugins/metadata-worker.js');
const loadTimeoutSeconds = 120;

/** Loads the plugin in a worker, so that each run sees its current code and its output does not reach stdout. */
export async function readPluginMetadata(source: PluginSource): Promise<PluginMetadata> {
  const worker = new Worker(workerFile, { workerData: source, execArgv: [], stdout: true, stderr: true });
  const { promise, resolve, reject } = Promise.withResolvers<MetadataMessage>();
  const fail = (cause: string): void => {
    const hint = 'check that importing it completes, without exiting the process.';
    reject(new ProblemError([createProblem('plugin could not be loaded', cause, hint)]));
  };
  const timer = setTimeout(fail, loadTimeoutSeconds * 1000, `It did not load in ${loadTimeoutSeconds} s.`);
  worker.on('message', resolve);
  worker.on('error', (error) => fail(getErrorMessage(error)));
  worker.on('exit', (code) => fail(`It exited with code ${code} while loading.`));
  try {
    const message = await promise;
    if ('problems' in message) throw new ProblemError(message.problems, message.exitCode);
    return JSON.parse(message.json);
  } finally {
    clearTimeout(timer);
    void worker.terminate();
  }
}

/**
 * Validates each rule's metadata against `schema`. Drops a member of another shape, since linters accept any.
 * `expectedExport` describes what the plugin must export.
 */
export function parseRuleMetadata<Schema extends TSchema>(
  { rules, specifier, name }: PluginMetadata,
  schema: Schema,
  expectedExport: string,
): [name: string, meta: Static<Schema>][] {
  const validate = createSchemaValidator(defineMap(schema));
  for (const { instancePath } of validate(rules).errors ?? []) {
    const [rule = '', member = ''] = fromPointer(instancePath);
    Reflect.deleteProperty(Object(rules[rule]), member);
  }
  const parsed = validate(rules);
  const entries = parsed.errors ? [] : Object.entries(parsed.value);
  if (entries.length > 0) return entries;
  const cause = parsed.errors
    ? `In its rules’ metadata, ${formatFirstSchemaError(parsed.errors)}.`
    : 'It exports no rules.';
  const hint = `name a module that exports ${expectedExport}.`;
  throw new ProblemError([createProblem(`"${specifier ?? name}" is not a valid plugin`, cause, hint)]);
}

/** The record fields for the shared configs that enable the rule `id`. */
export function getConfigFields(
  { configs }: PluginMetadata,
  id: string,
): { configs?: Record<string, Severity>; recommended?: Severity } {
  const severities = Object.entries(configs).flatMap(([name, rules]) => {
    const severity = Object.hasOwn(rules, id) ? rules[id] : undefined;
    return severity ? [[name, severity] as const] : [];
  });
  return {
    configs: severities.length > 0 ? Object.fromEntries(severities) : undefined,
    recommended: severities.find(([name]) => /^(flat\/)?recommended$/.test(name))?.[1],
  };
}
