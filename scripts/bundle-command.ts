import { writeFileSync } from 'node:fs';
import { dirname, parse, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { collectLicenses } from './licenses.js';

const commonExternals = [
  // Code inside and outside a bundle must throw the same `ProblemError`.
  './lib/support/problem.js',
  // These use the path of their own file, or are too large for a part that few runs load.
  './lib/support/package-root.js',
  ...['esbuild', 'execa', 'pagefind', 'shiki/langs', 'shiki/wasm', 'tsx', 'write-file-atomic'],
];

/**
 * Replaces the entry module of a command or a worker with a bundle, whose chunks lie beside it. Resolving and loading
 * its modules one by one takes longer than checking a small catalog. Returns the paths that it wrote.
 */
export function bundleCommand(entry: string, external: string[] = []): string[] {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    outdir: dirname(entry),
    chunkNames: `${parse(entry).name}.[hash]`,
    write: false,
    allowOverwrite: true,
    bundle: true,
    splitting: true,
    minifyWhitespace: true,
    metafile: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    // Its build for Node is CommonJS, whose names a bundled `import()` would lose, and reads `process.env` for each token.
    alias: { yaml: './node_modules/yaml/browser/index.js' },
    external: [...commonExternals, ...external],
    // Bundled CommonJS packages still require Node's modules.
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  });
  const files = [
    ...outputFiles,
    { path: resolve(entry.replace(/\.js$/, '.LICENSES.txt')), contents: collectLicenses(metafile) },
  ].filter(({ contents }) => contents.length > 0);
  for (const { path, contents } of files) writeFileSync(path, contents);
  return files.map(({ path }) => path);
}
