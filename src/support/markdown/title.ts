import { splitFrontMatter } from '../text/front-matter.js';
import { removeAnchorMark } from './outline.js';

/** Splits a Markdown file into its title, from the front matter or a leading `#` heading, and the text after it. */
export function splitTitle(text: string): { title?: string; body: string } {
  const { data, body: content } = splitFrontMatter(text);
  const { heading, body } = splitLeadingHeading(content);
  const title = typeof data.title === 'string' && data.title ? data.title : heading && removeAnchorMark(heading);
  return { title: title?.trim(), body: body.trim() };
}

/** `body` is a suffix of `text`. */
export function splitLeadingHeading(text: string): { heading?: string; body: string } {
  const content = text.trimStart();
  const [source, atxHeading, setextHeading] = /^(?:#[ \t]+([^\n]+)|([^\n]+)\n=+[ \t]*)(?:\n|$)/.exec(content) ?? [];
  if (!source) return { body: text };
  const heading = atxHeading?.replace(/[ \t]#+[ \t]*$/, '') ?? setextHeading;
  return { heading, body: content.slice(source.length) };
}
