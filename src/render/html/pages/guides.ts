import { computeSha256 } from '../../../snapshot/digest.js';
import type { Guide } from '../../../snapshot/guide.js';
import { outlineMarkdown } from '../../../support/markdown/outline.js';
import { getDialect } from '../../../support/markdown/parser.js';
import { createImageRoutes, getImageUrl } from '../../images.js';
import { createLinkResolver } from '../../links.js';
import type { FileRoute, PageRoute } from '../../route.js';
import type { Site } from '../../site.js';
import { toPlainText } from '../description.js';
import { type Html, removeCodeDelimiters, renderCodeSpans } from '../html.js';
import { renderMarkdownNodes } from '../markdown-html.js';

export function createGuidePage(site: Site, guide: Guide): PageRoute {
  const { blocks, headings } = outlineGuide(guide);
  const title = removeCodeDelimiters(guide.title);
  return {
    kind: 'page',
    path: `${guide.page}/`,
    title,
    titleHtml: title === guide.title ? undefined : renderCodeSpans(guide.title),
    description: guide.description ?? (toPlainText(blocks.filter(({ tag }) => tag === 'p').slice(0, 3), 200) || title),
    snapshot: site.defaultSnapshotView.snapshot,
    headings,
    isGuide: true,
    sourceFile: guide.file,
    searchText: () => toPlainText(blocks),
    body: () => renderGuide(site, guide),
  };
}

/** A link to a rule leads to the default snapshot, or else to the newest one that has the rule. */
export function renderGuide(site: Site, guide: Guide): Html {
  const { lookupOrder, snapshotViews, defaultSnapshotView } = site;
  const resolver = createLinkResolver(
    { site, snapshotView: snapshotViews.at(-1) ?? defaultSnapshotView },
    { document: guide.file, linkCorrections: guide.linkCorrections },
    lookupOrder,
  );
  const { texts, images } = storeImages([guide]);
  const resolveImage = (src: string): string | undefined => {
    const image = images.find((candidate) => candidate.src === src);
    return image && getImageUrl({ texts }, image, site.fileBase);
  };
  return renderMarkdownNodes(outlineGuide(guide).blocks, { ...resolver, resolveImage, site });
}

export function createGuideImageRoutes(guides: readonly Guide[]): FileRoute[] {
  const { texts, images } = storeImages(guides);
  return [...createImageRoutes([{ texts, rules: [{ images }] }]).values()];
}

function outlineGuide({ text, file }: Guide): ReturnType<typeof outlineMarkdown> {
  return outlineMarkdown(text, { ...getDialect(file), topHeading: 2 });
}

/** Converts the images of `guides` to the form in which a snapshot stores them. */
function storeImages(guides: readonly Guide[]): {
  texts: Record<string, string>;
  images: { src: string; sha256: string }[];
} {
  const images = guides
    .flatMap((guide) => guide.images)
    .map((image) => ({ ...image, sha256: computeSha256(image.dataUrl) }));
  return { texts: Object.fromEntries(images.map(({ sha256, dataUrl }) => [sha256, dataUrl])), images };
}
