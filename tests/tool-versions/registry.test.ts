import { describe, expect, test } from 'vitest';
import {
  isConstraint,
  isVersion,
  listTools,
  registryFromList,
  satisfies,
  ToolRegistry,
} from '../../src/tool-versions/index.js';

const createRegistry = (...versions) => new ToolRegistry(versions.map((version) => ({ name: 'a', version })));
const matchError = (code, more = {}) => expect.objectContaining({ name: 'ToolVersionError', code, ...more });

describe('grammar', () => {
  test.each(['0.0.0', '1.2.3-0a.x-y', '1.2.3+001', '1.2.3-rc.1+b.2'])('%s is a version', (text) => {
    expect(isVersion(text)).toBe(true);
  });

  test.each(['v1.2.3', '=1.2.3', ' 1.2.3', '1.2.3\n', '1.2', '01.2.3', '1.2.3-01', '1.2.3+', '', 1, null])(
    '%j is not a version',
    (version) => {
      expect(() => createRegistry(version)).toThrow(matchError('INVALID_TOOL_VERSION'));
    },
  );

  test.each(['*', ' ^1.2.3 ', '>= 1.2.3  < 2.0.0', '~1.2.3-rc.1', '1.2.3+b'])('%j is a constraint', (text) => {
    expect(isConstraint(text)).toBe(true);
  });

  test.each([
    ...['', ' ', '1.2', '1.x', '^1', '1.0.0 || 2.0.0', '1.0.0 - 2.0.0', '^v1.2.3', '=1.2.3', '~>1.2.3', '* 1.0.0'],
    ...['> = 1.2.3', '>=1.0.0, <2.0.0', '^9007199254740991.0.0', '>=1.0.0 '.repeat(40)],
  ])('%j is not a constraint', (text) => {
    expect(isConstraint(text)).toBe(false);
    expect(() => satisfies('1.2.3', text)).toThrow(matchError('INVALID_TOOL_REQUIREMENTS'));
  });
});

describe('selection', () => {
  test.each([
    [['1.9.0', '1.10.0', '2.0.0'], '^1.0.0', '1.10.0'],
    [['0.2.9', '0.3.0'], '^0.2.3', '0.2.9'],
    [['1.0.0', '2.0.0-rc.1'], '>=1.0.0 <=2.0.0-rc.1', '1.0.0'],
    [['1.0.0', '2.0.0-rc.2', '2.0.0-rc.10', '2.1.0-rc.1'], '^2.0.0-rc.1', '2.0.0-rc.10'],
    [['1.0.0+b', '1.0.0+a'], '1.0.0', '1.0.0+b'],
    [['1.0.0+b', '1.0.0+a'], '1.0.0+a', '1.0.0+a'],
    [[undefined, '1.0.0'], '*', '1.0.0'],
    [[undefined, '1.0.0-rc.1'], '*', undefined],
  ])('of %j, %s runs %s', (versions, constraint, version) => {
    const { tool } = createRegistry(...versions).resolve({ name: 'a', tool_requirements: { a: constraint } });
    expect(tool).toEqual({ name: 'a', version });
  });

  test('an unversioned tool satisfies only the wildcard', () => {
    expect([satisfies(undefined, '*'), satisfies(undefined, '>=0.0.0')]).toEqual([true, false]);
  });

  test.each([undefined, null, {}])('requirements of %j mean the latest stable version', (tool_requirements) => {
    const registry = createRegistry('2.0.0', '3.0.0-rc.1', '1.0.0');
    expect(registry.resolve({ name: 'a', tool_requirements }).tool.version).toBe('2.0.0');
  });

  test('an exact constraint in either location selects its own build', () => {
    const call = { name: 'a', tool_requirements: { a: '^1.0.0' }, _meta: { tool_requirements: { a: '1.0.0+a' } } };
    expect(createRegistry('1.0.0+a', '1.0.0+b').resolve(call).tool.version).toBe('1.0.0+a');
  });
});

describe('errors', () => {
  test('list every unsatisfied requirement with its cause', () => {
    const registry = new ToolRegistry([
      { name: 'a', version: '1.0.0-rc.1' },
      { name: 'b', version: '2.0.0' },
      { name: 'b', version: '1.3.2' },
      { name: 'c' },
    ]);
    const tool_requirements = { b: '~1.4.1', c: '^1.0.0', constructor: '*' };
    expect(() => registry.resolve({ name: 'a', tool_requirements })).toThrow(
      matchError('UNSATISFIED_TOOL_VERSION', {
        message: [
          'No version of "b" satisfies ~1.4.1. Available versions: 1.3.2, 2.0.0.',
          'No version of "c" satisfies ^1.0.0. It has no version, so only * matches it.',
          'No version of "constructor" satisfies *. There is no such tool.',
          'No version of "a" satisfies *. Available versions: 1.0.0-rc.1. A pre-release runs only when a constraint names one.',
        ].join('\n'),
      }),
    );
  });

  test('are thrown if the top-level and _meta constraints conflict', () => {
    const call = { name: 'a', tool_requirements: { a: '^1.0.0' }, _meta: { tool_requirements: { a: '^2.0.0' } } };
    const unsatisfied = [{ tool: 'a', constraint: '^1.0.0 and ^2.0.0', available: ['1.0.0', '2.0.0'] }];
    expect(() => createRegistry('1.0.0', '2.0.0').resolve(call)).toThrow(
      matchError('UNSATISFIED_TOOL_VERSION', { unsatisfied }),
    );
  });

  test.each([
    { tool_requirements: [] },
    { tool_requirements: false },
    { tool_requirements: new Map([['a', '^2.0.0']]) },
    { tool_requirements: { a: null } },
    { arguments: { tool_requirements: { a: '^2.0.0' } } },
  ])('are thrown for %o, which could otherwise be ignored', (params) => {
    expect(() => createRegistry('1.0.0').resolve({ name: 'a', ...params })).toThrow(
      matchError('INVALID_TOOL_REQUIREMENTS'),
    );
  });

  test('have a message of bounded length', () => {
    const tool_requirements = Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`t${index}`, '*']));
    expect(() => createRegistry().require({ tool_requirements })).toThrow(/^(.*\n){10}And 4,990 others\.$/);
  });

  test.each(['1.0.0', undefined])('are thrown if %s is registered twice', (version) => {
    expect(() => createRegistry(version, version)).toThrow(matchError('DUPLICATE_TOOL_VERSION'));
  });
});

describe('lists', () => {
  test('show a tool that has only pre-releases', () => {
    expect(listTools(createRegistry('1.0.0-rc.2', '1.0.0-rc.1'))).toMatchObject([{ name: 'a', version: '1.0.0-rc.2' }]);
  });

  test('from other servers may repeat a name or hold a malformed version', () => {
    const registry = registryFromList([
      { name: 'a', version: '1.0.0' },
      { name: 'a', version: '2.0.0', _meta: { tool_versions: [7, 'next'] } },
      { name: 'b', version: 'v1' },
    ]);
    expect(registry.versionsOf('a')).toEqual(['1.0.0', '2.0.0']);
    expect([registry.select('b', '*'), registry.select('b', '^1.0.0')]).toEqual([{ name: 'b' }, undefined]);
  });
});
