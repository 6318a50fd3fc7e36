import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Cost, measureCost } from './cost.js';
import { renderMarkdownPage, writeProjectFile } from './generate.js';
import { generateRules } from './synthetic-rules.js';

const layout = (main: string): string => `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>{{ .Title }} | {{ site.Title }}</title></head>
<body><header><a href="/rules/">{{ site.Title }}</a></header>${main}</body></html>
`;

/**
 * Writes the Markdown of the stock Starlight site as a Hugo site, with highlighted code, a table of contents, links to
 * the neighboring rules and an index. It has no theme and checks no example.
 */
export function generateHugoSite(root: string, size: number, seed = 1): void {
  const files = {
    'hugo.toml': `baseURL = 'https://example.com/'\ntitle = 'Benchmark'\ndisableKinds = ['taxonomy', 'term', 'rss']\n`,
    'layouts/single.html': layout(`<nav>{{ .TableOfContents }}</nav>
      <main data-pagefind-body><h1>{{ .Title }}</h1>{{ .Content }}</main>
      {{ with .Prev }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}
      {{ with .Next }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}`),
    'layouts/list.html': layout(
      '<ul>{{ range .Pages }}<li><a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}</ul>',
    ),
  };
  for (const [name, text] of Object.entries(files)) writeProjectFile(root, name, text);
  for (const rule of generateRules(size, seed))
    writeProjectFile(root, `content/rules/${rule.id}.md`, renderMarkdownPage(rule));
}

/** Runs `hugo` from the PATH, then Pagefind's own executable. */
export function measureHugoBuild(root: string): Promise<Cost> {
  const pagefindPackage = `@pagefind/${process.platform}-${process.arch}/package.json`;
  const pagefind = join(dirname(createRequire(import.meta.url).resolve(pagefindPackage)), 'bin/pagefind_extended');
  return measureCost(['-c', 'hugo --quiet && "$0" --silent --site public', pagefind], root, 'sh');
}
