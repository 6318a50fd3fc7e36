import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkCatalog } from '../../src/commands/check.js';
import validateExample from '../../src/mcpdesc/catalog-validator.js';
import { failureRequirements } from '../../src/mcpdesc/operations/requirements.js';
import { packageRoot } from '../../src/support/package-root.js';
import { createValidatorContext } from '../../src/verify/adapters/validator-context.js';
import { createTempDirectory, writeFiles } from '../support/catalog.js';
import { formatProblems } from '../support/check-helpers.js';
import { createDescription, createReference, createTool, july, november } from './descriptions.js';

const search = createTool('search', { inputSchema: { type: 'object', 'x-form': 'wide' } });
const [older, newer] = [november, july].map((version) => createDescription([version], { tools: [search] }));
const both = createDescription([november, july], { tools: [search] });
const renamed = { ...newer, info: { name: 'other', version: '1' } };

const view = { operation: 'view', inputs: [both], protocolVersion: july };
const merge = { operation: 'merge', inputs: [older, newer] };
const projection = { document: both, protocolVersion: july, kind: 'tool', identifier: 'search' };
const run = (testCase, files) => validateExample({ path: 'cases/a.json', text: JSON.stringify(testCase), files });

test('a catalog that cites case files by path, pointer and outcome passes under strict', async () => {
  const cases = {
    view: { ...view, inputs: ['documents/both.json'], expected: newer },
    'view-failure': { ...view, inputs: [older], expectedFailure: 'req-view-projection' },
    merge: { ...merge, expected: both },
    'merge-failure': { ...merge, inputs: [older, renamed], expectedFailure: 'req-merge-equivalence' },
    list: { ...projection, document: '../other/both.json', identifier: undefined, expected: [search] },
    absent: { ...projection, kind: 'resourceTemplate', expectedError: 'projection-declaration-not-applicable' },
  };
  const citations = {
    'mcpdesc.view.projection': [
      ['view', '/expected', 'passes'],
      ['view-failure', '/protocolVersion', 'error'],
    ],
    'mcpdesc.view.merge': [
      ['merge', '', 'passes'],
      ...['', '/inputs', '/inputs/0/info', '/inputs/1/info', '/expectedFailure'].map((pointer) => [
        'merge-failure',
        pointer,
        'error',
      ]),
    ],
    'mcp.tool.schema-keywords.preserve': [
      ['view', '/expected/tools/0', 'passes'],
      ['merge', '/expected/tools/0', 'passes'],
    ],
    'mcpdesc.projection.native-schema': [['list', '/expected', 'passes']],
    'mcpdesc.projection.source-valid': [['list', '/document', 'passes']],
    'mcpdesc.projection.declaration-applicable': [['absent', '/identifier', 'error']],
  };
  const rules = Object.entries(citations).map(([id, fixtures]) => ({
    id,
    title: id,
    summary: 'A rule of an operation.',
    fixtures: fixtures.map(([name, pointer, outcome]) => ({ path: `cases/${name}.json`, pointer, outcome })),
  }));
  const root = writeFiles(createTempDirectory(), {
    'rule-catalog.yaml': 'title: Cases\nvalidator: { module: ./validator.mjs }\n',
    'validator.mjs': `export { default } from ${JSON.stringify(join(packageRoot, 'lib/mcpdesc/catalog-validator.js'))};`,
    'rules/operations.yaml': JSON.stringify({ rules }),
    'fixtures/cases/documents/both.json': both,
    'fixtures/other/both.json': both,
    ...Object.fromEntries(Object.entries(cases).map(([name, value]) => [`fixtures/cases/${name}.json`, value])),
  });
  const { problems, snapshot } = await checkCatalog({ root, strict: true });
  expect(formatProblems(problems)).toBe('');
  expect(snapshot.rules.flatMap(({ examples }) => examples.map(({ verdict }) => verdict))).toEqual(
    Array(13).fill('verified'),
  );
});

test('an expected document may differ in what the specification leaves to the implementation', () => {
  const expected = {
    ...createDescription([july, november], {
      tools: [createTool('search', { inputSchema: createReference('Query') })],
    }),
    components: { schemas: { Query: search.inputSchema } },
  };
  expect(run({ ...merge, expected }).results).toContainEqual({ rule: 'mcpdesc.view.merge', status: 'passed' });
});

