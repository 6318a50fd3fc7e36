/** Times keystrokes in the rule index, from the key to the paint that answers it. Takes a number of rules. */
import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { packageRoot } from '../../src/support/package-root.js';
import { formatCount } from '../../src/support/text/format.js';
import { launchChromium } from '../../tests/browser/support/chromium.js';
import { serveDirectory } from '../../tests/browser/support/static-host.js';
import { generateCatalog } from './generate.js';

const size = Number(process.argv[2] ?? 3000);
const limit = 100;
/** Each is typed and then erased, so the keystrokes that bring every rule back are timed too. */
const queries = ['style.token', 'give each cache', 'q', 'a.json:3:1 error core.nothing'];

const root = await mkdtemp(join(tmpdir(), 'rule-catalog-keystroke-'));
generateCatalog(root, size);
execFileSync(process.execPath, [join(packageRoot, 'lib/cli/main.js'), 'build', '--root', root]);
const site = await serveDirectory(join(root, 'dist'), '/');
const browser = await launchChromium();

console.log(`Keystroke to paint at ${formatCount(size, 'rule')}, in milliseconds. The limit is ${limit}.`);
const rows = [];
for (const view of ['list', 'matrix']) {
  const page = await browser.newPage();
  await page.goto(`${site.url}rules/?view=${view}`, { waitUntil: 'networkidle' });
  const formatRatio = (await timeKeystrokes(page)).sort((a, b) => a - b);
  const at = (share: number): number =>
    Math.round(formatRatio[Math.floor((formatRatio.length - 1) * share)] ?? Number.NaN);
  rows.push({ view, keystrokes: formatRatio.length, median: at(0.5), '95th percentile': at(0.95), slowest: at(1) });
  await page.close();
}
console.table(rows);
process.exitCode = rows.every(({ slowest }) => slowest <= limit) ? 0 : 1;

await browser.close();
site.close();
await rm(root, { recursive: true });

async function timeKeystrokes(page: Page): Promise<number[]> {
  await page.getByRole('searchbox').focus();
  // The focus loads and indexes the search text.
  await page.locator('rule-index:not([aria-busy])').waitFor();
  const formatRatio: number[] = [];
  for (const key of queries.flatMap((query) => [...query, ...[...query].fill('Backspace')])) {
    const timing = await page.evaluateHandle(() => ({
      elapsed: new Promise<number>((resolve) => {
        // A task queued from an animation frame runs once that frame is painted.
        addEventListener(
          'keydown',
          ({ timeStamp }) =>
            addEventListener(
              'input',
              () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))),
              { once: true },
            ),
          { once: true },
        );
      }),
    }));
    await page.keyboard.press(key);
    formatRatio.push(await timing.evaluate(({ elapsed }) => elapsed));
  }
  return formatRatio;
}
