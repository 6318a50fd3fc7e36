import { posix } from 'node:path';

/** Languages whose name is not their file extension. */
const extensionsByLanguage = new Map(
  Object.entries({
    javascript: 'js',
    node: 'js',
    typescript: 'ts',
    python: 'py',
    python3: 'py',
    markdown: 'md',
    yml: 'yaml',
    bash: 'sh',
    shell: 'sh',
    ruby: 'rb',
    rust: 'rs',
    golang: 'go',
    kotlin: 'kt',
    csharp: 'cs',
    'c#': 'cs',
    'c++': 'cpp',
    postcss: 'css',
    handlebars: 'hbs',
    terraform: 'tf',
    powershell: 'ps1',
  }),
);
const outputLanguages = new Set('text txt plain plaintext console output diff pycon shell-session log'.split(' '));
const supportExtensions = new Set('json jsonc json5 yaml toml ini sh'.split(' '));
const markupExtensions = new Set('vue svelte astro html xml'.split(' '));

/** True for program output, diffs and the like, which no linter checks. */
export function isOutputLanguage(language: string): boolean {
  return outputLanguages.has(language);
}

/** True for a language in which docs usually show config files and commands, and not examples. */
export function isSupportLanguage(language: string): boolean {
  return supportExtensions.has(getExtension(language));
}

/** True for a file that is one document, so that a part of it is not valid alone. */
export function isMarkupFile(filename: string): boolean {
  return markupExtensions.has(posix.extname(filename).slice(1));
}

export function hasLanguage(filename: string, language: string): boolean {
  const name = posix.basename(filename).toLowerCase();
  return getExtension(name.slice(name.lastIndexOf('.') + 1)) === getExtension(language);
}

/** Returns `defaultFilename` if it suits `language`, and otherwise `example.EXT`. */
export function getExampleFilename(language: string, defaultFilename: string | undefined): string | undefined {
  const hasNoExtension = language === '' || isOutputLanguage(language);
  if (hasNoExtension || (defaultFilename && hasLanguage(defaultFilename, language))) return defaultFilename;
  return `example.${getExtension(language)}`;
}

/** Returns the file name in a comment such as `// filename: a.js`, or `// a.test.js` on the first line. */
export function findFilenameComment(lines: string[], language: string): string | undefined {
  for (const [index, line] of lines.slice(0, 3).entries()) {
    const [, label, name = ''] =
      /^(?:\/\/|\/\*|<!--|#)\s*(file(?: ?name)?:\s*)?["'`]?([\w@./[\]-]{1,200})["'`]?\s*(?:\*\/|-->)?$/i.exec(
        line.trimEnd(),
      ) ?? [];
    if (isPlainFilename(name, label ? undefined : language) && (label || index === 0)) return name;
  }
  return undefined;
}

/** True for a relative path with an extension that, if `language` is given, is that language's. */
export function isPlainFilename(name: string, language?: string): boolean {
  const isRelativePath = /^(?:\.\/)?(?:[\w@[][\w@.[\]-]*\/)*[\w@.[\]-]+$/.test(name) && /\w\]?\.\w+$/.test(name);
  return isRelativePath && (language === undefined || hasLanguage(name, language));
}

function getExtension(language: string): string {
  return extensionsByLanguage.get(language) ?? language;
}
