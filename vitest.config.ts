import { defineConfig } from 'vitest/config';

/** Suites that need more than `npm ci` installs: Chromium, the network, or Ruff. */
const separateSuites = ['browser', 'install', 'linters'];

export default defineConfig({
  test: {
    // The default leaves a core idle, which halves a machine that has two.
    maxWorkers: '100%',
    expect: { requireAssertions: true },
    testTimeout: 120_000,
    hookTimeout: 300_000,
    globalSetup: 'tests/support/compile-if-stale.ts',
    // Only code that runs in the test process is counted, not the commands and workers that tests start.
    coverage: {
      include: ['src/**/*.ts'],
      exclude: ['src/browser/**', '**/*.d.ts'],
      reporter: ['text-summary', 'html'],
      thresholds: { lines: 80, functions: 80, branches: 75 },
    },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: separateSuites.map((name) => `tests/${name}/**`),
        },
      },
      ...separateSuites.map((name) => ({
        extends: true,
        test: {
          name,
          include: [`tests/${name}/**/*.test.ts`],
          globalSetup: name === 'browser' ? 'tests/browser/support/sites.ts' : [],
          // The first browser test that visits a site also waits for its build.
          ...(name === 'browser' && { testTimeout: 300_000 }),
        },
      })),
    ],
  },
});
