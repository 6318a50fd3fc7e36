import { expect, test } from 'vitest';
import { reviseMarkdownVerdict } from '../../src/verify/markdown-verdicts.js';

const example = { markdown: { uncertainty: 'options' }, fixture: { outcome: 'passes' } };

test.each([
  ['ESLint could not parse it at its line 2.', /^correct it\. To skip/],
  ['eslint threw an error.', /^add the options/],
])('with options from prose, the hint for "%s" names its cause', (reason, hint) => {
  expect(reviseMarkdownVerdict({ kind: 'could-not-check', reason, hint: 'correct it.' }, example)).toMatchObject({
    kind: 'unconfirmed',
    hint: expect.stringMatching(hint),
  });
});
