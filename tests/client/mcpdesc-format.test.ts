import { expect, test } from 'vitest';
import { formatExplanation } from '../../src/cli/reporters/explanation.js';
import { checkLock, diffSnapshots, openManifest, pin, ruleUrl, specificationUrl } from '../../src/client/index.js';
import { lookUpRule } from '../../src/commands/explain.js';
import { pinToDirectory } from '../../src/store/pinned-copy.js';
import { createTempDirectory } from '../support/catalog.js';
import { getPublishedUrlPath, mcpdescRecords, serveMcpdescCatalog } from './support.js';

const [record] = mcpdescRecords;

test('a catalog in mcpdesc.org’s format is pinned, and linked to that site’s pages', async () => {
  const { site, index } = await serveMcpdescCatalog({ '0.9.0': 'stable', '0.10.0-draft.1': 'draft' });
  const { lock, catalog } = await pin(index);
  expect(catalog).toMatchObject({ name: '0.9.0', snapshot: undefined, rules: [{ record }] });
  expect(ruleUrl(catalog, record.id)).toBe(`${site}docs/rules/0.9.0/mcp/greeting-text-present/`);
  expect(specificationUrl(catalog, record.specification[0].locations[0])).toBe(
    'https://example.com/spec/v0.9.0/sections/02-greetings.md#req-greeting-text',
  );
  expect((await checkLock(lock)).newer).toBeUndefined();
  expect(diffSnapshots(catalog, (await pin(index, '^0.10.0-0')).catalog).changes).toEqual([]);
});

test('its index has no digests, so the lock detects a later change', async () => {
  const { index, put } = await serveMcpdescCatalog();
  const { lock, catalog } = await pin(index);
  put(getPublishedUrlPath('0.9.0/manifest.json'), { ...catalog.manifest, ruleCount: 2 });
  await expect(checkLock(lock)).rejects.toThrow('digest mismatch');
  await expect(openManifest({ url: lock.manifest.url })).rejects.toThrow('manifest does not fit its catalog');
});

test('explain prints what such a record has, offline', async () => {
  const { site, index, close } = await serveMcpdescCatalog();
  const directory = createTempDirectory();
  await pinToDirectory(directory, index, undefined, {});
  await close();
  expect(
    formatExplanation(await lookUpRule(directory, record.id)),
  ).toBe(`mcp.greeting.text-present: Give a greeting its text
Severity: error
Snapshot: 0.9.0
${site}docs/rules/0.9.0/mcp/greeting-text-present/

A client has nothing to show without it.

Examples
  This catalog names these examples, but does not contain their text.

  Error: expected-invalid/silent.json at /greetings/0

protocolVersions applicability
  does not apply (2025-06-18); applies (2025-11-25)
  Declared: stated by the rule’s author, and not shown by an example.

Requirement
  A greeting has a \`text\` member.

Details
  Owner: mcp
  Checks: Greeting
  Category: structural
  Requirement level: must
  Status: Checked by the validator
  Enforced by: The validator’s own code

Known gaps
  Behavior: Blank text passes.
  Resolution: A change is planned

Required by
  Section 2
    https://example.com/spec/v0.9.0/sections/02-greetings.md#req-greeting-text`);
});
