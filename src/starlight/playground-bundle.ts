import { writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ViteUserConfig } from 'astro';
import { createProblem, ProblemError } from '../support/problem.js';
import type { VitePlugin } from './vite-plugin.js';

export const playgroundViteConfig: ViteUserConfig = {
  // The default format supports neither top-level `await` nor `import()`.
  worker: { format: 'es', plugins: () => [rejectNodeModulesPlugin] },
};

/**
 * Writes a worker entry module to `directory` for each validator path, since Vite bundles one worker for each file.
 * Returns the source of a module that exports their constructors, at the same indexes, as `workers`.
 */
export function writeWorkerModules(validators: readonly (string | true | undefined)[], directory: string): string {
  const runtime = fileURLToPath(new URL('../browser/playground/worker.js', import.meta.url));
  const declarations = validators.map((validator, index) => {
    if (typeof validator !== 'string') return `const worker${index} = undefined;`;
    const entry = join(directory, `worker-${index}.js`);
    writeFileSync(
      entry,
      `import validate from ${JSON.stringify(validator)};
      import { serveValidator } from ${JSON.stringify(runtime)};
      serveValidator(validate);`,
    );
    return `import worker${index} from ${JSON.stringify(`${entry}?worker`)};`;
  });
  return `${declarations.join('\n')}\nexport const workers = [${validators.map((_, index) => `worker${index}`)}];`;
}

/** Vite would substitute an empty module, and the playground would fail only at run time. */
const rejectNodeModulesPlugin: VitePlugin = {
  name: 'starlight-rule-catalog/browser-validator',
  enforce: 'pre',
  resolveId(id, importer, { kind }) {
    // A package or an `import()` may load a built-in module only when it runs on Node.
    if (!importer || importer.includes('/node_modules/') || kind !== 'import-statement' || !isBuiltin(id)) return;
    throw new ProblemError([
      createProblem(
        'validator cannot run in a browser',
        `The config sets validator.browser, but ${basename(importer)} imports the Node module "${id}".`,
        'remove that import, or remove "browser: true" to build the site without a playground.',
      ),
    ]);
  },
};
