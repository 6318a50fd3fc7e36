import type { Snapshot, SnapshotRule } from '../snapshot/snapshot.js';
import type { Html } from './html/html.js';

/** A served page or file. `path` comes from `buildUrl(target)` and is relative to the site's base. */
export type Route = PageRoute | FileRoute;

/** A page in Starlight's layout. All members but `body` are plain text and available without rendering the body. */
export interface PageRoute {
  kind: 'page';
  path: string;
  title: string;
  /** Replaces `title` in the page's heading, if the title contains code. */
  titleHtml?: Html;
  description: string;
  /** The snapshot whose links the sidebar shows. */
  snapshot: Snapshot;
  /** The table of contents. A page with none takes the full width. */
  headings: Heading[];
  /** Additional sidebar links to neighboring pages. */
  nearby?: LinkGroup;
  /** The path of the canonical page. */
  canonical?: string;
  /** The path of the page's Markdown version. */
  markdownPath?: string;
  /** Makes the page a splash page, with these buttons under its title and description. */
  heroLinks?: LinkGroup['links'];
  isGuide?: boolean;
  /** The file in which the page is edited, relative to the catalog's root. */
  sourceFile?: string;
  /** The script that the page loads. */
  widget?: 'browse' | 'playground';
  /** Returns the text to index for search. Undefined if the page is not indexed. */
  searchText?: () => string;
  body: () => Html;
  /** On a rule page: its rule, and the parts whose concatenation is `body`. */
  rule?: SnapshotRule;
  parts?: () => PagePart[];
}

export const rulePartNames = [
  'header',
  'description',
  'examples',
  'options',
  'usage',
  'applicability',
  'requirement',
  'details',
  'gaps',
  'arbitrations',
  'notes',
  'required-by',
  'based-on',
  'history',
  'related-rules',
  'rule-source-code',
] as const;

export type RulePartName = (typeof rulePartNames)[number];

/** A piece of a rule page that a host site can override by its `name`. A name may occur several times. */
export interface PagePart {
  name: RulePartName;
  html: Html;
}

/** A file that is served verbatim. A path with a trailing slash is a complete HTML document. */
export interface FileRoute<Content = string | Uint8Array> {
  kind: 'file';
  path: string;
  content: () => Content;
}

export interface Heading {
  depth: number;
  slug: string;
  text: string;
}

export interface LinkGroup {
  label: string;
  links: { label: string; href: string }[];
}
