import { escapeHtml } from '../../render/html/html.js';
import type { Heading } from '../../render/route.js';

// Nearly every page has its own sequence of headings. So that pages can still share a template, Starlight renders one
// sample of each depth, and its markup is repeated. Assumes that a table of contents is nested `ul` elements, whose `li`
// elements each start with a link and do not depend on their position.

export const sampleHeadings: Heading[] = [2, 3].map((depth) => ({
  depth,
  slug: `\ue002${depth}`,
  text: `\ue003${depth}`,
}));

/** Matches the markup of `sampleHeadings`. */
export const sampleListPattern = /<li[^>]*><a href="#\ue0022".*?<\/ul><\/li>/gs;

/** A leading heading of depth 3 is nested under Starlight's own first entry, which the sample does not cover. */
export function matchesSample(headings: readonly Heading[]): boolean {
  return headings[0]?.depth === 2;
}

/** `sample` is a match of `sampleListPattern`. Returns a function that renders the same list for other headings. */
export function compileHeadingList(sample: string): (headings: readonly Heading[]) => string {
  const [, parentStart, listStart, childItem] = /^(.*?<\/a>)(<ul[^>]*>)(.*)<\/ul><\/li>$/s.exec(sample) ?? [];
  if (!parentStart || !childItem) throw new Error('Starlight’s table of contents has an unknown structure.');
  const compileItem = (markup: string): ((heading: Heading) => string) => {
    const [start, afterSlug, end] = markup.split(/\ue002\d|\ue003\d(?=<\/span>)/);
    return ({ slug, text }) => `${start}${escapeHtml(slug)}${afterSlug}${escapeHtml(text)}${end}`;
  };
  const [renderParent, renderChild] = [compileItem(parentStart), compileItem(childItem)];

  return (headings) => {
    const items: { parent: Heading; children: Heading[] }[] = [];
    for (const heading of headings) {
      if (heading.depth === 2) items.push({ parent: heading, children: [] });
      else if (heading.depth === 3) items.at(-1)?.children.push(heading);
    }
    const renderChildren = (children: Heading[]): string =>
      children.length > 0 ? `${listStart}${children.map(renderChild).join('')}</ul>` : '';
    return items.map(({ parent, children }) => `${renderParent(parent)}${renderChildren(children)}</li>`).join('');
  };
}
