import { selectLineWindow } from '../../support/text/code-frame.js';
import { findInvisibleCharacters, getCharacterName } from '../../support/text/invisible-characters.js';
import type { Lines, Span } from '../../support/text/lines.js';
import { escapeHtml, Html, html } from '../html/html.js';
import type { DiffRows } from './diff-rows.js';
import { type CodeRow, getLineEnd, type WhitespaceDisplay } from './excerpt.js';
import type { Highlighter } from './highlighter.js';
import type { SyntaxToken } from './line-tokenizer.js';

export interface HighlightOptions extends Partial<WhitespaceDisplay> {
  highlighter: Highlighter;
  language: string;
  /** A longer line is cut to the part around its first mark. */
  maxLineLength?: number;
  /** With `showsLineEnds`, follows a last line that has no terminator. */
  noNewlineLabel?: string;
}

/** How many lines before the first displayed line the tokenizer starts. */
const lookBehindLineCount = 300;
const defaultMaxLineLength = 320;
/** Wrapped text aligns with the indentation of its line, up to this many columns. */
const maxHangingIndent = 16;
/** The highlighter returns the same array for a line that it has seen. */
const markupByTokens = new WeakMap<readonly SyntaxToken[], Html>();
const gapRow = html`<span class="l gap" aria-hidden="true"></span>`;

/** Renders numbered lines of one file. */
export function renderListing(lines: Lines, rows: readonly CodeRow[], options: HighlightOptions): Html {
  const renderRow = createRowRenderer(lines, rows, options);
  const content = rows.map((row, index) => {
    const gap = row.number > (rows[index - 1]?.number ?? 0) + 1 && gapRow;
    const variant = row.variant && ` rc-${row.variant}`;
    return html`${gap}<span class="l ${row.role}${variant}" data-n="${row.number}"${renderRow(row)}</span>`;
  });
  const isTruncated = (rows.at(-1)?.number ?? 0) < lines.count;
  return html`<pre class="rc-code" dir="ltr" data-pagefind-ignore><code>${content}${isTruncated && gapRow}</code></pre>`;
}

export function renderDiffListing(before: Lines, after: Lines, { rows }: DiffRows, options: HighlightOptions): Html {
  const renderOldRow = createRowRenderer(
    before,
    rows.filter(({ role }) => role === 'removed'),
    options,
  );
  const renderNewRow = createRowRenderer(
    after,
    rows.filter(({ role }) => role !== 'removed'),
    options,
  );
  const content = rows.map((row, index) => {
    if (row.role === 'removed') return html`<del class="l"${renderOldRow(row)}</del>`;
    if (row.role === 'added') return html`<ins class="l"${renderNewRow(row)}</ins>`;
    const previous = rows[index - 1];
    const gap = previous?.role === 'context' && row.number > previous.number + 1 && gapRow;
    return html`${gap}<span class="l context"${renderNewRow(row)}</span>`;
  });
  return html`<pre class="rc-code" dir="ltr" data-pagefind-ignore><code>${content}</code></pre>`;
}

/** Renders `code` in full, without line numbers. */
export function renderCodeBlock(code: string, options: HighlightOptions): Html {
  const lines = options.highlighter.tokenize(code.replace(/\n$/, '').split('\n'), options.language);
  const lineOptions = { ...options, maxLineLength: Number.POSITIVE_INFINITY };
  const content = lines.map((tokens) => html`<span class="l"${renderLine(tokens, [], '', lineOptions)}</span>`);
  return html`<pre class="rc-code rc-block not-content" dir="ltr" data-pagefind-ignore><code>${content}</code></pre>`;
}

