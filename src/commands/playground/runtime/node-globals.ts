const returnFalse = (): boolean => false;
const outputStream = { isTTY: false, write: returnFalse };

/** Replaces the global of the same name in the bundle. With `browser`, TypeScript and `debug` do not assume Node. */
export const process = {
  browser: true,
  platform: 'linux',
  version: 'v26.0.0',
  versions: { node: '26.0.0' },
  env: {},
  argv: [],
  features: {},
  stdout: outputStream,
  stderr: outputStream,
  cwd: (): string => '/project',
  emitWarning: returnFalse,
  on: returnFalse,
  hrtime: Object.assign((): number[] => [0, 0], { bigint: (): bigint => 0n }),
  nextTick: (callback: () => void): void => queueMicrotask(callback),
};

/** Receives each `require` and `import()` that the bundler could not resolve, so that none reaches the network. */
export const requireUnbundled = Object.assign(
  (specifier: string): never => {
    const error = new Error(`"${specifier}" is loaded at run time, so it is not in the bundle.`);
    throw Object.assign(error, { code: 'ERR_MODULE_NOT_FOUND' });
  },
  { resolve: (specifier: string): string => specifier, cache: {} },
);

// esbuild compiles those calls to a helper that looks for a global `require`.
Object.assign(globalThis, { require: requireUnbundled });
