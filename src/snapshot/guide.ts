import type { SnapshotRule } from './snapshot.js';

/** A Markdown page of a site with no Astro project. It always shows the working tree. */
export interface Guide {
  /** Relative to the catalog's root. */
  file: string;
  /** Its path on the site, without a trailing slash. Empty for the text of the home page. */
  page: string;
  /** Its directory, relative to `site.pages`. */
  group: string;
  title: string;
  /** Its name in the sidebar. */
  label: string;
  description?: string;
  /** Markdown, without the front matter and the title. */
  text: string;
  linkCorrections: NonNullable<SnapshotRule['linkCorrections']>;
  /** `src` is as written in `text`. */
  images: { src: string; dataUrl: string }[];
}
