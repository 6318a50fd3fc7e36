import { mkdtempDisposableSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import type { PageData } from '../src/render/html/page-data.js';
import { bindPage } from '../src/standalone/page-templates.js';
import { type PrebuiltTemplates, prebuiltFile, prebuiltJob } from '../src/standalone/prebuilt-templates.js';
import { TemplateRenderer } from '../src/standalone/template-renderer.js';

type Variants = { [Key in keyof PageData]?: PageData[Key][] };

const link = { label: '', href: '', isCurrent: false };
const emptyPage: PageData = {
  title: '',
  description: '',
  headings: [],
  sidebar: [],
  canonical: '',
  searchable: false,
  body: '',
};
const commonVariants: Variants = { headings: [[], [{ depth: 2, slug: '', text: '' }]], searchable: [false, true] };
const articleVariants: Variants = {
  editUrl: [undefined, ''],
  previousLink: [undefined, link],
  nextLink: [undefined, link],
};
/** A site with a page of any other shape runs Astro. */
const variantsByPageKind: Variants[] = [
  { ...articleVariants, markdownUrl: [''] },
  { ...articleVariants, isGuide: [true] },
  { widget: [undefined, 'browse', 'playground'] },
  { editUrl: [undefined, ''], heroLinks: [1, 2, 3].map((length) => Array(length).fill({ label: '', href: '' })) },
];

/** Renders the default theme with the Astro project in `lib/`, and writes `prebuiltFile`. */
export async function prebuildTemplates(): Promise<void> {
  using directory = mkdtempDisposableSync(join(realpathSync(tmpdir()), 'rule-catalog-'));
  const pages = variantsByPageKind.flatMap((variants) => combineVariants({ ...commonVariants, ...variants }));
  const renderer = new TemplateRenderer(directory.path, prebuiltJob);
  const { templates, assets } = await renderer.render(pages.map((page) => bindPage(page).shape));
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const prebuilt: PrebuiltTemplates = {
    templates: Object.fromEntries(templates),
    assets: Object.fromEntries(assets.entries().map(([path, bytes]) => [path, decoder.decode(bytes)])),
  };
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5 };
  writeFileSync(prebuiltFile, brotliCompressSync(JSON.stringify(prebuilt), { params }));
}

function combineVariants(variants: Variants): PageData[] {
  return Object.entries(variants).reduce(
    (pages, [key, values]) => pages.flatMap((page) => values.map((value) => ({ ...page, [key]: value }))),
    [emptyPage],
  );
}
