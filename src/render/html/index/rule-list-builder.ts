import type { RuleRecord } from '../../../snapshot/record.js';
import type { Snapshot, SnapshotRule } from '../../../snapshot/snapshot.js';
import { hasTag } from '../../../support/markdown/nodes.js';
import { getDialect } from '../../../support/markdown/parser.js';
import { parseMarkdown } from '../../../support/markdown/tree.js';
import { toPlainText } from '../description.js';
import { tokenizeMessage } from './message-tokens.js';
import type { RuleListEntry, RuleReference } from './rule-list.js';

/**
 * Lists each rule once, as the first of `snapshots` that has its id describes it. Keywords and messages come from all
 * snapshots, since a reader may run any version of the linter.
 */
export function createRuleList(snapshots: readonly Pick<Snapshot, 'rules'>[]): RuleListEntry[] {
  const revisionsByName = new Map<string, SnapshotRule[]>();
  const groups: { reference: RuleReference; record: RuleRecord; revisions: SnapshotRule[] }[] = [];
  for (const rule of new Set(snapshots.flatMap(({ rules }) => rules))) {
    const { record } = rule;
    const existingRevisions = revisionsByName.get(record.id);
    if (existingRevisions) {
      existingRevisions.push(rule);
      continue;
    }
    const revisions = [rule];
    const aliases = (record.aliases ?? []).filter((alias) => !revisionsByName.has(alias));
    for (const name of [record.id, ...aliases]) revisionsByName.set(name, revisions);
    groups.push({ reference: { ...createRuleReference(rule), aliases }, record, revisions });
  }
  return groups.map(({ reference, record, revisions }) => ({
    ...reference,
    summary: getPlainSummary(record),
    keywords: collectKeywords(record, revisions),
    messages: collectMessages(revisions),
  }));
}

export function createRuleReference({ record: { id, aliases = [], title }, page }: SnapshotRule): RuleReference {
  return { id, aliases, title, page };
}

const maxMessageLength = 300;
const maxTemplateCount = 40;
const maxMessagesPerTemplate = 3;

/** Falls back to the first paragraph of the description. Only its start is parsed, since this runs for every rule. */
function getPlainSummary({ summary, description = '', descriptionFile }: RuleRecord): string {
  if (summary) return toPlainText(summary);
  const blocks = parseMarkdown(description.trimStart().slice(0, 1500), getDialect(descriptionFile));
  const paragraph = blocks.find((block) => hasTag(block, 'p') && toPlainText([block]));
  return paragraph ? toPlainText([paragraph], 200) : '';
}

/** Includes the summaries of other revisions, which the index of their snapshot filters by. */
function collectKeywords({ summary }: RuleRecord, revisions: SnapshotRule[]): string[] {
  const keywords = revisions.flatMap(({ record }) => [
    ...(record.keywords ?? []),
    ...(record.summary && record.summary !== summary ? [record.summary] : []),
  ]);
  return [...new Set(keywords)];
}

/** Keeps several messages per template, because a value such as `'=='` may be all that tells two rules apart. */
function collectMessages(revisions: SnapshotRule[]): string[] {
  const messages = new Set<string>();
  for (const { findings } of revisions.flatMap(({ examples }) => examples)) {
    for (const { diagnostic } of findings) {
      if (diagnostic.message) messages.add(diagnostic.message.slice(0, maxMessageLength));
    }
  }
  if (messages.size <= maxMessagesPerTemplate) return [...messages];
  const byTemplate = Map.groupBy(messages, (message) => tokenizeMessage(message).words.join(' '));
  return [...byTemplate.values()].slice(0, maxTemplateCount).flatMap((group) => group.slice(0, maxMessagesPerTemplate));
}
