/** A diagnostic message, split into the text of its template and the values that were interpolated into it. */
export interface MessageTokens {
  /** Lowercase words and operators, with {@link valuePlaceholder} for each value or list of values. */
  words: string[];
  values: string[];
}

export const valuePlaceholder = '_';

/** Treats quoted text, numbers, versions and paths as values. */
export function tokenizeMessage(message: string): MessageTokens {
  const words: string[] = [];
  const values: string[] = [];
  for (const [token, word] of message.toLowerCase().matchAll(tokenPattern)) {
    if (word !== undefined) {
      words.push(word);
      continue;
    }
    values.push(token.replace(/^["'`‘“]|["'`’”]$/g, ''));
    // The length of a list depends on the input too.
    if (words.at(-2) === valuePlaceholder && /^(and|or)$/.test(words.at(-1) ?? '')) words.pop();
    if (words.at(-1) !== valuePlaceholder) words.push(valuePlaceholder);
  }
  return { words, values };
}

const tokenPattern = new RegExp(
  [
    /"[^"\n]*"|`[^`\n]*`|“[^”\n]*”|‘[^’\n]*’/,
    // An apostrophe within a word neither opens nor closes a value.
    /(?<!\p{L})'[^\n]*?'(?!\p{L})/u,
    /(?<!\S)\/\S+|\d[\w.+-]*/,
    // Scripts without spaces get one token per character.
    /(\p{Ideographic}|[\p{sc=Hiragana}\p{sc=Katakana}]|\p{L}+|[*+=<>!&|%^~?]+)/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);
