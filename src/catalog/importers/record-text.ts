import type { RuleRecord } from '../../snapshot/record.js';

const maxTitleLength = 120;

/** Makes the first sentence of `description` the title if it is short enough, and otherwise uses `fallbackTitle`. */
export function createRecordText(fallbackTitle: string, description = ''): Pick<RuleRecord, 'title' | 'summary'> {
  const text = description.trim().replace(/\s+/g, ' ');
  const [sentence = ''] = text.split(/(?<!\be\.g|\bi\.e)\.(?: (?=\p{Lu})|$)/u);
  const isTitle = (sentence === text ? sentence !== '' : sentence.includes(' ')) && sentence.length <= maxTitleLength;
  return {
    title: isTitle
      ? removeLinkSyntax(sentence).replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase())
      : fallbackTitle,
    summary: text.length > (isTitle ? sentence.length + 1 : 0) ? text : undefined,
  };
}

/** Returns `url` if it is an http or https URL. Plugins also put rule names and relative paths in that field. */
export function parseDocsUrl(url: string | null | undefined): string | undefined {
  return url && /^https?:\/\/[^\s<>]+$/.test(url) ? url : undefined;
}

/** Reduces Markdown links to their text, because a title supports only code spans. Those stay as they are. */
function removeLinkSyntax(text: string): string {
  return text.replace(
    /`[^`]*`|(?<!\w)\[([^[\]]+)\](?:\[[^[\]]*\]|\([^()\s]*\))/g,
    (match, label?: string) => label ?? match,
  );
}
