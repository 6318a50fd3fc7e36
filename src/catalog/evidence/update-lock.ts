import writeFileAtomic from 'write-file-atomic';
import { computeSha256 } from '../../snapshot/digest.js';
import { groupByKeys } from '../../support/collections.js';
import { runGitBinary, tryGit } from '../../support/git.js';
import { createProblem, exitCodes, hasErrors, type Problem, ProblemError } from '../../support/problem.js';
import type { Progress } from '../../support/progress.js';
import { compareText, formatList } from '../../support/text/format.js';
import { Lines } from '../../support/text/lines.js';
import { CatalogRoot } from '../catalog-root.js';
import { loadCatalog } from '../load.js';
import { CitedFile } from './cited-file.js';
import {
  type EvidenceLock,
  evidenceLockFileName,
  getCitationKey,
  getLockedFileKey,
  type LockedFile,
  type RemoteCitation,
  readEvidenceLock,
} from './evidence-lock.js';
import { fullCommitPattern } from './repository-link.js';

export interface Checkout {
  repository: string;
  directory: string;
}

export interface EvidenceLockUpdate {
  lock: EvidenceLock;
  /** Cited repositories with files that are in no checkout and not in the earlier lock. */
  unlocked: string[];
}

/**
 * Checks citations against local clones, and writes the lock file only if all are valid. Files of other repositories
 * keep their previous entries.
 */
export async function writeEvidenceLock(
  directory: string,
  checkouts: Checkout[],
  progress?: Progress,
): Promise<EvidenceLockUpdate> {
  const { catalog, problems } = await loadCatalog(directory, { ignoreLock: true, progress });
  // The citations of a rule that does not load would drop out of the lock.
  if (hasErrors(problems)) throw new ProblemError(problems);
  const root = new CatalogRoot(directory);
  const update = await lockEvidence(catalog.remoteEvidence, checkouts, readEvidenceLock(root), progress);
  if (update.lock.files.length > 0 || root.find(evidenceLockFileName)) {
    await writeFileAtomic(root.resolve(evidenceLockFileName), `${JSON.stringify(update.lock, undefined, 2)}\n`);
  }
  return update;
}

async function lockEvidence(
  citations: RemoteCitation[],
  checkouts: Checkout[],
  previous: Map<string, LockedFile>,
  progress?: Progress,
): Promise<EvidenceLockUpdate> {
  await assertUsableCheckouts(checkouts, [...new Set(citations.map(({ link }) => link.repository))]);
  const byFile = groupByKeys(citations, ({ link }) => [getLockedFileKey(link)]);

  const files: LockedFile[] = [];
  const problems: Problem[] = [];
  const unlocked = new Set<string>();
  for (const [key, fileCitations] of [...byFile].sort(([a], [b]) => compareText(a, b))) {
    progress?.('Reading cited files', files.length, byFile.size);
    const { repository } = fileCitations[0].link;
    const checkout = checkouts.find((candidate) => isSameRepository(candidate.repository, repository));
    const locked = checkout
      ? await lockFile(fileCitations, checkout.directory, previous.get(key), problems)
      : previous.get(key);
    if (locked) files.push(locked);
    else if (!checkout) unlocked.add(repository);
  }
  if (problems.length > 0) throw new ProblemError(problems);
  return { lock: { formatVersion: 1, files }, unlocked: [...unlocked] };
}

async function lockFile(
  citations: [RemoteCitation, ...RemoteCitation[]],
  directory: string,
  previous: LockedFile | undefined,
  problems: Problem[],
): Promise<LockedFile | undefined> {
  const [{ link, target }] = citations;
  const { repository, ref, path } = link;
  const addProblem = (title: string, cause: string, hint: string): undefined =>
    void problems.push(createProblem(title, cause, hint, target.locate()));

  const name = fullCommitPattern.test(ref) ? ref : `refs/tags/${ref}`;
  const commit = await tryGit(directory, 'rev-parse', '--verify', `${name}^{commit}`);
  if (!commit)
    return addProblem(
      'cited ref not found',
      `The clone has no commit or tag ${ref}.`,
      'run "git fetch --tags" there. A branch does not count.',
    );
  if (previous && previous.commit !== commit) {
    const cause = `${ref} was locked at ${previous.commit}, and is now ${commit}.`;
    return addProblem('cited tag has moved', cause, 'cite the commit that you mean in place of the tag.');
  }
  const bytes = await runGitBinary(directory, 'cat-file', '-p', `${commit}:${path}`).catch(() => undefined);
  if (!bytes) return addProblem('cited file not found', `${repository} has no ${path} at ${ref}.`, 'correct the path.');

  const file = new CitedFile(new Lines(bytes.toString()));
  problems.push(...citations.flatMap((citation) => file.checkCitation(citation.target) ?? []));
  const checked = [...new Set(citations.map((citation) => getCitationKey(citation.target)))].filter(Boolean).sort();
  return { repository, ref, commit, path, sha256: computeSha256(bytes), lines: file.lines.count, checked };
}

async function assertUsableCheckouts(checkouts: Checkout[], cited: string[]): Promise<void> {
  for (const { repository, directory } of checkouts) {
    if (!cited.some((candidate) => isSameRepository(candidate, repository))) {
      const hint = cited.length > 0 ? `name ${formatList(cited, 'or')}.` : 'cite a file of it in a rule first.';
      throw new ProblemError([
        createProblem('repository is not cited', `No rule cites a file of ${repository}.`, hint),
      ]);
    }
    if (!(await tryGit(directory, 'rev-parse', '--git-dir'))) {
      const unusable = createProblem(
        'not a git repository',
        `git cannot read "${directory}".`,
        `clone ${repository} there.`,
      );
      throw new ProblemError([unusable], exitCodes.couldNotRun);
    }
  }
}

function isSameRepository(a: string, b: string): boolean {
  const normalizeUrl = (url: string): string => url.toLowerCase().replace(/^https?:\/\/|(\.git)?\/*$/g, '');
  return normalizeUrl(a) === normalizeUrl(b);
}
