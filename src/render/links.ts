import { type LinkOrigin, type LinkTarget, resolveLinkTarget } from '../snapshot/link-targets.js';
import type { RuleRecord } from '../snapshot/record.js';
import type { SnapshotRule } from '../snapshot/snapshot.js';
import { buildSourceUrl } from '../snapshot/source-url.js';
import { selectSpecification } from '../snapshot/specification.js';
import { type RenderContext, toHttpUrl } from './html/elements.js';
import { getImageUrl } from './images.js';
import { getPageUrl, type Site } from './site.js';
import type { SnapshotView } from './snapshot-view.js';

/** Where a Markdown text comes from, which determines the meaning of its relative links and images. */
export type MarkdownOrigin = Partial<Pick<RuleRecord, 'id' | 'owner' | 'descriptionFile' | 'docsUrl'>> &
  Pick<SnapshotRule, 'linkCorrections' | 'images'> & { document?: string };

/** Each function returns a URL or a path on the site, or undefined if there is nothing to link to. */
export interface LinkResolver {
  resolveLink: (href: string) => string | undefined;
  resolveImage: (src: string) => string | undefined;
  /** Resolves a code span that is the id of another rule. */
  resolveCode: (code: string) => string | undefined;
}

export function getRuleOrigin({ record, linkCorrections, images }: SnapshotRule): MarkdownOrigin {
  return { ...record, linkCorrections, images };
}

/** A link leads to the first of `views` that has its target. */
export function createLinkResolver(
  context: RenderContext,
  origin: MarkdownOrigin,
  views: readonly SnapshotView[] = [context.snapshotView],
): LinkResolver {
  const { site, snapshotView } = context;
  const { snapshot } = snapshotView;
  const owner = snapshot.owners.find(({ key }) => key === origin.owner);
  const specification = selectSpecification(owner, snapshot);
  const linkOrigin: LinkOrigin = {
    id: origin.id,
    docsUrl: origin.docsUrl,
    file: origin.document ?? origin.descriptionFile,
    specification: origin.document ? { specificationFolder: specification.specificationFolder } : specification,
  };
  const findInViews = <Page>(find: (view: SnapshotView) => Page | undefined) => views.values().map(find).find(Boolean);
  const pages = {
    findRule: (name: string) => findInViews((view) => view.findRule(name)),
    findRuleByDescriptionFile: (file: string) => findInViews((view) => view.findRuleByDescriptionFile(file)),
    findDocument: (file: string) =>
      findInViews((view) => view.findDocument(file)) ?? site.guides?.find((guide) => guide.file === file),
  };
  const corrections = new Map(origin.linkCorrections?.map(({ href, target }) => [href, target]));
  return {
    resolveLink(rawHref) {
      const href = corrections.has(rawHref) ? corrections.get(rawHref) : rawHref;
      if (href === undefined) return undefined;
      const target = resolveLinkTarget<{ page: string }>(href, linkOrigin, pages);
      return buildTargetUrl(context, target) ?? (target.kind === 'file' ? buildSiblingUrl(href, origin) : undefined);
    },
    resolveImage(src) {
      const image = origin.images?.find((candidate) => candidate.src === src);
      return image && getImageUrl(snapshot, image, site.fileBase);
    },
    resolveCode(code) {
      // An id that is one plain word, such as `semi` or `2086`, is as likely to be code.
      const rule = /^([a-z]+|\d+)$/i.test(code) ? undefined : pages.findRule(code);
      return rule && rule.record.id !== origin.id ? getPageUrl(site, rule) : undefined;
    },
  };
}

function buildTargetUrl(
  { site, snapshotView }: RenderContext,
  target: LinkTarget<{ page: string }>,
): string | undefined {
  switch (target.kind) {
    case 'url':
      return target.url;
    case 'fragment':
      return target.hash || undefined;
    case 'page':
      return `${target.page.page ? getPageUrl(site, target.page) : site.base}${target.hash}`;
    case 'site':
      return `${addBasePath(site, target.path)}${target.hash}`;
    case 'file': {
      const { source, published } = snapshotView;
      const url = buildSourceUrl(source && !published ? { commit: 'HEAD', ...source } : source, target.file);
      return url && `${url}${target.hash}`;
    }
    default:
      return undefined;
  }
}

/** A path that already starts with the base is kept. */
function addBasePath({ base, fileBase, rootBase = fileBase }: Site, path: string): string {
  if (rootBase !== '/' && path.startsWith(rootBase)) return path;
  return `${/^\/(rules|specification)\/(.*\/)?$/.test(path) ? base : rootBase}${path.slice(1)}`;
}

/** Without a known repository, a `docsUrl` that names the Markdown file in one still locates its neighbors. */
function buildSiblingUrl(href: string, { docsUrl }: MarkdownOrigin): string | undefined {
  return docsUrl && /\.mdx?$/.test(docsUrl) && !href.startsWith('/')
    ? toHttpUrl(URL.parse(href, docsUrl)?.href)
    : undefined;
}
