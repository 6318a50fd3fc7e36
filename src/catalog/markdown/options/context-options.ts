import { type CodeBlock, listSections, type Section } from '../code-blocks.js';
import { toPlainWords } from '../conventions/labels.js';
import type { ConfigEntry } from './config-entries.js';
import type { DocsDialect, ExampleOptions } from './docs-dialects.js';
import type { OptionShape } from './option-shape.js';
import { findOptionName, type ProseOptions, readProseOptions } from './prose-options.js';
import { SecondaryOptionsGuesser } from './secondary-options.js';

export interface ResolvedOptions {
  options: ExampleOptions;
  /** False if the docs may mean other options than these. */
  isExact: boolean;
}

const maxRemarkLength = 300;
const mentionsOptions =
  /\b(?:options?|config\w*|settings?|parameters?|set to|enabled|disabled|assuming|when|given|version|\d+\.\d+)\b|§/;
const mentionsDefaults = /\bdefault (?:options?|config\w*|settings?)\b/;
const refersToConfigBlock =
  /\b(?:above|this|that|these|following|such) (?:\w+ )?(?:config|option|setting)|\b(?:config\w*|options?) above/;
const optionsHeading = /\b(?:options?|config\w*|settings?|parameters?)\b|§/;

/** Resolves an example's options from the prose, headings and config blocks before it, in document order. */
export class ContextOptionsReader {
  readonly #configBlocks = new Map<Section, ConfigEntry>();
  readonly #secondaryOptions = new SecondaryOptionsGuesser();
  readonly #settings = new Map<Section, Record<string, unknown>>();
  readonly #subjects = new Map<Section, ProseOptions | undefined>();

  constructor(
    readonly dialect: DocsDialect,
    readonly shapes: OptionShape[],
    /** True if any example of the document may assume a setting that it does not state. */
    readonly dependsOnSettings: boolean,
  ) {}

  addConfigBlock(block: CodeBlock, entry: ConfigEntry): void {
    if (entry.settings) this.#settings.set(block.section, entry.settings);
    else this.#configBlocks.set(block.section, entry);
    if (entry.givenValue !== undefined) this.#secondaryOptions.addGivenValue(block, entry.givenValue);
  }

  /** `remarks` are the example's leading comments. If it is undefined, options are never guessed. */
  read(block: CodeBlock, leadIn: string, remarks: string[] | undefined): ResolvedOptions {
    const resolved = this.#readRuleOptions(block, leadIn, remarks);
    const settings = this.#settings.get(block.section);
    return settings ? { options: { ...resolved.options, settings }, isExact: false } : resolved;
  }

  #readRuleOptions(block: CodeBlock, leadIn: string, remarks: string[] | undefined): ResolvedOptions {
    const mayGuess = remarks !== undefined;
    const remark = remarks?.map((text) => text.slice(0, maxRemarkLength)).find((text) => this.#mentionsOption(text));
    const remarked = remark === undefined ? undefined : this.#complete(readProseOptions(remark, this.shapes));
    if (remarked) return { ...remarked, isExact: false };

    const sections = listSections(block.section);
    const words = toPlainWords(leadIn);
    const subject = sections.map(({ heading }) => findOptionName(heading, this.shapes)).find(Boolean);
    const config = this.#configBlocks.get(block.section);
    if (config?.options && (this.dialect.hasSecondaryOptions || refersToConfigBlock.test(words))) {
      return { options: config.options, isExact: !config.isApproximate };
    }

    const stated = this.#complete(readProseOptions(leadIn, this.shapes, subject));
    if (stated && (stated.isExact || mayGuess)) return stated;
    if (mentionsDefaults.test(words)) return { options: {}, isExact: !stated };

    const hasOptionsContext =
      this.dependsOnSettings ||
      config !== undefined ||
      remark !== undefined ||
      subject !== undefined ||
      mentionsOptions.test(words) ||
      block.paragraphs.some((paragraph) => this.#mentionsOption(paragraph)) ||
      sections.some(({ heading }) => optionsHeading.test(toPlainWords(heading)));
    const guess = hasOptionsContext && mayGuess ? this.#guess(block, sections, subject) : undefined;
    return { options: guess ?? {}, isExact: !hasOptionsContext };
  }

  #guess(block: CodeBlock, sections: Section[], subject: string | undefined): ExampleOptions | undefined {
    if (this.dialect.hasSecondaryOptions) return this.dialect.fromPositional(this.#secondaryOptions.guess(block));
    const { section, paragraphs } = block;
    const conditions = paragraphs.flatMap(
      (text) => /(?:^|\. )((?:when|if|with|by setting)\b.*?`.*?)(?:, |\. |$)/i.exec(text)?.[1] ?? [],
    );
    const described = readProseOptions(conditions.at(-1) ?? '', this.shapes, subject);
    if (described) this.#subjects.set(section, described);

    // A heading may name its option without a code span.
    const headings = sections
      .filter(({ heading }) => heading !== '')
      .toReversed()
      .map(({ heading }) => (heading.includes('`') ? heading : `\`${heading}\``));
    const prose = this.#subjects.get(section) ?? readProseOptions(headings.join(' '), this.shapes, subject);
    const config = this.#configBlocks.get(section)?.options;
    return (this.#subjects.has(section) ? undefined : config) ?? this.#complete(prose)?.options;
  }

  #mentionsOption(paragraph: string): boolean {
    return (
      /\b(?:options?|set to)\b/i.test(paragraph) ||
      findOptionName(paragraph.match(/`[^`]*`/g)?.join() ?? '', this.shapes) !== undefined
    );
  }

  /** Fills each position before the last stated one with its default, or else with its first allowed value. */
  #complete(prose: ProseOptions | undefined): ResolvedOptions | undefined {
    if (!prose) return undefined;
    const values = Array.from(prose.values, (value, index) => value ?? this.shapes[index]?.default);
    const isExact = prose.isExact && !values.includes(undefined);
    const filled = values.map((value, index) => value ?? this.shapes[index]?.values.values().next().value);
    return { options: filled.includes(undefined) ? {} : this.dialect.fromPositional(filled), isExact };
  }
}
