import { escapeTerminalText } from '../../support/text/terminal.js';
import { toPlainText } from '../html/description.js';
import { getPublicUrl, type Site } from '../site.js';
import { escapeMarkdown, formatMarkdownLink } from './syntax.js';

/** The default snapshot, in the format of https://llmstxt.org. */
export function renderLlmsText(site: Site): string {
  const { snapshot } = site.defaultSnapshotView;
  const rules = snapshot.rules.map(({ record: { id, title, status, summary }, page }) => {
    const about = [title, status === 'retired' && 'Retired', summary && toPlainText(summary, 200)]
      .filter(Boolean)
      .join('. ');
    return `- ${formatMarkdownLink(id, getPublicUrl(site, { kind: 'markdown', page }))}: ${escapeMarkdown(about)}`;
  });
  const documents = snapshot.documents.map(
    ({ title, page }) => `- ${formatMarkdownLink(title, getPublicUrl(site, { kind: 'markdown', page }))}`,
  );
  const index = formatMarkdownLink('Catalog index', getPublicUrl(site, { kind: 'catalog-index' }));
  const blocks = [
    `# ${escapeMarkdown(snapshot.title)}`,
    `> ${escapeMarkdown(snapshot.description ?? 'A catalog of rules, with examples that were run against the real validator.')}`,
    `These are the rules of snapshot ${snapshot.name}. Each link leads to a rule’s page as Markdown.`,
    `## Rules\n\n${rules.join('\n')}`,
    documents.length > 0 && `## Specification\n\n${documents.join('\n')}`,
    site.snapshotViews.length > 1 && `## Optional\n\n- ${index}: every published snapshot, as JSON that tools can pin`,
  ];
  return `${escapeTerminalText(blocks.filter(Boolean).join('\n\n'))}\n`;
}
