/** Compares the CPU time of each reader on an input with that on ten times the input. A linear reader gives about 10x. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { baselineFileName } from '../../src/catalog/baseline.js';
import { loadCatalog } from '../../src/catalog/load.js';
import { parsePatternOutput } from '../../src/verify/adapters/command/pattern-output.js';
import { writeProjectFile } from './generate.js';
import { computeMedian } from './median.js';

/** Prepares an input of `count` items, and returns the function that reads it. */
type Subject = (count: number) => () => unknown;

const baseCount = 400;
const root = mkdtempSync(join(tmpdir(), 'rule-catalog-bench-'));
const repeat = (count: number, createItem: (index: number) => string, separator = '\n'): string =>
  Array.from({ length: count }, (_, index) => createItem(index)).join(separator);
const createFence = (index: number): string => `\`\`\`js\nrun(${index});\n\`\`\`\n`;

const subjects: Record<string, Subject> = {
  'Markdown conventions': (count) =>
    prepareCatalog(
      'a.md',
      repeat(count, (index) => `Examples of **incorrect** code:\n\n${createFence(index)}`),
    ),
  'MDX tabs': (count) =>
    prepareCatalog(
      'a.mdx',
      repeat(count, (index) => `<TabItem label="Correct">\n\n${createFence(index)}\n</TabItem>`),
    ),
  'Front matter keys': (count) =>
    prepareCatalog('a.md', `---\n${repeat(count, (index) => `key${index}: value`)}\n---\nText.`),
  'Broken anchors': (count) =>
    prepareCatalog(
      'a.md',
      repeat(count, (index) => `## Heading ${index}\n\n[Link](#haeding-${index})`),
    ),
  'Baseline entries': (count) => {
    const createEntry = (index: number) =>
      JSON.stringify({ rule: 'a', digest: `${index}`.padStart(16, '0'), verdict: 'failed' });
    return prepareCatalog('a.md', 'Text.', repeat(count, createEntry, ',\n'));
  },
  'Output lines': (count) => {
    const stdout = repeat(count, (index) => `a.js:${index + 1}: a Message.`);
    const outputPattern = /^(?<file>[^:]+):(?<line>\d+): (?<rule>\S+) (?<message>.*)$/;
    return () => parsePatternOutput(stdout, '', { outputPattern, ignoredLines: [], timeout: 30 });
  },
};

console.log(`| Input | ${baseCount} | ${baseCount * 10} | Ratio |\n|---|---|---|---|`);
try {
  for (const [name, subject] of Object.entries(subjects)) {
    // The large input goes first, so that both are measured with optimized code.
    const large = await measureCpuMs(subject(baseCount * 10));
    const small = await measureCpuMs(subject(baseCount));
    console.log(`| ${name} | ${small.toFixed(1)} ms | ${large.toFixed(1)} ms | ${(large / small).toFixed(1)}x |`);
  }
} finally {
  rmSync(root, { recursive: true });
}

function prepareCatalog(descriptionFile: string, markdown: string, baselineEntries = ''): () => Promise<unknown> {
  const files = {
    'rule-catalog.json': JSON.stringify({ title: 'Rules', validator: { preset: 'eslint' }, markdownExamples: true }),
    'rules/a.json': JSON.stringify({ id: 'a', title: 'A', descriptionFile }),
    [baselineFileName]: `{ "formatVersion": 1, "examples": [${baselineEntries}] }`,
    [descriptionFile]: markdown,
  };
  for (const [name, text] of Object.entries(files)) writeProjectFile(root, name, text);
  return async () => {
    const error = (await loadCatalog(root)).problems.find(({ severity }) => severity === 'error');
    if (error) throw new Error(`The generated catalog is invalid: ${error.details.join(' ')}`);
  };
}

async function measureCpuMs(read: () => unknown): Promise<number> {
  const samples: number[] = [];
  while (samples.length < 5) {
    const start = process.cpuUsage();
    await read();
    const { user, system } = process.cpuUsage(start);
    samples.push((user + system) / 1000);
  }
  return computeMedian(samples);
}
