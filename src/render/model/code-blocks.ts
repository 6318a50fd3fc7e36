import type { SnapshotRule } from '../../snapshot/snapshot.js';
import { listElements, type MarkdownElement } from '../../support/markdown/nodes.js';
import { getLanguage } from '../code/languages.js';
import { describeConditions, type IndexedExample } from './example-card.js';
import type { ModelContext } from './model-context.js';

export interface CodeBlockAssignment {
  /** The examples of each code block that was run, grouped into cards. */
  examplesByBlock: Map<MarkdownElement, [IndexedExample, ...IndexedExample[]][]>;
  /** The examples that belong to no code block of the description. */
  standaloneExamples: IndexedExample[];
  /** The other code blocks that could be mistaken for examples, each with its label. */
  labelsByUnrunBlock: Map<MarkdownElement, string>;
}

/** A block in one of these is configuration or output, unless the rule has examples in that language. */
const auxiliaryLanguages = /^(json[c5]?|ya?ml|toml|ini|sh|shell|bash|console|diff|te?xt|plaintext)$/;

/** Matches the examples of `rule` with the code blocks among `blocks`, which are its parsed description. */
export function assignCodeBlocks(
  context: ModelContext,
  rule: SnapshotRule,
  blocks: readonly MarkdownElement[],
): CodeBlockAssignment {
  const { labels } = context;
  const elements = listElements(blocks);
  const codeBlocks = new Map(elements.filter(({ tag }) => tag === 'code-block').map((block) => [block.line, block]));
  const entriesByBlock = Map.groupBy(
    rule.examples.map((example, index) => ({ example, index })),
    ({ example }) => example.block && codeBlocks.get(example.block.startLine),
  );
  const claims = new Map(
    elements
      .filter(({ tag }) => tag === 'claim')
      .flatMap(({ children, attributes }) => listElements(children).map((block) => [block, attributes.claim] as const)),
  );
  const getFamily = (language: string) => language.toLowerCase().replace(/^(json|y)(?:[c5]|a?ml)$/, '$1');
  const exampleLanguages = new Set(rule.examples.map((example) => getFamily(getLanguage(example))));

  const examplesByBlock: CodeBlockAssignment['examplesByBlock'] = new Map();
  const labelsByUnrunBlock = new Map<MarkdownElement, string>();
  for (const block of codeBlocks.values()) {
    const entries = entriesByBlock.get(block);
    const language = getFamily(block.attributes.language ?? '');
    const claim = claims.get(block);
    const reason = rule.skippedBlocks?.find(({ startLine }) => startLine === block.line)?.reason;
    const isAuxiliary = auxiliaryLanguages.test(block.attributes.language ?? '') && !exampleLanguages.has(language);
    if (entries) examplesByBlock.set(block, groupByRun(context, entries));
    else if (claim || reason || !isAuxiliary || /[❌✅✓✗]/.test(String(block.children[0]))) {
      const claimLabel =
        claim && labels.format(claim === 'correct' ? 'example.claim.correct' : 'example.claim.incorrect');
      const notRun = labels.format('example.notRun');
      labelsByUnrunBlock.set(block, [claimLabel, reason ? `${notRun}: ${reason}` : notRun].filter(Boolean).join(' · '));
    }
  }
  return { examplesByBlock, standaloneExamples: entriesByBlock.get(undefined) ?? [], labelsByUnrunBlock };
}

function groupByRun(context: ModelContext, entries: IndexedExample[]): [IndexedExample, ...IndexedExample[]][] {
  const groups = Map.groupBy(entries, ({ example, index }) =>
    example.fragment ? JSON.stringify([example.file, example.companions, describeConditions(context, example)]) : index,
  );
  return [...groups.values()].flatMap(([first, ...rest]) => (first ? [[first, ...rest]] : []));
}
