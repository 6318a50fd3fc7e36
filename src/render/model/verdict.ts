import type { CheckedExample } from '../../snapshot/snapshot.js';
import type { ModelContext } from './model-context.js';

export interface VerdictModel {
  kind: 'verified' | 'unconfirmed' | 'baselined';
  label: string;
  /** Why the example is not verified. */
  reason?: string;
}

/** The only source of the label "Verified" in any output. */
export function createVerdict(
  { labels }: ModelContext,
  { verdict, reason, baselined }: Pick<CheckedExample, 'verdict' | 'reason' | 'baselined'>,
): VerdictModel {
  const kind = baselined ? 'baselined' : verdict;
  const label = labels.format(`example.${kind}`);
  if (kind === 'verified') return { kind, label };
  return { kind, label, reason: reason ?? (baselined ? labels.format('example.baselined.intro') : undefined) };
}
