import type { CodeBlock } from '../code-blocks.js';
import type { DocsDialect, ExampleOptions } from './docs-dialects.js';
import { parseLeadingLiteral } from './literal.js';
import { isPlainObject } from './option-shape.js';

/** A rule's entry in the linter's config, as docs quote it. */
export interface ConfigEntry {
  /** Undefined if the entry is a template or has another syntax that cannot be parsed. */
  options?: ExampleOptions;
  /** True if a regular expression was converted to a string, which the rule may read differently. */
  isApproximate?: boolean;
  /** The content of a block that shows an option's value without the rule's id. */
  givenValue?: unknown;
  /** ESLint's shared settings, from a block that has no entry for the rule. */
  settings?: Record<string, unknown>;
}

/** A comment in an example that holds the rule's config entry. */
export interface ConfigComment extends ConfigEntry {
  lineCount: number;
  /** True if the linter applies the comment itself, so that it must stay in the example's text. */
  isNative: boolean;
}

const maxCommentLineCount = 100;

/** Finds one rule's config entries in code blocks and comments. */
export class ConfigEntryReader {
  readonly #names: string[];
  readonly #ruleMaps = new Map<string, ConfigEntry>();
  readonly #key: RegExp;
  readonly #commentStart: RegExp;

  constructor(
    id: string,
    readonly dialect: DocsDialect,
  ) {
    const name = id.slice(id.lastIndexOf('/') + 1);
    this.#names = [id, name];
    this.#key = new RegExp(`(?<![\\w/@.-])["']?(?:[\\w@/.-]{1,100}/)?${RegExp.escape(name)}["']? ?:`);
    this.#commentStart = new RegExp(`^\\s*(/\\*|//|<!--)\\s*(${dialect.commentKeyword ?? '(?!)'}(?:\\s|$))?`);
  }

  /** Returns the entry if `block` shows the linter's config for this rule. */
  readBlock({ code, paragraphs }: CodeBlock): ConfigEntry | undefined {
    const text = code.replace(/^[ \t]*(?:\/\/|\/\*|<!--).*/gm, '');
    const match = this.#findKey(text);
    // In code, an unquoted short name before a colon is more likely a property.
    if (match && /["'/]/.test(match[0])) return { ...this.#parseEntry(text.slice(match.index + match[0].length)) };
    const settingsText = this.dialect.readsConfigComments ? /"settings" ?:(.*)/s.exec(text)?.[1] : undefined;
    const settings = settingsText && parseLeadingLiteral(settingsText);
    if (isPlainObject(settings)) return { settings };
    const isGiven = this.dialect.hasSecondaryOptions && /^given\b/i.test(paragraphs.at(-1) ?? '');
    const givenValue = isGiven ? parseLeadingLiteral(text, true) : undefined;
    return givenValue === undefined ? undefined : { givenValue };
  }

  /** Returns the entry for this rule in a component's `rules` attribute. */
  readRuleMap(source: string): ConfigEntry {
    return this.#ruleMaps.getOrInsertComputed(source, () => {
      const entries = Object.entries(Object(parseLeadingLiteral(source, this.dialect.hasSecondaryOptions)));
      return { options: this.dialect.fromConfigEntry(entries.find(([name]) => this.#names.includes(name))?.[1]) };
    });
  }

  /** Returns the comment that starts at `lines[index]`, if it holds an entry: `// id: [2, "tab"]` or just `// [2, "tab"]`. */
  readComment(lines: string[], index: number): ConfigComment | undefined {
    const line = lines[index] ?? '';
    const [prefix = '', opener, keyword] = this.#commentStart.exec(line) ?? [];
    if (!opener || !this.dialect.commentKeyword) return undefined;
    const candidates = opener === '/*' && keyword ? lines.slice(index, index + maxCommentLineCount) : [];
    const lineCount = Math.max(1, candidates.findIndex((candidate) => candidate.includes('*/')) + 1);
    const text = lines
      .slice(index, index + lineCount)
      .join('\n')
      .slice(prefix.length);

    const match = this.#findKey(text);
    if (match && keyword && opener === '/*' && this.dialect.readsConfigComments) {
      return { lineCount, isNative: true, options: {} };
    }
    if (match && (keyword || match.index === 0)) {
      return { lineCount, isNative: false, ...this.#parseEntry(text.slice(match.index + match[0].length)) };
    }
    const isBareEntry = this.dialect.readsConfigComments && /^\[\s*(?:[12]|["'](?:error|warn)["'])\s*,/.test(text);
    return isBareEntry ? { lineCount, isNative: false, ...this.#parseEntry(text) } : undefined;
  }

  /** Compiling the pattern takes longer than searching a whole document for the name. */
  #findKey(text: string): RegExpExecArray | null {
    return this.#names.some((name) => text.includes(name)) ? this.#key.exec(text) : null;
  }

  #parseEntry(text: string): ConfigEntry {
    const entry = text.replace(/^\s*\[\s*<(?:enabled|severity)>/, '[2');
    const exact = parseLeadingLiteral(entry);
    const value = exact ?? parseLeadingLiteral(entry, this.dialect.hasSecondaryOptions);
    return { options: this.dialect.fromConfigEntry(value), isApproximate: exact === undefined };
  }
}
