import {
  type LinkOrigin,
  type PageLookup,
  resolveLinkTarget,
  resolveRelativeFile,
} from '../../snapshot/link-targets.js';
import type { RuleRecord } from '../../snapshot/record.js';
import { indexRulesByName, type SnapshotRule } from '../../snapshot/snapshot.js';
import { createSlug } from '../../snapshot/urls.js';
import { listElements } from '../../support/markdown/nodes.js';
import { outlineMarkdown } from '../../support/markdown/outline.js';
import { getDialect } from '../../support/markdown/parser.js';
import { parseMarkdown } from '../../support/markdown/tree.js';
import { collectProblems, createProblem, type Problem, type SourceLocation } from '../../support/problem.js';
import { findClosestMatch } from '../../support/text/suggestion.js';
import { decodePath } from '../../support/text/url-path.js';
import type { CatalogDocument } from '../catalog.js';
import type { CatalogRoot } from '../catalog-root.js';
import { type LoadedImage, readImage } from './images.js';

export interface LinkSource {
  text: string;
  /** Returns where a line of `text`, counted from 1, is written. */
  locateLine: (line: number) => SourceLocation;
}

export interface CheckedLinks {
  linkCorrections: NonNullable<SnapshotRule['linkCorrections']>;
  images: LoadedImage[];
  /** All have the severity `error`. */
  problems: Problem[];
}

/** The text of a page. `isRule` pages also have generated sections. */
interface LinkedPage {
  text: string;
  file?: string;
  isRule: boolean;
}

/** A link's verdict. With `cause` it is reported, and with neither member it is correct as written. */
type LinkResult = { target?: string; cause?: string; hint?: string };

/** Matches every text that has a relative link or an image, so that other texts need no parsing. */
const relativeLinkPattern = /\]\((?!https?:)|\]:(?! https?:)|<(?:a|img)\s/i;
const generatedAnchorPattern =
  /^(examples?(-\d+)?|usage|requirement|details|gaps|arbitrations|notes|required-by|based-on|history|related-rules|rule-source-code|options|.+-applicability|_?top)$/;
/** Site generators link to a Markdown file without its extension. */
const implicitSuffixes = ['', '.md', '.mdx', '/index.md', '/README.md'];

/** A suggestion compares a name with every candidate, so the number of suggestions is bounded. */
const maxSuggestionCount = 200;

/** Checks the relative links of Markdown texts against the catalog and the file system, and reads their images. */
export class LinkChecker {
  readonly #pages: PageLookup<LinkedPage>;
  readonly #anchors = new Map<string, { ids: Set<string>; idsByNormalizedId: Map<string, string[]> }>();
  readonly #ruleNames: string[];
  #ruleLetters?: string[];
  #suggestionCount = 0;

