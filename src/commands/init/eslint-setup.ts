import globals from 'globals';
import { getLanguageExtension, getRuleExtensions, parseEslintRules } from '../../catalog/importers/eslint.js';
import {
  componentParsers,
  languagePackages,
  typeScriptExtensions,
  typeScriptParser,
} from '../../catalog/importers/eslint-languages.js';
import type { PluginMetadata } from '../../catalog/importers/plugins/metadata.js';
import { EslintConfigWriter } from './eslint-config-writer.js';
import type { ExampleProfile, LinterSetup } from './setup.js';

/** A plugin's own `eslint.config.js` is for its source code, and may ignore fixtures or lack a parser. */
const configFile = 'rule-catalog.eslint.mjs';
const tsconfigFile = 'rule-catalog.tsconfig.json';

/** Globals that are declared whether or not an example uses them yet. */
const commonGlobals = ['console', 'document', 'exports', 'module', 'process', 'require', 'window'];

export function createEslintSetup(metadata: PluginMetadata, root: string): Omit<LinterSetup, 'rulesFrom'> {
  const metas = parseEslintRules(metadata).map(([, meta]) => meta);
  const declaredExtensions = metas.flatMap((meta) => getRuleExtensions(meta).slice(0, 1));
  const needsTypes = metas.some(({ docs }) => docs?.requiresTypeChecking);
  return {
    title: `${metadata.namespace ?? 'ESLint'} rules`,
    validator: { preset: 'eslint', args: ['--config', configFile] },
    exampleFilename: 'example.js',
    createConfigFiles(examples) {
      const extensions = new Set([...examples.extensions, ...declaredExtensions, ...(needsTypes ? ['ts'] : [])]);
      const writer = new EslintConfigWriter(root);
      addPlugin(writer, metadata);
      // The examples of ESLint's own rules declare the globals that they use.
      if (metadata.specifier) addGlobals(writer, examples.identifiers);
      addTypeScript(writer, extensions, needsTypes);
      addComponentParsers(writer, metadata, { ...examples, extensions }, needsTypes);
      addLanguages(writer, metadata, extensions);
      const files = new Map([[configFile, writer.toString()]]);
      if (needsTypes) files.set(tsconfigFile, createTsconfig(examples.fixtureDirectory));
      return { files, missingPackages: writer.missingPackages };
    },
  };
}

function addPlugin(
  writer: EslintConfigWriter,
  { specifier, exportName, namespace, setupConfig }: PluginMetadata,
): void {
  const registration = `${JSON.stringify(namespace)}: plugin`;
  if (specifier) {
    writer.importPlugin(specifier, exportName);
    writer.addEntry([`plugins: { ${registration} }`]);
  }
  writer.addEntry([
    formatFiles(['js', 'jsx', 'mjs', 'cjs']),
    'languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } }',
  ]);
  if (setupConfig) {
    writer.addCode([
      '// The parser, language options and settings of the plugin’s own config, without its rules.',
      `...[plugin.configs${setupConfig.map((key) => `[${JSON.stringify(key)}]`).join('')}]`,
      '  .flat(Infinity)',
      `  .map(({ rules, plugins, ...entry }) => ({ ...entry, plugins: { ...plugins, ${registration} } })),`,
    ]);
  }
}

/** Declaring all of the 1,200 browser and Node.js globals would make each example take several times as long. */
function addGlobals(writer: EslintConfigWriter, identifiers: Set<string>): void {
  const members = Object.entries({ ...globals.browser, ...globals.node })
    .filter(([name]) => identifiers.has(name) || commonGlobals.includes(name))
    .map(([name, isWritable]) => `      ${name}: "${isWritable ? 'writable' : 'readonly'}",`);
  writer.addCode([
    '// The browser and Node.js globals that examples use. Add those that new examples need.',
    '{',
    '  languageOptions: {',
    '    globals: {',
    ...members,
    '    },',
    '  },',
    '},',
  ]);
}

function addTypeScript(writer: EslintConfigWriter, extensions: Set<string>, needsTypes: boolean): void {
  if (!typeScriptExtensions.some((extension) => extensions.has(extension))) return;
  const { parser, condition } = importTypeScriptParser(writer, !needsTypes);
  const types = `, parserOptions: { project: "${tsconfigFile}", tsconfigRootDir: import.meta.dirname }`;
  writer.addEntry(
    [formatFiles(typeScriptExtensions), `languageOptions: { parser: ${parser}${needsTypes ? types : ''} }`],
    condition,
  );
}

function addComponentParsers(
  writer: EslintConfigWriter,
  { setupExtensions = [] }: PluginMetadata,
  examples: ExampleProfile,
  needsTypes: boolean,
): void {
  for (const [extension, packageName] of Object.entries(componentParsers)) {
    if (!examples.extensions.has(extension)) continue;
    const files = formatFiles([extension]);
    const jsx = 'parserOptions: { ecmaFeatures: { jsx: true } }';
    if (setupExtensions.includes(extension)) writer.addEntry([files, `languageOptions: { ${jsx} }`]);
    else {
      const parser = writer.importPackage(packageName, `${extension}Parser`);
      writer.addEntry([files, `languageOptions: { parser: ${parser}, ${jsx} }`], parser);
    }
    if (examples.embedsTypeScript) {
      const { parser, condition } = importTypeScriptParser(writer, !needsTypes);
      const parsers = `{ ts: ${parser}, tsx: ${parser}, typescript: ${parser} }`;
      writer.addEntry([files, `languageOptions: { parserOptions: { parser: ${parsers} } }`], condition);
    }
  }
}

function addLanguages(writer: EslintConfigWriter, metadata: PluginMetadata, extensions: Set<string>): void {
  const { setupExtensions = [], languages = [] } = metadata;
  for (const extension of extensions.difference(new Set(setupExtensions))) {
    const files = formatFiles([extension]);
    const ownLanguage = languages.findLast((language) => getLanguageExtension(language) === extension);
    const [packageName, language] = (Object.hasOwn(languagePackages, extension) && languagePackages[extension]) || [];
    if (ownLanguage) writer.addEntry([files, `language: "${ownLanguage}"`]);
    else if (packageName && language) {
      const binding = writer.importPackage(packageName, language.replace(/\/.*/, ''));
      writer.addEntry([files, `plugins: { ${binding} }`, `language: "${language}"`], binding);
    }
  }
}

/** Without type information, few examples need TypeScript, which takes a second to load. */
function importTypeScriptParser(writer: EslintConfigWriter, isLazy: boolean): { parser: string; condition?: string } {
  const isBundled = !writer.isInstalled(typeScriptParser) && writer.isInstalled('typescript-eslint');
  if (isBundled) return { parser: `${writer.importPackage('typescript-eslint', 'typescriptEslint')}.parser` };
  if (isLazy && writer.isInstalled(typeScriptParser))
    return { parser: writer.declareLazyParser(typeScriptParser, 'typescriptParser') };
  const parser = writer.importPackage(typeScriptParser, 'typescriptParser');
  return { parser, condition: parser };
}

function formatFiles(extensions: string[]): string {
  return `files: ["**/*.${extensions.length > 1 ? `{${extensions.join(',')}}` : extensions[0]}"]`;
}

/** With `moduleDetection`, no example declares globals. */
function createTsconfig(fixtureDirectory: string): string {
  const compilerOptions = {
    strict: true,
    target: 'esnext',
    module: 'preserve',
    moduleDetection: 'force',
    jsx: 'preserve',
    types: [],
    noEmit: true,
  };
  return `${JSON.stringify({ compilerOptions, include: [fixtureDirectory] }, undefined, 2)}\n`;
}
