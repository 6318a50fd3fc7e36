import type { CheckedExample, Dimension, Snapshot } from '../../../snapshot/snapshot.js';
import type { Site, SiteLocation } from '../../site.js';
import type { RuleReference } from '../index/rule-list.js';
import { createRuleReference } from '../index/rule-list-builder.js';
import { type JsonSettingName, jsonSettingNames } from './draft.js';
import { serializeExampleReference } from './example-link.js';
import { getExtension, getFileLanguage } from './file-languages.js';

/** What the playground's page passes to its script. */
export interface PlaygroundConfig extends Pick<SiteLocation, 'base' | 'fileBase'> {
  /** The snapshot whose validator runs. */
  snapshot: string;
  /** All snapshots, oldest first. */
  snapshots: string[];
  /** The URL of a prebuilt worker script, if the site has one. */
  workerUrl?: string;
  rules: PlaygroundRule[];
  dimensions: Dimension[];
  /** The languages of the catalog's examples, each with the extension that selects it. */
  languages: [language: string, extension: string][];
  /** The inputs that some example passes to the validator. The controls for the others are hidden. */
  inputs: { rule: boolean; companions: boolean; json: JsonSettingName[]; dimensions: string[] };
  /** The reference of the example to open if the URL has none. */
  firstExample: string;
}

export interface PlaygroundRule extends RuleReference {
  /** The index in `snapshots` of the last one that changed more than the rule's prose or metadata. */
  lastChangeIndex?: number;
  /** Set if the worker does not reproduce the rule's examples. */
  isUnsupported?: true;
}

export function createPlaygroundConfig(site: Site, snapshot: Snapshot): PlaygroundConfig {
  const { name, dimensions, rules } = snapshot;
  const examples = rules.flatMap((rule) => rule.examples);
  const snapshots = site.snapshotViews.map((view) => view.name);
  const selectsRule = site.playgroundSelectsRule || examples.some(({ ruleOptions }) => ruleOptions !== undefined);
  const isUsed = (setting: JsonSettingName): boolean =>
    (setting === 'ruleOptions' && selectsRule) || examples.some((example) => example[setting] !== undefined);
  return {
    base: site.base,
    fileBase: site.fileBase,
    snapshot: name,
    snapshots,
    workerUrl: site.playgroundWorker && `${site.fileBase}${site.playgroundWorker.path}`,
    rules: rules.map((rule) => {
      const lastChange = site.history
        .get(rule.record.id)
        ?.findLast(({ changes }) => changes.some(({ kind }) => !cosmeticChangeKinds.has(kind)));
      return {
        ...createRuleReference(rule),
        lastChangeIndex: lastChange && snapshots.indexOf(lastChange.snapshot),
        isUnsupported: site.playgroundWorker?.unsupportedRules.has(rule.record.id) || undefined,
      };
    }),
    dimensions,
    languages: collectLanguages(examples),
    inputs: {
      rule: selectsRule,
      companions: examples.some(({ companions }) => companions.length > 0),
      json: jsonSettingNames.filter(isUsed),
      dimensions: dimensions.map(({ key }) => key).filter((key) => isDimensionPassed(snapshot, key)),
    },
    firstExample: getFirstExample({
      name,
      rules: rules.filter(({ record }) => !site.playgroundWorker?.unsupportedRules.has(record.id)),
    }),
  };
}

const cosmeticChangeKinds = new Set(['added', 'wording', 'details']);

function collectLanguages(examples: CheckedExample[]): PlaygroundConfig['languages'] {
  const extensions = [...new Set(examples.map(({ file }) => getExtension(file.name)))].filter(Boolean);
  // Of several extensions, the first one seen selects the language.
  return [...new Map(extensions.toReversed().map((extension) => [getFileLanguage(extension), extension]))].sort();
}

/** True if an example ran under a value of dimension `key`, by its own `under` or to measure applicability. */
function isDimensionPassed({ rules }: Snapshot, key: string): boolean {
  return rules.some(
    ({ examples, applicability }) =>
      examples.some(({ under = {} }) => Object.hasOwn(under, key)) ||
      applicability.some(
        ({ dimension, measured, cells }) =>
          dimension === key && (measured || cells?.some(({ basis }) => basis === 'silent')),
      ),
  );
}

/** Prefers a failing example without options or companions, which is the easiest to type over. */
function getFirstExample({ name, rules }: Pick<Snapshot, 'name' | 'rules'>): string {
  const entries = rules.flatMap(({ record, examples }) => examples.map((example) => ({ record, example })));
  const failing = entries.filter(({ example }) => example.findings.length > 0);
  const plain = failing.find(
    ({ record, example }) =>
      !record.deprecated &&
      example.companions.length === 0 &&
      jsonSettingNames.every((setting) => example[setting] === undefined),
  );
  const first = plain ?? failing[0] ?? entries[0];
  return first ? serializeExampleReference(name, first.example, first.record.id) : '';
}