  constructor(
    private readonly root: CatalogRoot,
    records: readonly RuleRecord[],
    documents: readonly Pick<CatalogDocument, 'file' | 'text'>[],
  ) {
    const toPage = (record: RuleRecord | undefined): LinkedPage | undefined =>
      record && { text: record.description ?? record.summary ?? '', file: record.descriptionFile, isRule: true };
    const rulesByName = indexRulesByName(records.map((record) => ({ record })));
    const recordsByFile = new Map(
      records.map((record) => [resolveRelativeFile('', record.descriptionFile ?? ''), record]),
    );
    const documentsByFile = new Map(documents.map(({ file, text }) => [file, { file, text, isRule: false }]));
    this.#ruleNames = [...rulesByName.keys()];
    this.#pages = {
      findRule: (name) => toPage(rulesByName.get(name)?.record),
      findRuleByDescriptionFile: (file) => (file ? toPage(recordsByFile.get(file)) : undefined),
      findDocument: (file) => documentsByFile.get(file),
    };
  }

  /** `sources` are the texts of one page, whose own anchors are those of the first. */
  check(sources: readonly LinkSource[], origin: LinkOrigin): CheckedLinks {
    const corrections = new Map<string, string | undefined>();
    const images = new Map<string, LoadedImage | undefined>();
    const problems: Problem[] = [];
    const ownPage = { text: sources[0]?.text ?? '', file: origin.file, isRule: origin.id !== undefined };
    for (const { text, locateLine } of sources.filter((source) => relativeLinkPattern.test(source.text))) {
      for (const { tag, attributes, line } of listElements(parseMarkdown(text, getDialect(origin.file), /[[<]/))) {
        const { href, src } = attributes;
        if (tag === 'img' && src && !URL.canParse(src) && !src.startsWith('//') && !images.has(src)) {
          images.set(
            src,
            collectProblems(problems, () => readImage(this.root, src, origin.file, locateLine(line))),
          );
          if (!images.get(src)) corrections.set(src, undefined);
        }
        if (tag !== 'a' || !href) continue;
        const { target, cause, hint = 'correct the link, or remove it.' } = this.#checkLink(href, origin, ownPage);
        if (cause || target) corrections.set(href, target);
        if (cause) problems.push(createProblem('broken link', `The link "${href}" ${cause}.`, hint, locateLine(line)));
      }
    }
    return {
      linkCorrections: Array.from(corrections, ([href, target]) => ({ href, target })),
      images: [...images.values()].flatMap((image) => image ?? []),
      problems,
    };
  }

  #checkLink(href: string, origin: LinkOrigin, ownPage: LinkedPage): LinkResult {
    const target = resolveLinkTarget(href, origin, this.#pages);
    const [path = ''] = href.split(/[?#]/, 1);
    switch (target.kind) {
      case 'fragment':
        return this.#checkAnchor(ownPage, '', target.hash);
      case 'page':
        return this.#checkAnchor(target.page, path, target.hash);
      case 'site':
        return this.#checkRulePath(decodePath(path));
      case 'file': {
        const suffix = implicitSuffixes.find((candidate) => this.root.find(`./${target.file}${candidate}`));
        if (suffix === undefined) return { cause: `leads to "${target.file}", which is no rule and no file` };
        return suffix ? { target: `${path.replace(/\/$/, '')}${suffix}${target.hash}` } : {};
      }
      default:
        return {};
    }
  }

  /** A link to a missing anchor of another page still leads to that page. */
  #checkAnchor({ text, file, isRule }: LinkedPage, path: string, hash: string): LinkResult {
    const anchor = decodePath(hash.slice(1));
    if (anchor === '' || (isRule && generatedAnchorPattern.test(anchor))) return {};
    const { ids, idsByNormalizedId } = this.#anchors.getOrInsertComputed(text, () => {
      const outline = outlineMarkdown(text, { ...getDialect(file), isSpecification: !isRule });
      const anchors = [...outline.anchors, ...outline.headings.map(({ slug }) => slug)];
      return { ids: new Set(anchors), idsByNormalizedId: Map.groupBy(anchors, normalizeAnchor) };
    });
    if (ids.has(anchor)) return {};
    const equivalent = idsByNormalizedId.get(normalizeAnchor(anchor))?.[0];
    if (equivalent) return { target: `${path}#${equivalent}` };
    const closest = this.#findSuggestion(anchor, ids);
    const hint = closest && `did you mean "#${closest}"?`;
    return { target: path || undefined, cause: `names the anchor "${anchor}", which that page does not have`, hint };
  }

  #checkRulePath(path: string): LinkResult {
    const name = /^\/rules\/(?:next|latest)\/(.+)\/$/.exec(`${path.replace(/\/$/, '')}/`)?.[1]?.replace(/\.md$/, '');
    const letters = name && getSlugLetters(name);
    if (!letters) return {};
    this.#ruleLetters ??= this.#ruleNames.map(getSlugLetters);
    // A page path may start with an owner.
    if (this.#ruleLetters.some((suffix) => letters.endsWith(suffix))) return {};
    const closest = this.#findSuggestion(name, this.#ruleNames);
    return {
      cause: `names the rule "${name}", which the catalog does not have`,
      hint: closest && `did you mean "${closest}"?`,
    };
  }

  #findSuggestion(input: string, candidates: Iterable<string>): string | undefined {
    return ++this.#suggestionCount > maxSuggestionCount ? undefined : findClosestMatch(input, candidates);
  }
}

/** Site generators differ in the case and punctuation of a heading's id. */
function normalizeAnchor(id: string): string {
  return id.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** Omits the digest in which a page path ends where ids collide. */
function getSlugLetters(text: string): string {
  return createSlug(text)
    .replace(/-[0-9a-f]{8}$/, '')
    .replace(/\W/g, '');
}
