import type { RuleRecord } from '../../snapshot/record.js';
import { findComments, removeComments } from '../../support/markdown/comments.js';
import { getDialect, tokenizeMarkdown } from '../../support/markdown/parser.js';
import { splitLeadingHeading } from '../../support/markdown/title.js';
import { splitFrontMatter } from '../../support/text/front-matter.js';

export interface PreparedDescription {
  /** Undefined if no text remains. */
  description?: string;
  /** Line `n` of `description` is line `n + lineOffset` of the file. */
  lineOffset: number;
}

/** The comment with which eslint-doc-generator ends the title and notices that it writes. */
const generatedHeaderEnd = 'end auto-generated rule header';

/**
 * Reduces the text of a Markdown file to what a snapshot stores. Removes the front matter, the title, a generated
 * header, comments, and the imports and exports of MDX. `file` selects the dialect.
 */
export function prepareDescription(text: string, file?: string): PreparedDescription {
  const dialect = getDialect(file);
  const { data, body: content } = splitFrontMatter(text);
  let body = content;
  if (body.includes(generatedHeaderEnd)) {
    const marker = findComments(body, dialect).find(({ start, end }) =>
      body.slice(start, end).includes(generatedHeaderEnd),
    );
    body = body.slice(marker?.end ?? 0);
  }
  body = removeComments(dialect.isMdx ? removeModuleStatements(body) : body, dialect);
  body = splitLeadingHeading(body).body;
  body = body.slice(body.lastIndexOf('\n', body.length - body.trimStart().length) + 1);
  const description = [body.trimEnd(), ...formatFrontMatterLists(data)].filter(Boolean).join('\n\n');
  return { description: description || undefined, lineOffset: countLines(text) - countLines(body) };
}

/** Removes the comments from the Markdown fields of `record`, other than its description. */
export function removeRecordComments(record: RuleRecord): RuleRecord {
  const { summary, notes, deprecated } = record;
  const result = { ...record };
  if (summary) result.summary = removeOptionalComments(summary);
  if (notes) result.notes = removeOptionalComments(notes);
  if (typeof deprecated === 'object') {
    const { message, replacedBy } = deprecated;
    result.deprecated = {
      ...deprecated,
      message: removeOptionalComments(message),
      replacedBy: replacedBy?.map((successor) => ({
        ...successor,
        message: removeOptionalComments(successor.message),
      })),
    };
  }
  return result;
}

/** Returns undefined if `markdown` is undefined or consists only of comments. */
export function removeOptionalComments(markdown: string | undefined): string | undefined {
  const text = markdown && removeComments(markdown);
  return text?.trim() ? text : undefined;
}

/** Returns the sections that a site generator would render from lists in the front matter. */
function formatFrontMatterLists({ related_rules, further_reading }: Record<string, unknown>): string[] {
  const formatSection = (title: string, list: unknown, pattern: RegExp, formatItem: (item: string) => string) => {
    const items = [list]
      .flat()
      .flatMap((item) => (typeof item === 'string' && pattern.test(item) ? `- ${formatItem(item)}` : []));
    return items.length > 0 ? `## ${title}\n\n${items.join('\n')}` : '';
  };
  return [
    formatSection('Related rules', related_rules, /^[\w@/.-]+$/, (id) => `[\`${id}\`](rule:${id})`),
    formatSection('Further reading', further_reading, /^https?:[^\s<>]+$/, (url) => `<${url}>`),
  ];
}

/** Blanks each top-level `import` or `export`, up to the first blank line at which its brackets are balanced. */
function removeModuleStatements(text: string): string {
  const lines = text.split('\n');
  for (const { type, level, map } of tokenizeMarkdown(text, { isMdx: true }).tokens) {
    if (type !== 'paragraph_open' || level > 0 || !map || !/^(import|export)[\s{*]/.test(lines[map[0]] ?? '')) continue;
    let depth = 0;
    for (let index = map[0]; index < lines.length && (depth > 0 || lines[index]?.trim()); index++) {
      const code = lines[index]?.replace(/"[^"]*"|'[^']*'/g, '') ?? '';
      depth += code.split(/[[({]/).length - code.split(/[\])}]/).length;
      lines[index] = '';
    }
  }
  return lines.join('\n');
}

function countLines(text: string): number {
  return text.split('\n').length;
}
