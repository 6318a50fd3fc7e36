import { getDialect } from '../../support/markdown/parser.js';
import { collectProblems, type Problem } from '../../support/problem.js';
import type { LoadedRule } from '../catalog.js';
import { type Config, exampleConventions } from '../config/config-schema.js';
import type { LinterCache } from '../linter-cache.js';
import { extractExamples } from '../markdown/example-extractor.js';
import { getDocsDialect } from '../markdown/options/docs-dialects.js';
import type { RuleDescription } from '../rules/markdown-files.js';
import type { ParsedRecord } from '../rules/rule-file.js';
import { type ExampleContext, readExample } from './fixture-reader.js';

/** Extracts the examples in a rule's description, by the conventions that `config.markdownExamples` enables. */
export function readMarkdownExamples(
  { record, origin, exampleFilename }: ParsedRecord,
  { text, lineOffset, locateLine }: RuleDescription,
  { markdownExamples, validator, rulesFrom }: Config,
  context: ExampleContext,
  problems: Problem[],
  cache?: LinterCache,
): Pick<LoadedRule, 'examples' | 'skippedBlocks'> {
  // The linter no longer runs a retired rule.
  if (record.status === 'retired') return { examples: [] };
  const cached = cache?.extractions.get(record.id);
  const extraction =
    cached?.text === text && cached.lineOffset === lineOffset
      ? cached.extraction
      : extractExamples(text, {
          record,
          conventions: new Set(Array.isArray(markdownExamples) ? markdownExamples : exampleConventions),
          docsDialect: getDocsDialect(validator.preset ?? rulesFrom?.split(':')[0]?.toLowerCase()),
          markdownDialect: getDialect(record.descriptionFile),
          exampleFilename: exampleFilename ?? context.exampleFilename,
          locateLine,
        });
  cache?.extractions.set(record.id, { text, lineOffset, extraction });
  for (const problem of extraction.problems) problems.push({ ...problem, rule: record.id });

  const examples = extraction.examples.flatMap(
    ({ fixture, acceptsAnySeverity, uncertainty, block, line, codeLines }) => {
      const example = collectProblems(problems, () => readExample(fixture, () => locateLine(line), context));
      const fileLines = lineOffset === undefined ? undefined : codeLines.map((codeLine) => codeLine + lineOffset);
      const { file = origin.file, line: sourceLine = origin.line } = locateLine(line);
      const markdown = { block, uncertainty, fileLines };
      return example ? [{ ...example, source: { file, line: sourceLine }, acceptsAnySeverity, markdown }] : [];
    },
  );
  const skippedBlocks = extraction.ignoredLines.map((startLine) => ({
    startLine,
    reason: 'Its author excluded it from checking.',
  }));
  return { examples, skippedBlocks: skippedBlocks.length > 0 ? skippedBlocks : undefined };
}
