import { Command } from 'commander';
import { readPackageVersion } from '../support/package-root.js';
import { register as build } from './build.js';
import { register as check } from './check.js';
import { register as dev } from './dev.js';
import { register as diff } from './diff.js';
import { register as evidence } from './evidence.js';
import { register as explain } from './explain.js';
import { register as init } from './init.js';
import { register as link } from './link.js';
import { register as pin } from './pin.js';
import { register as preview } from './preview.js';
import { register as publish } from './publish.js';
import { register as reindex } from './reindex.js';
import { register as sync } from './sync.js';
import { register as withdraw } from './withdraw.js';

/** Creates the `rule-catalog` program. The manual's command reference is generated from it. */
export function createRootCommand(): Command {
  const program = new Command('rule-catalog')
    .description('Rule documentation in which every example was run against the real validator.')
    .version(readPackageVersion())
    .addHelpText('after', '\nExit codes: 0 success, 1 invalid input, 2 could not run.');

  for (const register of [
    init,
    check,
    build,
    dev,
    preview,
    sync,
    evidence,
    publish,
    withdraw,
    reindex,
    diff,
    pin,
    explain,
    link,
  ])
    register(program);
  return program;
}
