// Preloaded into Spectral's process. Spectral's own log does not say which rules it applied to a document, nor which
// document a diagnostic in a referenced file comes from. This writes a SARIF log with both to `RULE_CATALOG_LOG`.
import { realpathSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Location, Notification, Result } from 'sarif';
import { fromPointer } from '../../../support/text/pointer.js';

interface SpectralRange {
  start: { line: number; character: number };
  end: { line: number; character: number };
}

interface SpectralDocument {
  source: string;
  formats?: Set<unknown> | null;
  getRangeForJsonPath(path: string[]): SpectralRange | undefined;
}

interface SpectralRule {
  name: string;
  enabled: boolean;
  overrides?: { definition: Map<string, Map<string, number>> };
  then: { function: (value: unknown, options: object, context: object) => unknown; functionOptions?: object }[];
  matchesFormat(formats: Set<unknown> | null): boolean;
  getGivenForFormats(formats: Set<unknown> | null): string[];
  getSeverityForSource(source: string, path: string[]): number;
}

interface SpectralResult {
  code: string | number;
  message: string;
  severity: number;
  source?: string;
  range: SpectralRange;
}

interface SpectralInstance {
  ruleset: { fromSource(source: string): { rules: Record<string, SpectralRule> } };
  run(this: SpectralInstance, document: SpectralDocument, options: unknown): Promise<SpectralResult[]>;
}

const severityOff = -1;
const results: Result[] = [];
const notifications: Notification[] = [];
const schemaErrors = new WeakMap<object, string | undefined>();

installHook();

function installHook(): void {
  const logPath = process.env.RULE_CATALOG_LOG;
  const prototype = findSpectralPrototype();
  if (!logPath || !prototype) return;
  const { run } = prototype;
  let hasRun = false;
  prototype.run = async function (document, options) {
    const diagnostics = await run.call(this, document, options);
    recordDocument(document, diagnostics, Object.values(this.ruleset.fromSource(document.source).rules));
    hasRun = true;
    return diagnostics;
  };
  process.on('exit', () => {
    const runs = [{ results, invocations: [{ toolExecutionNotifications: notifications }] }];
    if (hasRun) writeFileSync(logPath, JSON.stringify({ version: '2.1.0', runs }));
  });
}

/** Returns undefined in other processes of the command, such as npm. */
function findSpectralPrototype(): SpectralInstance | undefined {
  try {
    return createRequire(realpathSync(process.argv[1] ?? ''))('@stoplight/spectral-core').Spectral.prototype;
  } catch {
    return undefined;
  }
}

function recordDocument(document: SpectralDocument, diagnostics: SpectralResult[], rules: SpectralRule[]): void {
  const { source, formats = null } = document;
  const analysisTarget = { uri: toUri(source) };
  for (const { code, message, severity, source: file, range } of diagnostics) {
    const level = (['error', 'warning'] as const)[severity] ?? 'note';
    const locations = createLocations(file ?? source, range);
    results.push({ ruleId: String(code), level, message: { text: message }, analysisTarget, locations });
  }

  for (const rule of rules.filter(({ enabled }) => enabled)) {
    const addStatus = (kind: Result.kind, range?: SpectralRange): void => {
      results.push({ ruleId: rule.name, kind, message: {}, locations: createLocations(source, range) });
    };
    if (!rule.matchesFormat(formats) || rule.getGivenForFormats(formats).length === 0) {
      addStatus('notApplicable');
      continue;
    }
    const hasFired = diagnostics.some(({ code }) => code === rule.name);
    const schemaError = findSchemaError(rule);
    if (schemaError !== undefined) {
      const text = `The schema of ${rule.name} does not compile: ${schemaError}`;
      if (hasFired) notifications.push({ level: 'error', message: { text }, locations: createLocations(source) });
      continue;
    }

    const isOff = (path: string[]): boolean => rule.getSeverityForSource(source, path) === severityOff;
    if (isOff([]) && !rule.overrides) continue;
    addStatus('pass');
    const pointers = [...(rule.overrides?.definition.values() ?? [])].flatMap((severities) => [...severities.keys()]);
    for (const path of [[], ...pointers.map((pointer) => fromPointer(pointer.slice(1)))].filter(isOff)) {
      const range = document.getRangeForJsonPath(path);
      if (range) addStatus('notApplicable', range);
    }
  }
}

/**
 * The function `schema` reports a compile error as a diagnostic, under the rule's own message. It calls
 * `prepareResults` only for real validation errors, which tells the two apart.
 */
function findSchemaError(rule: SpectralRule): string | undefined {
  for (const check of rule.then.filter((candidate) => candidate.function.name === 'schema')) {
    if (!schemaErrors.has(check)) {
      let hasValidated = false;
      const prepareResults = (): void => {
        hasValidated = true;
      };
      const output = check.function(
        {},
        { ...check.functionOptions, prepareResults },
        { path: [], documentInventory: {} },
      );
      schemaErrors.set(check, hasValidated || !Array.isArray(output) ? undefined : output[0]?.message);
    }
    const error = schemaErrors.get(check);
    if (error !== undefined) return error;
  }
  return undefined;
}

function createLocations(source: string, range?: SpectralRange): Location[] {
  const region = range && {
    startLine: range.start.line + 1,
    startColumn: range.start.character + 1,
    endLine: range.end.line + 1,
    endColumn: range.end.character + 1,
  };
  return [{ physicalLocation: { artifactLocation: { uri: toUri(source) }, region } }];
}

function toUri(source: string): string {
  return /^https?:/.test(source) ? source : pathToFileURL(source).href;
}
