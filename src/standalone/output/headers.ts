import { posix } from 'node:path';
import { buildUrl } from '../../snapshot/urls.js';
import { type HostName, hosts, warningThreshold } from '../../support/hosts.js';

interface HeaderRule {
  /** Empty for the comments that open the file. */
  pattern: string;
  lines: string[];
}

/**
 * Returns the `_headers` file that Netlify and Cloudflare read: `userHeaders`, plus what pinning tools need.
 * Each snapshot gets its own rule, so that the 404 of an unpublished snapshot is never cached.
 *
 * @param base The site's base path, such as `/` or `/docs`.
 * @param snapshots The names of the published snapshots, lowest version first.
 */
export function mergeHeaders(
  userHeaders: string,
  base: string,
  snapshots: readonly string[],
  host: HostName = 'static',
): string {
  const index = buildUrl({ kind: 'catalog-index' }, base);
  const directory = posix.dirname(index);
  const rules = parseRules(userHeaders);
  const scopedRules = rules.filter(({ pattern }) => pattern.startsWith(`${directory}/`));
  const isSetBy = (candidates: HeaderRule[], pattern: string, name: string): boolean =>
    candidates.some((rule) => setsHeader(rule, name) && matchesPath(rule.pattern, pattern));
  const addLine = (pattern: string, line: string): void => {
    const existing = rules.findLast((rule) => rule.pattern === pattern);
    if (existing) existing.lines.push(`  ${line}`);
    else rules.push({ pattern, lines: [pattern, `  ${line}`] });
  };
  const setCacheControl = (pattern: string, value: string): void => {
    // A site-wide cache rule was not written for these files, so only a rule under `directory` wins.
    if (isSetBy(scopedRules, pattern, 'Cache-Control')) return;
    if (host === 'cloudflare-pages' && isSetBy(rules, pattern, 'Cache-Control')) addLine(pattern, '! Cache-Control');
    addLine(pattern, `Cache-Control: ${value}`);
  };

  // Cloudflare joins the values of every rule that matches, and browsers refuse the origin `*, *`.
  const origin = 'Access-Control-Allow-Origin';
  const snapshotPatterns = snapshots.map((snapshot) => buildUrl({ kind: 'published', snapshot, file: '*' }, base));
  const hasScopedOrigin = scopedRules.some((rule) => setsHeader(rule, origin));
  for (const pattern of hasScopedOrigin ? [index, ...snapshotPatterns] : [`${directory}/*`]) {
    if (!isSetBy(rules, pattern, origin)) addLine(pattern, `${origin}: *`);
  }
  setCacheControl(index, 'public, max-age=0, must-revalidate');

  // An unnamed host may be Cloudflare. Older snapshots that do not fit are revalidated, which is safe.
  const { headerRuleCount = Infinity } = hosts[host === 'static' ? 'cloudflare-pages' : host].limits;
  const freeRuleCount = Math.max(0, headerRuleCount * warningThreshold - rules.length);
  for (const pattern of snapshotPatterns.slice(Math.max(0, snapshotPatterns.length - freeRuleCount))) {
    setCacheControl(pattern, 'public, max-age=31536000, immutable');
  }
  return `${rules.map(({ lines }) => lines.join('\n')).join('\n\n')}\n`;
}

export function countHeaderRules(text: string): number {
  return parseRules(text).filter(({ pattern }) => pattern !== '').length;
}

function parseRules(text: string): HeaderRule[] {
  return text
    .trim()
    .split(/^(?=[ \t]*(?:\/|https:\/\/))/m)
    .filter(Boolean)
    .map((block) => {
      const lines = block.trimEnd().split(/\r?\n/);
      return { pattern: /^\s*((?:\/|https:).*)/.exec(block)?.[1]?.trim() ?? '', lines };
    });
}

/** A pattern that names a host is taken to match, whatever the host. */
function matchesPath(pattern: string, path: string): boolean {
  const source = pattern
    .replace(/^https:\/\/[^/]*/, '')
    .replace(/[^\w/:*]/g, '\\$&')
    .replace(/:[a-z]\w*/gi, '[^/]+')
    .replaceAll('*', '.*');
  return new RegExp(`^${source}$`).test(path);
}

function setsHeader({ lines }: HeaderRule, name: string): boolean {
  return lines.some((line) => line.trim().toLowerCase().startsWith(`${name.toLowerCase()}:`));
}
