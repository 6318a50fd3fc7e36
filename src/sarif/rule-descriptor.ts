import type { RuleRecord } from '../snapshot/record.js';

/** What is known about a rule. `summary` and `description` are Markdown. */
export interface RuleDocumentation extends Partial<Pick<RuleRecord, 'title' | 'summary' | 'description'>> {
  helpUri?: string;
}

interface SarifMessage {
  text?: string;
  markdown?: string;
}

interface RuleDescriptor {
  id: string;
  shortDescription?: SarifMessage;
  fullDescription?: SarifMessage;
  help?: SarifMessage;
  helpUri?: string;
}

/** GitHub code scanning's limit for a description. */
const maxDescriptionLength = 1000;
const linkLabel = 'Rule documentation';
const previousLinkPattern = new RegExp(`(^|\\n\\n)\\[?${linkLabel}(: |\\]\\()\\S+$`);

/**
 * Completes `descriptor` for GitHub code scanning, which requires both descriptions and `help.text`, and ignores
 * `helpUri`. The link is therefore also appended to `help`. Text that the descriptor already has is kept.
 */
export function completeRuleDescriptor(descriptor: RuleDescriptor, documentation: RuleDocumentation = {}) {
  const { title = descriptor.id, summary, description, helpUri } = documentation;
  const overview = summary?.trim() || findFirstParagraph(description);
  const shortText = descriptor.shortDescription?.text || truncateText(title);
  const fullText = descriptor.fullDescription?.text || truncateText(overview ?? shortText);

  const { text = overview ?? fullText, markdown = descriptor.help ? undefined : overview } = descriptor.help ?? {};
  const appendLink = (help: string, link: string | undefined) =>
    link === undefined ? help : [help.replace(previousLinkPattern, ''), link].filter(Boolean).join('\n\n');
  return {
    ...descriptor,
    shortDescription: { ...descriptor.shortDescription, text: shortText },
    fullDescription: { ...descriptor.fullDescription, text: fullText },
    help: {
      ...descriptor.help,
      text: appendLink(text, helpUri && `${linkLabel}: ${helpUri}`),
      ...(markdown && { markdown: appendLink(markdown, helpUri && `[${linkLabel}](<${helpUri}>)`) }),
    },
    ...(helpUri && { helpUri }),
  };
}

/** Skips headings, lists, tables, markup and code, none of which describes a rule by itself. */
function findFirstParagraph(markdown = ''): string | undefined {
  const [beforeCode = ''] = markdown.split(/^\s*(?:```|~~~)/m);
  return beforeCode
    .trim()
    .split(/\n\s*\n/)
    .find((block) => /^(?![#<>|:]|[-*+] )./.test(block));
}

function truncateText(text: string): string {
  return text.length > maxDescriptionLength ? `${text.slice(0, maxDescriptionLength - 1).toWellFormed()}…` : text;
}
