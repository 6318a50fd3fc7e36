/** Control characters other than tab and line feed, and the bidirectional overrides that reorder what a reader sees. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: `\p{Cc}` needs the flag `u`, which is several times slower.
const unprintable = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Escapes characters that could move a terminal's cursor or start another line. */
export function escapeTerminalLine(text: string): string {
  return text.replace(unprintable, escapeCharacter).replaceAll('\n', escapeCharacter);
}

/** As {@link escapeTerminalLine}, keeping line breaks. */
export function escapeTerminalText(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(unprintable, escapeCharacter);
}

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
