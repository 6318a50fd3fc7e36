import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { removeComments } from '../../support/markdown/comments.js';
import { outlineMarkdown } from '../../support/markdown/outline.js';
import { markdownFilePattern } from '../../support/markdown/parser.js';
import { splitTitle } from '../../support/markdown/title.js';
import {
  collectProblems,
  createProblem,
  type Problem,
  ProblemError,
  type SourceLocation,
} from '../../support/problem.js';
import { splitFrontMatter } from '../../support/text/front-matter.js';
import type { CatalogDocument } from '../catalog.js';
import { type CatalogRoot, isWithin } from '../catalog-root.js';
import type { Config } from '../config/config-schema.js';
import { prepareDescription, removeOptionalComments } from '../descriptions/description-text.js';
import { limits } from '../limits.js';
import type { Locate } from '../locate.js';
import type { ParsedRecord } from './rule-file.js';

/** A rule's Markdown, as its snapshot stores it. */
export interface RuleDescription {
  text: string;
  /** The `since` of a file's front matter. */
  since?: string;
  /** Line `n` of `text` is line `n + lineOffset` of its file. Undefined if no file has its lines. */
  lineOffset?: number;
  /** Returns where a line of `text`, counted from 1, is written. */
  locateLine(line: number): SourceLocation;
}

/** Returns a record's description: its `descriptionFile`, its `description`, or else the linter's own text. */
export function readDescription(rule: ParsedRecord, root: CatalogRoot): RuleDescription | undefined {
  const { record, locate, descriptionLine } = rule;
  if (record.descriptionFile === undefined) {
    const text =
      removeOptionalComments(record.description) ??
      (rule.markdown && prepareDescription(rule.markdown.replace(/\r\n?/g, '\n')).description);
    const locateLine = (line: number): SourceLocation =>
      descriptionLine === undefined
        ? locate(['description'])
        : { file: rule.origin.file, line: descriptionLine + line - 1 };
    return text ? { text, locateLine, lineOffset: descriptionLine && descriptionLine - 1 } : undefined;
  }

  const locateValue: Locate = () => locate(['descriptionFile']);
  if (record.description !== undefined) {
    const cause = 'A rule has "description" or "descriptionFile", not both.';
    throw new ProblemError([createProblem('conflicting fields', cause, 'keep one.', locateValue())]);
  }
  const file = root.getRelativePath(root.resolve(record.descriptionFile));
  const source = readMarkdown(record.descriptionFile, root, locateValue);
  const { description: text, lineOffset } = prepareDescription(source, file);
  const { since } = /^since:/m.test(source) ? splitFrontMatter(source).data : {};
  if (text === undefined) return undefined;
  return {
    text,
    since: typeof since === 'string' ? since.replace(/^v(?=\d)/, '') || undefined : undefined,
    lineOffset,
    locateLine: (line) => ({ file, line: line + lineOffset }),
  };
}

/** The documents of every local specification that the config names. */
export function readSpecificationDocuments(
  config: Config,
  locate: Locate,
  root: CatalogRoot,
  problems: Problem[],
): CatalogDocument[] {
  const owners = Object.entries(config.owners ?? {}).map(([key, owner]) => ({ ...owner, path: ['owners', key] }));
  const documents = new Map<string, CatalogDocument>();
  for (const { specificationFolder, specificationBaseUrl, path } of [{ ...config, path: [] }, ...owners]) {
    if (specificationFolder === undefined) continue;
    const locateValue: Locate = () => locate([...path, 'specificationFolder']);
    const cwd = root.resolve(specificationFolder);
    const names = globSync('**/*.md', { cwd, ignore: '**/node_modules' }).sort();
    if (specificationBaseUrl !== undefined) {
      problems.push(
        createProblem('two specifications', 'There is both a directory and a base URL.', 'keep one.', locateValue()),
      );
    } else if (names.length === 0) {
      const hint = 'name a directory of .md files, relative to the config.';
      problems.push(
        createProblem('no specification found', `"${specificationFolder}" contains no Markdown.`, hint, locateValue()),
      );
    }
    for (const name of names) {
      const file = root.getRelativePath(root.resolve(cwd, name));
      const text = collectProblems(problems, () => removeComments(readMarkdown(file, root, locateValue)));
      if (text === undefined) continue;
      const requirements = outlineMarkdown(text).anchors.filter((anchor) => anchor.startsWith('req-'));
      documents.set(file, { file, text, requirements, title: splitTitle(text).title ?? posix.basename(name, '.md') });
    }
  }
  return [...documents.values()];
}

function readMarkdown(input: string, root: CatalogRoot, locateValue: Locate): string {
  const real = root.find(input);
  if (real && isWithin(real, root.path) && markdownFilePattern.test(real))
    return root.readNormalized(real, limits.fixtureBytes, locateValue);
  throw new ProblemError([
    real
      ? createProblem(
          'not Markdown under the root',
          `"${input}" leads to a file that the site may not publish.`,
          'use a .md file in or below the config’s directory.',
          locateValue(),
        )
      : createProblem(
          'missing Markdown file',
          `"${input}" does not exist.`,
          'correct the path. It is relative to the config.',
          locateValue(),
        ),
  ]);
}
