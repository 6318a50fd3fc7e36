import type { SnapshotRule } from '../snapshot/snapshot.js';
import type { RenderContext } from './html/elements.js';
import { createRuleModel, type RuleModel } from './model/rule-model.js';
import type { Site } from './site.js';

/** A parsed description is many times the size of its text, so a very large site keeps only some models. */
const maxCachedModelCount = 5000;
const modelsBySite = new WeakMap<Site, Map<SnapshotRule, RuleModel>>();

/** Returns the model that a rule's route, page and Markdown version share. */
export function getRuleModel({ site, snapshotView }: RenderContext, rule: SnapshotRule): RuleModel {
  const models = modelsBySite.getOrInsertComputed(site, () => new Map());
  const model = models.get(rule) ?? createRuleModel({ snapshot: snapshotView.snapshot, labels: site.labels }, rule);
  if (models.size < maxCachedModelCount) models.set(rule, model);
  return model;
}

/** Drops the model of `rule`, with its cards. That is much cheaper to collect while it is new. */
export function releaseRuleModel({ site }: RenderContext, rule: SnapshotRule): void {
  modelsBySite.get(site)?.delete(rule);
}
