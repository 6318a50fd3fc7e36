import { collectProblems, type Problem } from '../../support/problem.js';
import type { ExampleConvention } from '../config/config-schema.js';
import type { CodeBlock } from './code-blocks.js';
import { type FenceAttributes, readFenceAttributes } from './conventions/attributes.js';
import { findMarkers } from './conventions/comments.js';
import { readProseClaims } from './conventions/headings.js';
import type { LabelClaim } from './conventions/labels.js';
import { readContainerClaim, readTabClaim } from './conventions/wrappers.js';
import type { ExtractionContext } from './extraction-context.js';
import { hasLanguage, isOutputLanguage, isSupportLanguage } from './languages.js';
import type { ConfigEntry, ConfigEntryReader } from './options/config-entries.js';
import type { BlockLines } from './segments.js';

/** A code block that holds examples, with the convention that says so. */
export interface ClassifiedBlock extends BlockLines {
  block: CodeBlock;
  attributes: FenceAttributes;
  convention: ExampleConvention;
  /** Undefined for `attributes` and `comments`, whose claims are in `attributes.outcome` and `markers`. */
  claim?: LabelClaim;
  isInferred?: boolean;
  leadIn?: string;
  languageOptions?: Record<string, unknown>;
}

export type BlockClassification =
  ClassifiedBlock | { block: CodeBlock; entry: ConfigEntry } | { block: CodeBlock; isIgnored: true };

/** Applies the conventions in their order of precedence. Returns the examples, the config blocks and the ignored blocks. */
export function classifyBlocks(
  blocks: CodeBlock[],
  entries: ConfigEntryReader,
  { conventions, docsDialect, exampleFilename = '', locateLine }: ExtractionContext,
  problems: Problem[],
): BlockClassification[] {
  const proseClaims = readProseClaims(blocks, docsDialect.exampleHeadingFails === true);
  const results = blocks.flatMap((block, index): BlockClassification[] => {
    const attributes = collectProblems(problems, () => readFenceAttributes(block, () => locateLine(block.startLine)));
    if (!attributes) return [];
    if (attributes.isIgnored) return [{ block, isIgnored: true }];
    const lines = block.code.split('\n');
    if (lines.at(-1) === '') lines.pop();
    const configComments = lines.map((_, lineIndex) => entries.readComment(lines, lineIndex));
    const base = { block, attributes, lines, configComments, markers: [] };

    if (attributes.outcome) return [{ ...base, convention: 'attributes' }];
    const container = conventions.has('containers') && readContainerClaim(block);
    if (container) return [{ ...base, convention: 'containers', ...container }];
    const tab = conventions.has('tabs') && readTabClaim(block);
    if (tab) return [{ ...base, convention: 'tabs', ...tab }];
    if (isOutputLanguage(block.language) && !hasLanguage(exampleFilename, block.language)) return [];

    const entry = docsDialect.hasConfigEntries && entries.readBlock(block);
    if (entry) return [{ block, entry }];
    const prose = conventions.has('headings') ? proseClaims[index] : undefined;
    const markers = conventions.has('comments') ? findMarkers(lines, prose !== undefined) : [];
    if (markers.some(Boolean)) {
      return [
        { ...base, convention: 'comments', markers, isInferred: isLoneWordClaim(markers), leadIn: prose?.leadIn },
      ];
    }
    return prose ? [{ ...base, convention: 'headings', ...prose }] : [];
  });
  return omitIncidentalBlocks(results, exampleFilename);
}

/** `// OK` in a block with no failing counterpart may be a remark about something else. */
function isLoneWordClaim(markers: BlockLines['markers']): boolean {
  const claims = new Set(markers.flatMap((marker) => marker?.claim ?? []));
  return claims.size === 1 && !markers.some((marker) => marker?.isSymbol);
}

/**
 * Drops the blocks that only prose or a plain comment labels, if the rest of the document shows that they are not
 * examples: an inferred claim where containers or tabs mark the examples, or JSON among examples in another language.
 * Beside containers or tabs, `// bad` and `// good` are often general advice, so their claims become inferred.
 */
function omitIncidentalBlocks(results: BlockClassification[], exampleFilename: string): BlockClassification[] {
  const examples = results.filter((result) => 'convention' in result);
  const usesWrappers = examples.some(({ convention }) => convention === 'containers' || convention === 'tabs');
  const isSupport = ({ language }: CodeBlock): boolean =>
    isSupportLanguage(language) && !hasLanguage(exampleFilename, language);
  const hasMainLanguage = examples.some(({ block }) => !isSupport(block));
  return results.flatMap((result): BlockClassification[] => {
    if (!('convention' in result)) return [result];
    const hasOnlyWordMarkers = result.convention === 'comments' && !result.markers.some((marker) => marker?.isSymbol);
    if (usesWrappers && result.isInferred) return [];
    if (usesWrappers && hasOnlyWordMarkers) return [{ ...result, isInferred: true }];
    const isMarkedItself = result.convention === 'attributes' || result.convention === 'comments';
    return isMarkedItself || !hasMainLanguage || !isSupport(result.block) ? [result] : [];
  });
}
