import { loadSiteContents } from '../../src/commands/site-contents.js';
import { Highlighter } from '../../src/render/code/highlighter.js';
import { createSite, resolveSiteLocation } from '../../src/render/site.js';
import { createRoutes } from '../../src/render/site-map.js';
import { formatRuleText } from '../../src/render/terminal/rule.js';
import { createTempDirectory, writeFiles } from '../support/catalog.js';

const highlighter = new Highlighter();

/** Reports each `BAD` and fixes it to `GOOD`. Reports each `ODD` with two suggestions, and trailing whitespace. */
const validator = `export default ({ text }) => ({
  diagnostics: [...text.matchAll(/BAD|ODD|[ \\t]+$/gm)].map(({ 0: word, index }) => {
    const lines = text.slice(0, index).split('\\n');
    const [line, column] = [lines.length, lines.at(-1).length + 1];
    const replace = (text) => ({ edits: [{ start: index, end: index + word.length, text }] });
    const suggestions = ['EVEN', 'PRIME'].map((text) => ({ description: 'Use ' + text + '.', ...replace(text) }));
    return {
      rule: 'demo', severity: 'error', message: 'Unexpected "' + word + '".',
      line, column, endLine: line, endColumn: column + word.length,
      ...(word === 'ODD' ? { suggestions } : { fix: replace(word === 'BAD' ? 'GOOD' : '') }),
    };
  }),
});`;

/** Creates a catalog with the rule `demo`. `markdown` becomes its description file. */
export function createDemoCatalog({ markdown, file = 'docs/demo.md', record, config, files } = {}) {
  return writeFiles(createTempDirectory(), {
    'rule-catalog.yaml': {
      title: 'Demo',
      validator: { module: './validator.mjs' },
      exampleFilename: 'example.txt',
      ...config,
    },
    'validator.mjs': validator,
    'rules/demo.yaml': { id: 'demo', title: 'Demo rule', descriptionFile: markdown && file, ...record },
    ...(markdown && { [file]: markdown }),
    ...files,
  });
}

export async function renderDemo(options = {}) {
  const { contents, warnings } = await loadSiteContents({ root: createDemoCatalog(options) });
  options.editSnapshot?.(contents.next);
  return { ...(await renderContents(contents, options.base)), warnings };
}

/** Returns all routes, and the rule `demo` of the default snapshot in each output format. */
export async function renderContents(contents, base) {
  const site = await createSite(contents, resolveSiteLocation({ base }), highlighter);
  const routes = new Map(createRoutes(site).map((route) => [route.path, route]));
  const { snapshot } = site.defaultSnapshotView;
  const rule = snapshot.rules.find(({ record }) => record.id === 'demo');
  const page = routes.get(`${rule.page}/`);
  return {
    routes,
    snapshot,
    page,
    html: page.body().markup,
    markdown: routes.get(`${rule.page}.md`).content(),
    terminal: formatRuleText(rule, { snapshot, snapshotLabel: snapshot.name, resolveLink: () => undefined }),
  };
}

export function stripTags(markup) {
  return markup.replace(/<[^>]*>/g, '').replaceAll('&quot;', '"');
}
