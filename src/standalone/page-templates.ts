import { stringify } from 'safe-stable-stringify';
import { escapeHtml } from '../render/html/html.js';
import type { PageData } from '../render/html/page-data.js';
import { compileSidebar, sampleSidebar, sampleSidebarPattern } from './compat/sidebar.js';
import { computeSidebarHash, sidebarHashPattern } from './compat/sidebar-hash.js';
import { compileHeadingList, matchesSample, sampleHeadings, sampleListPattern } from './compat/table-of-contents.js';

// Starlight takes milliseconds to render a page, and the markup depends only on the page's shape: which members its
// data has. So Starlight renders each shape once, with a slot for every string, and each page is made by filling the
// slots.

export interface TemplateBinding extends Pick<PageData, 'headings' | 'sidebar'> {
  /** The page's data as JSON, with a slot in place of each string. Pages of equal shape share a template. */
  shape: string;
  /** HTML, by slot index. */
  slotValues: string[];
}

/** Returns the chunks of a page. */
export type TemplateFunction = (binding: TemplateBinding, body: string) => (string | Uint8Array)[];
type ListRenderer = (binding: TemplateBinding) => string;

const bodySlot = 0;
const sidebarHashSlot = 1;

/** `page.body` is ignored, so that it can be rendered when the page is written. */
export function bindPage({ headings, sidebar, ...page }: PageData): TemplateBinding {
  const slotValues = ['', computeSidebarHash(sidebar)];
  const usesSample = matchesSample(headings);
  const titleHtml = page.titleHtml ?? escapeHtml(page.title);
  const shape = stringify({ ...page, titleHtml, headings: usesSample ? undefined : headings }, (key, value) => {
    if (typeof value !== 'string' || key === 'widget') return value;
    if (key === 'body') return formatSlot(bodySlot);
    const index = slotValues.push(key === 'titleHtml' ? value : escapeHtml(value)) - 1;
    // Starlight parses this member as a URL.
    return key === 'editUrl' ? `slot:${index}` : formatSlot(index);
  });
  return { shape: shape ?? '', slotValues, headings, sidebar };
}

/** Returns the data from which Starlight renders the template of `shape`. */
export function createTemplateData(shape: string): PageData {
  return { headings: sampleHeadings, sidebar: sampleSidebar, ...JSON.parse(shape) };
}

/** `markup` is the page that Starlight rendered for a shape. */
export function compileTemplate(markup: string): TemplateFunction {
  const lists: ListRenderer[] = [];
  const addList = (renderList: ListRenderer): string => formatSlot(-lists.push(renderList));
  // Markup and slot indexes alternate. A negative index is a sidebar or a table of contents.
  const parts = markup
    .replace(sidebarHashPattern, formatSlot(sidebarHashSlot))
    .replace(/(?<= href=")slot:(\d+)/g, (_, index) => formatSlot(Number(index)))
    .replace(sampleSidebarPattern, (sample) => {
      const renderSidebar = compileSidebar(sample);
      return addList(({ sidebar }) => renderSidebar(sidebar));
    })
    .replace(sampleListPattern, (sample) => {
      const renderHeadings = compileHeadingList(sample);
      return addList(({ headings }) => renderHeadings(headings));
    })
    .split(/\ue000(-?\d+)\ue001/)
    .map((part, index) => (index % 2 ? Number(part) : Buffer.from(part)));
  return (binding, body) =>
    parts.map((part) => {
      if (typeof part !== 'number') return part;
      if (part === bodySlot) return body;
      return (part < 0 ? lists[-part - 1]?.(binding) : binding.slotValues[part]) ?? '';
    });
}

/** The delimiters are private-use characters, which HTML escaping leaves unchanged. */
function formatSlot(index: number): string {
  return `\ue000${index}\ue001`;
}
