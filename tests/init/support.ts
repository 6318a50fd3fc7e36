import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';

export function readDirectoryContents(root) {
  return Object.fromEntries(
    globSync('**', { cwd: root, dot: true, ignore: 'node_modules' }).map((file) => [
      file,
      readFileSync(join(root, file), 'utf8'),
    ]),
  );
}
