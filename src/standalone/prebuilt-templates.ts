import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { promisify } from 'node:util';
import { brotliDecompress } from 'node:zlib';
import { escapeHtml } from '../render/html/html.js';
import { resolveSiteLocation } from '../render/site.js';
import { packageRoot } from '../support/package-root.js';
import type { RenderedTemplates, TemplateJob } from './template-renderer.js';

// Astro takes seconds to bundle the default theme, and that output differs between sites only in a few strings. So the
// package contains it, rendered for the placeholders of `prebuiltJob`.

/** The content of `prebuiltFile`, as Brotli-compressed JSON. */
export type PrebuiltTemplates = Record<keyof RenderedTemplates, Record<string, string>>;

export const prebuiltFile: string = join(packageRoot, 'lib/standalone/prebuilt-templates.br');

export const prebuiltJob = {
  theme: {
    title: 'rule-catalog-title-placeholder',
    description: 'rule-catalog-description-placeholder',
    customCss: [],
    language: 'en',
    translations: {},
    social: [],
  },
  site: 'https://rule-catalog-origin-placeholder.invalid',
  base: '/rule-catalog-base-placeholder/',
  playground: true,
} satisfies TemplateJob;

/** Whether `job` differs from `prebuiltJob` only in values that can be substituted. */
export function matchesPrebuiltJob(job: TemplateJob): boolean {
  const { logo, customCss, language, translations, social } = job.theme;
  const isDefaultTheme =
    !logo && language === 'en' && [...customCss, ...social, ...Object.keys(translations)].length === 0;
  // The base is substituted in HTML, CSS and JavaScript, which escape other characters differently.
  return isDefaultTheme && typeof job.playground !== 'string' && /^[\w./~@-]*$/.test(job.base ?? '');
}

export async function readPrebuiltTemplates(): Promise<PrebuiltTemplates> {
  // With the default chunk size, each 16 kB would wait for the event loop.
  const json = await promisify(brotliDecompress)(await readFile(prebuiltFile), { chunkSize: 8 * 1024 * 1024 });
  return JSON.parse(json.toString());
}

/** Returns the templates of `shapes` with the assets that they use, or undefined if one of `shapes` is not prebuilt. */
export function selectPrebuiltTemplates(
  prebuilt: PrebuiltTemplates,
  job: TemplateJob,
  shapes: readonly string[],
): RenderedTemplates | undefined {
  const substitute = createSubstitution(job);
  const templates = new Map<string, string>();
  for (const shape of shapes) {
    const markup = prebuilt.templates[shape];
    if (markup === undefined) return undefined;
    templates.set(shape, substitute(markup));
  }
  const assets = selectUsedAssets(prebuilt.assets, [...templates.values()]);
  return { templates, assets: new Map(assets.map(([path, text]) => [path, Buffer.from(substitute(text))])) };
}

function createSubstitution(job: TemplateJob): (text: string) => string {
  const { origin, base } = resolveSiteLocation(job);
  const { title, description } = job.theme;
  const values = new Map([
    [prebuiltJob.theme.title, escapeHtml(title)],
    [prebuiltJob.theme.description, description && escapeHtml(description)],
    [prebuiltJob.site, origin],
    [prebuiltJob.base, base],
  ]);
  const createPattern = (texts: string[]): string => texts.map((text) => RegExp.escape(text)).join('|');
  // Starlight omits the tags that need a setting that is absent.
  const absentValues = [...values.keys()].filter((placeholder) => !values.get(placeholder));
  if (!origin) absentValues.push('sitemap');
  const omittedTagPattern = new RegExp(`<(?:meta|link) [^>]*="(?:${createPattern(absentValues)})[^>]*>`, 'g');
  const placeholderPattern = new RegExp(createPattern([...values.keys()]), 'g');
  return (text) =>
    (absentValues.length > 0 ? text.replace(omittedTagPattern, '') : text).replace(
      placeholderPattern,
      (placeholder) => values.get(placeholder) ?? '',
    );
}

/** Returns the 404 page, and each asset that it or one of `templates` refers to, directly or not. */
function selectUsedAssets(assets: Record<string, string>, templates: string[]): [path: string, text: string][] {
  const unused = new Map(Object.entries(assets));
  const referrers = ['404.html', ...templates];
  for (const referrer of referrers) {
    for (const [path, text] of unused) {
      if (!referrer.includes(posix.basename(path))) continue;
      unused.delete(path);
      referrers.push(text);
    }
  }
  return Object.entries(assets).filter(([path]) => !unused.has(path));
}
