import { isRange, isVersion, selectVersion } from '../snapshot/versions.js';
import { ToolVersionError } from './error.js';

export const anyVersion = '*';

const maxConstraintLength = 256;
const operator = /^(?:[\^~]|[<>]=?)/;
const spaceAfterOperator = /(?<=[\^~<>=]) +/g;

/** Whether `text` is `*`, or terms such as `^1.2.3`, `~1.2.3`, `>=1.2.3` and `1.2.3` with spaces between them. */
export function isConstraint(text: unknown): text is string {
  return typeof text === 'string' && findConstraintError(text) === undefined;
}

/** Whether a version, or a tool that has none, meets a constraint. Throws if either is malformed. */
export function satisfies(version: string | undefined, constraint: string): boolean {
  const range = parseConstraint(constraint);
  if (version === undefined) return range === anyVersion;
  assertVersion(version);
  return selectVersion([version], range) !== undefined;
}

/** Returns `constraint` as a range for `selectVersion`. Throws if it is malformed. */
export function parseConstraint(constraint: string): string {
  const error = findConstraintError(constraint);
  if (error) throw new ToolVersionError('INVALID_TOOL_REQUIREMENTS', error);
  return constraint.trim();
}

/** Stricter than npm's grammar, which interprets `""` and `1.2` in surprising ways. */
export function findConstraintError(text: string): string | undefined {
  if (text.length > maxConstraintLength) return `A constraint may have at most ${maxConstraintLength} characters.`;
  const trimmed = text.trim();
  if (trimmed === anyVersion) return undefined;
  const terms = trimmed.replace(spaceAfterOperator, '').split(/ +/);
  if (terms.every((term) => isVersion(term.replace(operator, ''))) && isRange(trimmed)) return undefined;
  return `${JSON.stringify(text)} is not a constraint. Write "*", or full versions as in "^1.2.0", "~1.2.0", "1.2.0" or ">=1.2.0 <3.0.0".`;
}

export function assertVersion(version: unknown, tool?: string): asserts version is string {
  if (isVersion(version)) return;
  const subject = `The version ${JSON.stringify(version)}${tool === undefined ? '' : ` of ${JSON.stringify(tool)}`}`;
  throw new ToolVersionError(
    'INVALID_TOOL_VERSION',
    `${subject} is not SemVer 2.0.0. Write a string such as "1.2.0" or "2.0.0-rc.1", with no "v" or leading zeros.`,
  );
}
