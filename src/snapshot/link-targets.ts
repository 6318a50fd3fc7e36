import { decodePath } from '../support/text/url-path.js';
import type { SpecificationSource } from './specification.js';

/** The Markdown text that contains a link. */
export interface LinkOrigin {
  /** Relative to the catalog's root. Undefined for text in a YAML record. */
  file?: string;
  specification: SpecificationSource;
  /** The rule that the text describes. */
  id?: string;
  docsUrl?: string;
}

export interface PageLookup<Page> {
  findRule(name: string): Page | undefined;
  findRuleByDescriptionFile(file: string): Page | undefined;
  findDocument(file: string): Page | undefined;
}

/** `hash` is empty or starts with `#`. `path` is a URL path on this site, and `file` is relative to the root. */
export type LinkTarget<Page> =
  | { kind: 'url'; url: string }
  | { kind: 'page'; page: Page; hash: string }
  | { kind: 'fragment'; hash: string }
  | { kind: 'site'; path: string; hash: string }
  | { kind: 'file'; file: string; hash: string }
  | { kind: 'invalid' };

const markdownExtension = /\.(mdx?|markdown)$/i;
const catalogPagePath = /^\/rules\/(next|latest|\d+\.\d+\.\d[^/]*)\//;

/** Decides what a link in Markdown refers to. The link check and every output format share this. */
export function resolveLinkTarget<Page>(href: string, origin: LinkOrigin, pages: PageLookup<Page>): LinkTarget<Page> {
  const [, encodedPath = '', query = '', hash = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(href) ?? [];
  // `rule:ID#URL` names a rule, with a URL for the case that the catalog does not have it.
  if (href.startsWith('rule:')) {
    const page = pages.findRule(decodePath(encodedPath.slice('rule:'.length)));
    return page ? { kind: 'page', page, hash: '' } : toUrlTarget(hash.slice(1));
  }
  if (URL.canParse(href) || href.startsWith('//')) return toUrlTarget(href);
  if (encodedPath === '') return { kind: 'fragment', hash };

  const path = decodePath(encodedPath);
  const { specificationFolder = '.', specificationBaseUrl } = origin.specification;
  const isSitePath = path.startsWith('/') && !markdownExtension.test(path);
  const docsSite = getDocsSiteUrl(origin);
  if (isSitePath && (!docsSite || catalogPagePath.test(path))) return { kind: 'site', path: encodedPath + query, hash };

  const file = resolveRelativeFile(origin.file, path);
  const docsSiteUrl = docsSite && !/\.\w+$/.test(path) ? URL.parse(href, docsSite) : null;
  // On the linter's own site, a rule's page is a sibling of the other rules' pages.
  const isSibling = docsSite && docsSiteUrl && getParentPath(docsSiteUrl) === getParentPath(docsSite);
  const name = (isSibling ? path.replace(/^.*\/(?=.)/, '') : path).replace(/^\.\.?\/|\/$|\.mdx?$|\.html$/g, '');
  const page =
    pages.findDocument(file) ??
    pages.findRuleByDescriptionFile(file) ??
    pages.findRule(name) ??
    pages.findRule(`${origin.id?.replace(/[^/]*$/, '') ?? ''}${name}`) ??
    pages.findDocument(resolveRelativeFile(`${specificationFolder}/`, path));
  if (page) return { kind: 'page', page, hash };
  if (specificationBaseUrl) return toUrlTarget(URL.parse(href, specificationBaseUrl.replace(/\/?$/, '/'))?.href ?? '');
  return docsSiteUrl ? toUrlTarget(docsSiteUrl.href) : { kind: 'file', file, hash };
}

/** Resolves `path` from the directory of `file`, or from the root if it starts with a slash. May start with `..`. */
export function resolveRelativeFile(file: string | undefined, path: string): string {
  const directory = path.startsWith('/') ? [] : (file ?? '').split(/[/\\]/).slice(0, -1);
  const segments: string[] = [];
  for (const segment of [...directory, ...path.split('/')]) {
    if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return segments.join('/');
}

/** Returns `docsUrl` if it is a page of another documentation site, for which the text's links were written. */
function getDocsSiteUrl({ docsUrl = '' }: LinkOrigin): URL | undefined {
  const url = URL.parse(docsUrl);
  const isOtherSite = url && !markdownExtension.test(url.pathname) && !url.pathname.includes('/rules/latest/');
  return isOtherSite ? url : undefined;
}

function getParentPath({ pathname }: URL): string {
  return pathname.replace(/[^/]+\/?$/, '');
}

function toUrlTarget(url: string): LinkTarget<never> {
  const protocol = url.startsWith('//') ? 'https:' : URL.parse(url)?.protocol;
  const isSafe = protocol !== undefined && !/^(javascript|vbscript|data|file|blob):$/.test(protocol);
  return isSafe ? { kind: 'url', url } : { kind: 'invalid' };
}
