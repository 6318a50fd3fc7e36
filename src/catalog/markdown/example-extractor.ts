import type { Fixture } from '../../snapshot/record.js';
import {
  collectProblems,
  createProblem,
  type Problem,
  ProblemError,
  type SourceLocation,
} from '../../support/problem.js';
import { formatCount } from '../../support/text/format.js';
import type { ExampleUncertainty } from '../catalog.js';
import { formatMegabytes, limits } from '../limits.js';
import { type ClassifiedBlock, classifyBlocks } from './block-classifier.js';
import { findCodeBlocks } from './code-blocks.js';
import { getLintComponentAttributes } from './conventions/wrappers.js';
import type { ExtractionContext } from './extraction-context.js';
import { splitSnippets } from './javascript-snippets.js';
import { findFilenameComment, getExampleFilename, isMarkupFile, isPlainFilename } from './languages.js';
import { ConfigEntryReader } from './options/config-entries.js';
import { ContextOptionsReader, type ResolvedOptions } from './options/context-options.js';
import { createWholeSegment, type Segment, splitIntoRegions, splitIntoTexts } from './segments.js';

/** An example in a Markdown text. All lines are lines of that text, counted from 1. */
export interface ExtractedExample {
  fixture: Fixture;
  /** True if the docs claim only that the rule reports, without naming a severity. */
  acceptsAnySeverity: boolean;
  uncertainty?: ExampleUncertainty;
  block: { startLine: number; endLine: number };
  /** The opening fence, or the example's first line if it is a part of its block. */
  line: number;
  /** The line of each line of `fixture.code`. */
  codeLines: number[];
}

/** Finds the examples in one rule's Markdown. The text is only parsed: no part of it is evaluated. */
export function extractExamples(
  markdown: string,
  context: ExtractionContext,
): { examples: ExtractedExample[]; ignoredLines: number[]; problems: Problem[] } {
  const { record, docsDialect } = context;
  const problems: Problem[] = [];
  const examples: ExtractedExample[] = [];
  const entries = new ConfigEntryReader(record.id, docsDialect);
  const contextOptions = new ContextOptionsReader(
    docsDialect,
    docsDialect.getOptionShapes(record),
    docsDialect.settingsHeading?.test(markdown) === true,
  );
  const ignoredLines: number[] = [];
  const needsTypes = /\btype information|\btype-aware/i.test(markdown);
  let totalLength = 0;

  const isComplete = collectProblems(problems, () => {
    const blocks = findCodeBlocks(markdown, context.markdownDialect);
    for (const classified of classifyBlocks(blocks, entries, context, problems)) {
      if ('entry' in classified) contextOptions.addConfigBlock(classified.block, classified.entry);
      if ('isIgnored' in classified) ignoredLines.push(classified.block.startLine);
      if (!('convention' in classified)) continue;
      const filename = resolveFilename(classified, context);
      for (const segment of splitBlock(classified, filename ?? '')) {
        const options = resolveOptions(classified, segment, entries, contextOptions);
        const example = createExample(classified, segment, filename, options);
        if (needsTypes && example.acceptsAnySeverity && /\.[cm]?jsx?$/.test(filename ?? ''))
          example.uncertainty ??= 'types';
        totalLength += example.fixture.code?.length ?? 0;
        assertWithinLimits(examples.push(example), totalLength, () => context.locateLine(example.line));
      }
    }
    return true;
  });
  return { examples: isComplete ? examples : [], ignoredLines, problems };
}

function splitBlock(classified: ClassifiedBlock, filename: string): Segment[] {
  const { block, convention, claim = 'passes', attributes, lines, markers, configComments } = classified;
  if (convention === 'comments') {
    const isNested = markers.some((marker, index) => marker && (marker.isTrailing || /^\s/.test(lines[index] ?? '')));
    if (isNested || isMarkupFile(filename) || getLintComponentAttributes(block)) return splitIntoRegions(classified);
    return splitIntoTexts(classified, undefined).flatMap((segment) => splitSnippets(segment, lines, filename));
  }
  const whole = createWholeSegment(classified, claim);
  if (convention !== 'headings' || attributes.lines) return [whole];
  const configCount = configComments.filter((comment, index) => comment && !configComments[index - 1]).length;
  const segments = configCount > 1 && !isMarkupFile(filename) ? splitIntoTexts(classified, claim) : [whole];
  return segments.flatMap((segment) => splitSnippets(segment, lines, filename));
}

