import { Composer, isMap } from 'yaml';
import { maxNestingDepth } from './outline.js';
import { tokenizeYaml } from './yaml-tokens.js';

export interface FrontMatter {
  /** Empty if there is no front matter, or if it is not a YAML map. Every scalar is a string. */
  data: Record<string, unknown>;
  /** The text after the closing `---` line. */
  body: string;
}

/** Splits Markdown with LF line endings into its YAML front matter and its body. */
export function splitFrontMatter(text: string): FrontMatter {
  const [block = '', source] = /^---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|$)/s.exec(text) ?? [];
  return { data: source === undefined ? {} : parseYamlMap(source), body: text.slice(block.length) };
}

/** Front matter is written for another site generator, so a syntax error in it is not a problem of the catalog. */
function parseYamlMap(source: string): Record<string, unknown> {
  try {
    // The library's check for unique keys takes quadratic time.
    const composer = new Composer({ schema: 'failsafe', logLevel: 'silent', uniqueKeys: false });
    const [document] = composer.compose(tokenizeYaml(source, maxNestingDepth, () => new RangeError('Too deep.')));
    return isMap(document?.contents) ? document.toJS() : {};
  } catch {
    return {};
  }
}
