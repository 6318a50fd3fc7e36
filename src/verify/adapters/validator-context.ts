import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { ValidatorContext } from '../../snapshot/result.js';

/** Creates the second argument of a validator module. An example's text may choose `path`, so it is confined to `root`. */
export function createValidatorContext(root: string): ValidatorContext {
  return {
    readFile(path) {
      if (!existsSync(resolve(root, path))) throw new Error(`${path} does not exist.`);
      const realPath = realpathSync(resolve(root, path));
      if (!realPath.startsWith(join(realpathSync(root), sep)))
        throw new Error(`${path} is outside the catalog's root.`);
      return readFileSync(realPath, 'utf8');
    },
  };
}
