import { type CustomRecord, close, createIndex, type NewFileResponse, type PagefindIndex } from 'pagefind';
import type { PageRoute } from '../render/route.js';
import type { SiteWriter } from './output/site-writer.js';

/** Waking Pagefind's process for each record takes longer than indexing the record. */
const batchLength = 128;

/** Sends Pagefind's process a short record for each searchable page, and writes its index. */
export class SearchIndex implements AsyncDisposable {
  readonly #queuedRecords: CustomRecord[] = [];
  readonly #responses: Promise<NewFileResponse>[] = [];

  private constructor(
    private readonly index: PagefindIndex,
    private readonly language: string,
  ) {}

  static async create(language: string): Promise<SearchIndex> {
    const { index } = assertSuccess(await createIndex());
    if (!index) throw new Error('Pagefind returned no index.');
    // Pagefind compares a record's language with the page's `lang` in lowercase.
    return new SearchIndex(index, language.toLowerCase());
  }

  addPage({ path, title, searchText }: PageRoute): void {
    if (!searchText) return;
    const record = { url: `/${path}`, language: this.language, meta: { title }, content: `${title}. ${searchText()}` };
    if (this.#queuedRecords.push(record) === batchLength) this.#sendRecords();
  }

  async write(writer: SiteWriter): Promise<void> {
    this.#sendRecords();
    for (const response of await Promise.all(this.#responses)) assertSuccess(response);
    for (const { path, content } of assertSuccess(await this.index.getFiles()).files)
      writer.write(`pagefind/${path}`, content);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await close();
  }

  #sendRecords(): void {
    for (const record of this.#queuedRecords.splice(0)) {
      const response = this.index.addCustomRecord(record);
      // `write` reports a rejection.
      response.catch(() => {});
      this.#responses.push(response);
    }
  }
}

function assertSuccess<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length > 0) throw new Error(`Pagefind failed: ${response.errors.join(' ')}`);
  return response;
}
