import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { packageRoot } from '../../src/support/package-root.js';
import { computeMedian } from './median.js';

/**
 * Times each `mcpdesc` command, as a whole process, on documents of 3, 1,000 and 10,000 tools.
 * Usage: tsx scripts/bench/mcpdesc.ts [WORD...], which keeps the rows whose name has one of the words.
 */

interface Subject {
  name: string;
  /** The command, without its files. */
  args: string[];
  files: (size: number) => object[];
  format?: 'yaml';
  exitCode?: number;
}

const sizes = [3, 1000, 10_000];
const runCount = 5;
const [older, newer] = ['2025-11-25', '2026-07-28'];

const plain = (size: number) => [createDescription(size)];
const example = { input: { query: 'overdue' }, result: { content: [{ type: 'text', text: 'Nothing found.' }] } };

const subjects: Subject[] = [
  { name: 'validate JSON', args: ['validate'], files: plain },
  { name: 'validate YAML', args: ['validate'], files: plain, format: 'yaml' },
  {
    name: 'validate, an example for each tool',
    args: ['validate'],
    files: (size) => [createDescription(size, { examples: { overdue: example } })],
  },
  {
    name: 'validate, an error in each tool',
    args: ['validate'],
    files: (size) => [createDescription(size, { descripton: 'Misspelt.' })],
    exitCode: 1,
  },
  { name: 'view', args: ['view', '--protocol-version', older], files: plain },
  {
    name: 'merge',
    args: ['merge'],
    files: (size) => [createDescription(size), { ...createDescription(size), protocolVersions: [newer] }],
  },
  { name: 'project', args: ['project', '--protocol-version', older, '--kind', 'tool'], files: plain },
  {
    name: 'convert, a fix for each tool',
    args: ['convert', '--fix', 'remove-property'],
    files: (size) => [{ ...createDescription(size, { annotations: { tier: 'gold' } }), mcpdesc: '0.8.0' }],
  },
];

const words = process.argv.slice(2);
const directory = mkdtempSync(join(tmpdir(), 'mcpdesc-bench-'));
try {
  console.log('| Command | `node -e ""` | 3 tools | Against Node | 1,000 | 10,000 | Growth |');
  console.log('|---|---|---|---|---|---|---|');
  for (const subject of subjects) {
    if (words.length > 0 && !words.some((word) => subject.name.includes(word))) continue;
    const [node = 0, small = 0, medium = 0, large = 0] = measureSubject(subject);
    const cells = [
      formatTime(node),
      formatTime(small),
      formatRatio(small, node),
      formatTime(medium),
      formatTime(large),
      formatRatio(large, medium),
    ];
    console.log(`| ${[subject.name, ...cells].join(' | ')} |`);
  }
} finally {
  rmSync(directory, { recursive: true });
}

/** The median milliseconds of Node alone, then of each size. The runs alternate, so that they share any noise. */
function measureSubject({ args, files, format, exitCode = 0 }: Subject): number[] {
  const commands = sizes.map((size) => {
    const paths = files(size).map((document, index) => {
      const path = join(directory, `${size}-${index}.${format ?? 'json'}`);
      writeFileSync(path, format ? stringify(document) : JSON.stringify(document, undefined, 2));
      return path;
    });
    return [join(packageRoot, 'lib/mcpdesc/cli/main.js'), ...args, ...paths];
  });
  const rounds = Array.from({ length: runCount }, () => [
    measureMilliseconds(['-e', ''], 0),
    ...commands.map((command) => measureMilliseconds(command, exitCode)),
  ]);
  return Array.from({ length: sizes.length + 1 }, (_, column) =>
    computeMedian(rounds.map((round) => round[column] ?? 0)),
  );
}

/** Every tool has a schema of its own, so nothing that is computed for one serves another. */
function createDescription(size: number, members: object = {}): object {
  const tools = Array.from({ length: size }, (_, index) => ({
    name: `search_${index}`,
    description: `Searches ledger ${index}.`,
    inputSchema: {
      type: 'object',
      properties: { query: { type: 'string', minLength: 1 }, [`limit_${index}`]: { type: 'integer', maximum: 100 } },
      required: ['query'],
      additionalProperties: false,
    },
    annotations: { readOnlyHint: true },
    ...members,
  }));
  return { mcpdesc: '0.9.0', info: { name: 'ledgers', version: '1.0.0' }, protocolVersions: [older], tools };
}

function measureMilliseconds(args: string[], expectedCode: number): number {
  const start = performance.now();
  const run = spawnSync(process.execPath, args, { maxBuffer: 2 ** 28, encoding: 'utf8' });
  if (run.status !== expectedCode)
    throw run.error ?? new Error(`${args.join(' ')} failed:\n${run.stderr.slice(0, 2000)}`);
  return performance.now() - start;
}

function formatTime(milliseconds: number): string {
  return `${Math.round(milliseconds)} ms`;
}

function formatRatio(measured: number, base: number): string {
  return `${(measured / base).toFixed(1)}x`;
}
