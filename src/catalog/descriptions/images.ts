import { readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { resolveRelativeFile } from '../../snapshot/link-targets.js';
import { createProblem, ProblemError, type SourceLocation } from '../../support/problem.js';
import { decodePath } from '../../support/text/url-path.js';
import { type CatalogRoot, isWithin } from '../catalog-root.js';
import { formatMegabytes, limits } from '../limits.js';

export interface LoadedImage {
  /** As written in the Markdown. */
  src: string;
  dataUrl: string;
}

const subtypesByExtension = new Map(
  Object.entries({ png: 'png', jpg: 'jpeg', jpeg: 'jpeg', gif: 'gif', webp: 'webp', avif: 'avif', svg: 'svg+xml' }),
);

/** Reads the image that `src` names, relative to the Markdown `file`. A path with a leading slash may be in `public/`. */
export function readImage(
  root: CatalogRoot,
  src: string,
  file: string | undefined,
  location: SourceLocation,
): LoadedImage {
  const createError = (cause: string, hint: string) =>
    new ProblemError([createProblem('image cannot be shown', `The image "${src}" ${cause}.`, hint, location)]);
  const name = resolveRelativeFile(file, decodePath(src.replace(/[?#].*/s, '')));
  const path = root.find(`./${name}`) ?? (src.startsWith('/') ? root.find('public', name) : undefined);
  if (!path) throw createError(`does not exist at "${name}"`, 'correct the path. It is relative to the Markdown file.');
  if (!isWithin(path, root.path))
    throw createError('is outside the catalog’s root', 'move it below the config’s directory.');

  const subtype = subtypesByExtension.get(extname(path).slice(1).toLowerCase());
  const stats = statSync(path);
  if (!subtype || !stats.isFile())
    throw createError('is not a supported image file', 'use PNG, JPEG, GIF, WebP, AVIF or SVG.');
  if (stats.size > limits.imageBytes) {
    const cause = `has ${formatMegabytes(stats.size)}, and the limit is ${formatMegabytes(limits.imageBytes)}`;
    throw createError(cause, 'compress it. Each published snapshot stores a copy.');
  }
  root.filesRead.add(root.getRelativePath(path));
  return { src, dataUrl: `data:image/${subtype};base64,${readFileSync(path, 'base64')}` };
}
