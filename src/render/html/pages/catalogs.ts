import { getFileName, manifestFileName } from '../../../snapshot/catalog-index.js';
import { getExtraMembers, getManifestFiles, isRecordsOnly } from '../../../snapshot/manifest.js';
import type { PublishedSnapshot, PurgedSnapshot } from '../../../snapshot/published.js';
import { buildUrl } from '../../../snapshot/urls.js';
import { compareVersions, stripBuildMetadata } from '../../../snapshot/versions.js';
import { quoteShellArgument } from '../../../support/text/shell.js';
import type { PageRoute } from '../../route.js';
import { getPublicUrl, type Site } from '../../site.js';
import { renderBadge } from '../badges.js';
import {
  getSectionHeadings,
  type PageSection,
  renderCopyButton,
  renderDefinitionList,
  renderNotice,
  renderOptionalLink,
  renderSections,
  toHttpUrl,
} from '../elements.js';
import { type Html, type HtmlContent, html, joinHtml, removeCodeDelimiters, renderCodeSpans } from '../html.js';
import { formatVersionStatus } from '../versions.js';

/** Lists every published snapshot, with what a tool needs to pin it. */
export function createCatalogsPage(site: Site): PageRoute {
  const { labels, published } = site;
  const sections = [...published.snapshots, ...published.purged]
    .sort((a, b) => compareVersions(b.name, a.name))
    .map(
      (entry): PageSection => ({
        slug: `v${entry.name}`,
        text: entry.name,
        content: () => ('manifest' in entry ? renderEntry(site, entry) : renderPurgeNotice(site, entry)),
      }),
    );
  const indexUrl = buildUrl({ kind: 'catalog-index' }, site.fileBase);
  const index = html`<a href="${indexUrl}">${labels.format('catalogs.index')}</a>`;
  return {
    kind: 'page',
    path: buildUrl({ kind: 'catalogs' }),
    title: labels.format('catalogs.title'),
    description: labels.format('catalogs.description'),
    snapshot: site.defaultSnapshotView.snapshot,
    headings: getSectionHeadings(sections),
    body: () => html`<p>${labels.render('catalogs.introduction', { index })}</p>
      ${published.current?.status === 'stable' && html`<p>${labels.format('catalogs.pinStable')}</p>${renderPinCommand(site)}`}
      ${renderSections(sections)}`,
  };
}

/** A tombstone at the index URL of each purged version that no erratum replaces. */
export function createTombstonePages(site: Site): PageRoute[] {
  const { labels, published } = site;
  const purgedVersions = new Map(published.purged.map((purged) => [stripBuildMetadata(purged.name), purged]));
  for (const { version } of published.releases) purgedVersions.delete(version);
  return Array.from(purgedVersions, ([version, purged]) => ({
    kind: 'page',
    path: buildUrl({ kind: 'index', snapshot: version }),
    title: labels.format('catalogs.purgedTitle', { version }),
    description: labels.format('catalogs.purged', { reason: removeCodeDelimiters(purged.reason) }),
    snapshot: site.defaultSnapshotView.snapshot,
    headings: [],
    body: () => html`${renderPurgeNotice(site, purged)}
      <p><a href="${buildUrl({ kind: 'default-index' }, site.base)}">${labels.format('catalogs.currentRules')}</a></p>`,
  }));
}

function renderPurgeNotice({ labels }: Site, { reason }: PurgedSnapshot): Html {
  return renderNotice('caution', labels.render('catalogs.purged', { reason: renderCodeSpans(reason) }));
}

function renderEntry(site: Site, published: PublishedSnapshot): Html {
  const { labels } = site;
  const { name, version, manifest, sha256, withdrawn } = published;
  const { source } = manifest;
  const renderFileLink = (file: string) =>
    html`<a href="${buildUrl({ kind: 'published', snapshot: name, file }, site.fileBase)}">${file}</a>`;
  const fileLinks = Array.from(getManifestFiles(manifest).values(), (file) =>
    // mcpdesc.org's format keeps its schemas outside the snapshot's directory.
    isRecordsOnly(manifest) && file !== manifest.catalog
      ? renderOptionalLink(toHttpUrl(file.url), file.url)
      : renderFileLink(getFileName(file)),
  );
  const revision =
    source?.commit &&
    html`${source.tag} ${renderOptionalLink(toHttpUrl(source.repository), html`<code>${source.commit}</code>`)}`;
  return html`${withdrawn && renderNotice('caution', labels.render('catalogs.withdrawn', { reason: renderCodeSpans(withdrawn.reason) }))}
    ${name !== version && html`<p>${labels.format('catalogs.erratum', { version })}</p>`}
    ${renderReleaseSummary(site, published)}
    ${renderDefinitionList([
      [labels.format('catalogs.manifest'), renderFileLink(manifestFileName)],
      [
        'SHA-256',
        html`<span class="not-content">${renderCopyButton(sha256, labels.format('catalogs.copyDigest'))}</span>`,
      ],
      [labels.format('catalogs.source'), revision],
      ...Object.entries(getExtraMembers(manifest)),
      [labels.format('catalogs.files'), joinHtml(fileLinks, ', ')],
    ])}`;
}

/** The status, links and pin command of the snapshot that the site shows for its version. */
function renderReleaseSummary(site: Site, published: PublishedSnapshot): HtmlContent {
  const { labels } = site;
  const { version: snapshot, manifest, withdrawn } = published;
  const snapshotView = site.snapshotViews.find(({ name }) => name === snapshot);
  if (snapshotView?.published !== published) {
    const name = snapshotView?.published?.name ?? snapshot;
    return !withdrawn && html`<p>${labels.format('catalogs.corrected', { name })}</p>`;
  }
  const tone = snapshotView === site.defaultSnapshotView ? 'passes' : 'neutral';
  return html`<p>${renderBadge(formatVersionStatus({ site, snapshotView }), tone)}
    <a href="${buildUrl({ kind: 'index', snapshot }, site.base)}">${labels.format('catalogs.ruleCount', { count: manifest.ruleCount })}</a> ·
    <a href="${buildUrl({ kind: 'changes', snapshot }, site.base)}">${labels.format('catalogs.changes')}</a></p>
    ${!withdrawn && renderPinCommand(site, snapshot)}`;
}

/** If the build does not know the site's origin, the page's script inserts it. */
function renderPinCommand(site: Site, snapshot?: string): Html {
  const indexUrl = `${site.origin ? '' : 'ORIGIN'}${getPublicUrl(site, { kind: 'catalog-index' })}`;
  const command = ['rule-catalog', 'pin', indexUrl, ...(snapshot ? [snapshot] : [])].map(quoteShellArgument).join(' ');
  const button = renderCopyButton(command, site.labels.format('catalogs.copyCommand'));
  return html`<p class="rc-command not-content"${!site.origin && html` data-rc-origin`}>${button}</p>`;
}
