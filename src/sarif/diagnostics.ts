import type { Severity } from '../snapshot/result.js';
import {
  findSarifDescriptor,
  getSarifRuleId,
  getSarifRuleReference,
  type SarifDescriptor,
  type SarifRegion,
  type SarifResult,
  type SarifRun,
} from './log.js';

export interface SarifLocation {
  /** As the tool wrote it, resolved against its base. Many tools write an unescaped path. */
  uri?: string;
  region?: SarifRegion;
}

interface SarifRuleEntry extends SarifLocation {
  /** The id of the rule's descriptor, or else the reported id. */
  rule: string | undefined;
  /** The id as reported, which may have one more hierarchical component than `rule` (3.27.5). */
  reportedRule: string | undefined;
  hasDescriptor: boolean;
  /** The file that the tool was asked to analyze, if the log names it (3.27.13). */
  targetUri?: string;
}

/** A result that reports something, with the standard's defaults and references resolved. */
export interface SarifDiagnostic extends SarifRuleEntry {
  severity: Severity;
  message: string;
  related: SarifLocation[];
  suppressed: boolean;
  fixes: SarifFix[];
}

export interface SarifFix {
  description: string;
  /** `text` is undefined for binary content. */
  replacements: (SarifLocation & { text: string | undefined })[];
}

/** A result of kind `pass` or `notApplicable` (3.27.9). */
export interface SarifStatus extends SarifRuleEntry {
  status: 'passed' | 'not-applicable';
}

/** A sign that the analysis is incomplete. Without `uri`, it may concern any file. */
export interface SarifNotification {
  message: string;
  uri?: string;
}

type Invocation = NonNullable<SarifRun['invocations']>[number];
type ArtifactLocation = SarifResult['analysisTarget'];

const severitiesByLevel = { error: 'error', warning: 'warning', note: 'info', none: 'info' } as const;

export function getSarifDiagnostics(run: SarifRun): SarifDiagnostic[] {
  return listCurrentResults(run)
    .filter(({ kind }) => kind !== 'pass' && kind !== 'notApplicable')
    .map((result) => {
      const descriptor = findSarifDescriptor(getSarifRuleReference(result), run, 'rules');
      const { invocations = [] } = run;
      const invocation = invocations[result.provenance?.invocationIndex ?? (invocations.length === 1 ? 0 : -1)];
      const isFailure = (result.kind ?? 'fail') === 'fail';
      const level = isFailure ? (result.level ?? getConfiguredLevel(descriptor, invocation, run, 'rules')) : 'none';
      const suppressions = result.suppressions ?? [];
      return {
        ...createRuleEntry(result, run),
        severity: severitiesByLevel[level],
        message: formatMessage(result.message, descriptor),
        related: [
          ...resolveLocations(result.locations, run).slice(1),
          ...resolveLocations(result.relatedLocations, run),
        ],
        suppressed: suppressions.length > 0 && suppressions.every(({ status = 'accepted' }) => status === 'accepted'),
        fixes: (result.fixes ?? []).map(({ description, artifactChanges = [] }) => ({
          description: formatMessage(description, descriptor),
          replacements: artifactChanges.flatMap(({ artifactLocation, replacements = [] }) =>
            replacements.map(({ deletedRegion, insertedContent = { text: '' } }) => ({
              uri: resolveUri(artifactLocation, run),
              region: deletedRegion,
              text: insertedContent.text,
            })),
          ),
        })),
      };
    });
}

export function getSarifStatuses(run: SarifRun): SarifStatus[] {
  return listCurrentResults(run)
    .filter(({ kind }) => kind === 'pass' || kind === 'notApplicable')
    .map((result) => ({
      ...createRuleEntry(result, run),
      status: result.kind === 'pass' ? 'passed' : 'not-applicable',
    }));
}

