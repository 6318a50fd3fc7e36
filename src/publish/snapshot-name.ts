import type { Status } from '../snapshot/status.js';
import { isPrerelease, isVersion } from '../snapshot/versions.js';
import { createProblem, ProblemError } from '../support/problem.js';

/** Returns `requested`, or the default status for `name`. Throws if `name` is invalid or cannot have that status. */
export function resolveStatus(name: string, requested?: Status): Status {
  if (!isVersion(name)) {
    const withoutPrefix = String(name).replace(/^v/i, '');
    const hint = isVersion(withoutPrefix)
      ? `use ${withoutPrefix}.`
      : 'use a name such as 1.0.0, 1.1.0-rc.1 or 2.0.0-draft.3.';
    throw new ProblemError([createProblem('not a snapshot name', `"${name}" is not a SemVer version.`, hint)]);
  }
  if (!isPrerelease(name)) return requested ?? 'stable';
  if (requested === 'stable') {
    const hint = `publish ${name.replace(/-.*/, '')}, or omit --status.`;
    throw new ProblemError([
      createProblem('a pre-release cannot be stable', `${name} is a pre-release by its name.`, hint),
    ]);
  }
  return requested ?? (/^[\d.]+-rc(?![a-z])/i.test(name) ? 'release-candidate' : 'draft');
}
