import { join } from 'node:path';
import { expect, test } from 'vitest';
import { baseFiles, createTempCatalog, createTempDirectory, runCli, writeFiles } from '../support/catalog.js';
import { startServer, waitUntil } from './support.js';

/** Reports the imported `suffix` in its message. */
const suffixValidator = baseFiles['validator.mjs'].replace('has capitals.', '$'.concat('{suffix}'));

test('dev reloads rules, fixtures, the validator and the config, and recovers from their errors', async () => {
  const externalDirectory = writeFiles(createTempDirectory(), { 'suffix.mjs': 'export const suffix = "is loud.";' });
  const config = `${baseFiles['rule-catalog.yaml']}site: { logo: logo.svg, customCss: [theme.css] }`;
  const root = createTempCatalog({
    'rule-catalog.yaml': config,
    'logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 7 7"/>',
    'theme.css': ':root { --own-theme: 1 }',
    'validator.mjs': `import { suffix } from '${externalDirectory}/suffix.mjs';\n${suffixValidator}`,
  });
  const { get, getLog } = await startServer('dev', '--root', root, '--base', '/lint');
  const getPage = () => get('/lint/rules/next/name.lowercase/');
  expect(await getPage()).toMatch(/^200 .*is loud\./s);
  const homePage = await get('/lint/');
  expect(homePage).toMatch(/^200 .*--own-theme.*href="\/lint\/rules\/"/s);
  expect(await get(/<img[^>]* src="(.*?)"/.exec(homePage)[1].replaceAll('&amp;', '&'), 'image/*')).toMatch(
    /^200 .*0 0 7 7/s,
  );
  const assetPaths = Array.from(homePage.matchAll(/<script type="module" src="(.*?)"/g), ([, path]) => path);
  expect(assetPaths.join()).toMatch(/layers\.css.*Search\.astro|Search\.astro.*layers\.css/);
  for (const path of assetPaths) expect(await get(path.replaceAll('&amp;', '&'), '*/*'), path).toMatch(/^200 /);
  expect(await get('/lint/rules/next/name.lowercase.md')).toMatch(/^200 # Write names/);

  writeFiles(externalDirectory, { 'suffix.mjs': 'export const suffix = "shouts.";' });
  await waitUntil(getPage).toContain('shouts.');

  writeFiles(root, { 'fixtures/capitals.json': '{ "name": "quiet" }' });
  await waitUntil(getPage).toMatch(/^500 .*example does not show what it claims/s);
  expect(getLog()).toContain('rules/name.yaml:5:5');

  writeFiles(root, {
    'fixtures/capitals.json': '{ "name": "Gadget" }',
    'rules/short.yaml': { id: 'name.short', title: 'Keep names short' },
  });
  await waitUntil(getPage).toMatch(/^200 .*Gadget/s);
  await waitUntil(() => get('/lint/rules/next/name.short/')).toMatch(/^200 .*Keep names short/s);

  writeFiles(root, { 'rule-catalog.yaml': 'title: [' });
  await waitUntil(getPage).toMatch(/^500 .*rule-catalog\.yaml:1/s);
  expect(getLog()).not.toContain('Restarting');
  writeFiles(root, { 'rule-catalog.yaml': config.replace('Package', 'Parcel') });
  await waitUntil(getPage).toMatch(/^200 .*\| Parcel rules<\/title>/s);
});

test('dev detects an edit made after it read a file and before it watched it', async () => {
  const directory = writeFiles(createTempDirectory(), { 'suffix.mjs': 'export const suffix = "is loud.";' });
  const suffixFile = join(directory, 'suffix.mjs');
  const root = createTempCatalog({
    'validator.mjs': `import { writeFileSync } from 'node:fs';
      import { suffix } from '${suffixFile}';
      if (suffix === 'is loud.') writeFileSync('${suffixFile}', 'export const suffix = "shouts.";');
      ${suffixValidator}`,
  });
  const { get } = await startServer('dev', '--root', root);
  await waitUntil(() => get('/rules/next/name.lowercase/')).toContain('shouts.');
});

test('preview serves a site under the base that it was built for', async () => {
  const root = createTempCatalog();
  expect((await runCli(['preview', '--root', root])).stderr).toContain('run rule-catalog build first');
  writeFiles(root, { 'dist/.rule-catalog-site': { base: '/lint/' }, 'dist/rules/a.b/index.html': 'A page' });
  const { get } = await startServer('preview', '--root', root);
  expect(await get('/lint/rules/a.b/')).toBe('200 A page');
});
