import { maxNestingDepth } from '../support/text/outline.js';

const megabyte = 1024 * 1024;

export const limits = {
  ruleFileBytes: 16 * megabyte,
  fixtureBytes: 4 * megabyte,
  imageBytes: 2 * megabyte,
  resultBytes: 16 * megabyte,
  nesting: maxNestingDepth,
  /** How much YAML aliases may add to one file, counting 16 for each value and 1 for each character. */
  aliasGrowth: 32 * megabyte,
  examplesPerDocument: 5000,
  /** Examples of one code block repeat its shared lines, so their total can exceed the document's size. */
  exampleTextPerDocument: 16 * megabyte,
  rules: 50_000,
} as const;

export function formatMegabytes(bytes: number): string {
  return `${Math.ceil((bytes / megabyte) * 10) / 10} MB`;
}
