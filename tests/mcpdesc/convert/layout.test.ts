import { describe, expect, test } from 'vitest';
import { convertText } from '../../../src/mcpdesc/index.js';

const fixes = { remove: [{ fix: 'remove-property' }], move: [{ fix: 'move-to-experimental' }] };

describe('YAML', () => {
  const yaml = (edition, tool) => `# Kept by the desktop team.
mcpdesc:   '${edition}' # the format
$schema: https://mcpdesc.org/schema/mcp-description/${edition}.json
info: {name: screenshots, version: "1.0"}
x-sizes: [1.0, 1e3, 12345678901234567890]

protocolVersions:
- 2025-11-25
tools:
-   name: paste
    inputSchema: { type: object }${tool}
`;

  test.each([
    [
      'a line goes, and comments stay',
      'remove',
      `
    annotations:
        # Read by the gateway.
        tier: gold # since March
        notes: |
            # not a comment
            text
        readOnlyHint: true`,
      `
    annotations:
        # Read by the gateway.
        # since March
        readOnlyHint: true`,
    ],
    [
      'an emptied block stays an object',
      'remove',
      '\n    annotations: # hints\n      a: 1\n      b: [2]',
      '\n    annotations: {} # hints',
    ],
    ['emptied requirements go', 'remove', '\n    clientRequirements:\n      clipboard: {}', ''],
    [
      'braces keep their spacing',
      'remove',
      '\n    annotations: { a: 1, title: T, b: 2 }',
      '\n    annotations: { title: T }',
    ],
    [
      'comments in braces stay',
      'remove',
      '\n    annotations: {\n      title: T, # one, two\n      a: 1\n      }',
      '\n    annotations: {\n      title: T # one, two\n      \n      }',
    ],
    [
      'an anchor and a tag go with their key',
      'remove',
      '\n    annotations:\n      title: T\n      &a !!str a: 1',
      '\n    annotations:\n      title: T',
    ],
    [
      'a moved member takes its comments and its spellings along',
      'move',
      `
    clientRequirements:
        # Only the desktop app has it.
        clipboard:
            scale: 2.50 # retina
        roots: {}`,
      `
    clientRequirements:
        roots: {}
        experimental:
            # Only the desktop app has it.
            clipboard:
                scale: 2.50 # retina`,
    ],
    [
      'a member joins a block',
      'move',
      '\n    clientRequirements:\n      experimental:\n         a: {} # first\n      b: {}',
      '\n    clientRequirements:\n      experimental:\n         a: {} # first\n         b: {}',
    ],
    [
      'a member joins braces',
      'move',
      '\n    clientRequirements:\n      experimental: { a: {} }\n      b: { n: 1.0 }',
      '\n    clientRequirements:\n      experimental: { a: {}, b: { n: 1.0 } }',
    ],
    [
      'braces open for a block',
      'move',
      '\n    clientRequirements:\n      experimental: { a: {} } # ours\n      b:\n        n: 1.0',
      '\n    clientRequirements:\n      experimental: # ours\n        a: {}\n        b:\n          n: 1.0',
    ],
    [
      'a move within one line',
      'move',
      '\n    clientRequirements: { a: {}, roots: {}, b: {} }',
      '\n    clientRequirements: { roots: {}, experimental: { a: {}, b: {} } }',
    ],
  ])('%s', (_, fix, before, after) => {
    for (const saved of [
      (text) => text,
      (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
      (text) => text.trimEnd(),
    ]) {
      expect(convertText(saved(yaml('0.8.0', before)), { fixes: fixes[fix] }).text).toBe(saved(yaml('0.9.0', after)));
    }
  });

  test('removing the first member of a list item moves the next one up', () => {
    const head = (edition) =>
      `mcpdesc: ${edition}\ninfo: { name: a, version: '1' }\nprotocolVersions: [2025-11-25]\nprompts:\n`;
    const source = `${head('0.8.0')}  - clientRequirements:\n      a: {}\n    name: triage\n`;
    expect(convertText(source, { fixes: fixes.remove }).text).toBe(`${head('0.9.0')}  - name: triage\n`);
  });
});

describe.each([[2], [4], ['\t'], [0]])('JSON indented by %j', (indent) => {
  const json = (mcpdesc, members) => {
    const tools = [{ name: 'paste', ...members, inputSchema: { type: 'object' } }];
    const document = { info: { name: 'a', version: '1' }, mcpdesc, protocolVersions: ['2025-11-25'], tools, 'x-n': 7 };
    return JSON.stringify(document, undefined, indent)
      .replaceAll(/(?<=: ?)7/g, '7.00')
      .replace('"a"', '"\\u0061"');
  };
  const b = { scale: 7 };

  test.each([
    ['remove', { annotations: { a: 1, title: 'T', b, c: 2 } }, { annotations: { title: 'T' } }],
    ['remove', { annotations: { a: 1, b } }, { annotations: {} }],
    ['remove', { clientRequirements: { b } }, {}],
    ['move', { clientRequirements: { a: {}, b } }, { clientRequirements: { experimental: { a: {}, b } } }],
    [
      'move',
      { clientRequirements: { experimental: { a: {} }, b } },
      { clientRequirements: { experimental: { a: {}, b } } },
    ],
  ])('%s in %j', (fix, before, after) => {
    expect(convertText(json('0.8.0', before), { fixes: fixes[fix] }).text).toBe(json('0.9.0', after));
  });
});

test('text that does not decode is an invalid source', () => {
  expect(convertText('mcpdesc: 0.8.0\nmcpdesc: 0.8.0\n')).toMatchObject({
    status: 'invalid-source',
    diagnostics: [{ path: [], causes: [{ rule: 'mcpdesc.serialization.conforming', line: 2 }] }],
  });
});
