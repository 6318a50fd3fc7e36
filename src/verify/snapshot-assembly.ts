import { posix } from 'node:path';
import type { Catalog, LoadedRule } from '../catalog/catalog.js';
import { removeOptionalComments } from '../catalog/descriptions/description-text.js';
import type { SourceFile } from '../catalog/examples/source-file.js';
import { computeSha256 } from '../snapshot/digest.js';
import type { CheckedExample, ExampleFile, Owner, Snapshot, SnapshotRule } from '../snapshot/snapshot.js';
import { resolveSpan } from '../snapshot/spans.js';
import { buildRulePagePath, buildSpecificationPagePath } from '../snapshot/urls.js';
import { buildApplicability } from './applicability.js';
import type { ExampleResult } from './example-results.js';
import { getActualOutcome } from './example-summary.js';
import { getFragmentRelation } from './fragment-relation.js';
import { createPathRemover, type PathRemover } from './machine-paths.js';
import type { Verdict } from './verdicts.js';

/** Builds the snapshot of a catalog. Every verdict in `results` must be verified, unconfirmed or baselined. */
export function assembleSnapshot(name: string, catalog: Catalog, results: Map<LoadedRule, ExampleResult[]>): Snapshot {
  const { config, dimensions, uncheckedRequirements } = catalog;
  const texts: Snapshot['texts'] = {};
  const removePaths = createPathRemover(catalog.root);
  const storeFile = (file: SourceFile, fileName = file.path): ExampleFile => {
    texts[file.sha256] = file.text;
    return { name: fileName, sha256: file.sha256 };
  };

  const rules = [...results].map(
    ([rule, ruleResults]): SnapshotRule => ({
      record: rule.record,
      page: buildRulePagePath(config.pagePath, name, rule.record),
      origin: rule.origin,
      examples: ruleResults.map((result) => createCheckedExample(rule.record.id, result, storeFile, removePaths)),
      applicability: buildApplicability(rule, ruleResults, catalog),
      skippedBlocks: rule.skippedBlocks,
      requiredBy: rule.requiredBy,
      basedOn: rule.basedOn,
      linkCorrections: rule.linkCorrections,
      images: rule.images?.map(({ src, dataUrl }) => {
        const sha256 = computeSha256(dataUrl);
        texts[sha256] = dataUrl;
        return { src, sha256 };
      }),
    }),
  );
  const commonDirectory = getOnlySpecificationDirectory(config) ?? '.';
  const documents = catalog.documents.map(({ text, ...document }) => {
    const digest = computeSha256(text);
    texts[digest] = text;
    return {
      ...document,
      page: buildSpecificationPagePath(name, posix.relative(commonDirectory, document.file)),
      sha256: digest,
    };
  });

  return {
    name,
    title: config.title,
    description: config.description,
    specificationBaseUrl: config.specificationBaseUrl,
    specificationFolder: config.specificationFolder,
    dimensions,
    owners: listOwners(catalog),
    tiers: config.tiers ?? {},
    rules,
    documents,
    uncheckedRequirements,
    texts,
  };
}

function createCheckedExample(
  id: string,
  result: ExampleResult,
  storeFile: (file: SourceFile, name?: string) => ExampleFile,
  removePaths: PathRemover,
): CheckedExample {
  const { example, report, verdict, fix, isBaselined } = result;
  // A validator's failure message is not normalized, and enters a snapshot only through the baseline.
  const cleanReason = (reason: string): string => (isBaselined ? removePaths(reason, example.file.text) : reason);
  const { file, fragment, fixed, companions } = example;
  const { title, language, pointer, options, ruleOptions, languageOptions, settings, under } = example.fixture;
  const listOtherErrors = (each: ExampleResult['report']) =>
    each && [...each.errorCounts.keys()].filter((other) => other !== id).sort();
  const diagnostics = report?.diagnostics.get(id) ?? [];
  return {
    title,
    outcome: getActualOutcome(id, result),
    ...toStoredVerdict(verdict, cleanReason),
    baselined: (isBaselined && verdict.kind !== 'verified') || undefined,
    source: example.source,
    block: example.markdown?.block,
    file: storeFile(file),
    language,
    pointer,
    fragment,
    companions: [...companions].map(([name, companion]) => storeFile(companion, name)),
    options: example.typedOptions ?? options,
    ruleOptions,
    languageOptions,
    settings,
    under,
    findings: diagnostics.map((diagnostic) => ({
      diagnostic,
      span: resolveSpan(diagnostic, file),
      related: (diagnostic.relatedLocations ?? []).flatMap((location) => resolveSpan(location, file) ?? []),
      inside: getFragmentRelation(diagnostic, example) === 'inside',
    })),
    results: report?.results.get(id) ?? [],
    otherErrors: listOtherErrors(report),
    fix: fixed &&
      fix && {
        file: storeFile(fixed),
        ...toStoredVerdict(fix, cleanReason),
        otherErrors: listOtherErrors(result.fixReport),
      },
  };
}

function toStoredVerdict(
  verdict: Verdict,
  cleanReason: (reason: string) => string,
): Pick<CheckedExample, 'verdict' | 'reason'> {
  return verdict.kind === 'verified'
    ? { verdict: 'verified' }
    : { verdict: 'unconfirmed', reason: cleanReason(verdict.reason) };
}

/** The config's owners in its order. If it lists none, those that the rules name. */
function listOwners({ config, rules }: Catalog): Owner[] {
  if (!config.owners) {
    return [...new Set(rules.flatMap(({ record }) => record.owner ?? []))].sort().map((key) => ({ key, label: key }));
  }
  return Object.entries(config.owners).map(([key, { label = key, notice, ...specification }]) => ({
    key,
    label,
    notice: removeOptionalComments(notice),
    ...specification,
  }));
}

/** Where there is only one, pages need not repeat its name. */
function getOnlySpecificationDirectory(config: Catalog['config']): string | undefined {
  const specifications = [config, ...Object.values(config.owners ?? {})];
  const [directory, other] = new Set(specifications.flatMap(({ specificationFolder }) => specificationFolder ?? []));
  return other === undefined ? directory : undefined;
}
