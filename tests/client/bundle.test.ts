import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/support/package-root.js';
import { serveCatalog } from './support.js';

test('the client bundles for a browser, and pins with only web platform globals', async () => {
  const { outputFiles } = await build({
    entryPoints: [join(packageRoot, 'src/client/index.ts')],
    bundle: true,
    platform: 'browser',
    globalName: 'client',
    write: false,
  });
  const web = { AbortSignal, Response, TextDecoder, TextEncoder, TransformStream, URL, crypto, fetch, structuredClone };
  const client = runInNewContext(`${outputFiles[0].text}; client`, web);

  const { site } = await serveCatalog(['1.0.0']);
  const { catalog } = await client.pin(site, '^1');
  expect(client.ruleUrl(catalog, 'name.lowercase')).toBe(`${site}rules/1.0.0/name.lowercase/`);
});
