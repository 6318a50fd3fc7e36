import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lookup } from 'mrmime';
import { renderProblemsPage } from '../../render/html/pages/problems.js';
import type { PageDataStore } from '../../standalone/page-data-store.js';
import { readFileIfExists, snapshotsDirectory } from '../../store/snapshot-directory.js';
import type { LiveCatalog } from './live-catalog.js';

type Handler = (request: IncomingMessage, response: ServerResponse, next: (error?: unknown) => void) => void;

/** The host site's own content, which takes precedence over a catalog's, as in a build. */
interface HostContent {
  publicDir: URL;
  hasHostRoute: (path: string) => boolean;
}

interface Reply {
  status: number;
  /** Determines the content type. */
  path: string;
  body: string | Uint8Array;
}

/** Serves the files of `catalogs`. For a page, writes its data to `store` and passes the request on to Astro. */
export function createRequestHandler(
  catalogs: readonly LiveCatalog[],
  store: PageDataStore,
  host: HostContent,
): Handler {
  const createReply = async ({ url = '/', headers }: IncomingMessage): Promise<Reply | undefined> => {
    // Astro has removed the base path.
    const path = new URL(`file:///${url.replace(/^\/+/, '')}`).pathname.slice(1);
    const directoryPath = path.replace(/(^|\/)index\.html$|\.html$/, '').replace(/(?<=[^/])\/?$/, '/');
    for (const { state, catalog, labels } of catalogs) {
      const { table, problems } = await state;
      if (!table) {
        if (headers.accept?.includes('text/html'))
          return { status: 500, path: '', body: renderProblemsPage(labels, problems) };
        continue;
      }

      const createPage = table.pages.get(directoryPath);
      const filePath = table.files.has(path) ? path : directoryPath;
      const file = table.files.get(filePath);
      if (createPage || file) {
        const publicPath = isDirectoryPath(filePath) ? `${filePath}index.html` : filePath;
        const publicBody = await readFileIfExists(join(fileURLToPath(host.publicDir), publicPath));
        if (publicBody) return { status: 200, path: publicPath, body: publicBody };
        if (createPage) return void store.writePage(createPage());
        return file && !host.hasHostRoute(filePath) ? { status: 200, path: filePath, body: file.content() } : undefined;
      }

      const sourcePath = path.startsWith(catalog.prefix) ? `public/${path.slice(catalog.prefix.length)}` : '';
      const isSnapshotFile = sourcePath.startsWith(`${snapshotsDirectory}/`) && path.endsWith('.json');
      const body = isSnapshotFile && (await readFileIfExists(catalog.root.resolve(sourcePath)));
      if (body) return { status: 200, path, body };
    }
  };

  return (request, response, next) => {
    createReply(request).then((reply) => {
      if (!reply) return next();
      const type = isDirectoryPath(reply.path) ? 'text/html' : (lookup(extname(reply.path)) ?? 'text/plain');
      response.writeHead(reply.status, { 'content-type': `${type}; charset=utf-8` }).end(reply.body);
    }, next);
  };
}

function isDirectoryPath(path: string): boolean {
  return path === '' || path.endsWith('/');
}
