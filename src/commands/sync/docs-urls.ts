import type { Catalog, LoadedRule } from '../../catalog/catalog.js';
import { isSafeSegment } from '../../render/latest-paths.js';
import { getRuleNames, type RuleRecord } from '../../snapshot/record.js';
import { buildRulePagePath, buildUrl, createSlug, getSlugSuffix } from '../../snapshot/urls.js';
import { isVersion } from '../../snapshot/versions.js';
import { createProblem, createWarning, type Problem } from '../../support/problem.js';
import { formatCount } from '../../support/text/format.js';

/** `unchecked` counts the URLs on other sites, which are never requested. */
export type DocsUrlCounts = Record<'correct' | 'wrong' | 'unchecked', number>;

const maxListedRuleCount = 20;
/** The path of a Markdown file in a repository on GitHub or GitLab. */
const repositoryFilePattern = /\/(?:blob|tree)\/.+\.mdx?$/i;

const issues = {
  missing: { title: 'docs URL is missing', isError: false },
  offSite: { title: 'docs URL leads to the repository, not the site', isError: false },
  wrong: { title: 'docs URL does not lead to the rule', isError: true },
};

type UrlStatus = 'correct' | 'unchecked' | { issue: keyof typeof issues; expected?: string };

/** Returns the URL of each rule's latest page under `publicUrl`, by id. Empty if the catalog has no `publicUrl`. */
export function buildLatestUrls({ config: { publicUrl }, rules }: Catalog): Map<string, string> {
  if (publicUrl === undefined) return new Map();
  const idsBySlug = Map.groupBy(
    rules.map(({ record }) => record.id),
    createSlug,
  );
  return new Map(
    [...idsBySlug].flatMap(([slug, ids]) =>
      ids.map((id) => [
        id,
        buildUrl({ kind: 'latest', id, slug: ids.length > 1 ? slug + getSlugSuffix(id) : slug }, publicUrl),
      ]),
    ),
  );
}

/** Checks offline that the `docsUrl` of each of `rules` leads to that rule. Reports one problem for each kind of issue. */
export function checkDocsUrls(catalog: Catalog, rules: LoadedRule[]): { problems: Problem[]; counts: DocsUrlCounts } {
  const latestUrls = buildLatestUrls(catalog);
  const names = new Set(rules.map(({ record }) => getLastSegment(record.id)));
  const counts = { correct: 0, wrong: 0, unchecked: 0 };
  const failures = rules.flatMap((rule) => {
    // Only an imported rule is expected to have a `docsUrl`.
    if (rule.record.docsUrl === undefined && catalog.config.rulesFrom === undefined) return [];
    const status = getUrlStatus(rule.record, catalog, latestUrls.get(rule.record.id), names);
    counts[typeof status === 'string' ? status : 'wrong']++;
    return typeof status === 'string' ? [] : [{ rule, ...status }];
  });

  const problems = [...Map.groupBy(failures, ({ issue }) => issue)].map(([issue, group]) => {
    const { title, isError } = issues[issue];
    const details = group
      .slice(0, maxListedRuleCount)
      .map(({ rule: { record }, expected }) =>
        [`${record.id}: ${record.docsUrl ?? 'none'}`, expected].filter(Boolean).join(', expected '),
      );
    if (group.length > details.length) details.push(`And ${formatCount(group.length - details.length, 'other rule')}.`);
    const hint = 'set the URL in the rule’s source (meta.docs.url for ESLint), or "docsUrl" in its record.';
    const create = isError || catalog.config.strict ? createProblem : createWarning;
    return create(title, details, hint, group[0]?.rule.locate(['docsUrl']));
  });
  return { problems, counts };
}

function getUrlStatus(
  record: RuleRecord,
  catalog: Catalog,
  latestUrl: string | undefined,
  names: Set<string>,
): UrlStatus {
  const { id, docsUrl, descriptionFile } = record;
  if (docsUrl === undefined) return { issue: 'missing', expected: latestUrl };
  const url = URL.parse(docsUrl);
  if (!url) return { issue: 'wrong', expected: latestUrl ?? 'an absolute URL' };

  const isRepositoryFile = descriptionFile !== undefined && repositoryFilePattern.test(url.pathname);
  const isOwnFile = isRepositoryFile && url.pathname.endsWith(new URL(descriptionFile, 'file:///').pathname);
  if (latestUrl !== undefined) {
    if (isRulePage(url, record, catalog, latestUrl)) return 'correct';
    return { issue: isOwnFile ? 'offSite' : 'wrong', expected: latestUrl };
  }
  if (isRepositoryFile) return isOwnFile ? 'correct' : { issue: 'wrong', expected: `a link to ${descriptionFile}` };
  const name = getLastSegment(url.pathname.replace(/(\/|\.html|\.mdx?)$/, ''));
  const isOtherRule = names.has(name) && !getRuleNames(record).map(getLastSegment).includes(name);
  return isOtherRule ? { issue: 'wrong', expected: `the page of ${id}, not of ${name}` } : 'unchecked';
}

/** Accepts the latest page of the id or an alias, and the rule's page in any snapshot that the URL names. */
function isRulePage(url: URL, record: RuleRecord, { config }: Catalog, latestUrl: string): boolean {
  const { publicUrl, pagePath } = config;
  const pageUrls = [
    latestUrl,
    ...getRuleNames(record).flatMap((id) => [
      ...(id.split('/').every(isSafeSegment) ? [buildUrl({ kind: 'latest', id, slug: id }, publicUrl)] : []),
      ...(id === record.id ? [] : [buildUrl({ kind: 'latest', id }, publicUrl)]),
    ]),
    ...url.pathname
      .split('/')
      .filter((segment) => segment === 'next' || isVersion(segment))
      .map((snapshot) => buildUrl({ kind: 'page', page: buildRulePagePath(pagePath, snapshot, record) }, publicUrl)),
  ];
  return pageUrls.some((pageUrl) => URL.parse(pageUrl)?.href === url.origin + url.pathname.replace(/\/?$/, '/'));
}

function getLastSegment(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
