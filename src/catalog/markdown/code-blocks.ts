import type { Token } from 'markdown-it';
import { getParsedTag, type MarkdownDialect, tokenizeMarkdown } from '../../support/markdown/parser.js';
import { containerTagName, type ParsedTag } from '../../support/markdown/tag-syntax.js';

/** A fenced code block, with the parts of its document that say what it shows. */
export interface CodeBlock {
  /** The first word of the info string, in lowercase. Empty if there is none. */
  language: string;
  /** The rest of the info string. */
  meta: string;
  code: string;
  /** The line of the opening fence, counted from 1. The code starts on the next line. */
  startLine: number;
  /** The line of the closing fence. */
  endLine: number;
  section: Section;
  /** The Markdown source of the paragraphs since the previous heading or code block. */
  paragraphs: string[];
  /** The enclosing containers and components, innermost first. */
  wrappers: ParsedTag[];
}

export interface Section {
  /** Markdown source. Empty for the text before the first heading. */
  heading: string;
  depth: number;
  parent?: Section;
}

/** Bounds the cost of matching prose. A lead-in sentence is at the end of its paragraph. */
const maxParagraphLength = 1000;
const maxParagraphCount = 8;
const maxWrapperDepth = 16;

/** Lists the fenced code blocks of `text`, as the rule's page parses them. */
export function findCodeBlocks(text: string, dialect: MarkdownDialect): CodeBlock[] {
  const blocks: CodeBlock[] = [];
  const { tokens } = tokenizeMarkdown(text, dialect, /</);
  let section: Section = { heading: '', depth: 0 };
  let paragraphs: string[] = [];
  let wrappers: ParsedTag[] = [];

  for (const [index, token] of tokens.entries()) {
    const opener = tokens[index - 1];
    if (token.type === 'fence' && token.map) {
      const [, language = '', meta = ''] = /^(?:([\w#+.-]+)(?![\w#+.=-]))?(.*)$/s.exec(token.info.trim()) ?? [];
      const [start, endLine] = token.map;
      const location = { startLine: start + 1, endLine, section, paragraphs, wrappers };
      blocks.push({ language: language.toLowerCase(), meta, code: token.content, ...location });
      paragraphs = [];
    } else if (opener?.type === 'heading_open') {
      section = createSection(token.content.slice(0, maxParagraphLength), Number(opener.tag.slice(1)), section);
      paragraphs = [];
    } else if (opener?.type === 'paragraph_open') {
      paragraphs = [...paragraphs, token.content.slice(-maxParagraphLength).replace(/\s+/g, ' ')];
      paragraphs = paragraphs.slice(-maxParagraphCount);
    }
    for (const tag of getTags(token)) wrappers = applyTag(wrappers, tag);
  }
  return blocks;
}

/** Returns `section` and its ancestors, innermost first. */
export function listSections(section: Section): Section[] {
  return section.parent ? [section, ...listSections(section.parent)] : [section];
}

function createSection(heading: string, depth: number, previous: Section): Section {
  return { heading, depth, parent: listSections(previous).find((section) => section.depth < depth) };
}

function getTags(token: Token): ParsedTag[] {
  return (token.children ?? [token]).flatMap((child) => getParsedTag(child) ?? []);
}

/** HTML elements are not tracked: they carry no claim, and are often left unclosed. */
function applyTag(wrappers: ParsedTag[], tag: ParsedTag): ParsedTag[] {
  if (tag.name !== containerTagName && !/[A-Z-]/.test(tag.name)) return wrappers;
  if (tag.kind === 'open') return [tag, ...wrappers].slice(0, maxWrapperDepth);
  return tag.kind === 'close' ? wrappers.slice(wrappers.findIndex(({ name }) => name === tag.name) + 1) : wrappers;
}