test.each([
  [{ ...view, expected: createDescription([july], { tools: [createTool('search')] }) }, 'in "inputSchema"'],
  [{ ...view, expected: both }, 'Its "protocolVersions" is ["2026-07-28"]'],
  [{ ...merge, expected: newer }, 'Its "protocolVersions" is'],
  [{ ...projection, expected: createTool('search') }, 'differs from "expected"'],
  [{ ...merge, expectedFailure: 'req-merge-inputs' }, 'but the operation succeeded'],
  [{ ...projection, expectedError: 'projection-source-invalid' }, 'but the operation succeeded'],
  [
    { ...merge, inputs: [older, renamed], expectedFailure: 'req-merge-input' },
    'a merge fails only under req-merge-inputs,',
  ],
  [{ ...view, inputs: [older], expectedFailure: 'req-merge-inputs' }, 'a view fails only under req-view-projection.'],
  [{ ...view, inputs: [older], expectedFailure: null }, 'a view fails only under'],
  [{ ...view, inputs: [older], expectedError: null }, '"expectedError" is null'],
  [{ ...projection, identifier: 'a', expectedFailure: 'req-view-projection' }, 'in "expectedError"'],
  [{ ...view, inputs: [older], expectedFailure: 'req-view-projection', expected: newer }, 'exactly one of'],
  [{ ...merge, inputs: [older, renamed], expected: both }, 'expects a value, but the operation failed: "info" differs'],
  [
    { ...projection, identifier: 'a', expectedError: 'projection-source-invalid' },
    'failed with "projection-declaration',
  ],
  [merge, 'exactly one of "expected"'],
  [{ ...merge, inputs: [] }, 'non-empty list'],
  [{ ...view, operation: 'veiw', expected: newer }, '"operation" must be merge, view, project or projection'],
  [{ ...merge, operation: 'view' }, 'needs one input and a "protocolVersion"'],
  [{ ...projection, kind: 'tol' }, '"kind" must be'],
  [{ ...projection, document: 'server.json' }, 'Add a companion file'],
])('a wrong or malformed case throws (%#)', (testCase, message) => {
  expect(() => run(testCase)).toThrow(message);
});

const securitySchemes = { key: { type: 'openIdConnect', openIdConnectUrl: 'https://example.com/openid' } };
const withTool = (members) => ({ tools: [createTool('search', members)] });
const unscoped = ['merge-inputs', 'merge-algorithm', 'merge-equivalence'];
const scoped = ['merge-inputs', 'merge-equivalence'];

test.each([
  [{}, { info: {} }, ['merge-inputs']],
  [{}, { instructions: 'Search first.' }, unscoped],
  [{ security: [] }, {}, [...unscoped, 'merge-security']],
  [{ securitySchemes, security: [{ key: ['a'] }] }, { securitySchemes, security: [{ key: ['b'] }] }, unscoped],
  [{ tags: [{ name: 'a' }] }, {}, [...unscoped, 'tags-merge']],
  [{ 'x-tier': 1 }, { 'x-tier': 2 }, [...unscoped, 'extension-merge']],
  [{}, { info: { ...newer.info, 'x-tier': 2 } }, [...unscoped, 'extension-merge']],
  [
    { components: { 'x-a': 1 } },
    { components: { 'x-a': 2 } },
    [...unscoped, 'extension-merge', 'component-merge-extensions'],
  ],
  [withTool({}), withTool({ tags: ['a'] }), scoped],
  [withTool({}), { tools: [search] }, scoped],
  [withTool({ security: [] }), withTool({ security: [{}] }), [...scoped, 'merge-security']],
  [withTool({}), withTool({ 'x-tier': 1 }), [...scoped, 'extension-merge']],
  [
    { protocolVersions: [november] },
    { transports: [{ type: 'stdio', command: 'a' }] },
    ['merge-inputs', 'merge-collections'],
  ],
])('merging %j with %j satisfies only its own anchors', (one, other, expectedAnchors) => {
  const inputs = [one, other].map((members) => createDescription([july], members));
  for (const anchor of failureRequirements.merge) {
    const runCase = () => run({ ...merge, inputs, expectedFailure: anchor });
    if (expectedAnchors.includes(anchor.slice('req-'.length))) expect(runCase().diagnostics).not.toEqual([]);
    else expect(runCase, anchor).toThrow('but the operation failed under req-merge-inputs');
  }
});

test.each([
  ['view', 'projection'],
  ['merge', 'merge'],
])('the anchors of a %s are cited by its rule', (operation, name) => {
  const { specification } = parse(readFileSync(join(packageRoot, `rules/mcpdesc/mcpdesc.view.${name}.yaml`), 'utf8'));
  const anchors = specification.flatMap(({ locations }) => locations.map((location) => location.split('#')[1]));
  expect(anchors).toEqual(expect.arrayContaining(failureRequirements[operation]));
});

test('a view may be called a projection, and an anchor may be given with its file', () => {
  const expectedFailure = 'sections/04-versioning.md#req-view-projection';
  expect(run({ ...view, operation: 'project', inputs: [older], expectedFailure }).diagnostics).toMatchObject([
    { rule: 'mcpdesc.view.projection' },
  ]);
});

test('a companion supplies a referenced document, and an invalid one is reported at the reference', () => {
  const testCase = { ...projection, document: 'server.yaml', expectedError: 'projection-source-invalid' };
  expect(run(testCase, { 'server.yaml': 'mcpdesc: 0.9.0' }).diagnostics).toMatchObject([
    {
      rule: 'mcpdesc.projection.source-valid',
      path: ['document'],
      message: expect.stringContaining('"info" is missing'),
    },
  ]);
});

test('readFile is confined to the root, through symbolic links too', () => {
  const parent = writeFiles(createTempDirectory(), { 'root/a.json': '1', 'root-sibling/b.json': '2' });
  symlinkSync(join(parent, 'root-sibling'), join(parent, 'root/link'));
  const { readFile } = createValidatorContext(join(parent, 'root'));
  expect(readFile('fixtures/../a.json')).toBe('1');
  expect(() => readFile('c.json')).toThrow('c.json does not exist.');
  for (const path of ['../root-sibling/b.json', 'link/b.json']) expect(() => readFile(path)).toThrow('is outside');
});
