import { buildUrl } from '../../snapshot/urls.js';
import { createRedirect } from '../html/pages/redirects.js';
import { renderDocumentMarkdown, renderRuleMarkdown } from '../markdown/rule.js';
import { escapeMarkdown, formatMarkdownLink } from '../markdown/syntax.js';
import type { FileRoute } from '../route.js';
import { getPageUrl, getPublicUrl, type Site } from '../site.js';

/** Markdown cannot redirect, so the newest files are full copies. Those past this count hold a link instead. */
const maxMarkdownCopyCount = 2000;

/** A page of one release whose revision is rendered under another release. */
interface SharedPage {
  recordedPage: string;
  revision: { page: string };
  title: string;
  renderMarkdown: () => string;
}

/**
 * Yields a file for each URL whose revision is rendered elsewhere, most important first: pages before their Markdown,
 * and newer releases before older ones. A host with a file limit takes as many as fit.
 */
export function* createRevisionRedirects(site: Site): Generator<FileRoute<string>> {
  const contents = new Map<string, string>();
  const createFile = (path: string, key: string, render: () => string): FileRoute<string> => ({
    kind: 'file',
    path,
    content: () => contents.getOrInsertComputed(key, render),
  });

  for (const { recordedPage, revision } of listSharedPages(site)) {
    const path = buildUrl({ kind: 'page', page: recordedPage });
    yield createFile(path, revision.page, () => createRedirect(site, path, getPageUrl(site, revision)).content());
  }
  let copyCount = 0;
  for (const { recordedPage, revision, title, renderMarkdown } of listSharedPages(site)) {
    const path = buildUrl({ kind: 'markdown', page: recordedPage });
    const renderLink = (): string => {
      const url = getPublicUrl(site, { kind: 'markdown', page: revision.page });
      return `# ${escapeMarkdown(title)}\n\nThis page is the same as ${formatMarkdownLink(revision.page, url)}.\n`;
    };
    yield copyCount++ < maxMarkdownCopyCount
      ? createFile(path, `copy ${revision.page}`, renderMarkdown)
      : createFile(path, `link ${revision.page}`, renderLink);
  }
}

function* listSharedPages(site: Site): Generator<SharedPage> {
  for (const snapshotView of site.snapshotViews.toReversed()) {
    const { snapshot, recordedSnapshot } = snapshotView;
    for (const [index, revision] of snapshot.rules.entries()) {
      const recordedPage = recordedSnapshot.rules[index]?.page ?? revision.page;
      const renderMarkdown = (): string => renderRuleMarkdown({ site, snapshotView }, revision);
      if (recordedPage !== revision.page)
        yield { recordedPage, revision, title: revision.record.title, renderMarkdown };
    }
    for (const [index, revision] of snapshot.documents.entries()) {
      const recordedPage = recordedSnapshot.documents[index]?.page ?? revision.page;
      const renderMarkdown = (): string => renderDocumentMarkdown({ site, snapshotView }, revision);
      if (recordedPage !== revision.page) yield { recordedPage, revision, title: revision.title, renderMarkdown };
    }
  }
}
