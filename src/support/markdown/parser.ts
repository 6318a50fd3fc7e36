import markdownIt, { type Env, type StateBlock, type StateCore, type StateInline, type Token } from 'markdown-it';
import footnotePlugin from 'markdown-it-footnote';
import { isBlockTagName, type ParsedTag, parseContainerMarker, parseTag } from './tag-syntax.js';

export interface MarkdownDialect {
  /** In MDX, JSX comments are comments, indentation starts no code block, and every tag is markup. */
  isMdx?: boolean;
}

export const markdownFilePattern = /\.(md|mdx|markdown)$/i;

interface ParserState extends MarkdownDialect {
  /** The number of open block-level tags. Indentation inside them starts no code block. */
  openTagCount: number;
  /** The last search for each closing delimiter. Reusing it keeps unclosed comments linear. */
  searches: Map<string, { text: string; start: number; index: number }>;
  comments: string[];
  inlineFilter?: RegExp;
  /** The content of the inline tokens that `inlineFilter` excludes. */
  skippedContents: Map<Token, string>;
}

const parserStates = new WeakMap<Env, ParserState>();
const parsedTags = new WeakMap<Token, ParsedTag>();

const parser = markdownIt({ linkify: true }).use(footnotePlugin).disable('footnote_inline');
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
const interruptions = { alt: ['paragraph', 'reference', 'blockquote', 'list'] };
parser.block.ruler.before('table', 'indented_markup', parseIndentedMarkup);
parser.block.ruler.before('table', 'block_comment', parseBlockComment, interruptions);
parser.block.ruler.before('fence', 'container_marker', parseContainerLine, interruptions);
parser.block.ruler.before('fence', 'preformatted', parsePreformatted, interruptions);
parser.block.ruler.before('fence', 'tag_line', parseTagLine, interruptions);
parser.core.ruler.before('inline', 'inline_filter', clearSkippedContents);
parser.inline.ruler.after('autolink', 'markup', parseInlineMarkup);

/**
 * Tokenizes GitHub Flavored Markdown. Unlike in CommonMark, Markdown continues directly after a line of tags. Tags and
 * `:::` markers become unpaired `tag` tokens, and comments are returned separately. With `inlineFilter`, an inline token
 * gets children only if its content matches, which saves most of the time of a caller that seeks one construct.
 */
export function tokenizeMarkdown(
  text: string,
  dialect: MarkdownDialect = {},
  inlineFilter?: RegExp,
): { tokens: Token[]; comments: string[] } {
  const env: Env = {};
  const state: ParserState = {
    ...dialect,
    openTagCount: 0,
    searches: new Map(),
    comments: [],
    inlineFilter,
    skippedContents: new Map(),
  };
  parserStates.set(env, state);
  const tokens = parser.parse(text, env);
  for (const [token, content] of state.skippedContents) token.content = content;
  return { tokens, comments: state.comments };
}

export function getDialect(file: string | undefined): MarkdownDialect {
  return { isMdx: /\.mdx$/i.test(file ?? '') };
}

/** Returns the tag of a `tag` token. */
export function getParsedTag(token: Token): ParsedTag | undefined {
  return parsedTags.get(token);
}

