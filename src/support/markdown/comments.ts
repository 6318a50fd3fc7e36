import { type MarkdownDialect, tokenizeMarkdown } from './parser.js';

const commentStart = /<!--|\{\/\*|\[\/\/\]:|\[comment\]: <>/g;

export interface CommentSpan {
  start: number;
  end: number;
}

/** Returns the spans of the HTML, MDX and link definition comments in `text`. Comment syntax inside code is not a comment. */
export function findComments(text: string, dialect: MarkdownDialect = {}): CommentSpan[] {
  // The parser reports no offsets for inline content, so each candidate is labeled with its own before parsing.
  const labeledText = text.replace(commentStart, (delimiter, offset) => `${delimiter}${offset}:`);
  if (labeledText === text) return [];
  const starts = tokenizeMarkdown(labeledText, dialect, /<!--|\{\/\*/).comments.map((comment) =>
    Number.parseInt(comment.replace(commentStart, ''), 10),
  );
  return [...new Set(starts)]
    .sort((a, b) => a - b)
    .map((start) => {
      if (text[start] === '[') return { start, end: findLineEnd(text, start) };
      const end = text[start] === '<' ? text.indexOf('-->', start + 4) : text.indexOf('*/}', start + 3);
      return { start, end: end + 3 };
    });
}

/** Removes the comments of `text`. All other text stays on its line. */
export function removeComments(text: string, dialect: MarkdownDialect = {}): string {
  let result = '';
  let offset = 0;
  for (const { start, end } of findComments(text, dialect)) {
    if (start < offset) continue;
    const precedingText = text.slice(offset, start);
    const [, ...furtherLines] = text.slice(start, end).split('\n');
    const endsLine = furtherLines.length > 0 || end === text.length || text[end] === '\n';
    result += endsLine ? trimTrailingSpaces(precedingText) : precedingText;
    // Without its `>` markers, a block quote would end at the comment.
    result += furtherLines.map((line) => `\n${/^(?: {0,8}>)*/.exec(line)?.[0]}`).join('');
    offset = end;
  }
  return result + text.slice(offset);
}

function findLineEnd(text: string, start: number): number {
  const index = text.indexOf('\n', start);
  return index < 0 ? text.length : index;
}

function trimTrailingSpaces(text: string): string {
  let end = text.length;
  while (text[end - 1] === ' ' || text[end - 1] === '\t') end--;
  return text.slice(0, end);
}
