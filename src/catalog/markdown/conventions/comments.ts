import { type LabelClaim, labelSymbols, labelWords } from './labels.js';

/** A comment that labels the code after it, or the code on its own line. */
export interface CommentMarker {
  claim: LabelClaim;
  /** False for a plain word such as `// bad`, which ordinary comments also start with. */
  isSymbol: boolean;
  /** True if code precedes it on its line. */
  isTrailing: boolean;
  /** The explanation that follows the label. */
  title?: string;
}

const maxLineLength = 500;
const opener = '(?:\\{?/\\*|//|<!--|#|--)[\\s*]{0,20}';
const claims: readonly LabelClaim[] = ['fails', 'passes'];
const patterns = claims.flatMap((claim) => {
  const symbol = `(?:${labelSymbols[claim]})\\ufe0f?`;
  const word = `(?:${labelWords[claim]})\\b`;
  const separator = '(?=\\s*(?:$|[:,.!(–—]|-[ -]|\\*))';
  return [
    { claim, isSymbol: true, isTrailing: false, source: `^${opener}${symbol}\\s*(?:${word}${separator})?` },
    // A line inside a block comment has no opener.
    { claim, isSymbol: true, isTrailing: false, source: `^[\\s*]*${symbol}\\s*${word}${separator}` },
    { claim, isSymbol: false, isTrailing: false, source: `^${opener}${word}${separator}` },
    { claim, isSymbol: true, isTrailing: true, source: `\\s${opener}${symbol}\\s*(?:${word}${separator})?` },
  ].map(({ source, ...marker }) => ({ marker, pattern: new RegExp(source, 'i') }));
});
const anyLabel = new RegExp([...Object.values(labelSymbols), ...Object.values(labelWords)].join('|'), 'i');

/** The `comments` convention: `// ❌`, `<!-- ✓ GOOD -->`, `# bad`. */
export function parseMarker(line: string): CommentMarker | undefined {
  const text = line.trim().slice(0, maxLineLength);
  if (!anyLabel.test(text)) return undefined;
  for (const { marker, pattern } of patterns) {
    const match = pattern.exec(text);
    if (!match) continue;
    const [rest = '', after = ''] = text.slice(match.index + match[0].length).split(/\*\/\}?|-->/);
    // A title is plain text, so it loses Markdown's bold markers. The operator in `a ** b` has spaces, and stays.
    const plainText = rest.replace(/(?<!\S)\*\*(\w[\w ]{0,80}?)(?<! )\*\*/g, '$1');
    const title = plainText.replace(/^[\s:,.!*–—-]+/, '').trim() || undefined;
    return { ...marker, isTrailing: marker.isTrailing || after.trim() !== '', title };
  }
  return undefined;
}

/**
 * Returns the marker of each line. If a heading already labels the block, word markers count only if both claims
 * occur: `// OK` may just be a remark.
 */
export function findMarkers(lines: string[], hasHeadingClaim: boolean): (CommentMarker | undefined)[] {
  const markers = lines.map(parseMarker);
  if (markers.some((marker) => marker?.isSymbol))
    return markers.map((marker) => (marker?.isSymbol ? marker : undefined));
  const claimCount = new Set(markers.flatMap((marker) => marker?.claim ?? [])).size;
  return hasHeadingClaim && claimCount < 2 ? [] : markers;
}
