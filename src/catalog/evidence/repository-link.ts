import { decodePath } from '../../support/text/url-path.js';

/** A file or directory at one ref of a hosted git repository. */
export interface RepositoryLink {
  repository: string;
  ref: string;
  path: string;
  /** Whether the ref is a full commit or looks like a release tag. */
  isPinned: boolean;
}

const refAndPath = '(?:refs/(?<kind>heads|tags)/)?(?<ref>(?:@[^/]+/)?[^/]+)/?(?<path>.*)';
const hostPatterns = [
  // GitLab, under any host and any depth of groups
  new RegExp(`^(?<host>[^/]+)/(?<name>.+?)/-/(?:blob|tree|raw|blame)/${refAndPath}$`),
  // Gitea, Forgejo and Codeberg
  /^(?<host>[^/]+)\/(?<name>[^/]+\/[^/]+)\/(?:src|raw)\/(?<kind>branch|tag|commit)\/(?<ref>[^/]+)\/?(?<path>.*)$/,
  new RegExp(`^(?<host>bitbucket\\.org)/(?<name>[^/]+/[^/]+)/(?:src|raw)/${refAndPath}$`),
  new RegExp(`^raw\\.githubusercontent\\.com/(?<name>[^/]+/[^/]+)/${refAndPath}$`),
  new RegExp(`^(?:www\\.)?(?<host>github\\.com)/(?<name>[^/]+/[^/]+)/(?:tree|raw|blame|edit)/${refAndPath}$`),
  // GitHub, under any host
  new RegExp(`^(?:www\\.)?(?<host>[^/]+)/(?<name>[^/]+/[^/]+)/blob/${refAndPath}$`),
];

export const fullCommitPattern = /^([0-9a-f]{40}|[0-9a-f]{64})$/i;
/** `v1.2`, `1.2.3`, `name@1.2.3-rc.1` or `2025-06-18`. Not `v1`, `1.2`, `1.2.x` or `v1.2-dev`, which name branches. */
const versionTag =
  /^(.*[@_-])?(v\d+\.\d+(\.\d+)*|\d+(\.\d+){2,}|\d{4}-\d\d-\d\d)([-.]?(alpha|beta|rc|pre|post|[ab])[-.]?\d+(\.\d+)*|-(alpha|beta|rc|\d+))?(\+[\w.-]+)?$/i;

export function parseRepositoryLink(url: URL): RepositoryLink | undefined {
  const hostAndPath = `${url.host}${decodePath(url.pathname)}`;
  const parts = hostPatterns
    .values()
    .map((pattern) => pattern.exec(hostAndPath)?.groups)
    .find(Boolean);
  if (!parts) return undefined;
  const { host = 'github.com', name, kind, ref = '', path = '' } = parts;
  const isBranch = kind === 'heads' || kind === 'branch';
  return {
    repository: `https://${host}/${name}`,
    ref,
    path,
    isPinned: !isBranch && (fullCommitPattern.test(ref) || versionTag.test(ref)),
  };
}
