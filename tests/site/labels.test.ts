import { expect, test } from 'vitest';
import { html } from '../../src/render/html/html.js';
import { renderProblemsPage } from '../../src/render/html/pages/problems.js';
import { createRedirect } from '../../src/render/html/pages/redirects.js';
import { createRuleChoicePage } from '../../src/render/html/pages/rule-choice.js';
import { Labels } from '../../src/render/labels/labels.js';
import { createSiteLabels } from '../../src/render/labels/site-labels.js';

const english = { count_one: '{{count}} rule', count_other: '{{count}} rules', successor: 'Use {{rule}}.' };

test('selects the plural form by the rules of the language that supplies the label', () => {
  const polish = new Labels(english, 'pl', { count_few: '{{count}} reguły', count_other: '{{count}} reguł' });
  expect([2, 5].map((count) => polish.format('count', { count }))).toEqual(['2 reguły', '5 reguł']);
  // French selects `one` for 0, and English selects `other`.
  expect(new Labels(english, 'fr').format('count', { count: 0 })).toBe('0 rules');
});

test('render escapes the translation and string values, and keeps HTML values', () => {
  const labels = new Labels(english, 'de', { successor: '<b>{{ rule }}</b> {{constructor}}' });
  expect(labels.render('successor', { rule: html`<a>x</a>` }).markup).toBe(
    '&lt;b&gt;<a>x</a>&lt;/b&gt; {{constructor}}',
  );
  expect(new Labels(english).render('successor', { rule: '<i>' }).markup).toBe('Use &lt;i&gt;.');
});

test('serialize keeps every plural form of the given keys, and no other key', () => {
  const labels = new Labels(english, 'pl', { count_few: 'a', successor: 'b' });
  expect(JSON.parse(labels.serialize({ count_one: '' }))).toEqual({ count_few: 'a' });
});

test('the pages without Starlight’s layout use the site’s language and labels', () => {
  const labels = createSiteLabels('de', {
    'ruleCatalog.redirect.target': 'Die Seite liegt unter {{link}}.',
    'ruleCatalog.ruleChoice.title': 'Regel wählen',
    'ruleCatalog.problems.title_one': '{{count}} Problem im Katalog',
  });
  const site = { labels, base: '/', fileBase: '/' };
  const rule = { page: 'rules/next/a', record: { id: 'a', title: 'No `var`' } };
  const pages = [
    createRedirect(site, 'a/', '/b/').content(),
    createRuleChoicePage(site, 'a/', [['a/', [rule]]]).content(),
    renderProblemsPage(labels, [{ severity: 'error', title: 'invalid', details: [] }]),
  ];
  for (const page of pages) expect(page).toContain('<html lang="de">');
  expect(pages[0]).toContain('Die Seite liegt unter <a href="/b/">/b/</a>.');
  expect(pages[1]).toMatch(/<h1>Regel wählen<\/h1>.*No <code>var<\/code>/s);
  expect(pages[2]).toContain('<h1>1 Problem im Katalog</h1>');
});
