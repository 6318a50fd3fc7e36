import { createProblem, ProblemError } from '../support/problem.js';

export interface RequestOptions {
  /** Replaces the global `fetch`. */
  fetch?: typeof fetch;
  /** A bearer token. It is sent only to `tokenOrigin`. */
  token?: string;
  /** The default is the origin of the index, or that of the manifest for `openManifest`. */
  tokenOrigin?: string;
}

export interface RequestResult {
  response: Response;
  /** The URL after the leading permanent redirects. A temporary redirect's target is never part of it. */
  permanentUrl: string;
  isTemporarilyRedirected: boolean;
}

const maxRedirectCount = 20;
const maxRetryCount = 3;
const firstRetryDelayMs = 500;
const permanentRedirectStatuses = [301, 308];
const redirectStatuses = [...permanentRedirectStatuses, 302, 303, 307];
const retryStatuses = [429, 503];

/**
 * Sends a GET request, follows its redirects and retries a 429 or 503. It follows redirects itself, because `fetch`
 * does not say whether they were permanent.
 *
 * @param deadline The time, as from `Date.now()`, at which `signal` aborts. No retry waits past it.
 */
export async function sendRequest(
  url: string,
  { fetch: request = fetch, token, tokenOrigin }: RequestOptions,
  { signal, deadline }: { signal: AbortSignal; deadline: number },
): Promise<RequestResult> {
  let target = parseHttpUrl(url);
  let permanentUrl = target.href;
  let isTemporarilyRedirected = false;
  let [redirectCount, retryCount] = [0, 0];
  while (true) {
    const headers =
      token !== undefined && target.origin === tokenOrigin ? createAuthorizationHeaders(token) : undefined;
    let response = await request(target.href, { signal, headers, redirect: 'manual' });
    // A browser hides a redirect's status and target. It drops the token itself if the origin changes.
    if (response.type === 'opaqueredirect') response = await request(target.href, { signal, headers });
    isTemporarilyRedirected ||= response.redirected;

    const location = redirectStatuses.includes(response.status) ? response.headers.get('location') : null;
    const delayMs = getRetryDelayMs(response, retryCount);
    if (location !== null) {
      await response.body?.cancel();
      if (++redirectCount > maxRedirectCount) throw new Error(`more than ${maxRedirectCount} redirects`);
      target = parseHttpUrl(location, target.href);
      isTemporarilyRedirected ||= !permanentRedirectStatuses.includes(response.status);
      if (!isTemporarilyRedirected) permanentUrl = target.href;
    } else if (delayMs !== undefined && Date.now() + delayMs < deadline) {
      await response.body?.cancel();
      retryCount++;
      await new Promise((resolve) => setTimeout(resolve, delayMs));
    } else return { response, permanentUrl, isTemporarilyRedirected };
  }
}

/** Parses a URL from a user or a server. It must be http or https, and contain no credentials. */
export function parseHttpUrl(input: string, base?: string): URL {
  const url = URL.parse(input, base);
  if (url?.username || url?.password) {
    const details = `The URL on ${url.host} has a user name or password, which a lock file or a log would expose.`;
    const hint = 'remove them from the URL, and set RULE_CATALOG_TOKEN instead.';
    throw new ProblemError([createProblem('URL contains credentials', details, hint)]);
  }
  if (url?.protocol === 'https:' || url?.protocol === 'http:') return url;
  const hint = 'give a URL such as https://example.com/validation/catalogs/index.json.';
  throw new ProblemError([createProblem('not an HTTP URL', `"${input}" is not an http or https URL.`, hint)]);
}

/** Validates `token` first, because the error from `fetch` would quote it. */
function createAuthorizationHeaders(token: string): Record<string, string> {
  if (/^[!-~]+$/.test(token)) return { authorization: `Bearer ${token}` };
  const details = 'It contains whitespace or a character outside ASCII.';
  throw new ProblemError([createProblem('token is malformed', details, 'give the token alone, without "Bearer".')]);
}

/** `Retry-After` is a number of seconds or a date. Without it, the delay doubles. Undefined means no retry. */
function getRetryDelayMs({ status, headers }: Response, retryCount: number): number | undefined {
  if (!retryStatuses.includes(status) || retryCount >= maxRetryCount) return undefined;
  const retryAfter = headers.get('retry-after') ?? '';
  const delayMs = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return Number.isNaN(delayMs) ? firstRetryDelayMs * 2 ** retryCount : Math.max(0, delayMs);
}
