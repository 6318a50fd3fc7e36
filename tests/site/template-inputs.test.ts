import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { computeInputDigest } from '../../lib/standalone/template-inputs.js';
import { createTempDirectory, writeFiles } from '../support/catalog.js';

function createJob() {
  const root = writeFiles(createTempDirectory(), { 'logo.svg': '<svg/>', 'theme.css': 'a { color: red }' });
  const theme = { title: 'A', logo: join(root, 'logo.svg'), customCss: [join(root, 'theme.css')], language: 'en' };
  return { root, job: { theme, base: '/' } };
}

test('the digest changes with each input', () => {
  const { root, job } = createJob();
  const digests = [computeInputDigest(job)];
  expect(computeInputDigest(job)).toBe(digests[0]);
  digests.push(
    computeInputDigest({ ...job, base: '/lint' }),
    computeInputDigest({ ...job, theme: { ...job.theme, language: 'de' } }),
  );
  for (const files of [{ 'logo.svg': '<svg />' }, { 'theme.css': 'a { color: tan }' }]) {
    writeFiles(root, files);
    digests.push(computeInputDigest(job));
  }
  vi.stubEnv('PUBLIC_NAME', 'value');
  onTestFinished(() => void vi.unstubAllEnvs());
  digests.push(computeInputDigest(job));
  expect(new Set(digests.filter(Boolean)).size).toBe(6);
});

test('there is no digest if Vite resolves imports of the user’s files', () => {
  const { root, job } = createJob();
  expect(computeInputDigest({ ...job, playground: join(root, 'validator.mjs') })).toBeUndefined();
  for (const text of ['@import "other.css";', 'a { background: URL(a.png) }']) {
    writeFiles(root, { 'theme.css': text });
    expect(computeInputDigest(job)).toBeUndefined();
  }
});
