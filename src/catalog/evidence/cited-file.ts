import { parseLineAnchor } from '../../snapshot/specification.js';
import { outlineMarkdown } from '../../support/markdown/outline.js';
import { markdownFilePattern } from '../../support/markdown/parser.js';
import { createProblem, type Problem } from '../../support/problem.js';
import { formatCount } from '../../support/text/format.js';
import type { Lines } from '../../support/text/lines.js';
import type { Locate } from '../locate.js';
import { formatSuggestion } from '../yaml/schema-problems.js';

/** The part of a file that a location cites. */
export interface CitedPart {
  /** Names the file in messages. */
  name: string;
  anchor?: string;
  symbol?: string;
  locate: Locate;
}

export function checkLineRange(
  { name, anchor, locate }: CitedPart,
  lineCount = Number.POSITIVE_INFINITY,
): Problem | undefined {
  const range = parseLineAnchor(anchor);
  if (!range || (range.first >= 1 && range.first <= range.last && range.last <= lineCount)) return undefined;
  const cause =
    range.last > lineCount
      ? `${name} has ${formatCount(lineCount, 'line')}, so #${anchor} is past its end.`
      : `#${anchor} is not a valid range.`;
  return createProblem('cited lines do not exist', cause, 'count from 1, and put the lower number first.', locate());
}

/** A cited file whose text is available. */
export class CitedFile {
  #anchors?: Set<string>;

  constructor(readonly lines: Lines) {}

  /** Returns the first problem of `target`: its line range, anchor or symbol. */
  checkCitation(target: CitedPart): Problem | undefined {
    return checkLineRange(target, this.lines.count) ?? this.#checkAnchor(target) ?? this.#checkSymbol(target);
  }

  #checkAnchor({ name, anchor, locate }: CitedPart): Problem | undefined {
    if (!anchor || parseLineAnchor(anchor)) return undefined;
    this.#anchors ??= findAnchors(this.lines.text, name);
    if (this.#anchors.has(anchor)) return undefined;
    const hint = formatSuggestion(anchor, this.#anchors, 'cite a heading, an anchor, or lines such as #L3-L9.');
    return createProblem('cited anchor does not exist', `${name} has no #${anchor}.`, hint, locate());
  }

  #checkSymbol({ name, anchor, symbol, locate }: CitedPart): Problem | undefined {
    if (symbol === undefined) return undefined;
    const { lines } = this;
    const range = parseLineAnchor(anchor);
    const { start, end } = range ? lines.span(range.first, range.last) : { start: 0, end: lines.text.length };
    if (findWordIndex(lines.text.slice(start, end), symbol) >= 0) return undefined;
    const elsewhere = findWordIndex(lines.text, symbol);
    const hint =
      elsewhere < 0 ? 'check its spelling.' : `it first occurs on line ${lines.getPosition(elsewhere).line}.`;
    return createProblem(
      'cited lines lack their symbol',
      `"${symbol}" is not in ${name}${range ? `#${anchor}` : ''}.`,
      hint,
      locate(),
    );
  }
}

function findAnchors(text: string, name: string): Set<string> {
  if (!markdownFilePattern.test(name)) return new Set(text.match(/(?<=\b(?:id|name)=["'])[^"']+/g));
  const { anchors, headings } = outlineMarkdown(text);
  return new Set([...anchors, ...headings.map(({ slug }) => slug)]);
}

/** Matches whole words only: `Tool` is not found in `ToolAnnotations`. */
function findWordIndex(text: string, word: string): number {
  const isJoined = (before = '', after = ''): boolean => /^\w\w$/.test(before + after);
  let index = text.indexOf(word);
  while (index >= 0 && (isJoined(text[index - 1], word[0]) || isJoined(word.at(-1), text[index + word.length]))) {
    index = text.indexOf(word, index + 1);
  }
  return index;
}
