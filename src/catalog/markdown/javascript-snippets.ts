import { type Segment, trimBlankLines } from './segments.js';

const declaration =
  /^(?:export (default)\b|(?:export )?(?:async )?(const|let|var|class|function|import)\b[\s*{]+([\w$]+))/;
const commentOrBlank = /^\s*(?:\/\/|\/\*|\*|$)/;

/**
 * Docs often list independent snippets in one block. Splits `segment` wherever it could not be one program: between
 * adjacent JSX elements, and before a second top-level declaration of a name. Leading imports are shared.
 */
export function splitSnippets(segment: Segment, lines: string[], filename: string): Segment[] {
  if (!/\.[cm]?[jt]sx?$/.test(filename)) return [segment];
  const ownLines = segment.lines.map((index) => lines[index] ?? '');
  const starts = findSnippetStarts(ownLines, /\.[cm]?tsx?$/.test(filename) ? ['var', 'function'] : ['var']);
  if (starts.length === 1) return [segment];

  const imports = segment.lines.slice(0, starts[1]).filter((index) => /^import .*["'];?$/.test(lines[index] ?? ''));
  return starts.map((start, position) => {
    const snippet = trimBlankLines(segment.lines.slice(start, starts[position + 1]), lines);
    const needsImports = position > 0 && !snippet.some((index) => lines[index]?.startsWith('import '));
    const sharedLines = needsImports ? [...segment.sharedLines, imports] : segment.sharedLines;
    return { ...segment, lines: snippet, sharedLines, firstLine: snippet[0], isSnippet: true };
  });
}

/** A name may be declared twice with the same keyword if that is one of `repeatableKeywords`. */
function findSnippetStarts(lines: string[], repeatableKeywords: string[]): number[] {
  const starts = [0];
  const declarations = new Map<string, { index: number; keyword: string }>();
  let paragraphStart = 0;
  let codeEnd = 0;
  let elementDepth = 0;
  let endsWithElement = false;

  for (const [index, line] of lines.entries()) {
    if (!line.trim()) paragraphStart = index + 1;
    if (commentOrBlank.test(line)) continue;
    const [, defaultExport, keyword = '', name = defaultExport] = declaration.exec(line) ?? [];
    const previous = name === undefined ? undefined : declarations.get(name);
    const isRepeatable = previous?.keyword === keyword && repeatableKeywords.includes(keyword);
    if (previous && !isRepeatable && previous.index >= (starts.at(-1) ?? 0)) {
      starts.push(paragraphStart > previous.index ? paragraphStart : codeEnd);
    } else if (endsWithElement && /^\s*<[\w>]/.test(line)) starts.push(codeEnd);
    if (name !== undefined) declarations.set(name, { index, keyword });

    const code = line.replace(/(?<=>)\s*\/\/.*/, '').trimEnd();
    const closedCount = countMatches(code, /<\/|\/>/g);
    // `Array<T>` is not an element, but `text<b>` is.
    elementDepth = Math.max(0, elementDepth + countMatches(code, /<[a-z>]|(?<![\w$])<[A-Z]/g) - closedCount);
    endsWithElement = elementDepth === 0 && closedCount > 0 && code.endsWith('>');
    codeEnd = index + 1;
  }
  return starts;
}

function countMatches(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
