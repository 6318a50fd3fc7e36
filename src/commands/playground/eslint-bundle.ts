import { realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { build, type Message, type Plugin } from 'esbuild';
import { packageRoot } from '../../support/package-root.js';
import type { BrowserSetup, BrowserValidatorSettings } from './runtime/eslint-validator.js';

/** The settings of the browser validator, with the path of each module in place of its value. */
export interface BundleSources extends Pick<BrowserValidatorSettings, 'ownRuleOnly' | 'fixtureDirectories'> {
  root: string;
  eslintDirectory: string;
  setups: Record<string, Omit<BrowserSetup, 'config'> & { configFile?: string }>;
  /** `exportName` is the dotted path of the plugin in its module. */
  plugin?: { namespace: string; specifier: string; exportName?: string };
}

const runtimeDirectory = join(packageRoot, 'lib/commands/playground/runtime');

/** Bundles ESLint, its config and its plugins into one worker script. `inputs` are the absolute paths of its sources. */
export async function bundleEslintWorker(sources: BundleSources): Promise<{ code: string; inputs: string[] }> {
  const { root, eslintDirectory } = sources;
  const { outputFiles, metafile } = await build({
    stdin: { contents: createEntrySource(sources), resolveDir: root, sourcefile: 'playground.js' },
    absWorkingDir: root,
    bundle: true,
    platform: 'browser',
    format: 'esm',
    minify: true,
    write: false,
    metafile: true,
    logLevel: 'silent',
    // The catalog's tsconfig.json is for its examples.
    tsconfigRaw: {},
    supported: { 'dynamic-import': false },
    inject: [join(runtimeDirectory, 'node-globals.js')],
    define: {
      global: 'globalThis',
      __dirname: '"/project"',
      __filename: '"/project/index.js"',
      'import.meta.dirname': '"/project"',
      'import.meta.filename': '"/project/index.js"',
      'import.meta.url': '"file:///project/index.js"',
    },
    plugins: [createNodePlugin(eslintDirectory), createConfigPlugin(sources)],
  }).catch(({ errors, message }: { errors?: Message[]; message: string }) => {
    const [first] = errors ?? [];
    throw new Error(first ? `${first.location ? `${first.location.file}: ` : ''}${first.text}` : message);
  });
  const inputs = Object.keys(metafile.inputs).map((path) => join(root, path));
  return { code: outputFiles.map(({ text }) => text).join(''), inputs };
}

function createEntrySource({ setups, plugin, ownRuleOnly, fixtureDirectories }: BundleSources): string {
  const quote = JSON.stringify;
  const configFiles = [...new Set(Object.values(setups).flatMap(({ configFile }) => configFile ?? []))];
  const setupSources = Object.entries(setups).map(([key, { configFile, ...setup }]) => {
    const config = configFile === undefined ? '[]' : `config${configFiles.indexOf(configFile)}`;
    return `${quote(key)}: { ...${quote(setup)}, config: ${config} }`;
  });
  return `
    import { Linter } from 'eslint/universal';
    import { serveValidator } from ${quote(join(packageRoot, 'lib/browser/playground/worker.js'))};
    import { createEslintValidator } from ${quote(join(runtimeDirectory, 'eslint-validator.js'))};
    export { unsupportedCalls } from ${quote(join(runtimeDirectory, 'node-builtins.js'))};
    ${configFiles.map((file, index) => `import config${index} from ${quote(file)};`).join('\n')}
    ${plugin ? `import * as pluginModule from ${quote(plugin.specifier)};` : ''}
    serveValidator(createEslintValidator({
      ...${quote({ ownRuleOnly, fixtureDirectories })},
      linterClass: Linter,
      setups: { ${setupSources.join(', ')} },
      plugins: { ${plugin ? `${quote(plugin.namespace)}: pluginModule${plugin.exportName ? `.${plugin.exportName}` : ''}` : ''} },
    }));`;
}

/** esbuild bundles only calls of the global `require`, so this removes the one that a config file creates for itself. */
function createConfigPlugin({ setups }: BundleSources): Plugin {
  const configFiles = new Set(Object.values(setups).map(({ configFile }) => configFile && realpathSync(configFile)));
  const declarationPattern = /\bconst require = [^;\n]*createRequire\(import\.meta\.url\)/g;
  return {
    name: 'config',
    setup({ onLoad }) {
      onLoad({ filter: /\.m?[jt]s$/, namespace: 'file' }, async ({ path }) =>
        configFiles.has(path)
          ? { contents: (await readFile(path, 'utf8')).replace(declarationPattern, ''), loader: 'default' }
          : undefined,
      );
    },
  };
}

/** Replaces Node's built-in modules, and leaves out optional dependencies that are not installed. */
function createNodePlugin(eslintDirectory: string): Plugin {
  return {
    name: 'node',
    setup({ onResolve, onLoad, resolve }) {
      // A plugin may require its package.json at two paths, for its source and for its compiled code.
      onResolve({ filter: /^[^./]|\.json$/ }, async ({ path, kind, resolveDir, importer, pluginData }) => {
        if (isBuiltin(path)) return { path: path.replace(/^node:/, ''), namespace: 'builtin' };
        const isEslint = /^eslint(\/|$)/.test(path);
        if (pluginData || (!isEslint && kind === 'import-statement')) return undefined;
        // ESLint may be installed outside the catalog, and every plugin must share that copy.
        const result = await resolve(path, {
          kind,
          importer,
          resolveDir: isEslint ? eslintDirectory : resolveDir,
          pluginData: true,
        });
        if (result.errors.length > 0 && kind !== 'import-statement') return { path, external: true };
        return isEslint ? result : undefined;
      });
      onLoad({ filter: /^/, namespace: 'builtin' }, ({ path }) => ({
        contents: `module.exports = require('./node-builtins.js').createBuiltinModule(${JSON.stringify(path)});`,
        resolveDir: runtimeDirectory,
      }));
    },
  };
}
