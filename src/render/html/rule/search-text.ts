import { getRuleNames } from '../../../snapshot/record.js';
import type { RuleModel } from '../../model/rule-model.js';
import { toPlainText } from '../description.js';

/** Returns the text by which the site's search finds a rule's page. */
export function getRuleSearchText({ rule: { record, examples }, descriptionBlocks }: RuleModel): string {
  const { keywords = [], summary, notes } = record;
  const exampleTexts = examples.flatMap(({ title, findings }) => [title, findings[0]?.diagnostic.message]);
  const texts = [descriptionBlocks, summary, notes].map((markdown) => markdown && toPlainText(markdown));
  return [...new Set([...getRuleNames(record), ...texts, ...keywords, ...exampleTexts])].filter(Boolean).join(' \n');
}
