import type { RepositorySource } from './manifest.js';

/** The URL of `file` at the commit of `source`. Undefined if `file` is empty or the host's URL layout is unknown. */
export function buildSourceUrl(source: RepositorySource | undefined, file: string, line?: number): string | undefined {
  if (!source?.repository || !source.commit || file === '') return undefined;
  const { repository, commit } = source;
  const layout = layouts.find(({ host }) => host.test(repository));
  const path = `${source.path ?? ''}/${file}`
    .split(/[\\/]/)
    .filter((segment) => segment !== '' && segment !== '.')
    .map(encodeURIComponent)
    .join('/');
  return (
    layout && `${repository}/${layout.route}/${commit}/${path}${line === undefined ? '' : `#${layout.line}${line}`}`
  );
}

const layouts = [
  { host: /^https?:\/\/(www\.)?github\./, route: 'blob', line: 'L' },
  { host: /^https?:\/\/(www\.)?gitlab\./, route: '-/blob', line: 'L' },
  { host: /^https:\/\/codeberg\.org\//, route: 'src/commit', line: 'L' },
  { host: /^https:\/\/bitbucket\.org\//, route: 'src', line: 'lines-' },
];