export function decodeEntities(text: string): string {
  return text.replace(/&#?\w{1,32};/g, (entity) => parser.utils.unescapeAll(entity));
}

function clearSkippedContents(state: StateCore): void {
  const { inlineFilter, skippedContents } = getParserState(state);
  if (!inlineFilter) return;
  for (const token of state.tokens) {
    // A footnote without a reference is dropped.
    if (token.type !== 'inline' || inlineFilter.test(token.content) || token.content.includes('[^')) continue;
    skippedContents.set(token, token.content);
    token.content = '';
  }
}

function parseIndentedMarkup(state: StateBlock, startLine: number, endLine: number): boolean {
  const { isMdx, openTagCount } = getParserState(state);
  if (!isCodeIndent(state, startLine) || !(isMdx || openTagCount > 0)) return false;
  const { blkIndent } = state;
  state.blkIndent = state.sCount[startLine] ?? 0;
  state.md.block.tokenize(state, startLine, endLine);
  state.blkIndent = blkIndent;
  return true;
}

function parseBlockComment(state: StateBlock, startLine: number, endLine: number, silent: boolean): boolean {
  const start = getLineStart(state, startLine);
  if (isCodeIndent(state, startLine)) return false;
  // By convention, the unused link definition `[//]: # (text)` is a comment.
  const isDefinition = state.src.startsWith('[//]:', start) || state.src.startsWith('[comment]: <>', start);
  const end = isDefinition ? getLineEnd(state, startLine) : findCommentEnd(state, start);
  if (end === undefined || end > getLineEnd(state, endLine - 1)) return false;
  const lastLine = findLine(state, startLine, end);
  const trailingText = state.src.slice(end, getLineEnd(state, lastLine)).trim();
  if (trailingText && lastLine === startLine) return false;
  if (silent) return true;
  getParserState(state).comments.push(state.src.slice(start, end));
  if (trailingText) {
    state.push('paragraph_open', 'p', 1);
    pushInline(state, trailingText, lastLine);
    state.push('paragraph_close', 'p', -1);
  }
  state.line = lastLine + 1;
  return true;
}

function parseContainerLine(state: StateBlock, line: number, _endLine: number, silent: boolean): boolean {
  const start = getLineStart(state, line);
  if (state.src[start] !== ':' || isCodeIndent(state, line)) return false;
  const tag = parseContainerMarker(state.src.slice(start, getLineEnd(state, line)).trimEnd());
  if (!tag || silent) return tag !== undefined;
  const token = state.push('tag', '', 0);
  token.map = [line, line + 1];
  parsedTags.set(token, tag);
  state.line = line + 1;
  return true;
}

/** Parses `<pre>…</pre>` as a code block. */
function parsePreformatted(state: StateBlock, startLine: number, endLine: number, silent: boolean): boolean {
  const start = getLineStart(state, startLine);
  if (!state.src.startsWith('<pre', start) || parseTag(state.src, start)?.name !== 'pre') return false;
  const end = findDelimiterEnd(state, '</pre>', start);
  if (end === undefined || end > getLineEnd(state, endLine - 1)) return false;
  const lastLine = findLine(state, startLine, end);
  if (silent) return true;
  const token = state.push('code_block', 'code', 0);
  const markup = state.getLines(startLine, lastLine + 1, state.blkIndent, false).trimStart();
  token.content = decodeEntities(markup.replace(/<\/?[a-z][^<>]*>/gi, '')).replace(/^\n/, '');
  token.map = [startLine, lastLine + 1];
  state.line = lastLine + 1;
  return true;
}

/** Parses a line that starts with a block-level tag, or consists of one component tag, without a paragraph around it. */
function parseTagLine(state: StateBlock, startLine: number, endLine: number, silent: boolean): boolean {
  const start = getLineStart(state, startLine);
  const tag = state.src[start] === '<' && !isCodeIndent(state, startLine) ? parseTag(state.src, start) : undefined;
  const end = start + (tag?.source.length ?? 0);
  if (!tag || end > getLineEnd(state, endLine - 1)) return false;
  let lastLine = findLine(state, startLine, end);
  const trailingText = state.src.slice(end, getLineEnd(state, lastLine)).trim();
  if (!isBlockTagName(tag.name) && (trailingText || !/[A-Z-]/.test(tag.name))) return false;
  if (silent) return true;

  const terminators = state.md.block.ruler.getRules('paragraph');
  const isContinuation = (line: number) =>
    line < endLine && !state.isEmpty(line) && !terminators.some((rule) => rule(state, line, endLine, true));
  while (trailingText && !trailingText.endsWith('>') && isContinuation(lastLine + 1)) lastLine++;
  const content = state.getLines(startLine, lastLine + 1, state.blkIndent, false).trim();
  pushInline(state, content, startLine);

  const parserState = getParserState(state);
  if (tag.kind === 'close') parserState.openTagCount = Math.max(0, parserState.openTagCount - 1);
  if (tag.kind === 'open' && tag.name !== 'hr' && !content.includes(`</${tag.name}>`)) parserState.openTagCount++;
  state.line = lastLine + 1;
  return true;
}

function parseInlineMarkup(state: StateInline, silent: boolean): boolean {
  const commentEnd = findCommentEnd(state, state.pos);
  const tag = commentEnd === undefined && state.src[state.pos] === '<' ? parseTag(state.src, state.pos) : undefined;
  const end = tag ? state.pos + tag.source.length : commentEnd;
  if (end === undefined || end > state.posMax) return false;
  if (!silent && tag) parsedTags.set(state.push('tag', '', 0), tag);
  else if (!silent) getParserState(state).comments.push(state.src.slice(state.pos, end));
  state.pos = end;
  return true;
}

function findCommentEnd(state: StateBlock | StateInline, start: number): number | undefined {
  if (state.src.startsWith('<!--', start)) return findDelimiterEnd(state, '-->', start + 4);
  const isJsxComment = state.src.startsWith('{/*', start) && getParserState(state).isMdx;
  return isJsxComment ? findDelimiterEnd(state, '*/}', start + 3) : undefined;
}

function findDelimiterEnd(state: StateBlock | StateInline, delimiter: string, start: number): number | undefined {
  const { searches } = getParserState(state);
  const last = searches.get(delimiter);
  const isCached = last?.text === state.src && last.start <= start && (last.index < 0 || last.index >= start);
  const search = isCached ? last : { text: state.src, start, index: state.src.indexOf(delimiter, start) };
  searches.set(delimiter, search);
  return search.index < 0 ? undefined : search.index + delimiter.length;
}

function pushInline(state: StateBlock, content: string, line: number): void {
  Object.assign(state.push('inline', '', 0), { content, map: [line, line + 1], children: [] });
}

function getParserState({ env }: StateBlock | StateCore | StateInline): ParserState {
  const state = parserStates.get(env);
  if (!state) throw new Error('The Markdown parser must be called through tokenizeMarkdown.');
  return state;
}

/** Returns the first line from `startLine` that ends at or after `offset`. */
function findLine(state: StateBlock, startLine: number, offset: number): number {
  let line = startLine;
  while (getLineEnd(state, line) < offset) line++;
  return line;
}

function isCodeIndent(state: StateBlock, line: number): boolean {
  return (state.sCount[line] ?? 0) - state.blkIndent >= 4;
}

function getLineStart(state: StateBlock, line: number): number {
  return (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
}

function getLineEnd(state: StateBlock, line: number): number {
  return state.eMarks[line] ?? state.src.length;
}
