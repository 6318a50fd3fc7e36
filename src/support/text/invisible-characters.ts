import type { Span } from './lines.js';

/** Control and format characters, and all whitespace. */
const candidatePattern = /[\p{Cc}\p{Cf}\p{Z}]/gu;
/** Joiners and tag characters are ordinary parts of emoji and of some scripts. */
const joinerPattern = /[\u200c\u{e0020}-\u{e007f}]|\u200d/u;

const noCharacters: ReadonlyMap<number, string> = new Map();

const characterNames = new Map(
  Object.entries({
    '\r': 'CR',
    '\u00a0': 'NBSP',
    '\u00ad': 'SHY',
    '\u200b': 'ZWSP',
    '\u200c': 'ZWNJ',
    '\u200d': 'ZWJ',
    '\ufeff': 'BOM',
  }),
);

/**
 * Returns the characters of `line` that need a visible symbol, by offset. Tabs and spaces are included only with
 * `showsWhitespace`: every tab, and the spaces that are trailing, next to a tab in the indentation, or marked alone.
 */
export function findInvisibleCharacters(
  line: string,
  marks: readonly Span[] = [],
  showsWhitespace = false,
): ReadonlyMap<number, string> {
  if (!showsWhitespace && !/[^\t -~]/.test(line)) return noCharacters;
  const characters = new Map<number, string>();
  const contentEnd = line.trimEnd().length;
  const indentation = line.slice(0, line.length - line.trimStart().length);
  const mixedIndentEnd = indentation.includes('\t') ? indentation.length : 0;
  const blankMarks = marks.filter(({ start, end }) => line.slice(start, end).trim() === '');
  for (const { 0: character, index } of line.matchAll(candidatePattern)) {
    const containsIndex = ({ start, end }: Span) => start <= index && index < end;
    let isVisible = true;
    if (character === '\t') isVisible = showsWhitespace;
    else if (character === ' ') {
      isVisible = showsWhitespace && (index >= contentEnd || index < mixedIndentEnd || blankMarks.some(containsIndex));
    } else if (joinerPattern.test(character))
      isVisible = line.charCodeAt(index - 1) < 0x80 || marks.some(containsIndex);
    if (isVisible) characters.set(index, character);
  }
  return characters;
}

/** Returns a common abbreviation such as `NBSP`, or else the code point. */
export function getCharacterName(character: string): string {
  const codePoint = character.codePointAt(0) ?? 0;
  return characterNames.get(character) ?? `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Returns the symbol of an invisible character for plain text. */
export function formatInvisibleCharacter(character: string): string {
  if (character === ' ') return '·';
  if (character === '\t') return '→';
  if (character === '\n') return '↵';
  return character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
