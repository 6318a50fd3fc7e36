import { expect, test } from 'vitest';
import { validate } from '../../src/mcpdesc/index.js';
import { createDescription, november } from './descriptions.js';
import { getDiagnostics } from './documents.js';

function template(uriTemplate, uri) {
  const examples = uri && { examples: { a: { uri, result: { contents: [{ uri, text: '' }] } } } };
  return createDescription([november], { resourceTemplates: [{ name: 'a', uriTemplate, ...examples }] });
}

test.each([
  't://{',
  't://}',
  't://{}',
  't://{a-b}',
  't://{a..b}',
  't://{a:0}',
  't://{a:2*}',
  't://{=a}',
  't://a b',
  't://%zz',
])('%s is not a valid template', (text) => {
  expect(getDiagnostics(template(text))).toEqual([
    'error mcp.resource-template.uri-template /resourceTemplates/0/uriTemplate',
  ]);
});

test.each([
  ['t://x/{a}', 't://x/b%2fc', 't://x/b/c'],
  ['t://x/{+a}.md', 't://x/b/c.md', 't://x/b/c.txt'],
  ['t://x/{a:2}', 't://x/%C3%A9b', 't://x/abc'],
  ['t://x{/a*}', 't://x/b/c', 't://x?b'],
  ['t://x{/a,b}', 't://x/1/2', 't://x/1/2/3'],
  ['t://x{?a,b}', 't://x?b=1', 't://x?b=1&a=2'],
  ['t://x{?a*}', 't://x?k=1&l=2', 't://x&k=1'],
  ['t://x?k=1{&a}', 't://x?k=1', 't://x?k=1&c=2'],
  ['t://x{;a}', 't://x;a', 't://x;b'],
  ['t://x/f{.a}{#b}', 't://x/f.md#top/1', 't://x/fmd'],
  ['t://x/é/{a}', 't://x/%C3%A9/1', 't://x/e/1'],
  ['t://x/{a}/{a}.md', 't://x/b/b.md', 't://x/b/c.md'],
  ['t://x/{a:1}/{a}', 't://x/c/cat', 't://x/d/cat'],
  ['t://x/{+a}{?a}', 't://x/b/c?a=b%2Fc', 't://x/b/c?a=b'],
  ['t://x{/a}{;a}', 't://x/;a', 't://x/b;a'],
  ['t://x{/a}{?a}', 't://x', 't://x/b'],
  ['t://x/{a}{b}/{b}{a}', 't://x/abc/bca', 't://x/abc/acb'],
])('%s expands to %s and not to %s', (text, expansion, other) => {
  expect(getDiagnostics(template(text, expansion))).toEqual([]);
  expect(getDiagnostics(template(text, other))).toEqual([
    'error mcpdesc.resource-template.example.expansion /resourceTemplates/0/examples/a/uri',
  ]);
});

test('a template that would make a regular expression backtrack is evaluated', () => {
  expect(getDiagnostics(template(`t://x/${'{+a}'.repeat(40)}!`, `t://x/${'a'.repeat(200)}`))).toHaveLength(1);
});

test.each([
  ['t://x/{a}/{a}', 't://x/b/b', 'passed'],
  ['t://x{/a*}{?a}', 't://x/b/c?a=b,c', 'not-evaluated'],
  ['t://x/{+a}/{a}', 't://x/%20/%2520', 'not-evaluated'],
  [`t://x/${'{a}{b}{c}{d}{e}{f}'.repeat(2)}`, `t://x/${'a'.repeat(201)}`, 'not-evaluated'],
])('a repeated variable in %s passes only when its values were compared', (text, uri, status) => {
  const { results } = validate(template(text, uri));
  expect(results.find(({ rule }) => rule === 'mcpdesc.resource-template.example.expansion').status).toBe(status);
});
