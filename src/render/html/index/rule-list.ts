import { buildUrl, type UrlTarget } from '../../../snapshot/urls.js';

/** The URL of the rule list, which covers all snapshots of a site. */
export const ruleListTarget: UrlTarget = { kind: 'index-data', snapshot: 'latest' };

/** What a browser script needs to recognize a rule and link to it. */
export interface RuleReference {
  id: string;
  aliases: string[];
  title: string;
  page: string;
}

/** A rule with the text by which search finds it. */
export interface RuleListEntry extends RuleReference {
  /** Plain text. */
  summary: string;
  keywords: string[];
  /** Messages that the rule's examples produced. */
  messages: string[];
}

/** Returns an empty list if the request fails, so that the rest of the page still works. */
export async function fetchRuleList(fileBase: string): Promise<RuleListEntry[]> {
  const response = await fetch(buildUrl(ruleListTarget, fileBase)).catch(() => undefined);
  return response?.ok ? response.json() : [];
}
