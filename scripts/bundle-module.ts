import { writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { collectLicenses } from './licenses.js';

/** Replaces a module with one file that holds what it imports, for Node and browsers alike. */
export function bundleModule(file: string): void {
  const { metafile } = buildSync({
    entryPoints: [file],
    outfile: file,
    allowOverwrite: true,
    bundle: true,
    metafile: true,
    format: 'esm',
    platform: 'neutral',
  });
  writeFileSync(file.replace(/\.js$/, '.LICENSES.txt'), collectLicenses(metafile));
}
