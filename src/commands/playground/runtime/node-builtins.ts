import { EventEmitter } from 'eventemitter3';
import * as path from 'pathe';
import stringify from 'safe-stable-stringify';
import { process, requireUnbundled } from './node-globals.js';

/** Counts the calls whose result is not Node's. A rule may catch their errors, and then report something else. */
export const unsupportedCalls = { count: 0 };

/**
 * Returns a stand-in for the Node module `name`. Linter packages import many built-in modules that linting a text never
 * calls, so any member can be imported, and one that is not implemented here throws only when it is called.
 */
export function createBuiltinModule(name: string): unknown {
  if (name === 'events') return Object.assign(NodeEventEmitter, { EventEmitter: NodeEventEmitter });
  const members = implementations.get(name);
  const module = name.startsWith('assert') ? (value: unknown) => assertOk(value) : createUnavailable(name);
  // A bundler copies only own properties into an ES module's namespace, and keeps the prototype.
  return Object.defineProperties(
    Object.setPrototypeOf(module, createMemberProxy(name)),
    Object.getOwnPropertyDescriptors({ ...members }),
  );
}

/** eventemitter3 has no listener limit, and so no method to set one. */
class NodeEventEmitter extends EventEmitter {
  setMaxListeners(): this {
    return this;
  }
}

function createUnavailable(name: string): () => never {
  // Not an arrow function, since a class may extend it.
  return function throwUnavailable() {
    unsupportedCalls.count++;
    throw new Error(`Node’s ${name} is not available in a browser.`);
  };
}

function createMemberProxy(name: string): object {
  return new Proxy(Function.prototype, {
    get(target, member) {
      if (typeof member === 'symbol' || member in target || ['__esModule', 'then'].includes(member))
        return Reflect.get(target, member);
      return Object.setPrototypeOf(createUnavailable(`${name}.${member}`), createMemberProxy(`${name}.${member}`));
    },
  });
}

function existsSync(): boolean {
  unsupportedCalls.count++;
  return false;
}

function assertOk(value: unknown, message = 'Assertion failed.'): void {
  if (!value) throw new Error(message);
}

const isDeepStrictEqual = (a: unknown, b: unknown): boolean => stringify(a) === stringify(b);
const strictEqual = (a: unknown, b: unknown, message?: string): void => assertOk(Object.is(a, b), message);
const returnArgument = <Value>(value: Value): Value => value;
const assert = { ok: assertOk, equal: strictEqual, strictEqual };
const types = { isRegExp: (value: unknown): boolean => value instanceof RegExp };
const posixPath = { ...path, posix: path, win32: path };

const implementations = new Map<string, object>([
  ['assert', assert],
  ['assert/strict', assert],
  ['fs', { existsSync }],
  ['module', { createRequire: () => requireUnbundled }],
  [
    'os',
    { EOL: '\n', platform: () => process.platform, homedir: () => '/', cpus: () => [], availableParallelism: () => 1 },
  ],
  ['path', posixPath],
  ['path/posix', posixPath],
  ['perf_hooks', { performance }],
  ['process', process],
  ['tty', { isatty: () => false }],
  [
    'url',
    {
      URL,
      fileURLToPath: (url: string | URL) => decodeURIComponent(new URL(url).pathname),
      pathToFileURL: (file: string) => new URL(path.resolve(file), 'file:///'),
    },
  ],
  ['util', { deprecate: returnArgument, promisify: returnArgument, inspect: stringify, isDeepStrictEqual, types }],
  ['util/types', types],
]);
