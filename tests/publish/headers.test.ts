import { expect, test } from 'vitest';
import { mergeHeaders } from '../../src/standalone/output/headers.js';

test('published files are cached as immutable, the index is not, and any origin may read both', () => {
  expect(mergeHeaders('', '/lint', ['1.0.0'])).toBe(`/lint/validation/catalogs/*
  Access-Control-Allow-Origin: *

/lint/validation/catalogs/index.json
  Cache-Control: public, max-age=0, must-revalidate

/lint/validation/catalogs/1.0.0/*
  Cache-Control: public, max-age=31536000, immutable
`);
});

test('the user’s rules and comments stay, however they were saved', () => {
  const own = '# Security\n\n/*\n  X-Frame-Options: DENY\n  Cache-Control: max-age=60';
  const merged = mergeHeaders(own, '/', ['1.0.0']);
  expect(merged).toBe(`${own}\n\n${mergeHeaders('', '/', ['1.0.0'])}`);
  expect(mergeHeaders(`\ufeff${own.replaceAll('\n', '\r\n')}\r\n`, '/', ['1.0.0'])).toBe(merged);
  expect(mergeHeaders(merged, '/', ['1.0.0'])).toBe(merged);
});

test('no file gets a second origin header, which browsers would refuse', () => {
  const origins = (own) => mergeHeaders(own, '/', ['1.0.0']).match(/^\/.*(?=\n {2}access-control-allow-origin)/gim);
  expect(origins('/*\n  access-control-allow-origin: *')).toEqual(['/*']);
  expect(origins('/fonts/*\n  Access-Control-Allow-Origin: *')).toEqual(['/fonts/*', '/validation/catalogs/*']);
  expect(origins('/validation/catalogs/index.json\n  Access-Control-Allow-Origin: https://example.com')).toEqual([
    '/validation/catalogs/index.json',
    '/validation/catalogs/1.0.0/*',
  ]);
});

test('a rule of the user’s for the same path is added to, and its values win', () => {
  const merged = mergeHeaders('/validation/catalogs/*\n  Cache-Control: no-store\n', '/', ['1.0.0']);
  expect(merged).toBe('/validation/catalogs/*\n  Cache-Control: no-store\n  Access-Control-Allow-Origin: *\n');
});

test('Cloudflare’s rule limit leaves out the oldest snapshots, and Netlify gets them all', () => {
  const snapshots = Array.from({ length: 200 }, (_, index) => `1.${index}.0`);
  const listCached = (host) => mergeHeaders('', '/', snapshots, host).match(/[\d.]+(?=\/\*\n.*immutable)/g);
  expect(listCached('netlify')).toEqual(snapshots);
  expect([listCached('cloudflare-pages'), listCached('static')]).toEqual([snapshots.slice(-78), snapshots.slice(-78)]);
});

test.for(['/*', 'https://:project.pages.dev/*'])('on Cloudflare, Cache-Control for %s is detached', (pattern) => {
  const merged = mergeHeaders(`${pattern}\n  Cache-Control: max-age=600`, '/', ['1.0.0'], 'cloudflare-pages');
  expect(merged).toContain('index.json\n  ! Cache-Control\n  Cache-Control: public, max-age=0');
  expect(merged).toContain('1.0.0/*\n  ! Cache-Control\n  Cache-Control: public, max-age=31536000');
});
