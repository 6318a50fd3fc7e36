import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import type { Guide } from '../../snapshot/guide.js';
import { buildGuidePagePath } from '../../snapshot/urls.js';
import { splitTitle } from '../../support/markdown/title.js';
import { collectProblems, createProblem, type Problem, ProblemError } from '../../support/problem.js';
import { compareText } from '../../support/text/format.js';
import { splitFrontMatter } from '../../support/text/front-matter.js';
import type { Catalog } from '../catalog.js';
import { CatalogRoot, isWithin } from '../catalog-root.js';
import { prepareDescription } from '../descriptions/description-text.js';
import { LinkChecker } from '../descriptions/link-checker.js';
import { limits } from '../limits.js';

type GuideCatalog = Pick<Catalog, 'root' | 'config' | 'locateInConfig' | 'rules' | 'documents'>;
type GuideFile = Omit<Guide, 'linkCorrections' | 'images'> & { order: number; lineOffset: number };

/** Reads the guides in `site.pages`, in sidebar order, and checks their links. No snapshot includes them. */
export function loadGuides(catalog: GuideCatalog, problems: Problem[]): Guide[] {
  const { config, rules, documents } = catalog;
  const directory = config.site?.pages;
  if (directory === undefined) return [];
  const root = new CatalogRoot(catalog.root);
  const records = rules.map(({ record }) => record);
  const otherPages = new Set([
    ...records.map(({ descriptionFile }) => descriptionFile),
    ...documents.map(({ file }) => file),
  ]);
  const names = globSync('**/[^_]*.{md,mdx}', { cwd: root.resolve(directory), ignore: '**/node_modules' });
  if (names.length === 0) {
    const hint = 'set "pages" to a directory of .md or .mdx files, relative to rule-catalog.yaml.';
    const location = catalog.locateInConfig(['site', 'pages']);
    problems.push(createProblem('no guides found', `"${directory}" contains no Markdown file.`, hint, location));
  }
  const guides = names
    .map((name) => ({ name, file: root.getRelativePath(root.resolve(directory, name)) }))
    .filter(({ file }) => !otherPages.has(file))
    .flatMap(({ name, file }) => collectProblems(problems, () => readGuide(root, file, name)) ?? [])
    .sort(
      (a, b) =>
        compareText(a.group, b.group) ||
        a.order - b.order ||
        compareText(a.page, b.page) ||
        compareText(a.file, b.file),
    );
  problems.push(...findPageConflicts(guides));

  const checker = new LinkChecker(root, records, [...documents, ...guides]);
  return guides.map(({ order: _order, lineOffset, ...guide }) => {
    const { file, text } = guide;
    const source = { text, locateLine: (line: number) => ({ file, line: line + lineOffset }) };
    const { problems: linkProblems, ...links } = checker.check([source], { file, specification: {} });
    for (const problem of linkProblems) problems.push({ ...problem, severity: config.strict ? 'error' : 'warning' });
    return { ...guide, ...links };
  });
}

/** `name` is `file` relative to the guides' directory. Returns undefined for a draft. */
function readGuide(root: CatalogRoot, file: string, name: string): GuideFile | undefined {
  const path = root.find(file);
  if (!path || !isWithin(path, root.path)) {
    const hint = 'move it below the config’s directory.';
    throw new ProblemError([
      createProblem('guide is outside the catalog', `"${file}" is not under its root.`, hint, { file }),
    ]);
  }
  const source = root.readNormalized(path, limits.ruleFileBytes);
  const { data } = splitFrontMatter(source);
  if (data.draft === 'true') return undefined;
  const { description: text = '', lineOffset } = prepareDescription(source, file);
  const { dir: group, name: stem } = posix.parse(name);
  const title = splitTitle(source).title ?? stem;
  const { label, order } = Object(data.sidebar);
  return {
    file,
    page: buildGuidePagePath(name),
    group,
    title,
    label: typeof label === 'string' && label ? label : title,
    description: typeof data.description === 'string' ? data.description : undefined,
    text,
    order: Number.isFinite(Number.parseFloat(order)) ? Number.parseFloat(order) : Number.MAX_SAFE_INTEGER,
    lineOffset,
  };
}

function findPageConflicts(guides: readonly GuideFile[]): Problem[] {
  const guidesByPage = Map.groupBy(guides, ({ page }) => page.toLowerCase());
  return [...guidesByPage.values()].flatMap(([first, ...rest]) =>
    rest.map(({ file, page }) => {
      const cause = `"${first?.file}" and "${file}" would both be served at /${page && `${page}/`}.`;
      return createProblem('two guides have the same URL', cause, 'rename one of them.', { file });
    }),
  );
}
