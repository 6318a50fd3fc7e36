const specialCharacter = /[\\`*<[\]]|~(?=~)|(?<![\p{L}\p{N}])_|&(?=#?\w{1,32};)/gu;

/** Escapes the inline Markdown syntax in `text`. */
export function escapeText(text: string): string {
  return text.replace(specialCharacter, '\\$&');
}

/** Escapes what would start a block at the beginning of a line of a paragraph. */
export function escapeLineStarts(text: string): string {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => line.replace(/^(?:[#>=|:+-]|~(?=~~))/, '\\$&').replace(/^(\d{1,9})([.)](?:\s|$))/, '$1\\$2'))
    .join('\n');
}

/** Escapes Markdown syntax in `text`, except for code spans, and joins its lines. */
export function escapeMarkdown(text: string): string {
  if (!/[\\`*<[\]~_&\r\n]/.test(text)) return text;
  return joinLines(text)
    .split(/(?<!`)(`[^`]+`)(?!`)/)
    .map((part, index) => (index % 2 ? part : escapeText(part)))
    .join('');
}

export function formatCodeSpan(text: string): string {
  const delimiter = createBacktickDelimiter(text, 1);
  const padding = delimiter.length > 1 ? ' ' : '';
  return `${delimiter}${padding}${joinLines(text)}${padding}${delimiter}`;
}

export function formatCodeFence(code: string, language: string): string {
  const delimiter = createBacktickDelimiter(code, 3);
  return `${delimiter}${language.replace(/[^\w#+-]/g, '')}\n${code.replace(/\r?\n$/, '')}\n${delimiter}`;
}

export function formatMarkdownLink(label: string, href: string | undefined): string {
  return href === undefined ? escapeMarkdown(label) : `[${escapeMarkdown(label)}](${formatLinkDestination(href)})`;
}

export function formatLinkDestination(href: string): string {
  return href
    .replace(/[\s<>\\`]/g, (character) => encodeURIComponent(character))
    .replaceAll('(', '%28')
    .replaceAll(')', '%29');
}

function createBacktickDelimiter(text: string, minLength: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), minLength));
}

function joinLines(text: string): string {
  const lines = text.split(/[\r\n]/);
  return lines.length === 1
    ? text
    : lines
        .map((line) => line.trim())
        .filter(Boolean)
        .join(' ');
}
