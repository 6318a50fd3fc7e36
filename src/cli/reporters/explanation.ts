import { ruleUrl, specificationUrl } from '../../client/links.js';
import type { ExplainedRule } from '../../commands/explain.js';
import { formatRuleText } from '../../render/terminal/rule.js';
import { resolveLinkTarget } from '../../snapshot/link-targets.js';
import type { RuleRecord } from '../../snapshot/record.js';
import {
  type Applicability,
  type Citation,
  type ExampleFile,
  type SnapshotRule,
  textOf,
} from '../../snapshot/snapshot.js';

export function formatExplanation(explanation: ExplainedRule): string {
  const { name, snapshot } = explanation.resolved;
  return formatRuleText(toSnapshotRule(explanation), {
    snapshot: snapshot ?? { name, dimensions: [], owners: [], tiers: {}, texts: {} },
    snapshotLabel: snapshot ? `${name} of ${snapshot.title}` : name,
    pageUrl: getPageUrl(explanation),
    resolveLink: (href) => resolveLink(explanation, href),
  });
}

/** Returns the record's members, the URL of its page, and each example with its text. */
export function serializeExplanation(explanation: ExplainedRule): object {
  const { resolved, rule } = explanation;
  const { snapshot } = resolved;
  const withText = (file: ExampleFile) => ({ ...file, text: snapshot && textOf(snapshot, file) });
  return {
    ...rule.record,
    snapshot: resolved.name,
    url: getPageUrl(explanation),
    examples: (rule.examples ?? []).map(({ file, companions, fix, ...example }) => ({
      ...example,
      file: withText(file),
      companions: companions.map(withText),
      fix: fix && { ...fix, file: withText(fix.file) },
    })),
  };
}

/** Fills in what a catalog in mcpdesc.org's format lacks, and gives each citation a URL that works outside the site. */
function toSnapshotRule({ resolved, rule }: ExplainedRule): SnapshotRule {
  const { record } = rule;
  const toCitations = (entries: RuleRecord['specification'] = []): Citation[] =>
    entries.map(({ locations, ...citation }) => ({
      ...citation,
      links: locations.map((location) => ({
        label: typeof location === 'string' ? location : location.url,
        status: 'linked',
        url: specificationUrl(resolved, location, record.id),
      })),
    }));
  return {
    origin: { file: '', line: 0 },
    examples: [],
    applicability: getDeclaredApplicability(record),
    ...rule,
    requiredBy: toCitations(record.specification),
    basedOn: toCitations(record.sources),
  };
}

function getDeclaredApplicability({ applicability = {} }: RuleRecord): Applicability[] {
  return Object.entries(applicability).flatMap(([dimension, states]) => {
    if (Array.isArray(states)) return [];
    if (typeof states === 'string') return [{ dimension }];
    return [{ dimension, cells: Object.entries(states).map(([value, state]) => ({ value, state })) }];
  });
}

/** Returns a whole URL, or undefined for a link that has a target only on the site or in the repository. */
function resolveLink({ resolved, rule }: ExplainedRule, href: string): string | undefined {
  const { id, descriptionFile, docsUrl } = rule.record;
  const target = resolveLinkTarget(
    href,
    { id, docsUrl, file: descriptionFile, specification: {} },
    {
      findRule: (name) => resolved.byId.get(name),
      findRuleByDescriptionFile: (file) => resolved.byId.values().find(({ record }) => record.descriptionFile === file),
      findDocument: () => undefined,
    },
  );
  if (target.kind === 'url') return target.url;
  if (target.kind === 'page') return getPageUrl({ resolved, rule: target.page })?.concat(target.hash);
  return target.kind === 'file' ? specificationUrl(resolved, href, id) : undefined;
}

function getPageUrl({ resolved: { siteUrl, byId }, rule }: ExplainedRule): string | undefined {
  return siteUrl && ruleUrl({ siteUrl, byId }, rule.record.id);
}
