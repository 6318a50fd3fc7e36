import { describe, expect, test } from 'vitest';
import { getSarifDiagnostics, getSarifNotifications } from '../../src/sarif/diagnostics.js';

const driver = { rules: [{ id: 'plain' }, { id: 'severe', defaultConfiguration: { level: 'error' } }] };
const read = (result, run) => getSarifDiagnostics({ tool: { driver }, results: [result], ...run });
const at = (artifactLocation, region) => ({ physicalLocation: { artifactLocation, region } });

describe('a result', () => {
  const invocations = [
    { ruleConfigurationOverrides: [{ descriptor: { index: 1 }, configuration: { level: 'note' } }] },
  ];

  test.each([
    ['its own level', { ruleId: 'severe', level: 'warning' }, { invocations }, 'warning'],
    ['the invocation’s override', { ruleId: 'severe' }, { invocations }, 'info'],
    ['its rule’s default', { ruleId: 'severe' }, {}, 'error'],
    ['a warning, where nothing says', { ruleId: 'plain' }, {}, 'warning'],
    ['no level, where it is no failure', { ruleId: 'severe', kind: 'review' }, {}, 'info'],
  ])('takes %s', (_, result, run, severity) => {
    expect(read(result, run)).toMatchObject([{ severity }]);
  });

  test.each([
    [{ ruleIndex: 1 }, 'severe'],
    [{ rule: { id: 'other' } }, 'other'],
    [{ rule: { index: 0, toolComponent: { index: 0 } } }, 'plugin/rule'],
    [{ ruleIndex: 7 }, undefined],
    [{ rule: { index: 0, toolComponent: { index: 5 } } }, undefined],
    [{ rule: { index: 0, toolComponent: { guid: 'g' } } }, 'plugin/rule'],
  ])('%j is of the rule %s', (result, rule) => {
    const tool = { driver, extensions: [{ guid: 'g', rules: [{ id: 'plugin/rule' }] }] };
    expect(read(result, { tool })[0].rule).toBe(rule);
  });

  test.each([{ kind: 'pass' }, { kind: 'notApplicable' }, { baselineState: 'absent' }])(
    '%j is no diagnostic',
    (result) => {
      expect(read({ ruleId: 'severe', ...result })).toEqual([]);
    },
  );

  test.each([
    [null, false],
    [[], false],
    [[{ status: 'rejected' }], false],
    [[{ kind: 'inSource' }], true],
    [[{ status: 'accepted' }], true],
    [[{ status: 'underReview' }], false],
    [[{ status: 'accepted' }, { status: 'underReview' }], false],
  ])('with the suppressions %j is suppressed: %s', (suppressions, suppressed) => {
    expect(read({ suppressions })).toMatchObject([{ suppressed }]);
  });

  test('has its message filled in', () => {
    const tool = { driver: { rules: [{ id: 'a', messageStrings: { twice: { text: '{0} is in {{{1}}} {2}.' } } }] } };
    expect(read({ ruleId: 'a', message: { id: 'twice', arguments: ['x', '$&'] } }, { tool })[0].message).toBe(
      'x is in {$&} {2}.',
    );
    expect(read({ message: { text: 'Write {{name}}.' } })[0].message).toBe('Write {{name}}.');
  });

  test('finds its file by index and through bases, even circular ones', () => {
    const run = {
      artifacts: [{ location: { uri: 'a.js', uriBaseId: 'SRC' } }],
      originalUriBaseIds: {
        SRC: { uri: 'src/', uriBaseId: 'TOP' },
        TOP: { uri: 'file:///project/' },
        LOOP: { uri: 'x/', uriBaseId: 'LOOP' },
      },
    };
    const result = {
      locations: [at({ index: 0 }, { startLine: 2 }), at({ uri: 'b.js', uriBaseId: 'OPEN' })],
      relatedLocations: [at({ uri: 'c.js', uriBaseId: 'LOOP' })],
    };
    expect(read(result, run)).toMatchObject([
      { uri: 'file:///project/src/a.js', region: { startLine: 2 }, related: [{ uri: 'b.js' }, { uri: 'x/c.js' }] },
    ]);
  });
});

test('a notification is reported for each file that it names, unless it is a note', () => {
  const toolConfigurationNotifications = [
    { message: { text: 'Ignored.' }, locations: [at({ uri: 'a.js' }), at({ uri: 'b.js' })] },
    { level: 'note', message: { text: 'Started.' } },
  ];
  expect(
    getSarifNotifications({
      results: [],
      invocations: [{ executionSuccessful: false, toolConfigurationNotifications }],
    }),
  ).toEqual([
    { message: 'Ignored.', uri: 'a.js' },
    { message: 'Ignored.', uri: 'b.js' },
    { message: 'Its log has `executionSuccessful: false`.' },
  ]);
});

test('descriptors are found by index or guid, in the component that the result names', () => {
  const rules = [{ id: 'a' }, { id: 'a', guid: 'second', defaultConfiguration: { level: 'error' } }];
  const extensions = [{ rules: [{ id: 'a', defaultConfiguration: { level: 'note' } }] }];
  const results = [
    { ruleId: 'a' },
    { ruleId: 'a/sub', ruleIndex: 1 },
    { rule: { guid: 'second' } },
    { ruleId: 'a', rule: { index: 0, toolComponent: { index: 0 } } },
  ];
  const diagnostics = getSarifDiagnostics({ tool: { driver: { rules }, extensions }, results });
  expect(diagnostics.map(({ rule, severity }) => `${rule} ${severity}`)).toEqual([
    'a warning',
    'a error',
    'a error',
    'a info',
  ]);
});

test('an override applies only to the results of its invocation', () => {
  const invocations = [
    {},
    { ruleConfigurationOverrides: [{ descriptor: { id: 'plain' }, configuration: { level: 'error' } }] },
  ];
  const results = [0, 1].map((invocationIndex) => ({ ruleId: 'plain', provenance: { invocationIndex } }));
  const diagnostics = getSarifDiagnostics({ tool: { driver }, invocations, results });
  expect(diagnostics.map(({ severity }) => severity)).toEqual(['warning', 'error']);
});

test('a message is looked up in globalMessageStrings', () => {
  const tool = { driver: { ...driver, globalMessageStrings: { shared: { text: 'Found {0}.' } } } };
  expect(read({ ruleId: 'plain', message: { id: 'shared', arguments: ['x'] } }, { tool })[0].message).toBe('Found x.');
});

test('a notification without a level takes that of its override, or else of its descriptor', () => {
  const notifications = ['progress', 'skipped'].map((id) => ({
    id,
    defaultConfiguration: { level: 'note' },
    messageStrings: { default: { text: `It is ${id}.` } },
  }));
  const invocation = {
    notificationConfigurationOverrides: [{ descriptor: { index: 1 }, configuration: { level: 'warning' } }],
    toolExecutionNotifications: notifications.map(({ id }) => ({ descriptor: { id }, message: { id: 'default' } })),
  };
  expect(
    getSarifNotifications({ tool: { driver: { notifications } }, invocations: [invocation], results: [] }),
  ).toEqual([{ message: 'It is skipped.' }]);
});
