import { statSync } from 'node:fs';
import { posix } from 'node:path';
import type { CitedLocation, RuleRecord } from '../../snapshot/record.js';
import type { Citation, EvidenceLink } from '../../snapshot/snapshot.js';
import { formatLineRange, parseLineAnchor, type SpecificationSource } from '../../snapshot/specification.js';
import { collectProblems, createProblem, createWarning, type Problem, ProblemError } from '../../support/problem.js';
import { Lines } from '../../support/text/lines.js';
import { decodePath } from '../../support/text/url-path.js';
import { type CatalogRoot, isWithin } from '../catalog-root.js';
import { limits } from '../limits.js';
import type { Locate } from '../locate.js';
import { CitedFile, type CitedPart, checkLineRange } from './cited-file.js';
import { getCitationKey, getLockedFileKey, type LockedFile, type RemoteCitation } from './evidence-lock.js';
import { parseRepositoryLink } from './repository-link.js';

/** Resolves cited locations to links, and validates each one without network access. */
export class EvidenceResolver {
  readonly remoteCitations: RemoteCitation[] = [];
  readonly #localFiles = new Map<string, CitedFile>();

  constructor(
    readonly root: CatalogRoot,
    readonly lock: Map<string, LockedFile>,
    readonly problems: Problem[],
    readonly strict: boolean,
  ) {}

  resolveCitations(
    record: RuleRecord,
    field: 'specification' | 'sources',
    from: SpecificationSource,
    locate: Locate,
  ): Citation[] {
    return (record[field] ?? []).map(({ locations, ...citation }, entry) => ({
      ...citation,
      links: locations.flatMap(
        (location, index) => this.resolveLink(location, from, () => locate([field, entry, 'locations', index])) ?? [],
      ),
    }));
  }

  resolveLink(location: CitedLocation, from: SpecificationSource, locateValue: Locate): EvidenceLink | undefined {
    const { url, label, symbol } =
      typeof location === 'string' ? { url: location, label: undefined, symbol: undefined } : location;
    const link = collectProblems(this.problems, () => {
      const base = from.specificationBaseUrl;
      return URL.canParse(url, base)
        ? this.#resolveRemoteLink(new URL(url, base), symbol, locateValue)
        : this.#resolveLocalLink(url, from, symbol, locateValue);
    });
    return link && { ...link, label: label ?? link.label };
  }

  #resolveRemoteLink(url: URL, symbol: string | undefined, locateValue: Locate): EvidenceLink {
    if (url.protocol !== 'https:' && url.protocol !== 'http:') {
      const cause = `"${url.href}" is shown as text, without a link.`;
      this.problems.push(
        createWarning(
          'evidence URL is not http or https',
          cause,
          'use an https URL or a relative path.',
          locateValue(),
        ),
      );
      return { label: url.href, status: 'linked' };
    }
    if (url.username || url.password) {
      throw new ProblemError([
        createProblem(
          'credentials in a link',
          'The site would publish them.',
          'remove the user name and password before the @.',
          locateValue(),
        ),
      ]);
    }
    const anchor = decodePath(url.hash.slice(1)) || undefined;
    const link = parseRepositoryLink(url);
    if (!link)
      return {
        label: decodePath(url.href.replace(/^https?:\/\/|\/$/g, '')),
        status: 'linked',
        url: url.href,
        anchor,
      };
    if (!link.isPinned) {
      const cause = `${url.href} cites "${link.ref}", which is neither a full commit nor a version tag.`;
      const hint = 'use a 40-digit commit, or a tag such as v1.2.3. On GitHub, press y to get such a link.';
      throw new ProblemError([createProblem('evidence URL has a mutable ref', cause, hint, locateValue())]);
    }

    const target = { name: link.path, anchor, symbol, locate: locateValue };
    if (link.path) this.remoteCitations.push({ link, target });
    const isChecked = this.#isLocked(target, this.lock.get(getLockedFileKey(link)), link.repository);
    return {
      label: formatLinkLabel(link.path || link.repository, anchor),
      status: isChecked ? 'checked' : 'pinned',
      url: url.href,
      anchor,
    };
  }

  #isLocked(target: CitedPart, locked: LockedFile | undefined, repository: string): boolean {
    const rangeProblem = checkLineRange(target, locked?.lines);
    if (rangeProblem) throw new ProblemError([rangeProblem]);
    if (!locked) return false;
    const needsText = target.symbol !== undefined || (target.anchor !== undefined && !parseLineAnchor(target.anchor));
    if (!needsText || locked.checked.includes(getCitationKey(target))) return true;
    const cause = `The lock has ${target.name}, but was written before "${getCitationKey(target)}" was cited.`;
    const hint = `run: rule-catalog evidence --checkout ${repository}=DIR`;
    this.problems.push(
      (this.strict ? createProblem : createWarning)('evidence lock is out of date', cause, hint, target.locate()),
    );
    return false;
  }

  #resolveLocalLink(
    input: string,
    { specificationFolder }: SpecificationSource,
    symbol: string | undefined,
    locateValue: Locate,
  ): EvidenceLink {
    const [path = '', anchor] = input.split('#').map(decodePath);
    const real = this.root.find(specificationFolder ?? '.', path) ?? this.root.find(path);
    if (!real || !isWithin(real, this.root.path) || !path) {
      const cause = `"${path}" is ${real ? 'not a file under the catalog’s root' : `not in ${specificationFolder ?? 'the catalog’s root'}`}.`;
      const hint = 'correct the path. For a remote file, give its URL or set "specificationBaseUrl" in the config.';
      throw new ProblemError([createProblem('cited file not found', cause, hint, locateValue())]);
    }
    const file = this.root.getRelativePath(real);
    if (anchor || symbol || !statSync(real).isDirectory()) {
      const cited =
        this.#localFiles.get(real) ??
        new CitedFile(new Lines(this.root.readNormalized(real, limits.ruleFileBytes, locateValue)));
      this.#localFiles.set(real, cited);
      const problem = cited.checkCitation({ name: file, anchor, symbol, locate: locateValue });
      if (problem) throw new ProblemError([problem]);
    }
    return { label: formatLinkLabel(file, anchor), status: 'checked', file, anchor: anchor || undefined };
  }
}

/** `schema.ts, lines 3–9`, or `Versioning: req-scope` for `sections/04-versioning.md#req-scope`. */
export function formatLinkLabel(path: string, anchor: string | undefined): string {
  const name = posix.basename(path);
  const range = parseLineAnchor(anchor);
  if (range) return `${name}, ${range.first === range.last ? 'line' : 'lines'} ${formatLineRange(range)}`;
  if (!anchor) return name;
  const words = name.replace(/^\d+-|\.\w+$/g, '').replace(/[-_]/g, ' ');
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}: ${anchor}`;
}
