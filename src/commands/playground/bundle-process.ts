import { dirname, relative, sep } from 'node:path';
import process from 'node:process';
import { stop } from 'esbuild';
import type { ESLint } from 'eslint';
import { importEslintPlugin } from '../../catalog/importers/plugins/eslint.js';
import { findLinterDirectory, importFrom } from '../../catalog/importers/plugins/packages.js';
import { getErrorMessage } from '../../support/problem.js';
import { parseEslintArguments } from '../../verify/adapters/api/eslint-arguments.js';
import { type BundleSources, bundleEslintWorker } from './eslint-bundle.js';
import { type ProbeSample, probeWorker } from './worker-probe.js';

export interface BundleJob extends Pick<BundleSources, 'root' | 'ownRuleOnly' | 'fixtureDirectories'> {
  /** ESLint's command-line arguments, by setup key. */
  argumentsByKey: Record<string, string[]>;
  /** The path in `rulesFrom`. */
  pluginPath?: string;
  samples: ProbeSample[];
}

/** `failures` has the reason for each rule with a sample that the bundle does not reproduce. */
export type BundleOutcome =
  { code: string; inputs: string[]; failures: [rule: string, reason: string][] } | { error: string; inputs?: string[] };

// This file is the entry point of a child process whose working directory is the catalog's root.
process.once('message', async (job: BundleJob) => {
  const outcome = await runJob(job).catch((error): BundleOutcome => ({ error: getErrorMessage(error) }));
  process.send?.(outcome, () => process.exit());
});

async function runJob({ argumentsByKey, pluginPath, samples, ...settings }: BundleJob): Promise<BundleOutcome> {
  const { root, fixtureDirectories } = settings;
  const eslintDirectory = findLinterDirectory('eslint', root);
  const eslint = await importFrom<{ ESLint: typeof ESLint }>('eslint', eslintDirectory);
  const setups: BundleSources['setups'] = {};
  for (const [key, args] of Object.entries(argumentsByKey)) {
    const { options, overrides, isQuiet } = await parseEslintArguments(args);
    if (
      overrides.some(({ plugins = {}, languageOptions }) => Object.keys(plugins).length > 0 || languageOptions?.parser)
    )
      throw new Error('The arguments --plugin and --parser cannot be bundled. Set them in the ESLint config file.');
    const configFile = await new eslint.ESLint(options).findConfigFile(`${fixtureDirectories[0]}/inline/example.js`);
    // The patterns of a config that --config names are relative to the working directory.
    const baseDirectory = configFile && !options.overrideConfigFile ? dirname(configFile) : root;
    const rootPath = relative(baseDirectory, root).replaceAll(sep, '/');
    setups[key] = { configFile, rootPath, overrides, isQuiet, allowInlineConfig: options.allowInlineConfig };
  }
  const module =
    pluginPath === undefined ? undefined : await importEslintPlugin({ kind: 'eslint', path: pluginPath, root });
  const plugin = module?.plugin.rules && module;

  const { code, inputs } = await bundleEslintWorker({ ...settings, eslintDirectory, setups, plugin });
  await stop();
  return probeWorker(code, samples).then(
    (failures) => ({ code, inputs, failures }),
    (error) => ({ error: getErrorMessage(error), inputs }),
  );
}
