import type { CatalogRoot } from '../../catalog/catalog-root.js';
import { presetNames } from '../../catalog/config/command-settings.js';
import { readPluginMetadata } from '../../catalog/importers/plugins/metadata.js';
import { findPackageDirectory } from '../../catalog/importers/plugins/packages.js';
import { runRuff } from '../../catalog/importers/ruff.js';
import type { RuleSource } from '../../catalog/importers/rule-source.js';
import { readSarifLog } from '../../catalog/importers/sarif.js';
import { presets } from '../../verify/adapters/command/presets.js';
import { createEslintSetup } from './eslint-setup.js';
import type { LinterSetup } from './setup.js';

/** The PostCSS syntax that stylelint needs for each file extension. */
const stylelintSyntaxes = {
  'postcss-scss': ['scss'],
  'postcss-sass': ['sass'],
  'postcss-less': ['less'],
  'postcss-html': ['html', 'vue', 'svelte', 'astro'],
};

export async function createLinterSetup({ kind, path }: RuleSource, root: CatalogRoot): Promise<LinterSetup> {
  if (kind === 'sarif') return createSarifSetup(path ?? '', root);
  if (kind === 'ruff') return createRuffSetup(root);
  const metadata = await readPluginMetadata({ kind, path, root: root.path });
  const { name, specifier, directory } = metadata;
  // Only a TypeScript path in `rulesFrom` makes the linter's worker load tsx.
  const sourcePath = specifier && /^\..*\.[cm]?tsx?$/.test(specifier) ? specifier : path;
  const common = { rulesFrom: sourcePath ? `${kind}:${sourcePath}` : kind, packageDirectory: directory };
  if (kind === 'eslint') return { ...common, ...createEslintSetup(metadata, root.path) };

  const configFile = kind === 'stylelint' ? 'rule-catalog.stylelint.json' : 'rule-catalog.markdownlint.json';
  return {
    ...common,
    title: `${name} rules`,
    validator: { preset: kind, args: ['--config', configFile] },
    exampleFilename: presets[kind].exampleFilename,
    createConfigFiles({ extensions }) {
      const syntaxes = Object.entries(kind === 'stylelint' ? stylelintSyntaxes : {}).filter(([, supported]) =>
        supported.some((extension) => extensions.has(extension)),
      );
      const overrides = syntaxes.map(([customSyntax, supported]) => ({
        files: supported.map((extension) => `**/*.${extension}`),
        customSyntax,
      }));
      const config = kind === 'stylelint' ? { rules: {}, overrides } : { default: false };
      return {
        files: new Map([[configFile, `${JSON.stringify(config, undefined, 2)}\n`]]),
        missingPackages: syntaxes
          .map(([syntax]) => syntax)
          .filter((syntax) => !findPackageDirectory(syntax, root.path)),
      };
    },
  };
}

async function createRuffSetup(root: CatalogRoot): Promise<LinterSetup> {
  const help = await runRuff(['check', '--help'], root.path, {});
  const latestTarget = help.match(/\bpy3\d+\b/g)?.at(-1);
  const args = ['--isolated', '--preview', ...(latestTarget ? [`--target-version=${latestTarget}`] : [])];
  return {
    title: 'Ruff rules',
    rulesFrom: 'ruff',
    validator: { preset: 'ruff', args },
    exampleFilename: presets.ruff.exampleFilename,
    createConfigFiles: () => ({ files: new Map(), missingPackages: [] }),
  };
}

function createSarifSetup(path: string, root: CatalogRoot): LinterSetup {
  const log = readSarifLog(path, root);
  const tool = log.runs[0]?.tool?.driver.name ?? 'linter';
  const preset = presetNames.find((name) => name === tool.toLowerCase());
  const { syntaxErrorIds, fatalIds, exampleFilename } = preset ? presets[preset] : {};
  // The importer skips the ids that the config itself lists.
  const reportedIds = new Set(log.runs.flatMap(({ results }) => results ?? []).map(({ ruleId }) => ruleId));
  const selectIfReported = (ids: string[] = []) => (ids.some((id) => reportedIds.has(id)) ? ids : undefined);
  return {
    title: `${tool} rules`,
    rulesFrom: `sarif:${path}`,
    validator: preset
      ? { preset, syntaxErrorIds: selectIfReported(syntaxErrorIds), fatalIds: selectIfReported(fatalIds) }
      : { command: [tool.toLowerCase()] },
    exampleFilename,
    createConfigFiles: () => ({ files: new Map(), missingPackages: [] }),
  };
}
