import type { DownloadOptions } from '../client/download.js';

let isProxyConfigured = false;

/** The download options of every command: the token in `RULE_CATALOG_TOKEN`, and the standard proxy variables. */
export function createDownloadOptions(): DownloadOptions {
  return { token: process.env.RULE_CATALOG_TOKEN?.trim() || undefined, fetch: fetchThroughProxy };
}

/** Node's `fetch` ignores `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY` unless it is told to read them. */
const fetchThroughProxy: typeof fetch = async (url, init) => {
  if (!isProxyConfigured) process.getBuiltinModule('node:http').setGlobalProxyFromEnv();
  isProxyConfigured = true;
  return fetch(url, init);
};
