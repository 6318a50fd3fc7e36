import { readFile } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Log } from 'sarif';
import { createSarifLog, type SarifEntry } from '../../sarif/writer.js';
import { getDefaultEntry } from '../../snapshot/catalog-index.js';
import type { FormatReader } from '../../snapshot/format-reader.js';
import type { RuleRecord } from '../../snapshot/record.js';
import { indexRulesByName } from '../../snapshot/snapshot.js';
import { readIndex, readRuleList } from '../../snapshot/storage-format.js';
import { buildUrl, type UrlTarget } from '../../snapshot/urls.js';
import { packageRoot } from '../../support/package-root.js';
import type { ValidationResult } from '../result.js';
import { DiagnosticLocator } from './diagnostic-locator.js';
import { createRuleUrlBuilder } from './docs-url.js';
import type { InputDocument, InputOptions } from './input.js';
import { suggestSpelling } from './spelling.js';

export function createSarifEntries(
  source: InputDocument,
  { diagnostics }: ValidationResult,
  { root }: InputOptions,
): SarifEntry[] {
  const locator = new DiagnosticLocator(source.text);
  const file = getArtifactLocation(source, root);
  return diagnostics.map((diagnostic) => {
    const { start, end } = locator.getDiagnosticSpan(diagnostic);
    const { line: endLine, column: endColumn } = locator.lines.getPosition(end);
    const { rule, severity } = diagnostic;
    const message = [diagnostic.message, suggestSpelling(diagnostic, source.decoded)].filter(Boolean).join(' ');
    return { rule, severity, message, file, ...locator.lines.getPosition(start), endLine, endColumn };
  });
}

export async function createSarifReport(entries: SarifEntry[], options: InputOptions, version: string): Promise<Log> {
  const buildRuleUrl = await createRuleUrlBuilder(options);
  const rules = indexRulesByName((entries.length > 0 ? await readBundledRecords() : []).map((record) => ({ record })));
  const describeRule = (id: string) => ({ ...rules.get(id)?.record, helpUri: buildRuleUrl(id) });
  return createSarifLog({ name: 'mcpdesc', version, describeRule }, entries);
}

/** The records of the current snapshot that this package ships. */
async function readBundledRecords(): Promise<RuleRecord[]> {
  const readPublished = async <Value>(target: UrlTarget, parse: FormatReader<Value>): Promise<Value> => {
    const path = join(packageRoot, buildUrl(target, 'public'));
    return parse(await readFile(path), path);
  };
  const entry = getDefaultEntry(await readPublished({ kind: 'catalog-index' }, readIndex));
  const list =
    entry && (await readPublished({ kind: 'published', snapshot: entry.snapshot, file: 'rules.json' }, readRuleList));
  return list?.rules ?? [];
}

/** Code scanning matches a result to a file by its path relative to `root`. */
function getArtifactLocation({ path }: InputDocument, root: string): string | URL {
  if (path === undefined) return 'stdin';
  const steps = relative(root, path).split(sep);
  return steps[0] === '..' || isAbsolute(steps.join(sep)) ? pathToFileURL(path) : steps.join('/');
}
