import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { baseFiles, createTempCatalog, createTempDirectory, runCli } from '../support/catalog.js';

test('diff and publish run an unchanged example no more often than check', async () => {
  const log = join(createTempDirectory(), 'calls');
  const root = createTempCatalog({
    'inner.mjs': baseFiles['validator.mjs'],
    'validator.mjs': `import { appendFileSync } from 'node:fs';
      import validate from './inner.mjs';
      export default (example) => (appendFileSync(${JSON.stringify(log)}, '.'), validate(example));`,
  });
  const countCalls = async (...args) => {
    writeFileSync(log, '');
    expect(await runCli([...args, '--root', root])).toMatchObject({ exitCode: 0 });
    return readFileSync(log).length;
  };
  const checkCount = await countCalls('publish', '1.0.0');
  expect(checkCount).toBeGreaterThan(0);
  expect([await countCalls('diff', '1.0.0', 'next'), await countCalls('publish', '1.0.1')]).toEqual([
    checkCount,
    checkCount,
  ]);
});
