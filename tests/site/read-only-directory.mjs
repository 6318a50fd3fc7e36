// Preloaded into `rule-catalog`. Creating a directory below READ_ONLY_DIRECTORY fails as on a read-only mount. File
// modes would not restrict a test that runs as root.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { mkdirSync } = fs;
fs.mkdirSync = (path, options) => {
  if (!String(path).startsWith(process.env.READ_ONLY_DIRECTORY)) return mkdirSync(path, options);
  throw Object.assign(new Error(`EROFS: read-only file system, mkdir '${path}'`), { code: 'EROFS' });
};
syncBuiltinESMExports();
