import type { StarlightPageProps } from '@astrojs/starlight/props';
import { escapeHtml } from '../render/html/html.js';
import type { PageData } from '../render/html/page-data.js';

type Frontmatter = StarlightPageProps['frontmatter'];

export function createFrontmatter(page: PageData): Frontmatter {
  const { title, description, headings, heroLinks, canonical, markdownUrl } = page;
  const layout = heroLinks ? 'home' : page.isGuide ? 'guide' : headings.length > 0 ? 'text' : 'wide';
  const head: Frontmatter['head'] = [
    { tag: 'meta', attrs: { name: 'rule-catalog-page', content: layout } },
    { tag: 'link', attrs: { rel: 'canonical', href: canonical } },
    { tag: 'meta', attrs: { property: 'og:url', content: canonical } },
  ];
  if (markdownUrl) head.push({ tag: 'link', attrs: { rel: 'alternate', type: 'text/markdown', href: markdownUrl } });
  if (heroLinks) head.push({ tag: 'title', content: title });
  return {
    title,
    description,
    head,
    pagefind: page.searchable,
    editUrl: page.editUrl,
    tableOfContents: headings.length > 0 && { minHeadingLevel: 2, maxHeadingLevel: 3 },
    ...(heroLinks && { template: 'splash', hero: createHero(page, heroLinks) }),
  };
}

function createHero({ title, description }: PageData, links: NonNullable<PageData['heroLinks']>): Frontmatter['hero'] {
  return {
    // Starlight writes both as raw HTML.
    title: escapeHtml(title),
    tagline: escapeHtml(description),
    actions: links.map(({ label, href }, index) =>
      index === 0
        ? { text: label, link: href, icon: 'right-arrow' }
        : { text: label, link: href, variant: 'secondary' },
    ),
  };
}
