import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { promisify } from 'node:util';
import { packageRoot } from '../../src/support/package-root.js';
import { formatCount } from '../../src/support/text/format.js';
import { generateCatalog } from './generate.js';
import { computeMedian } from './median.js';

/**
 * Times each command as a whole process, and as a multiple of a Node process that does nothing.
 * Usage: tsx scripts/bench/commands.ts [RULES...]
 */

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [85, 3000];
const runCount = 5;
const cli = join(packageRoot, 'lib/cli/main.js');

console.log('| Command | Catalog | Time | Ratio to `node -e ""` |\n|---|---|---|---|');
for (const size of sizes) {
  const directory = mkdtempSync(join(tmpdir(), 'rule-catalog-bench-'));
  try {
    await measureCommands(size, directory);
  } finally {
    rmSync(directory, { recursive: true });
  }
}

async function measureCommands(size: number, directory: string): Promise<void> {
  const [root, tool] = [join(directory, 'catalog'), join(directory, 'tool')];
  const files = join(root, 'public');
  generateCatalog(root, size);
  const id = parse(readdirSync(join(root, 'rules'))[0] ?? '').name;

  /** Bare Node alternates with the command, so that both run under the same load. */
  const printRow = async (label: string, args: string[], prepare = () => {}) => {
    const times = { bare: [] as number[], command: [] as number[] };
    for (let run = 0; run < runCount; run++) {
      prepare();
      times.bare.push(await measureSeconds(['-e', '']));
      times.command.push(await measureSeconds([cli, ...args]));
    }
    const seconds = computeMedian(times.command);
    const ratio = seconds / computeMedian(times.bare);
    console.log(`| ${label} | ${formatCount(size, 'rule')} | ${seconds.toFixed(2)} s | ${ratio.toFixed(1)}x |`);
  };
  const createRemover = (path: string) => () => rmSync(path, { recursive: true, force: true });

  await printRow('`--help`', ['--help']);
  await printRow('`check`', ['check', '--root', root]);
  await printRow('`publish`', ['publish', '1.0.0', '--root', root], createRemover(files));
  for (const name of ['1.1.0', '1.2.0', '1.3.0', '1.4.0']) await measureSeconds([cli, 'publish', name, '--root', root]);
  await printRow('`check`, 5 snapshots', ['check', '--root', root]);
  await printRow('`diff`', ['diff', '1.0.0', '1.4.0', '--root', root]);

  const server = createServer(({ url = '' }, response) => createReadStream(join(files, url)).pipe(response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = Object(server.address());
  await printRow('`pin`, on loopback', ['pin', `http://127.0.0.1:${port}/`, '--root', tool], createRemover(tool));
  server.close();
  await printRow('`explain`, pinned', ['explain', id, '--root', tool]);
}

/** Rejects if the process fails. */
async function measureSeconds(args: string[]): Promise<number> {
  const start = performance.now();
  await promisify(execFile)(process.execPath, args);
  return (performance.now() - start) / 1000;
}
