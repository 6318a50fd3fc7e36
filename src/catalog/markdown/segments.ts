import type { LineRange } from '../../snapshot/specification.js';
import type { CommentMarker } from './conventions/comments.js';
import type { LabelClaim } from './conventions/labels.js';
import type { ConfigComment } from './options/config-entries.js';

/** One example in a code block. Lines are indices into the block's lines. */
export interface Segment {
  claim: LabelClaim;
  title?: string;
  /** Its own lines, ascending. */
  lines: number[];
  /** The groups of lines that it shares with other segments, such as imports. They are not part of `lines`. */
  sharedLines: number[][];
  /** The part of the block that the claim is about. Undefined if it is about the whole text. */
  region?: LineRange;
  /** Its marker, or else the first line of its own code. Undefined if it is the whole block. */
  firstLine?: number;
  config?: ConfigComment;
  /** True if it is one of several snippets under one label, which may have been meant for only some of them. */
  isSnippet?: boolean;
}

export interface BlockLines {
  lines: string[];
  markers: (CommentMarker | undefined)[];
  configComments: (ConfigComment | undefined)[];
}

const commentLine = /^(?:\/\/|\/\*| \*|#|<!--)/;

export function createWholeSegment({ lines, configComments }: BlockLines, claim: LabelClaim): Segment {
  return { claim, lines: [...lines.keys()], sharedLines: [], config: configComments.findLast(Boolean) };
}

/** Keeps the block as one text. Each marker claims the lines up to the next marker, or its own line if it trails code. */
export function splitIntoRegions(block: BlockLines): Segment[] {
  const whole = createWholeSegment(block, 'passes');
  const marked = [...block.markers.entries()].flatMap(([index, marker]) => (marker ? [{ index, marker }] : []));
  return marked.map(({ index, marker: { claim, isTrailing } }, position): Segment => {
    // A lone marker often sits inside the element that is reported, and describes the file.
    if (marked.length === 1 && !isTrailing) return { ...whole, claim };
    let last = isTrailing ? index : (marked[position + 1]?.index ?? block.lines.length) - 1;
    while (last > index && !block.lines[last]?.trim()) last--;
    return { ...whole, claim, region: { first: index, last }, firstLine: index };
  });
}

/**
 * Splits the block into separate texts at each marker and config comment. Code before the first marker is shared by
 * all. A config comment holds until the next one. `blockClaim` applies if the block has no markers.
 */
export function splitIntoTexts(
  { lines, markers, configComments }: BlockLines,
  blockClaim: LabelClaim | undefined,
): Segment[] {
  const segments: Segment[] = [];
  let claim = blockClaim;
  let markerLine: number | undefined;
  let title: string | undefined;
  let config: ConfigComment | undefined;
  let configLines: number[] = [];
  const preamble: number[] = [];
  let body: number[] = [];
  let hasCode = false;

  const finishSegment = (): void => {
    // Comments between a blank line and a boundary introduce the next segment.
    const codeEnd = body.findLastIndex((index) => !commentLine.test(lines[index] ?? '')) + 1;
    const carried = hasCode && !lines[body[codeEnd - 1] ?? -1]?.trim() ? body.splice(codeEnd) : [];
    const own = trimBlankLines(body, lines);
    if (claim === undefined) for (const index of body) preamble.push(index);
    else if (own.length > 0) {
      const sharedLines = [preamble, configLines];
      segments.push({ claim, title, lines: own, sharedLines, firstLine: markerLine ?? own[0], config });
    }
    markerLine = undefined;
    body = carried;
    hasCode = false;
  };

  for (let index = 0; index < lines.length; index++) {
    const marker = markers[index];
    const comment = configComments[index];
    if (marker) {
      if (hasCode || claim === undefined || markers[index - 1 - body.length]) finishSegment();
      ({ claim, title } = marker);
      markerLine = index;
    } else if (comment) {
      if (hasCode) finishSegment();
      const span = Array.from({ length: comment.lineCount }, (_, offset) => index + offset);
      // Of several comments in a row, which are alternatives, keep one that could be parsed.
      if (comment.options || !configComments[index - 1]) config = comment;
      configLines = comment.isNative ? span : [];
      index += comment.lineCount - 1;
    } else {
      body.push(index);
      hasCode ||= /\S/.test(lines[index] ?? '') && !commentLine.test(lines[index] ?? '');
    }
  }
  hasCode = false;
  finishSegment();
  return segments;
}

export function trimBlankLines(indices: number[], lines: string[]): number[] {
  const hasText = (index: number): boolean => /\S/.test(lines[index] ?? '');
  return indices.slice(Math.max(0, indices.findIndex(hasText)), indices.findLastIndex(hasText) + 1);
}
