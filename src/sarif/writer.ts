import type { Log, Result } from 'sarif';
import type { Severity } from '../snapshot/result.js';
import { completeRuleDescriptor, type RuleDocumentation } from './rule-descriptor.js';

export interface SarifTool {
  name: string;
  version?: string;
  /** Called once for each rule that has an entry. */
  describeRule: (id: string) => RuleDocumentation | undefined;
}

export interface SarifEntry {
  rule: string;
  severity: Severity;
  message: string;
  /** A relative path with forward slashes, or a `file:` URL for a file outside the root. */
  file: string | URL;
  /** From 1, in UTF-16 code units. The end column is exclusive. The default line is 1. */
  line?: number;
  column?: number;
  endLine?: number;
  endColumn?: number;
}

/** Creates a SARIF 2.1.0 log of one run, with every member that GitHub code scanning requires. */
export function createSarifLog({ name, version, describeRule }: SarifTool, entries: SarifEntry[]): Log {
  const rules = [...new Set(entries.map(({ rule }) => rule))].map((id) =>
    completeRuleDescriptor({ id }, describeRule(id)),
  );
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      { tool: { driver: { name, version, rules } }, columnKind: 'utf16CodeUnits', results: entries.map(createResult) },
    ],
  };
}

export function toArtifactUri(file: string | URL): string {
  return file instanceof URL ? file.href : file.split('/').map(encodeURIComponent).join('/');
}

function createResult({ rule, severity, message, file, line = 1, column, endLine, endColumn }: SarifEntry): Result {
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return {
    ruleId: rule,
    level: severity === 'info' ? 'note' : severity,
    message: { text: message },
    locations: [{ physicalLocation: { artifactLocation: { uri: toArtifactUri(file) }, region } }],
  };
}
