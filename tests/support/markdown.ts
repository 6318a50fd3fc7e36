import { exampleConventions } from '../../src/catalog/config/config-schema.js';
import { extractExamples } from '../../src/catalog/markdown/example-extractor.js';
import { getDocsDialect } from '../../src/catalog/markdown/options/docs-dialects.js';

export const createFence = (code, info = 'js') => `\`\`\`${info}\n${code}\n\`\`\`\n`;
export const joinBlocks = (...blocks) => blocks.map((block) => block.replace(/\n?$/, '\n')).join('\n');

/** A rule whose options are a mode, then an object. */
export const quoteRule = {
  id: 'demo/quotes',
  title: 'Quotes',
  optionsSchema: [
    { enum: ['always', 'never'], default: 'always' },
    {
      type: 'object',
      properties: { max: { type: 'integer' }, skipTests: { type: 'boolean' }, style: { enum: ['single', 'double'] } },
    },
  ],
};

export function extractMarkdown(markdown, { linter = 'eslint', isMdx = false, ...context } = {}) {
  return extractExamples(markdown, {
    record: quoteRule,
    conventions: new Set(exampleConventions),
    docsDialect: getDocsDialect(linter),
    markdownDialect: { isMdx },
    exampleFilename: 'example.js',
    locateLine: (line) => ({ file: 'docs/quotes.md', line }),
    ...context,
  });
}

/** Each example as its fixture, with its line and uncertainty. */
export function listExamples(markdown, context) {
  const { examples, problems } = extractMarkdown(markdown, context);
  if (problems.length > 0) throw new Error(JSON.stringify(problems));
  return examples.map(({ fixture, line, uncertainty }) => ({ ...fixture, line, uncertainty }));
}

/** Each example as `outcome: code`. */
export function listClaims(markdown, context) {
  return listExamples(markdown, context).map(({ outcome, code }) => `${outcome}: ${code.trimEnd()}`);
}
