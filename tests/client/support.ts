import { join } from 'node:path';
import { computeDigest, createPublishedCatalog, serveDirectory } from '../publish/support.js';
import { createTempDirectory, writeFiles } from '../support/catalog.js';

export const getPublishedUrlPath = (path) => `validation/catalogs/${path}`;

/** The base catalog, published and served below a base path. */
export async function serveCatalog(names, overrides) {
  const root = await createPublishedCatalog(names, overrides);
  return { root, ...(await serveDirectory(join(root, 'public'), '/lint/')) };
}

export const mcpdescRecords = [
  {
    id: 'mcp.greeting.text-present',
    owner: 'mcp',
    title: 'Give a greeting its text',
    summary: 'A greeting has a `text` member.',
    description: 'A client has nothing to show without it.',
    surface: 'Greeting',
    kind: 'structural',
    enforcement: 'internal',
    status: 'internal',
    requirement: 'must',
    applicability: { protocolVersions: { '2025-06-18': 'not-applicable', '2025-11-25': 'applies' } },
    specification: [{ reference: 'Section 2', locations: ['sections/02-greetings.md#req-greeting-text'] }],
    fixtures: [{ path: 'expected-invalid/silent.json', pointer: '/greetings/0', outcome: 'error' }],
    gaps: [{ behavior: 'Blank text passes.', resolution: 'planned', revisions: ['2025-11-25'] }],
  },
];

/**
 * Serves sample rules in mcpdesc.org's format: absolute URLs, schemas outside the snapshot directory, no format
 * version, no details, and no digests in the index.
 */
export async function serveMcpdescCatalog(snapshots = { '0.9.0': 'stable' }, rules = mcpdescRecords) {
  const directory = createTempDirectory();
  const server = await serveDirectory(directory);
  const put = (path, value) => {
    const text = JSON.stringify(value);
    writeFiles(directory, { [path]: text });
    return { url: server.site + path, sha256: computeDigest(text) };
  };
  const ruleSchema = put('schema/validation-rule/1.3.0.json', { type: 'object' });
  const catalogs = Object.entries(snapshots).map(([snapshot, status]) => {
    const names = { mcpdescVersion: snapshot.split(/[-+]/)[0], snapshot, status };
    const manifest = put(getPublishedUrlPath(`${snapshot}/manifest.json`), {
      $schema: `${ruleSchema.url}#/$defs/catalog-manifest`,
      ruleFormatVersion: '1.3.0',
      ...names,
      source: {
        repository: 'https://example.com/spec',
        tag: `v${snapshot}`,
        commit: 'a'.repeat(40),
        specificationPath: 'spec/draft',
      },
      catalog: put(getPublishedUrlPath(`${snapshot}/rules.json`), { rules }),
      ruleSchema,
      specificationBaseUrl: `https://example.com/spec/v${snapshot}/`,
      ruleCount: rules.length,
    });
    return { ...names, manifest: manifest.url };
  });
  const index = {
    $schema: `${ruleSchema.url}#/$defs/catalog-index`,
    catalogs,
    currentStable: catalogs.find(({ status }) => status === 'stable')?.manifest ?? null,
    currentDraft: null,
  };
  put(getPublishedUrlPath('index.json'), index);
  return { ...server, directory, put };
}
