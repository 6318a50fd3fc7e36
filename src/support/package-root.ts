import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The root directory of this package, whether this module runs from `src/` or from `lib/`. */
export const packageRoot: string = join(import.meta.dirname, '../..');

export function readPackageVersion(): string {
  return JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')).version;
}
