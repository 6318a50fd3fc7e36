import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type DefaultTreeAdapterTypes, parse } from 'parse5';
import { globSync } from 'tinyglobby';

export interface ScanResult {
  pageCount: number;
  linkCount: number;
  /** One line for each fault, starting with the page's path. */
  faults: string[];
}

interface ScannedPage {
  /** The text outside code, with one line for each block. */
  text: string;
  ids: string[];
  links: string[];
}

/** Markdown, MDX and HTML syntax that a reader must not see outside code. */
const markupPatterns = Object.entries({
  container: /^\s*:::/m,
  alert: /\[![A-Z]+\]/,
  tag: /<\/[a-zA-Z][\w-]*>|<[a-zA-Z][\w-]*(?: [:\w-]+=|\s?\/>)|<(?:br|details|summary|kbd|su[bp])>/,
  comment: /<!--[\s\w]|\{\/\*/,
  import: /^import .* from ['"]/m,
  link: /\]\((?:https?:|[./#])|\w\]\[[\w.-]*\]|\[\^\w+\]/,
  shortcode: /(?<![\w:]):[a-z][a-z_]+:(?![\w:])/,
  emphasis: /\*\*\w[^*\n]*\*\*/,
  'code span': /`[^`\n]+`/,
  fence: /^\s*```/m,
  heading: /^#{1,6} \w/m,
  table: /\| *:?-{3,}/,
});
/** Elements that hold code. The title and the table of contents repeat the code of headings as plain text. */
const codeTags = new Set([
  'code',
  'mobile-starlight-toc',
  'noscript',
  'pre',
  'starlight-toc',
  'samp',
  'script',
  'style',
  'template',
  'textarea',
  'title',
]);
const inlineTags = new Set(['a', 'b', 'em', 'span', 'strong', 'sub', 'sup']);

/** Finds leftover markup, duplicate ids, and broken internal links and anchors in the site built into `directory`. */
export function scanSite(directory: string, base = '/'): ScanResult {
  const files = new Set(globSync('**', { cwd: directory, dot: true }));
  const pages = new Map(
    [...files].filter((file) => file.endsWith('.html')).map((file) => [file, scanPage(join(directory, file))]),
  );
  const faults: string[] = [];
  let linkCount = 0;
  for (const [file, { text, ids, links }] of pages) {
    for (const [name, pattern] of markupPatterns) {
      const index = text.search(pattern);
      if (index >= 0)
        faults.push(`${file}: leftover ${name}: ${JSON.stringify(text.slice(Math.max(0, index - 20), index + 60))}`);
    }
    for (const [id, occurrences] of Map.groupBy(ids, String)) {
      if (occurrences.length > 1) faults.push(`${file}: duplicate id "${id}"`);
    }
    for (const link of new Set(links)) {
      const url = URL.parse(link, `https://site.invalid${base}${file}`);
      if (url?.host !== 'site.invalid') continue;
      linkCount++;
      const target = decodeURIComponent(url.pathname)
        .slice(base.length)
        .replace(/(^|\/)$/, '$1index.html');
      const anchor = decodeURIComponent(url.hash.slice(1));
      if (!url.pathname.startsWith(base) || !files.has(target)) faults.push(`${file}: broken link ${link}`);
      else if (anchor && !pages.get(target)?.ids.includes(anchor)) faults.push(`${file}: broken anchor ${link}`);
    }
  }
  return { pageCount: pages.size, linkCount, faults };
}

function scanPage(path: string): ScannedPage {
  const page: ScannedPage = { text: '', ids: [], links: [] };
  const visit = (node: DefaultTreeAdapterTypes.Node, isInCode: boolean): void => {
    if ('value' in node && !isInCode) page.text += node.value;
    if (!('childNodes' in node)) return;
    for (const { name, value } of 'attrs' in node ? node.attrs : []) {
      if (name === 'id') page.ids.push(value);
      if (name === 'href' || name === 'src') page.links.push(value);
    }
    // A placeholder keeps the text on either side of code from forming a match.
    if (codeTags.has(node.nodeName)) page.text += '□';
    else if (!inlineTags.has(node.nodeName)) page.text += '\n';
    for (const child of node.childNodes) visit(child, isInCode || codeTags.has(node.nodeName));
  };
  visit(parse(readFileSync(path, 'utf8')), false);
  return page;
}
