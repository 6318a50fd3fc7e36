import { createProblem, exitCodes, getErrorMessage, ProblemError } from '../support/problem.js';
import { formatCount } from '../support/text/format.js';
import { parseHttpUrl, type RequestOptions, type RequestResult, sendRequest } from './request.js';

export interface DownloadOptions extends RequestOptions {
  /** For one file, including retries. The default is 60. */
  timeoutSeconds?: number;
  /** For one file, after decompression. The default is 256 MB. */
  maxBytes?: number;
}

export interface DownloadResult extends Omit<RequestResult, 'response'> {
  bytes: Uint8Array;
}

const retryHint = 'check the URL and the connection, then try again.';
const tokenHint =
  'set RULE_CATALOG_TOKEN to a token that the server accepts. It is sent only to the origin of the index.';
const statusHints: Record<number, string> = {
  401: tokenHint,
  403: tokenHint,
  404: 'check the URL, and that the site was deployed with a published snapshot.',
};

/** Restricts the token in `options` to the origin of `url`, unless it is already restricted. */
export function bindToken<Options extends DownloadOptions>(options: Options, url: string): Options {
  return { ...options, tokenOrigin: options.tokenOrigin ?? parseHttpUrl(url).origin };
}

/** Downloads one complete JSON file, or throws a `ProblemError` that describes the response. */
export async function downloadFile(url: string, options: DownloadOptions = {}): Promise<DownloadResult> {
  const { timeoutSeconds = 60, maxBytes = 256 * 1024 * 1024 } = options;
  const timeoutMs = Math.ceil(timeoutSeconds * 1000);
  const signal = AbortSignal.timeout(timeoutMs);
  const rethrowAs = (title: string) => (error: unknown) => {
    if (error instanceof ProblemError) throw error;
    if (!signal.aborted) throw createDownloadError(title, `${url}: ${getRootCause(error)}`);
    throw createDownloadError('download timed out', `${url} took more than ${formatCount(timeoutSeconds, 'second')}.`);
  };

  const limit = { signal, deadline: Date.now() + timeoutMs };
  const { response, ...redirects } = await sendRequest(url, options, limit).catch(rethrowAs('could not connect'));
  if (!response.ok) {
    await response.body?.cancel();
    const details = `${url} responded with HTTP status ${response.status}.`;
    throw createDownloadError('download failed', details, statusHints[response.status]);
  }
  const bytes = await readBody(response, url, maxBytes).catch(rethrowAs('download was truncated'));
  if (/^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 200)))) {
    throw createDownloadError(
      'got an HTML page instead of JSON',
      `${url} responded with a web page, such as an error or sign-in page.`,
      'open the URL in a browser to see the page.',
    );
  }
  return { bytes, ...redirects };
}

async function readBody({ body, headers }: Response, url: string, maxBytes: number): Promise<Uint8Array> {
  const createSizeError = () =>
    createDownloadError(
      'download is too large',
      `${url} exceeds the limit of ${formatSize(maxBytes)}.`,
      'check the URL.',
    );
  if (Number(headers.get('content-length')) > maxBytes) {
    await body?.cancel();
    throw createSizeError();
  }
  let size = 0;
  const sizeLimit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > maxBytes) throw createSizeError();
      controller.enqueue(chunk);
    },
  });
  // Browsers replace the stream's error with their own.
  const buffer = await new Response(body?.pipeThrough(sizeLimit)).arrayBuffer().catch((error) => {
    throw size > maxBytes ? createSizeError() : error;
  });
  return new Uint8Array(buffer);
}

/** Node wraps the real error in `fetch failed`, and in an `AggregateError` if a host has several IP addresses. */
function getRootCause(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(getRootCause).join(', ');
  return error instanceof Error && error.cause ? getRootCause(error.cause) : getErrorMessage(error);
}

function formatSize(byteCount: number): string {
  const megabytes = byteCount / 1024 / 1024;
  return Number.isInteger(megabytes) ? `${megabytes} MB` : formatCount(byteCount, 'byte');
}

function createDownloadError(title: string, details: string, hint = retryHint): ProblemError {
  return new ProblemError([createProblem(title, details, hint)], exitCodes.couldNotRun);
}
