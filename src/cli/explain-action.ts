import { lookUpRule } from '../commands/explain.js';
import { printJson } from './program.js';
import { formatExplanation, serializeExplanation } from './reporters/explanation.js';

export interface ExplainOptions {
  /** A directory in a project that has a lock or a catalog. */
  root: string;
  format: 'text' | 'json';
  snapshot?: string;
}

/** Prints a rule with its examples. Both `rule-catalog` and `mcpdesc` have this command. */
export async function printExplanation(id: string, { root, format, snapshot }: ExplainOptions): Promise<void> {
  const explanation = await lookUpRule(root, id, snapshot);
  if (format === 'json') printJson(serializeExplanation(explanation));
  else console.log(formatExplanation(explanation));
}
