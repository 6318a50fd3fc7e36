export const typeScriptExtensions = ['ts', 'tsx', 'mts', 'cts'];
export const typeScriptParser = '@typescript-eslint/parser';

/** For each file extension, the package that defines its language, and that language. */
export const languagePackages: Record<string, [packageName: string, language: string]> = {
  json: ['@eslint/json', 'json/json'],
  jsonc: ['@eslint/json', 'json/jsonc'],
  json5: ['@eslint/json', 'json/json5'],
  css: ['@eslint/css', 'css/css'],
  md: ['@eslint/markdown', 'markdown/gfm'],
  html: ['@html-eslint/eslint-plugin', 'html/html'],
  yaml: ['eslint-plugin-yml', 'yml/yaml'],
  yml: ['eslint-plugin-yml', 'yml/yaml'],
  toml: ['eslint-plugin-toml', 'toml/toml'],
};

/** The parsers of file types that embed scripts. Each passes those to `parserOptions.parser`. */
export const componentParsers: Record<string, string> = {
  vue: 'vue-eslint-parser',
  svelte: 'svelte-eslint-parser',
  astro: 'astro-eslint-parser',
};

/** The package that ESLint needs to parse files with `extension`, if it needs one. */
export function getRequiredPackage(extension: string): string | undefined {
  if (typeScriptExtensions.includes(extension)) return typeScriptParser;
  return (
    new Map(Object.entries(componentParsers)).get(extension) ??
    new Map(Object.entries(languagePackages)).get(extension)?.[0]
  );
}
