export const hostNames = ['static', 'github-pages', 'cloudflare-pages', 'netlify'] as const;
export type HostName = (typeof hostNames)[number];

/** What is measured of a built site, and what a host may limit. */
export interface SiteUsage {
  fileCount: number;
  totalBytes: number;
  largestFileBytes: number;
  largestDirectoryFileCount: number;
  headerRuleCount: number;
  redirectRuleCount: number;
}

export interface Host {
  label: string;
  limits: Partial<SiteUsage>;
}

/** The share of a limit past which the build warns. Optional files and rules never take a site past it. */
export const warningThreshold = 0.8;

/** The limits that each host documents for its free plan. */
export const hosts: Record<HostName, Host> = {
  static: { label: 'A static host', limits: {} },
  'github-pages': { label: 'GitHub Pages', limits: { totalBytes: 1e9 } },
  'cloudflare-pages': {
    label: 'Cloudflare Pages',
    limits: { fileCount: 20_000, largestFileBytes: 25 * 2 ** 20, headerRuleCount: 100, redirectRuleCount: 2100 },
  },
  netlify: { label: 'Netlify', limits: { largestDirectoryFileCount: 54_000 } },
};
