import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Tests import `src/` and run `lib/`, so `lib/` is compiled first if anything in `src/` is newer. */
export default function compileIfStale() {
  // `finish-lib.ts` writes the schemas last.
  const compiledAt = statSync('schemas/config.schema.json', { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = readdirSync('src', { recursive: true }).map((name) => join('src', name));
  const isCompiled = statSync('lib', { throwIfNoEntry: false }) !== undefined;
  if (!isCompiled || sources.some((path) => statSync(path).mtimeMs > compiledAt)) execSync('npm run compile');
}
