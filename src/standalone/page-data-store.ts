import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PageData } from '../render/html/page-data.js';
import type { RulePartName } from '../render/route.js';
import { computeSha256 } from '../snapshot/digest.js';
import type { RuleRecord } from '../snapshot/record.js';

/** The props of a component that overrides a part of the rule page. Its default slot is the original part. */
export interface RulePartProps {
  rule: RuleRecord;
  /** The name of the snapshot that the page shows, such as `1.2.0` or `next`. */
  snapshot: string;
}

export interface StoredPage extends PageData {
  /** Relative to Astro's base path. */
  path: string;
  /** The position of the page's catalog among the site's catalogs. */
  catalogIndex: number;
  /** Replaces `body` on a rule page, if the host site overrides a part. */
  ruleParts?: { props: RulePartProps; parts: { name: RulePartName; markup: string }[] };
}

/**
 * Passes pages to the Astro route through files in `directory`. That keeps the catalog out of Vite's bundle, and lets
 * bundling start before the pages are known.
 */
export class PageDataStore {
  #serializedPaths: string | undefined;

  constructor(private readonly directory: string) {}

  /** Writes `paths` to paths.json. Returns true if they changed. */
  writePaths(paths: readonly string[]): boolean {
    const serializedPaths = JSON.stringify(paths);
    if (serializedPaths === this.#serializedPaths) return false;
    this.#serializedPaths = serializedPaths;
    writeFileSync(join(this.directory, 'paths.json'), serializedPaths);
    return true;
  }

  readPaths(): string[] {
    return JSON.parse(readFileSync(join(this.directory, 'paths.json'), 'utf8'));
  }

  writePage(page: StoredPage): void {
    writeFileSync(this.#getPageFile(page.path), JSON.stringify(page));
  }

  readPage(path: string): StoredPage {
    return JSON.parse(readFileSync(this.#getPageFile(path), 'utf8'));
  }

  #getPageFile(path: string): string {
    return join(this.directory, `${computeSha256(path)}.json`);
  }
}
