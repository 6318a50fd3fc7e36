import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getSarifDiagnostics } from '../../src/sarif/diagnostics.js';
import { parseSarif } from '../../src/sarif/log.js';
import { createSarifLog } from '../../src/sarif/writer.js';
import { ResultSchema } from '../../src/snapshot/result.js';
import { createSchemaValidator } from '../../src/support/schema/validator.js';
import { Lines } from '../../src/support/text/lines.js';
import { parseLinterOutput } from '../../src/verify/adapters/command/output.js';

const seeded = { seed: 2101, numRuns: 3000 };
const validateResult = createSchemaValidator(ResultSchema);
const file = { lines: new Lines('\ufeffé😀 = 1\r\nb\n'), matchesUri: () => true };

const createLocations = (region) => [
  { physicalLocation: { artifactLocation: { index: 0, uriBaseId: 'SRC' }, region } },
];
const validLog = {
  version: '2.1.0',
  runs: [
    {
      tool: {
        driver: {
          rules: [{ id: 'a', messageStrings: { m: { text: '{0}' } }, defaultConfiguration: { level: 'note' } }],
        },
        extensions: [{ rules: [{ id: 'b' }] }],
      },
      columnKind: 'unicodeCodePoints',
      originalUriBaseIds: { SRC: { uri: 'src/', uriBaseId: 'TOP' } },
      artifacts: [{ location: { uri: 'a.txt', uriBaseId: 'SRC' } }],
      invocations: [
        {
          executionSuccessful: true,
          toolExecutionNotifications: [
            { level: 'note', message: { text: 'Started.' }, locations: createLocations({}) },
          ],
          ruleConfigurationOverrides: [{ descriptor: { index: 0 }, configuration: { level: 'error' } }],
        },
      ],
      results: [
        {
          ruleIndex: 0,
          message: { id: 'm', arguments: ['x'] },
          locations: createLocations({ startLine: 1, startColumn: 2, endLine: 2, endColumn: 2 }),
          relatedLocations: createLocations({ charOffset: 1, charLength: 2 }),
        },
        {
          rule: { index: 0, toolComponent: { index: 0 } },
          locations: createLocations({ byteOffset: 3, byteLength: 6 }),
          suppressions: [{ status: 'rejected' }],
        },
      ],
    },
  ],
};

function listPaths(value) {
  if (typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, inner]) => [[key], ...listPaths(inner).map((path) => [key, ...path])]);
}

const oddValue = fc.oneof(
  fc.constantFrom(undefined, -1, 0, 99, 2 ** 53, -(2 ** 53), '', '__proto__', 'constructor', 'SRC', '%', [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);
const damagedLog = fc
  .array(fc.tuple(fc.constantFrom(...listPaths(validLog)), oddValue), { minLength: 1, maxLength: 3 })
  .map((edits) => {
    const log = structuredClone(validLog);
    for (const [path, value] of edits) {
      const holder = path.slice(0, -1).reduce((outer, key) => outer?.[key], log);
      if (holder && typeof holder === 'object') holder[path.at(-1)] = structuredClone(value);
    }
    return JSON.stringify(log);
  });

test('a damaged log is rejected with a message, or gives well-formed diagnostics', async () => {
  const seen = { refused: 0, read: 0 };
  await fc.assert(
    fc.property(damagedLog, (text) => {
      const report = parseLinterOutput(text, {});
      seen[typeof report === 'string' ? 'refused' : 'read']++;
      if (typeof report === 'string') return;
      const diagnostics = report.entries.flatMap((entry) => entry.createDiagnostic?.(file) ?? []);
      expect(validateResult({ diagnostics }).errors).toBeUndefined();
    }),
    seeded,
  );
  expect(Math.min(seen.refused, seen.read)).toBeGreaterThan(seeded.numRuns / 20);
});

test('no beginning of a log, and no other JSON, is taken for a report', async () => {
  const text = JSON.stringify(validLog);
  const beginning = fc.nat(text.length - 1).map((length) => text.slice(0, length));
  expect(parseLinterOutput(text, {}).entries).toHaveLength(2);
  await fc.assert(
    fc.property(fc.oneof(beginning, fc.json()), (output) => {
      expect(parseLinterOutput(output, {})).toMatch(/^printed /);
    }),
    seeded,
  );
});

test('what the writer writes, the reader reads', async () => {
  const ordinal = fc.integer({ min: 1 });
  const entry = fc.record({
    rule: fc.string({ minLength: 1 }),
    severity: fc.constantFrom('error', 'warning', 'info'),
    message: fc.string({ unit: 'grapheme' }),
    file: fc.string({ minLength: 1, unit: fc.constantFrom(...'a/ #%?:é😀') }),
    line: ordinal,
    column: ordinal,
  });
  await fc.assert(
    fc.property(fc.array(entry), (entries) => {
      const { value } = parseSarif(
        JSON.parse(JSON.stringify(createSarifLog({ name: 'lint', describeRule: () => undefined }, entries))),
      );
      const read = getSarifDiagnostics(value.runs[0]).map(({ rule, severity, message, uri, region }) => {
        expect(uri).toMatch(/^[\w%/]+$/);
        const location = { file: decodeURIComponent(uri), line: region.startLine, column: region.startColumn };
        return { rule, severity, message, ...location };
      });
      expect(read).toEqual(entries);
    }),
    { ...seeded, numRuns: 200 },
  );
});
