import { escapeHtml } from '../../render/html/html.js';
import type { SidebarGroup } from '../../render/html/sidebar.js';

// So that pages with different sidebars can share a template, Starlight renders one sample of each kind of link, and its
// markup is repeated. Assumes that a group is an `li` with a `details` element, that it depends on its position only
// through `data-index`, and that its links are `li` elements that do not depend on theirs.

export const sampleSidebar: SidebarGroup[] = [false, true].map((isNearby) => ({
  label: '\ue004',
  isNearby,
  links: [false, true].map((isCurrent) => ({ label: '\ue005', href: '\ue006', isCurrent })),
}));

/** Matches the markup of `sampleSidebar`. */
export const sampleSidebarPattern = /(?:<li[^>]*><details.*?\ue004.*?<\/details><\/li>){2}/s;

/** `sample` is a match of `sampleSidebarPattern`. Returns a function that renders the same list for other groups. */
export function compileSidebar(sample: string): (groups: readonly SidebarGroup[]) => string {
  const [, groupStart, afterLabel, afterIndex] = /^(.*?)\ue004(.*? data-index=")0(".*?<ul[^>]*>)/s.exec(sample) ?? [];
  const linkTemplates = Array.from(sample.matchAll(/(<li[^>]*><a href=")\ue006(.*?)\ue005(.*?<\/li>)/gs));
  if (!groupStart || linkTemplates.length !== 4) throw new Error('Starlight’s sidebar has an unknown structure.');

  return (groups) => {
    let markup = '';
    for (const [index, { label, isNearby, links }] of groups.entries()) {
      markup += `${groupStart}${escapeHtml(label)}${afterLabel}${index}${afterIndex}`;
      for (const link of links) {
        const [, start, afterUrl, end] = linkTemplates[2 * Number(isNearby) + Number(link.isCurrent)] ?? [];
        markup += `${start}${escapeHtml(link.href)}${afterUrl}${escapeHtml(link.label)}${end}`;
      }
      markup += '</ul></details></li>';
    }
    return markup;
  };
}
