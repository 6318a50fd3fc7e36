// Usage: faulty-swap.mjs SOURCE TARGET FAULT INDEX. Swaps a site in, and injects FAULT (SIGKILL or an error code) at
// the rename with that 1-based index.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { swapEntries } from '../../lib/standalone/output/swap.js';

const [source, target, fault, faultIndex] = process.argv.slice(2);
const { renameSync } = fs;
let renameCount = 0;
fs.renameSync = (from, to) => {
  if (++renameCount !== Number(faultIndex)) return renameSync(from, to);
  if (fault === 'SIGKILL') process.kill(process.pid, fault);
  throw Object.assign(new Error(fault), { code: fault });
};
syncBuiltinESMExports();
swapEntries(source, target, ['.git', 'CNAME', '.nojekyll']);
