const extensionsByLanguage = {
  CSS: ['css'],
  HTML: ['html', 'htm'],
  JavaScript: ['js', 'mjs', 'cjs'],
  JSON: ['json', 'jsonc', 'json5'],
  JSX: ['jsx'],
  Less: ['less'],
  Markdown: ['md', 'markdown', 'mdx'],
  Python: ['py', 'pyi'],
  SCSS: ['scss'],
  Svelte: ['svelte'],
  TSX: ['tsx'],
  TypeScript: ['ts', 'mts', 'cts'],
  Vue: ['vue'],
  YAML: ['yaml', 'yml'],
};

export type KnownLanguage = keyof typeof extensionsByLanguage;

/** Returns the last extension with its dot, or an empty string. */
export function getExtension(fileName: string): string {
  return /\.[^./]+$/.exec(fileName)?.[0] ?? '';
}

export function replaceExtension(fileName: string, extension: string): string {
  return `${fileName.slice(0, fileName.length - getExtension(fileName).length)}${extension}`;
}

/** Returns a `KnownLanguage`, or else the extension itself. */
export function getFileLanguage(fileName: string): string {
  const extension = getExtension(fileName).toLowerCase();
  return Object.entries(extensionsByLanguage).find(([, names]) => names.includes(extension.slice(1)))?.[0] ?? extension;
}

/** Returns the language that pasted `text` is in, if that is clearly not `currentLanguage`. */
export function detectLanguageChange(text: string, currentLanguage: string): KnownLanguage | undefined {
  return languageChanges.find(({ from, pattern }) => from.includes(currentLanguage) && pattern.test(text))?.to;
}

/** Parsing cannot decide this, since most invalid JSON is valid YAML. */
const languageChanges: { from: string[]; to: KnownLanguage; pattern: RegExp }[] = [
  { from: ['YAML'], to: 'JSON', pattern: /^\s*[{[]/ },
  { from: ['JSON'], to: 'YAML', pattern: /^\s*(#|---|- |[\w$-]+:\s)/ },
  { from: ['JavaScript', 'JSX', 'TypeScript', 'TSX'], to: 'Vue', pattern: /^\s*<(template|script)[\s>]/ },
  {
    from: ['JavaScript'],
    to: 'TypeScript',
    pattern: /\b(interface \w+ \{|type \w+ =)|[\w)]: (string|number|boolean)\b/,
  },
];