function createRowRenderer(lines: Lines, rows: readonly CodeRow[], options: HighlightOptions): (row: CodeRow) => Html {
  const tokensByLine = new Map<number, SyntaxToken[]>();
  for (const { number } of rows.toReversed()) {
    if (tokensByLine.has(number)) continue;
    const first = Math.max(1, number - lookBehindLineCount);
    const texts: string[] = [];
    for (let line = first; line <= number; line++) texts.push(lines.line(line));
    for (const [index, tokens] of options.highlighter.tokenize(texts, options.language).entries()) {
      tokensByLine.set(first + index, tokens);
    }
  }
  return ({ number, marks }) => {
    const tokens = tokensByLine.get(number) ?? [];
    const lineEnd = options.showsLineEnds ? renderLineEnd(getLineEnd(lines, number), options) : '';
    const render = () => renderLine(tokens, marks, lineEnd, options);
    const { start, end } = lines.span(number);
    const dependsOnTokensOnly =
      marks.length === 0 && !lineEnd && !options.showsWhitespace && end - start <= defaultMaxLineLength;
    return dependsOnTokensOnly ? markupByTokens.getOrInsertComputed(tokens, render) : render();
  };
}

/** Completes the start tag of a line, which is still open for the indentation attribute, and appends the content. */
function renderLine(
  tokens: readonly SyntaxToken[],
  marks: readonly Span[],
  lineEnd: string,
  options: HighlightOptions,
): Html {
  const line = tokens.map(({ text }) => text).join('');
  const window = selectLineWindow(line.length, marks, options.maxLineLength ?? defaultMaxLineLength);
  const invisibleCharacters = findInvisibleCharacters(line, marks, options.showsWhitespace);
  const renderRange = (start: number, end: number) => renderTokens(tokens, { start, end }, invisibleCharacters);
  let markup = window.start > 0 ? '…' : '';
  let offset = window.start;
  for (const { start, end } of marks.toSorted((a, b) => a.start - b.start)) {
    // A span inside another needs no mark of its own.
    if (start > window.end || (start < offset && end <= offset)) continue;
    const [markStart, markEnd] = [Math.max(start, offset), Math.min(end, window.end)];
    markup += `${renderRange(offset, markStart)}<mark>${renderRange(markStart, markEnd)}</mark>`;
    offset = markEnd;
  }
  markup += renderRange(offset, window.end) + (window.end < line.length ? '…' : lineEnd);
  const indent = Math.min(
    maxHangingIndent,
    line
      .slice(0, maxHangingIndent)
      .replaceAll('\t', '  ')
      .search(/[^ ]|$/),
  );
  // A short line does not wrap even on a phone.
  return new Html(`${indent > 0 && line.length > 32 ? ` style="--i:${indent}"` : ''}>${markup}\n`);
}

function renderTokens(
  tokens: readonly SyntaxToken[],
  range: Span,
  invisibleCharacters: ReadonlyMap<number, string>,
): string {
  let markup = '';
  let tokenStart = 0;
  for (const { text, className } of tokens) {
    const start = Math.max(tokenStart, range.start);
    const part = text.slice(start - tokenStart, Math.max(0, range.end - tokenStart));
    tokenStart += text.length;
    if (part === '') continue;
    const content =
      invisibleCharacters.size === 0
        ? escapeHtml(part)
        : part.replace(/./gsu, (character, index) =>
            invisibleCharacters.has(start + index) ? renderInvisibleCharacter(character) : escapeHtml(character),
          );
    markup += className ? `<span class="${className}">${content}</span>` : content;
  }
  return markup;
}

/** A space or a tab stays in the text, so that copied code is exact. The stylesheet draws its symbol. */
function renderInvisibleCharacter(character: string): string {
  if (character === ' ' || character === '\t')
    return `<span class="${character === ' ' ? 'space' : 'tab'}">${character}</span>`;
  return `<span class="char">${getCharacterName(character)}</span>`;
}

function renderLineEnd(lineEnd: string, { noNewlineLabel = '' }: HighlightOptions): string {
  if (lineEnd === '') return `<span class="char">${escapeHtml(noNewlineLabel)}</span>`;
  return lineEnd.replace('\r', renderInvisibleCharacter).replace('\n', '<span class="newline"></span>');
}
