import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { type HostName, hostNames, hosts, type SiteUsage, warningThreshold } from '../../support/hosts.js';
import { createWarning, type Problem } from '../../support/problem.js';
import { formatCount } from '../../support/text/format.js';
import { countHeaderRules } from './headers.js';

const formatMegabytes = (bytes: number): string => `${Math.round(bytes / 1e6).toLocaleString('en')} MB`;

const measures: { key: keyof SiteUsage; subject: string; format: (value: number) => string; hint: string }[] = [
  {
    key: 'fileCount',
    subject: 'The site has',
    format: (value) => formatCount(value, 'file'),
    hint: 'use a plan or a host that allows more files.',
  },
  {
    key: 'totalBytes',
    subject: 'The site takes',
    format: formatMegabytes,
    hint: 'use a host with no size limit, or remove drafts with "rule-catalog withdraw SNAPSHOT --purge".',
  },
  {
    key: 'largestFileBytes',
    subject: 'Its largest file takes',
    format: formatMegabytes,
    hint: 'split the catalog, or use a host that allows larger files.',
  },
  {
    key: 'largestDirectoryFileCount',
    subject: 'Its largest directory has',
    format: (value) => formatCount(value, 'file'),
    hint: 'split the catalog, or use another host.',
  },
  {
    key: 'headerRuleCount',
    subject: '_headers has',
    format: (value) => formatCount(value, 'rule'),
    hint: 'merge rules in public/_headers.',
  },
  {
    key: 'redirectRuleCount',
    subject: '_redirects has',
    format: (value) => formatCount(value, 'rule'),
    hint: 'merge rules in public/_redirects.',
  },
];

/** `fileSizes` spares a caller that already has them a scan of `directory`. */
export function measureSite(directory: string, fileSizes: Map<string, number> = readFileSizes(directory)): SiteUsage {
  const findMax = (values: Iterator<number>): number => Iterator.from(values).reduce((a, b) => Math.max(a, b), 0);
  const filesByDirectory = Map.groupBy(fileSizes.keys(), (name) => posix.dirname(name));
  return {
    fileCount: fileSizes.size,
    totalBytes: fileSizes.values().reduce((sum, size) => sum + size, 0),
    largestFileBytes: findMax(fileSizes.values()),
    largestDirectoryFileCount: findMax(filesByDirectory.values().map(({ length }) => length)),
    headerRuleCount: countHeaderRules(readHostFile(directory, '_headers')),
    redirectRuleCount: readHostFile(directory, '_redirects').match(/^[ \t]*[^#\s]/gm)?.length ?? 0,
  };
}

/** Returns the size in bytes of each file below `directory`, by relative path, except for those in `known`. */
export function readFileSizes(directory: string, known?: ReadonlyMap<string, number>): Map<string, number> {
  const names = globSync('**', { cwd: directory, dot: true }).filter((name) => !known?.has(name));
  return new Map(names.map((name) => [name, statSync(join(directory, name)).size]));
}

/** Returns an empty string if the site has no such file. */
export function readHostFile(directory: string, name: '_headers' | '_redirects'): string {
  const file = join(directory, name);
  return existsSync(file) ? readFileSync(file, 'utf8') : '';
}

/** Warns of each limit of `hostName` that `usage` nears or exceeds. With no `hostName`, it checks every known host. */
export function checkHostLimits(usage: SiteUsage, hostName: HostName | undefined): Problem[] {
  return (hostName ? [hostName] : hostNames).flatMap((name) =>
    measures.flatMap(({ key, subject, format, hint }) => {
      const { label, limits } = hosts[name];
      const limit = limits[key];
      if (limit === undefined || usage[key] <= limit * warningThreshold) return [];
      return createWarning(
        `site ${usage[key] > limit ? 'exceeds' : 'nears'} a limit of ${label}`,
        `${subject} ${format(usage[key])}, and ${label} allows ${format(limit)}.`,
        hostName ? hint : `set "host" in the config: "${name}" if you deploy there, or else "static".`,
      );
    }),
  );
}
