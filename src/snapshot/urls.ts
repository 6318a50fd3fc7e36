import { computeSha256 } from './digest.js';

export const defaultPagePath = 'rules/{snapshot}/{slug}';

/** Every page or file of a site that has a URL. */
export type UrlTarget =
  | { kind: 'default-index' | 'catalogs' | 'playground' | 'llms' | 'catalog-index' }
  | { kind: 'index' | 'changes' | 'coverage' | 'index-data'; snapshot: string }
  /** A rule page or a specification page, by the path that its snapshot records. */
  | { kind: 'page' | 'markdown'; page: string }
  /** `slug` replaces the default slug of `id`. */
  | { kind: 'latest'; id: string; slug?: string }
  | { kind: 'default-changes' | 'default-coverage' | 'comparison' }
  | { kind: 'text' | 'playground-worker'; sha256: string }
  | { kind: 'image'; sha256: string; extension: string }
  | { kind: 'published'; snapshot: string; file: string };

/**
 * Builds the URL of `target`. `base` is the site's URL or base path; without it, the URL is relative to the site. Page
 * URLs end in a slash, and file URLs do not.
 */
export function buildUrl(target: UrlTarget, base = ''): string {
  return `${base && !base.endsWith('/') ? `${base}/` : base}${buildPath(target)}`;
}

/** The path that a snapshot records for a rule's page. */
export function buildRulePagePath(
  template: string,
  snapshot: string,
  rule: { id: string; owner?: string },
  suffix = '',
): string {
  const owner = rule.owner === undefined ? '' : createSlug(rule.owner);
  const slug = createSlug(rule.id);
  // Where the path already names the owner, `mcp.tool.uri` becomes `mcp/tool-uri`.
  const slugWithoutOwner = slug.startsWith(`${owner}.`) ? slug.slice(owner.length + 1) : slug;
  const pathSlug = template.includes('{owner}') ? slugWithoutOwner.replaceAll('.', '-') : slug;
  const path = template
    .replace('{snapshot}', snapshot)
    .replace('{owner}', owner)
    .replace('{slug}', `${pathSlug}${suffix}`);
  return path.split('/').filter(Boolean).join('/');
}

/** The path of a rule's page for a snapshot in mcpdesc.org's format, which records none: where that site has it. */
export function buildMcpdescPagePath(snapshot: string, id: string): string {
  const [owner, ...rest] = id.split('.');
  return buildRulePagePath('docs/rules/{snapshot}/{owner}/{slug}', encodeURI(snapshot), { id: rest.join('-'), owner });
}

/** The URL of the site that serves a snapshot's file, which is three directories below it. */
export function getSiteUrl(publishedFileUrl: string): string {
  return new URL('../../../', publishedFileUrl).href;
}

/** The path that a snapshot records for a page of its specification. */
export function buildSpecificationPagePath(snapshot: string, file: string): string {
  return `specification/${snapshot}/${file.replace(/\.md$/i, '').split('/').map(createSlug).join('/')}`;
}

/** Returns the path of a guide, from its `file` relative to `site.pages`. The top-level index is the home page. */
export function buildGuidePagePath(file: string): string {
  const name = file.replace(/\.mdx?$/, '').replace(/(^|\/)(index|README)$/, '');
  return name && `guides/${name.split('/').map(createSlug).join('/')}`;
}

/** An id that is safe in a path, on every file system, stays as it is. Any other is reduced to safe characters. */
export function createSlug(id: string): string {
  const withoutDiacritics = id.normalize('NFKD').replace(/\p{M}/gu, '');
  const slug = withoutDiacritics.replace(/[^\w.-]+|\.{2,}/g, '-').replace(/^[.-]+|[.-]+$/g, '');
  const losesLetters = /(?!\w)[\p{L}\p{N}]/u.test(withoutDiacritics);
  if (slug && !losesLetters && !reservedName.test(slug)) return slug;
  return [slug.replaceAll('.', '-'), computeSha256(id).slice(0, 8)].filter(Boolean).join('-');
}

/** What distinguishes the slug of `id` from the same slug of another id. */
export function getSlugSuffix(id: string): string {
  return `-${computeSha256(id).slice(0, 8)}`;
}

/** Windows device names, and names that collide with a directory's index page or a page's Markdown file. */
const reservedName = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|^index\.html$|\.md$/i;

function buildPath(target: UrlTarget): string {
  switch (target.kind) {
    case 'default-index':
      return 'rules/';
    case 'index':
      return `rules/${target.snapshot}/`;
    case 'index-data':
      return `rules/${target.snapshot}.json`;
    case 'page':
      return `${target.page}/`;
    case 'markdown':
      return `${target.page}.md`;
    case 'latest':
      return `rules/latest/${target.slug ?? createSlug(target.id)}/`;
    case 'default-changes':
      return 'rules/changes/';
    case 'default-coverage':
      return 'rules/coverage/';
    case 'changes':
      return `rules/changes/${target.snapshot}/`;
    case 'coverage':
      return `rules/coverage/${target.snapshot}/`;
    case 'comparison':
      return 'rules/compare/';
    case 'catalogs':
      return 'rules/catalogs/';
    case 'playground':
      return 'rules/playground/';
    case 'playground-worker':
      return `rules/playground/worker-${target.sha256.slice(0, 20)}.js`;
    case 'text':
      return `rules/files/${target.sha256.slice(0, 20)}.txt`;
    case 'image':
      return `rules/files/${target.sha256.slice(0, 20)}.${target.extension}`;
    case 'llms':
      return 'llms.txt';
    case 'catalog-index':
      return 'validation/catalogs/index.json';
    case 'published':
      return `validation/catalogs/${target.snapshot}/${target.file}`;
  }
}
