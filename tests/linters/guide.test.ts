import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/support/package-root.js';
import { presets } from '../../src/verify/adapters/command/presets.js';
import { runCli, writeFiles } from '../support/catalog.js';
import { createProject } from './support.js';

const readText = (...path) => readFileSync(join(...path), 'utf8');
const listCodeBlocks = (page) =>
  new MarkdownIt().parse(readText(packageRoot, 'docs', page), {}).filter(({ type }) => type === 'fence');

test('each step of "Document your linter" works, and prints what the guide shows', async () => {
  const cwd = createProject();
  const steps = listCodeBlocks('document-your-linter.md');

  let printed = '';
  for (const { info, content } of steps) {
    const [, file] = info.match(/title="(.+)"/) ?? [];
    if (file) writeFiles(cwd, { [file]: content });
    else if (info === 'text') expect(printed).toBe(content);
    else
      for (const line of content.trim().split('\n')) {
        const [program, ...args] = line.split(' ');
        const run = await runCli(args, { cwd });
        expect({ program, ...run }, line).toMatchObject({ program: 'rule-catalog', exitCode: 0 });
        printed = run.stdout;
      }
  }

  expect(readText(cwd, 'dist/rules/next/shop-no-float-price/index.html')).toContain('Write the price in cents.');
  expect(JSON.parse(readText(cwd, 'public/validation/catalogs/1.0.0/manifest.json')).ruleCount).toBe(1);
  expect(JSON.parse(readText(cwd, 'rule-catalog.baseline.json')).examples).toEqual([]);
});

test('"Validators" gives each preset’s command as it is', () => {
  const page = readText(packageRoot, 'docs/validators.md');
  const commands = Object.values(presets).flatMap(({ command }) => (command.length > 0 ? [command] : []));
  for (const command of commands) expect(page).toContain(`\`${command.join(' ')}\``);
});
