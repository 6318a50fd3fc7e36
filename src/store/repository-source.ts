import type { RepositorySource } from '../snapshot/manifest.js';
import { tryGit } from '../support/git.js';
import { compareText } from '../support/text/format.js';

/**
 * Reads the repository, commit, tag and path of the catalog at `root`. `repository` overrides the remote `origin`. If
 * HEAD has several tags, prefers the one that ends in `snapshot`.
 */
export async function readRepositorySource(
  root: string,
  { repository, snapshot }: { repository?: string; snapshot?: string } = {},
): Promise<RepositorySource | undefined> {
  const [remote, commit, tagList, prefix] = await Promise.all([
    repository ?? tryGit(root, 'config', '--get', 'remote.origin.url'),
    tryGit(root, 'rev-parse', '--verify', 'HEAD'),
    tryGit(root, 'tag', '--no-column', '--points-at', 'HEAD'),
    tryGit(root, 'rev-parse', '--show-prefix'),
  ]);
  const tags = tagList?.split('\n').sort(compareText) ?? [];
  const tag = tags.find((name) => name.replace(/^(.*[^\d.])?(?=\d+\.\d+\.\d)/, '') === snapshot) ?? tags[0];
  const url = remote && toRepositoryUrl(remote);
  if (!url && !commit) return undefined;
  return {
    ...(url && { repository: url }),
    ...(commit && { commit }),
    ...(tag && { tag }),
    ...(prefix && { path: prefix.slice(0, -1) }),
  };
}

/** Keeps only the host and path, because `remote` may contain a token or be a local path. */
function toRepositoryUrl(remote: string): string | undefined {
  // Git's short form for SSH, `user@host:path`. One letter before the colon is a Windows drive.
  const url = remote.replace(/^(?:[^/]*@)?([\w.-]{2,}):(?!\/\/)\/?/, 'ssh://$1/');
  if (!URL.canParse(url)) return undefined;
  const { protocol, host, hostname, pathname } = new URL(url);
  const path = pathname.replace(/(\.git)?\/*$/, '');
  if (/^https?:$/.test(protocol)) return `${protocol}//${host}${path}`;
  return /^(git\+)?(ssh|git):$/.test(protocol) && hostname.includes('.') ? `https://${hostname}${path}` : undefined;
}
