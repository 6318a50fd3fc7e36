import type { Snapshot } from '../../snapshot/snapshot.js';

/**
 * Replaces each part of `snapshot` that equals a part of `previous` with that part, so that many similar snapshots
 * take little more memory than one. It modifies `snapshot`, which must be freshly parsed.
 * `RevisionPool` shares only whole rules, so it saves nothing where each release changes a member such as `docsUrl`.
 */
export function shareStructure(snapshot: Snapshot, previous: Snapshot | undefined): Snapshot {
  const previousRules = new Map(previous?.rules.map((rule) => [rule.record.id, rule]));
  const rules = snapshot.rules.map(({ record }) => previousRules.get(record.id));
  shareMembers(snapshot, { ...previous, rules });
  return snapshot;
}

/** Returns true if `value` is deeply equal to `previous`. */
function shareMembers(value: object, previous: object): boolean {
  const keys = Object.keys(value);
  let isEqual = Array.isArray(value) === Array.isArray(previous) && keys.length === Object.keys(previous).length;
  for (const key of keys) {
    const member: unknown = Reflect.get(value, key);
    const candidate: unknown = Object.hasOwn(previous, key) ? Reflect.get(previous, key) : absent;
    const isShared = isObject(member) && isObject(candidate) ? shareMembers(member, candidate) : member === candidate;
    if (isShared) Reflect.set(value, key, candidate);
    else isEqual = false;
  }
  return isEqual;
}

const absent = Symbol('absent');

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