function resolveFilename(
  { block, attributes, lines }: ClassifiedBlock,
  context: ExtractionContext,
): string | undefined {
  const { filename, title = '' } = attributes;
  const componentFilename = getLintComponentAttributes(block)?.get('filename') ?? '';
  if (filename !== undefined) return filename;
  if (isPlainFilename(componentFilename)) return componentFilename;
  if (isPlainFilename(title, block.language)) return title;
  return findFilenameComment(lines, block.language) ?? getExampleFilename(block.language, context.exampleFilename);
}

function resolveOptions(
  { block, convention, attributes, lines, leadIn }: ClassifiedBlock,
  { config, title = '', lines: ownLines, sharedLines }: Segment,
  entries: ConfigEntryReader,
  contextOptions: ContextOptionsReader,
): ResolvedOptions {
  if (attributes.options) {
    const { value } = attributes.options;
    return { options: value === undefined ? {} : entries.dialect.fromAttribute(value), isExact: value !== undefined };
  }
  if (convention === 'attributes') return { options: config?.options ?? {}, isExact: true };
  const ruleMap = getLintComponentAttributes(block)?.get(':rules');
  const entry = config ?? (ruleMap === undefined ? undefined : entries.readRuleMap(ruleMap));
  if (entry) return { options: entry.options ?? {}, isExact: entry.options !== undefined && !entry.isApproximate };

  const mayGuess = convention === 'headings' || convention === 'comments';
  const firstLines = [sharedLines[0]?.[0], ownLines[0]].map((index) => lines[index ?? -1] ?? '');
  const remarks = [title, ...firstLines.filter((line) => /^(?:\/\/|\/\*|#)/.test(line))];
  return contextOptions.read(block, leadIn ?? block.paragraphs.at(-1) ?? '', mayGuess ? remarks : undefined);
}

function createExample(
  { block, attributes, lines, isInferred, languageOptions }: ClassifiedBlock,
  segment: Segment,
  filename: string | undefined,
  { options, isExact }: ResolvedOptions,
): ExtractedExample {
  const { startLine, endLine } = block;
  const { region, firstLine } = segment;
  const indices = [...segment.sharedLines.flat(), ...segment.lines].sort((a, b) => a - b);
  const fixture: Fixture = {
    outcome: attributes.outcome ?? (segment.claim === 'fails' ? 'error' : 'passes'),
    title: segment.title ?? (attributes.title === filename ? undefined : attributes.title),
    code: indices.map((index) => `${lines[index]}\n`).join(''),
    filename,
    lines: region ? `${region.first + 1}-${region.last + 1}` : firstLine === undefined ? attributes.lines : undefined,
    ...options,
    languageOptions,
  };
  return {
    fixture,
    acceptsAnySeverity: attributes.outcome === undefined && segment.claim === 'fails',
    uncertainty: isExact
      ? isInferred || (segment.isSnippet && segment.claim === 'fails')
        ? 'claim'
        : undefined
      : 'options',
    block: { startLine, endLine },
    line: firstLine === undefined ? startLine : startLine + 1 + firstLine,
    codeLines: indices.map((index) => startLine + 1 + index),
  };
}

function assertWithinLimits(count: number, totalLength: number, locate: () => SourceLocation): void {
  if (count <= limits.examplesPerDocument && totalLength <= limits.exampleTextPerDocument) return;
  const limit = `${formatCount(limits.examplesPerDocument, 'example')} and ${formatMegabytes(limits.exampleTextPerDocument)} of example text`;
  const hint = 'use fewer examples, or add the "ignore" attribute to some code blocks.';
  throw new ProblemError([
    createProblem('too many examples', `One rule’s Markdown may have ${limit}.`, hint, locate()),
  ]);
}
