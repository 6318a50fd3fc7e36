import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';

// Usage: npm run bench -- [SUITE [ARGUMENT...]]. With no suite, it runs those that need no argument.

const defaultSuites = ['site', 'hugo', 'releases', 'commands', 'mcpdesc', 'linters', 'keystroke', 'readers'];
const suites = [...defaultSuites, 'corpus', 'eslint-loop', 'search'];
const [chosen, ...args] = process.argv.slice(2);
if (chosen && !suites.includes(chosen)) throw new Error(`There is no suite "${chosen}". Use ${suites.join(', ')}.`);

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const suite of chosen ? [chosen] : defaultSuites) {
  console.log(`\n## ${suite}\n`);
  const { status } = spawnSync(process.execPath, [...process.execArgv, `scripts/bench/${suite}.ts`, ...args], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
