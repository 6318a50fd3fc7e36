import { join } from 'node:path';
import axe from 'axe-core';
import { expect, onTestFinished } from 'vitest';
import { scanSite } from '../../scripts/site-scanner.js';
import { createDemoCatalog } from '../render/rule-site.js';
import { runCli } from './support/catalog.js';
import { serveDirectory } from './support/static-host.js';
import { test } from './support/visit.js';

const markdown = `import Tabs from '@theme/Tabs';

> [!WARNING]
> Totals are cached[^1]. Press <kbd>Enter</kbd> :tada:

![The flow](flow.svg)

- [x] Done

<Tabs>
  <TabItem label="❌ Incorrect">
    \`\`\`text
        an indented line that is long enough to wrap on a phone, and has one BAD word
    \`\`\`
  </TabItem>
  <TabItem label="✅ Correct">
    \`\`\`text
    fine
    \`\`\`
  </TabItem>
</Tabs>

| Option | Accepted values | Meaning |
|---|---|---|
| \`allowInTrailingPosition\` | \`always-where-possible\`<br>\`never\` | Whether a total may come last |

[^1]: See [example 2](#example-2).
`;
const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 40"><rect width="120" height="40" fill="#f00"/>
<script>console.log('ran')</script></svg>`;

test('a page from MDX has working tabs and images, passes axe, and fits 375 px', async ({ browser }) => {
  const root = createDemoCatalog({
    markdown,
    file: 'docs/demo.mdx',
    record: {
      title: 'Disallow `total`',
      fixable: true,
      optionsSchema: [{ enum: ['a', 'b'], description: 'The mode.' }],
    },
    config: { markdownExamples: true },
    files: { 'docs/flow.svg': svg },
  });
  await runCli('build', '--root', root, '--base', '/lint/');
  expect(scanSite(join(root, 'dist'), '/lint/').faults).toEqual([]);
  const { url, close } = await serveDirectory(join(root, 'dist'), '/lint/');
  onTestFinished(close);
  const page = await browser.newPage({ viewport: { width: 375, height: 700 } });
  const messages = [];
  page.on('console', (message) => messages.push(message.text()));
  await page.goto(`${url}rules/next/demo/`);
  expect(await page.locator('h1 code').textContent()).toBe('total');

  const isSecondExampleVisible = () => page.locator('#example-2').isVisible();
  expect(await isSecondExampleVisible()).toBe(false);
  await page.getByRole('tab', { name: 'Incorrect' }).press('ArrowRight');
  expect(await isSecondExampleVisible()).toBe(true);
  await page.getByRole('tab', { name: 'Incorrect' }).click();
  expect(await isSecondExampleVisible()).toBe(false);

  const [firstRow, wrappedRow] = await page.locator('.l.reported').evaluate((line) => {
    const range = document.createRange();
    range.selectNodeContents(line);
    const rows = Map.groupBy(range.getClientRects(), ({ top }) => Math.round(top));
    return Array.from(rows.values(), ([{ left }]) => left);
  });
  expect(wrappedRow).toBeGreaterThan(firstRow + 30);
  const overflowingTables = page
    .locator('.rc table')
    .evaluateAll((tables) => tables.filter((table) => table.scrollWidth > 343).length);
  expect(await overflowingTables).toBe(0);

  const clippedWidth = await page.locator('.rc-example:has(samp)').evaluate((card) => {
    card.querySelector('samp').textContent = 'x'.repeat(100);
    return card.scrollWidth - card.clientWidth;
  });
  expect(clippedWidth).toBe(0);

  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id));
  expect(violations).toEqual([]);
  await page.getByRole('link', { name: 'example 2', exact: true }).click();
  await page.locator('#example-2').waitFor();

  const image = page.getByRole('img', { name: 'The flow' });
  const pixel = await image.evaluate(async (element) => {
    element.loading = 'eager';
    await element.decode();
    const context = new OffscreenCanvas(120, 40).getContext('2d');
    context.drawImage(element, 0, 0);
    return [element.naturalWidth, ...context.getImageData(110, 35, 1, 1).data];
  });
  expect(pixel).toEqual([120, 255, 0, 0, 255]);
  await page.goto(new URL(await image.getAttribute('src'), url).href);
  expect(messages).not.toContain('ran');
});
