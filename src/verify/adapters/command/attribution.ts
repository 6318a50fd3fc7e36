import { extname, relative, resolve } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import type { Diagnostic, RuleResult } from '../../../snapshot/result.js';
import { Lines } from '../../../support/text/lines.js';
import type { AdapterFailure, AdapterResult } from '../adapter.js';
import type { LintJob } from './batches.js';
import type { LinterCommand } from './linter-command.js';
import type { LinterOutput, OutputEntry } from './output-entry.js';

/** Splits the output of a call among its jobs. Returns undefined if an entry could belong to more than one. */
export function attributeOutput(
  output: LinterOutput,
  jobs: LintJob[],
  linter: LinterCommand,
): Map<LintJob, AdapterResult> | undefined {
  const groups = new Map<string, { job: LintJob; entries: OutputEntry[] }>(
    jobs.map((job) => [job.path, { job, entries: [] }]),
  );
  const onlyGroup = groups.size === 1 ? [...groups.values()][0] : undefined;

  for (const entry of output.entries) {
    const paths = resolveUri(entry.targetUri ?? entry.uri, linter.root);
    const [group = onlyGroup, conflict] = paths.flatMap((path) => groups.get(path) ?? []);
    if (!group || conflict) return undefined;
    // An entry without a file could be about a companion.
    if (paths.length === 0 && !output.listsCleanFiles && group.job.companions.size > 0) {
      if (entry.kind === 'diagnostic') return undefined;
      if (entry.kind === 'results' && entry.createResults(createFile(group.job, linter)).every(isPassed)) continue;
    }
    group.entries.push(entry);
  }
  if (output.listsCleanFiles && groups.values().some(({ entries }) => entries.length === 0)) return undefined;
  return new Map(groups.values().map(({ job, entries }) => [job, createResult(entries, job, linter)]));
}

function createResult(entries: OutputEntry[], job: LintJob, linter: LinterCommand): AdapterResult {
  const { root, program, fatalIdPattern, fatalMessages, syntaxErrorIdPattern } = linter;
  const file = createFile(job, linter);
  const hasPositions = !linter.unlocatedExtensions?.includes(extname(job.path));
  const diagnostics: Diagnostic[] = [];
  const suppressed: Diagnostic[] = [];
  const results: RuleResult[] = [];
  const syntaxErrors = new Set<string>();

  for (const entry of entries) {
    if (entry.kind === 'notification') return createIncompleteFailure(program, entry.message);
    const paths = resolveUri(entry.uri, root);
    const otherPath = paths.includes(job.path) ? undefined : paths.at(-1);
    if (otherPath && !paths.some((path) => job.companions.has(path))) {
      return {
        failure: `${program} reported on ${relative(root, otherPath) || '.'}, which is not the example.`,
        hint: 'if the example depends on that file, list it under "files". Otherwise make the command check only the files that it is given.',
      };
    }
    if (entry.kind === 'results') {
      for (const result of otherPath ? [] : entry.createResults(file)) {
        for (const rule of resolveIds(result.rule, entry, linter)) results.push({ ...result, rule });
      }
      continue;
    }

    const diagnostic = entry.createDiagnostic(file);
    const { rule: reportedId, severity, message = '' } = diagnostic;
    if (fatalIdPattern.test(reportedId) || fatalMessages.some((pattern) => message.search(pattern) >= 0)) {
      return createIncompleteFailure(program, `${reportedId}: ${message}`);
    }
    const isSyntaxError = syntaxErrorIdPattern.test(reportedId);
    if (otherPath && isSyntaxError) return createIncompleteFailure(program, `${relative(root, otherPath)}: ${message}`);
    // Any other diagnostic in a companion says nothing about the example.
    if (otherPath) continue;
    for (const rule of resolveIds(reportedId, entry, linter)) {
      if (isSyntaxError) syntaxErrors.add(rule);
      const target = entry.suppressed && !isSyntaxError ? suppressed : diagnostics;
      target.push(hasPositions ? { ...diagnostic, rule } : { rule, severity, message });
    }
  }
  return { result: { diagnostics, results }, syntaxErrors: [...syntaxErrors], suppressed };
}

function createFile({ example, path }: LintJob, { root }: LinterCommand) {
  return { lines: new Lines(example.text), matchesUri: (uri: string) => resolveUri(uri, root).includes(path) };
}

/** A hierarchical id counts for its rule and for its sub-rule, whichever of the two the catalog has. */
function resolveIds(reportedId: string, { alternativeIds = [] }: OutputEntry, linter: LinterCommand): string[] {
  const { ruleIds = {}, catalogIds } = linter;
  const mapId = (id: string): string => (Object.hasOwn(ruleIds, id) && ruleIds[id]) || id;
  const knownIds = new Set([reportedId, ...alternativeIds].flatMap((id) => catalogIds.get(mapId(id)) ?? []));
  return knownIds.size > 0 ? [...knownIds] : [mapId(reportedId)];
}

/** Returns the paths that `uri` may mean, since several linters do not escape `%`, `#` and spaces. */
function resolveUri(uri: string | undefined, root: string): string[] {
  if (!uri) return [];
  const path = uri.replace(/^file:(\/\/(localhost)?)?(\/(?=[a-z]:))?/i, '');
  return [...new Set([path, percentDecode(path)])].map((candidate) => resolve(root, candidate));
}

function isPassed({ status }: RuleResult): boolean {
  return status === 'passed';
}

function createIncompleteFailure(program: string, output: string): AdapterFailure {
  return {
    failure: `${program} did not check the file in full.\n${output}`,
    hint: 'correct the example, or the linter’s config if that ignores the file or lacks the rule.',
  };
}
