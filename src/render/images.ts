import type { Snapshot } from '../snapshot/snapshot.js';
import { buildUrl } from '../snapshot/urls.js';
import type { FileRoute } from './route.js';

type StoredImage = { sha256: string };

const dataUrlPrefix = /^data:image\/(png|jpeg|gif|webp|avif|svg)(?:\+xml)?;base64,/;

/** Undefined if the stored text is not a `data:` URL of a supported image type. */
export function getImageUrl(
  { texts }: Pick<Snapshot, 'texts'>,
  { sha256 }: StoredImage,
  base?: string,
): string | undefined {
  const extension = dataUrlPrefix.exec(texts[sha256] ?? '')?.[1];
  return extension && buildUrl({ kind: 'image', sha256, extension }, base);
}

/** Returns one route for each distinct image of `snapshots`, by digest. */
export function createImageRoutes(
  snapshots: readonly (Pick<Snapshot, 'texts'> & { rules: { images?: StoredImage[] }[] })[],
): Map<string, FileRoute> {
  const routes = new Map<string, FileRoute>();
  for (const snapshot of snapshots) {
    for (const image of snapshot.rules.flatMap(({ images }) => images ?? [])) {
      const path = getImageUrl(snapshot, image);
      if (path)
        routes.set(image.sha256, {
          kind: 'file',
          path,
          content: () => decodeImage(snapshot.texts[image.sha256] ?? ''),
        });
    }
  }
  return routes;
}

function decodeImage(dataUrl: string): string | Uint8Array {
  const [prefix = '', type] = dataUrlPrefix.exec(dataUrl) ?? [];
  const bytes = Buffer.from(dataUrl.slice(prefix.length), 'base64');
  return type === 'svg' ? wrapSvg(bytes) : bytes;
}

/**
 * Opened by its URL, an SVG file is a document that runs scripts on the site's origin. Browsers run no script in an SVG
 * that is loaded through `<image>`, so the served file only embeds the author's, at the same size.
 */
function wrapSvg(bytes: Buffer): string {
  const text = bytes.toString();
  const start = text.search(/<svg[\s>]/);
  const rootTag = text.slice(start, text.indexOf('>', start));
  const readAttribute = (name: string, pattern: string) =>
    new RegExp(`\\s${name}=["'](${pattern})["']`).exec(rootTag)?.[1];
  const [width, height] = ['width', 'height'].map((name) => readAttribute(name, '[\\d.]+(?:px|pt|pc|mm|cm|in|em)?'));
  const [, , boxWidth, boxHeight] =
    readAttribute('viewBox', '[\\d\\s,.e-]+')
      ?.trim()
      .split(/[\s,]+/) ?? [];
  const size = width && height ? { width, height } : { width: boxWidth ?? '300', height: boxHeight ?? '150' };
  const viewBox = `0 0 ${Number.parseFloat(size.width)} ${Number.parseFloat(size.height)}`;
  const image = `<image width="100%" height="100%" href="data:image/svg+xml;base64,${bytes.toString('base64')}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}" viewBox="${viewBox}">${image}</svg>\n`;
}
