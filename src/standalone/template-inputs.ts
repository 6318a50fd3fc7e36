import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageRoot } from '../support/package-root.js';
import type { TemplateJob } from './template-renderer.js';

/**
 * Returns a digest of everything but the page shapes that Astro's output depends on. Returns undefined if Vite must
 * resolve imports of the user's files, because any file or package could then affect the output.
 */
export function computeInputDigest(job: TemplateJob): string | undefined {
  const { logo, customCss } = job.theme;
  const styleSheets = customCss.map((path) => readFileSync(path, 'utf8'));
  if (typeof job.playground === 'string' || styleSheets.some((text) => /@import|url\(|image-set\(/i.test(text)))
    return undefined;

  // Vite exposes these variables to the bundled code.
  const environment = Object.entries(process.env).filter(([name]) => /^(PUBLIC|VITE|ASTRO)_/.test(name));
  const inputs = [job, styleSheets, logo && readFileSync(logo, 'base64'), environment.sort(), process.version];
  const hash = createHash('sha256').update(JSON.stringify(inputs));
  for (const file of [...listOwnFiles(), ...listPackageManifests()]) {
    const { size, mtimeMs, ino } = statSync(file);
    hash.update(`${file} ${size} ${mtimeMs} ${ino}\n`);
  }
  return hash.digest('hex');
}

function listOwnFiles(): string[] {
  return readdirSync(join(packageRoot, 'lib'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.d.ts'))
    .map(({ parentPath, name }) => join(parentPath, name));
}

/** Returns the `package.json` of this package and of each transitive dependency. An install or upgrade replaces it. */
function listPackageManifests(): Set<string> {
  const manifests = new Set([join(packageRoot, 'package.json')]);
  const resolvedPaths = new Map<string, string | undefined>();
  // Node's lookup algorithm, memoized, since hundreds of packages search the same directories.
  const findManifest = (name: string, directory: string): string | undefined => {
    const path = join(directory, 'node_modules', name, 'package.json');
    return resolvedPaths.getOrInsertComputed(path, () => {
      if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
      return dirname(directory) === directory ? undefined : findManifest(name, dirname(directory));
    });
  };
  for (const manifest of manifests) {
    const { dependencies, optionalDependencies, peerDependencies } = JSON.parse(readFileSync(manifest, 'utf8'));
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies })) {
      const dependency = findManifest(name, dirname(manifest));
      if (dependency) manifests.add(dependency);
    }
  }
  return manifests;
}
