import Range from 'semver/classes/range.js';
import SemVer from 'semver/classes/semver.js';
import parse from 'semver/functions/parse.js';
import validRange from 'semver/ranges/valid.js';
import { compareText } from '../support/text/format.js';

/** Strict SemVer 2.0.0, up to 256 characters and with major, minor and patch below 2^53. */
export function isVersion(text: unknown): text is string {
  const version = typeof text === 'string' ? parse(text) : null;
  if (!version) return false;
  // The library also accepts `v1.2.3` and surrounding whitespace. SemVer forbids both, and the round trip detects them.
  return text === (version.build.length > 0 ? `${version.version}+${version.build.join('.')}` : version.version);
}

/** Any range in npm's syntax. */
export function isRange(text: string): boolean {
  return validRange(text) !== null;
}

export function isPrerelease(version: string): boolean {
  return new SemVer(version).prerelease.length > 0;
}

/** `1.2.0` for `1.2.0+docs.1`. */
export function stripBuildMetadata(version: string): string {
  return version.replace(/\+.*/s, '');
}

/** SemVer precedence, oldest first. Build metadata breaks ties, so only equal strings compare as equal. */
export function compareVersions(a: string, b: string): number {
  return compareParsed(new SemVer(a), new SemVer(b));
}

/**
 * The latest stable version in the range. Failing that, the latest pre-release that the range allows, which it does
 * by naming a pre-release of the same major, minor and patch. The order of `versions` never matters.
 *
 * @param versions Strings that pass {@link isVersion}.
 * @param range A string that passes {@link isRange}.
 */
export function selectVersion(versions: Iterable<string>, range = '*'): string | undefined {
  const parsedRange = new Range(range);
  let best: SemVer | undefined;
  for (const text of versions) {
    // Builds of one version have equal precedence, so an exact name selects that build.
    if (text === range) return text;
    const version = new SemVer(text);
    if (parsedRange.test(version) && (!best || isPreferred(version, best))) best = version;
  }
  return best?.raw;
}

function isPreferred(version: SemVer, other: SemVer): boolean {
  const isStable = version.prerelease.length === 0;
  const otherIsStable = other.prerelease.length === 0;
  return isStable === otherIsStable ? compareParsed(version, other) > 0 : isStable;
}

function compareParsed(a: SemVer, b: SemVer): number {
  return a.compare(b) || a.compareBuild(b) || compareText(a.raw, b.raw);
}
