import { type LinkOrigin, resolveLinkTarget } from '../../snapshot/link-targets.js';
import { selectSpecification } from '../../snapshot/specification.js';
import { listElements } from '../../support/markdown/nodes.js';
import { getDialect } from '../../support/markdown/parser.js';
import { parseMarkdown } from '../../support/markdown/tree.js';
import { createWarning, type Problem, type SourceLocation } from '../../support/problem.js';
import { formatCount } from '../../support/text/format.js';
import type { Catalog, LoadedRule } from '../catalog.js';
import type { CatalogRoot } from '../catalog-root.js';
import type { Config } from '../config/config-schema.js';
import { parseRepositoryLink } from '../evidence/repository-link.js';
import { LinkChecker, type LinkSource } from './link-checker.js';

/**
 * Checks the links in the Markdown of each rule, and sets the rule's `linkCorrections` and `images`. The problems are
 * errors under `strict`, except in an imported catalog, whose docs were written for another site.
 */
export function checkRuleLinks(
  root: CatalogRoot,
  { config, rules, documents }: Pick<Catalog, 'config' | 'rules' | 'documents'>,
): Problem[] {
  const checker = new LinkChecker(
    root,
    rules.map(({ record }) => record),
    documents,
  );
  const severity = config.strict && config.rulesFrom === undefined ? 'error' : 'warning';
  return rules.flatMap((rule) => {
    const { linkCorrections, images, problems } = checker.check(getMarkdownSources(rule), getLinkOrigin(rule, config));
    if (linkCorrections.length > 0) rule.linkCorrections = linkCorrections;
    if (images.length > 0) rule.images = images;
    return problems.map((problem): Problem => ({ ...problem, severity, rule: rule.record.id }));
  });
}

/** Returns one warning for each branch that descriptions link to. Published text cannot change, but a branch can. */
export function findBranchLinks({ config, rules }: Pick<Catalog, 'config' | 'rules'>): Problem[] {
  const ruleNames = new Set(
    rules.flatMap(({ record }) => [record.id, record.descriptionFile, ...(record.aliases ?? [])]),
  );
  const findName = (name: string) => (ruleNames.has(name) ? name : undefined);
  const pages = { findRule: findName, findRuleByDescriptionFile: findName, findDocument: () => undefined };
  const linksByBranch = new Map<string, { url: string; ref: string; locate: () => SourceLocation }[]>();
  for (const rule of rules) {
    const origin = getLinkOrigin(rule, config);
    for (const { text, locateLine } of getMarkdownSources(rule).filter((source) => /\]|:\/\/|<a/.test(source.text))) {
      for (const { attributes, line } of listElements(parseMarkdown(text, getDialect(origin.file)))) {
        const target = attributes.href ? resolveLinkTarget(attributes.href, origin, pages) : undefined;
        const url = target?.kind === 'url' ? URL.parse(target.url) : null;
        const link = url && parseRepositoryLink(url);
        if (!link || link.isPinned) continue;
        const links = linksByBranch.getOrInsert(`${link.repository} ${link.ref}`, []);
        links.push({ url: url.href, ref: link.ref, locate: () => locateLine(line) });
      }
    }
  }
  return [...linksByBranch.values()].flatMap(([first, ...rest]) => {
    if (!first) return [];
    const details = [
      `The link to ${first.url} uses the mutable ref "${first.ref}", so its target can change after publishing.`,
    ];
    if (rest.length > 0)
      details.push(`${formatCount(rest.length, 'more link')} to that ref follow${rest.length === 1 ? 's' : ''}.`);
    return createWarning(
      'published text links to a branch',
      details,
      'link to a commit or a release tag.',
      first.locate(),
    );
  });
}

function getMarkdownSources({ record, locate, locateDescriptionLine }: LoadedRule): LinkSource[] {
  return (['description', 'summary', 'notes'] as const).flatMap((field) => {
    const text = record[field];
    const locateLine = (field === 'description' && locateDescriptionLine) || (() => locate([field]));
    return text ? { text, locateLine } : [];
  });
}

function getLinkOrigin({ record: { id, owner, descriptionFile, docsUrl } }: LoadedRule, config: Config): LinkOrigin {
  const specification = selectSpecification(owner === undefined ? undefined : config.owners?.[owner], config);
  return { id, docsUrl, file: descriptionFile, specification };
}
