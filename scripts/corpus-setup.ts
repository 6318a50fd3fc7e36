import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type Corpus, corpora } from './corpus-expectations.js';

/** Reads the arguments `DIRECTORY [NAME...]`. Exits with the usage of `command` if they are invalid. */
export function selectCorpora(command: string): { corpusDirectory: string; selected: Corpus[] } {
  const [corpusDirectory = '', ...names] = process.argv.slice(2);
  const selected = corpora.filter(({ name }) => names.length === 0 || names.includes(name));
  if (corpusDirectory && selected.length >= new Set(names).size) return { corpusDirectory, selected };
  console.error(`Usage: ${command} DIRECTORY [${corpora.map(({ name }) => name).join('|')}]...`);
  process.exit(2);
}

/** Copies a linter's docs to the new directory `root`, and installs its packages there. */
export async function installCorpus({ name, packages }: Corpus, corpusDirectory: string, root: string): Promise<void> {
  mkdirSync(root);
  if (packages.length === 0) return;
  cpSync(join(corpusDirectory, name), root, { recursive: true });
  writeFileSync(join(root, 'package.json'), '{ "private": true }\n');
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--prefer-offline'];
  await runProgram(root, 'npm', ['install', ...flags, ...packages]);
}

export async function runProgram(cwd: string, program: string, args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 28 })).stdout;
}