export function getSarifNotifications(run: SarifRun): SarifNotification[] {
  const notifications = (run.invocations ?? []).flatMap((invocation): SarifNotification[] => {
    const problems = [invocation.toolConfigurationNotifications, invocation.toolExecutionNotifications]
      .flatMap((list) => list ?? [])
      .map(({ descriptor: reference = {}, level, message, locations }) => {
        const descriptor = findSarifDescriptor(reference, run, 'notifications');
        const resolvedLevel = level ?? getConfiguredLevel(descriptor, invocation, run, 'notifications');
        return { level: resolvedLevel, message: formatMessage(message, descriptor), locations };
      })
      .filter(({ level }) => severitiesByLevel[level] !== 'info');
    const isExplained = invocation.executionSuccessful !== false || problems.some(({ level }) => level === 'error');
    return [
      ...problems.flatMap(({ message, locations }) =>
        resolveLocations(locations?.length ? locations : [{}], run).map(({ uri }) => ({ message, uri })),
      ),
      ...(isExplained ? [] : [{ message: 'Its log has `executionSuccessful: false`.' }]),
    ];
  });
  // A run without diagnostics has an empty list. A missing list means that the analysis never started (3.14.23).
  return run.results ? notifications : [...notifications, { message: 'Its log has no list of `results`.' }];
}

function listCurrentResults(run: SarifRun): SarifResult[] {
  return (run.results ?? []).filter(({ baselineState }) => baselineState !== 'absent');
}

function createRuleEntry(result: SarifResult, run: SarifRun): SarifRuleEntry {
  const reference = getSarifRuleReference(result);
  const rule = getSarifRuleId(result, run);
  const [location] = resolveLocations(result.locations, run);
  return {
    rule,
    reportedRule: reference.id ?? rule,
    hasDescriptor: findSarifDescriptor(reference, run, 'rules').descriptor !== undefined,
    targetUri: resolveUri(result.analysisTarget, run),
    ...location,
  };
}

/** Returns the invocation's override, else the descriptor's default, else `warning` (3.27.10, 3.58.6). */
function getConfiguredLevel(
  { descriptor, id }: SarifDescriptor,
  invocation: Invocation | undefined,
  run: SarifRun,
  list: 'rules' | 'notifications',
): keyof typeof severitiesByLevel {
  const overrides =
    invocation?.[list === 'rules' ? 'ruleConfigurationOverrides' : 'notificationConfigurationOverrides'];
  const override = overrides?.find((candidate) => {
    const overridden = findSarifDescriptor(candidate.descriptor, run, list);
    return id !== undefined && overridden.id === id && overridden.descriptor === descriptor;
  });
  return override?.configuration.level ?? descriptor?.defaultConfiguration?.level ?? 'warning';
}

function resolveLocations(locations: SarifResult['locations'], run: SarifRun): SarifLocation[] {
  return (locations ?? []).map(({ physicalLocation: { artifactLocation, region } = {} }) => ({
    uri: resolveUri(artifactLocation, run),
    region,
  }));
}

function resolveUri(location: ArtifactLocation, run: SarifRun): string | undefined {
  const listed = run.artifacts?.[location?.index ?? -1]?.location;
  const { uri, uriBaseId = '' } = (location?.uri === undefined ? listed : location) ?? {};
  return uri && `${resolveBase(uriBaseId, run)}${uri}`;
}

/** A base may have a base of its own. One that the log does not define stands for the tool's working directory. */
function resolveBase(id: string, run: SarifRun, visited: string[] = []): string {
  const base = run.originalUriBaseIds?.[id];
  if (!base?.uri || visited.includes(id)) return '';
  return `${resolveBase(base.uriBaseId ?? '', run, [...visited, id])}${base.uri}`;
}

/** Looks up the message string (3.11.7) and substitutes its arguments. */
function formatMessage(message: SarifResult['message'], { descriptor, component }: SarifDescriptor): string {
  const { text, id = '', arguments: values } = message ?? {};
  const template = text ?? descriptor?.messageStrings?.[id]?.text ?? component?.globalMessageStrings?.[id]?.text ?? '';
  // Tools that pass no arguments do not double their braces.
  if (!values) return template;
  return template.replace(/\{\{|\}\}|\{(\d+)\}/g, (match, index?: string) =>
    index === undefined ? match.charAt(0) : (values[Number(index)] ?? match),
  );
}
