import { readFileSync } from 'node:fs';
import type { Metafile } from 'esbuild';
import { globSync } from 'tinyglobby';

/** The notices to ship with a bundle, one for each package in it. */
export function collectLicenses({ inputs }: Metafile): string {
  const packages = new Set(
    Object.keys(inputs).flatMap((file) => file.match(/^.*node_modules\/(@.+?\/)?[^/]+/)?.[0] ?? []),
  );
  const notices = [...packages].sort().map((cwd) => {
    const [license] = globSync('licen[cs]e*', { cwd, absolute: true, caseSensitiveMatch: false });
    if (!license) throw new Error(`${cwd} has no license file to ship with its code.`);
    return `${cwd.split('node_modules/').at(-1)}\n\n${readFileSync(license, 'utf8').trim()}\n`;
  });
  return notices.join('\n---\n\n');
}
