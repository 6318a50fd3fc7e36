import { expect, test, vi } from 'vitest';
import { PageDataStore } from '../../src/standalone/page-data-store.js';
import { createBuildIntegration } from '../../src/starlight/build-integration.js';
import { createTempCatalog, createTempDirectory } from '../support/catalog.js';

test('a plugin build logs repeated warnings as one group', async () => {
  const description = ['a', 'b', 'c', 'd'].map((name) => `[Link](${name}-missing.md)`).join(' ');
  const path = createTempCatalog({ 'rules/name.yaml': { id: 'name.lowercase', title: 'A', description } });
  const catalog = { index: 0, prefix: '', components: {}, root: { path }, host: { isStandalone: true } };
  const logger = { warn: vi.fn(), info: vi.fn() };
  const { hooks } = createBuildIntegration([catalog], {}, new PageDataStore(createTempDirectory()));
  await hooks['astro:config:done']({ config: { base: '/', integrations: [] }, logger });
  expect(logger.warn.mock.calls).toEqual([[expect.stringContaining('warning: broken link (4)')]]);
});
