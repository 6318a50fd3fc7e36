import { selectSpecification } from '../../snapshot/specification.js';
import { collectProblems, createProblem, type Problem } from '../../support/problem.js';
import { compareText } from '../../support/text/format.js';
import type { LoadedRule } from '../catalog.js';
import type { CatalogRoot } from '../catalog-root.js';
import { getDimensions } from '../config/config-file.js';
import type { Config } from '../config/config-schema.js';
import { removeRecordComments } from '../descriptions/description-text.js';
import type { EvidenceResolver } from '../evidence/evidence-resolver.js';
import { FixtureDirectories } from '../examples/fixture-directories.js';
import type { FixturePrefetcher } from '../examples/fixture-prefetcher.js';
import { readExample } from '../examples/fixture-reader.js';
import { getTypedOptions } from '../examples/typed-options.js';
import type { LinterCache } from '../linter-cache.js';
import type { Locate } from '../locate.js';
import { formatSuggestion } from '../yaml/schema-problems.js';
import { checkDimensionUsage } from './dimension-usage.js';
import { readDescription } from './markdown-files.js';
import type { ParsedRecord } from './rule-file.js';

interface RuleLoaderOptions {
  linterCache?: LinterCache;
  prefetcher?: FixturePrefetcher;
  onRule?: (rule: LoadedRule) => void;
}

/** Reads the description, examples and evidence of each record. Returns the rules sorted by id. */
export async function loadRules(
  records: ParsedRecord[],
  root: CatalogRoot,
  config: Config,
  evidence: EvidenceResolver,
  problems: Problem[],
  { linterCache, prefetcher, onRule }: RuleLoaderOptions,
): Promise<LoadedRule[]> {
  const dimensions = getDimensions(config);
  const directories = new FixtureDirectories(root, config.fixtures, prefetcher);
  const context = { directories, exampleFilename: config.exampleFilename };
  const markdownReader = config.markdownExamples ? await import('../examples/markdown-examples.js') : undefined;

  const rules = records.map((rule): LoadedRule => {
    const { record, origin, locate, fixtures } = rule;
    problems.push(...checkDimensionUsage(rule, dimensions), ...checkOwner(record.owner, config, locate));
    const specification = selectSpecification(
      record.owner === undefined ? undefined : config.owners?.[record.owner],
      config,
    );
    const description = collectProblems(problems, () => readDescription(rule, root));
    const extracted =
      description && markdownReader?.readMarkdownExamples(rule, description, config, context, problems, linterCache);
    const examples = [
      ...(extracted?.examples ?? []),
      ...fixtures.flatMap((entry) => {
        const example = collectProblems(problems, () => readExample(entry.fixture, entry.locate, context));
        const typedOptions = getTypedOptions(entry.fixture.options, entry.spelledOptions, config.validator);
        return example ? [{ ...example, source: entry.source, typedOptions }] : [];
      }),
    ];
    const loaded: LoadedRule = {
      record: {
        ...removeRecordComments(record),
        description: description?.text,
        since: record.since ?? (config.docs && description?.since),
      },
      locateDescriptionLine: description?.locateLine,
      origin,
      locate,
      examples,
      skippedBlocks: extracted?.skippedBlocks,
      requiredBy: evidence.resolveCitations(record, 'specification', specification, locate),
      basedOn: evidence.resolveCitations(record, 'sources', specification, locate),
    };
    onRule?.(loaded);
    return loaded;
  });
  return rules.sort((a, b) => compareText(a.record.id, b.record.id));
}

function checkOwner(owner: string | undefined, { owners }: Config, locate: Locate): Problem[] {
  if (owner === undefined || !owners || Object.hasOwn(owners, owner)) return [];
  const hint = formatSuggestion(owner, Object.keys(owners), 'add it under "owners" in the config.');
  return [createProblem('unknown owner', `The config has no owner "${owner}".`, hint, locate(['owner']))];
}
