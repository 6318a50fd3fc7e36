import { expect, test } from 'vitest';
import { convert, validate } from '../../src/mcpdesc/index.js';
import { toPointer } from '../../src/support/text/pointer.js';
import { createDescription, createTool, november } from './descriptions.js';

const bearer = { type: 'http', scheme: 'bearer' };
const info = { name: 'tickets', version: '1.0.0' };
const oldDocument = {
  mcpdesc: '0.7.0',
  info: { ...info, protocolVersion: november },
  transports: [{ type: 'stdio', command: 'tickets', security: [bearer] }],
  capabilities: { tools: {} },
  tools: [createTool('search'), { name: 'ping' }],
  prompts: [],
};
const getSteps = ({ diagnostics }) => diagnostics.flatMap(({ message }) => message.split('\n- ').slice(1));

test.each([
  ['validate', validate],
  ['convert', convert],
])('%s lists each edit that a 0.7.0 document needs', (_, run) => {
  expect(getSteps(run(oldDocument))).toEqual([
    'Set "mcpdesc" to "0.9.0".',
    'Move "info.protocolVersion" to a list at the root, as "protocolVersions": ["2025-11-25"].',
    'Wrap the "capabilities" object in a list.',
    expect.stringMatching(/^Move each scheme in "security" under a name in the root "securitySchemes"/),
    'Add an "inputSchema" to each Tool that has none: "ping".',
    'Remove each empty list: "prompts".',
  ]);
});

test('the listed edits make the document valid', () => {
  const upgraded = createDescription([november], {
    securitySchemes: { bearer },
    transports: [{ ...oldDocument.transports[0], security: [{ bearer: [] }] }],
    capabilities: [oldDocument.capabilities],
    tools: [createTool('search'), createTool('ping')],
  });
  expect(validate(upgraded).diagnostics).toEqual([]);
});

test('edits that do not apply are omitted, and other versions get no list', () => {
  expect(getSteps(validate({ mcpdesc: '0.7.0', $schema: 'old.json', info }))).toEqual([
    'Set "mcpdesc" to "0.9.0", and update or remove "$schema".',
    'List the MCP versions that the server supports in a root "protocolVersions".',
  ]);
  expect(getSteps(validate({ ...oldDocument, mcpdesc: '1.0.0' }))).toEqual([]);
});

test.each(['0.8.0', '0.9.0'])('after a bare version bump to %s, each old construct gets its own hint', (mcpdesc) => {
  const { diagnostics } = validate({ ...oldDocument, mcpdesc, security: [bearer] });
  const move = expect.stringContaining('as "protocolVersions": ["2025-11-25"]');
  const schemes = expect.stringContaining('in the root "securitySchemes"');
  expect(Object.fromEntries(diagnostics.map(({ path, message }) => [toPointer(path), message]))).toMatchObject({
    '': move,
    '/info/protocolVersion': move,
    '/capabilities': expect.stringContaining('Wrap'),
    '/security/0/type': schemes,
    '/security/0/scheme': schemes,
    '/transports/0/security/0/type': schemes,
  });
});

test('a malformed requirement in the current form keeps the generic message', () => {
  const { diagnostics } = validate(createDescription([november], { security: [{ bearer: 'read' }] }));
  expect(diagnostics).toMatchObject([{ message: expect.stringMatching(/^"bearer" must be a list/) }]);
});
