import { getDeclaredExamples } from '../../../snapshot/example-fixtures.js';
import type { CheckedExample, SnapshotRule } from '../../../snapshot/snapshot.js';
import { buildSourceUrl } from '../../../snapshot/source-url.js';
import type { RenderContext } from '../elements.js';
import { type HtmlContent, html } from '../html.js';

/**
 * Links to the file that holds the text of `example`, at the published commit: its fixture file, or else the rule file
 * or Markdown file that has it inline. The working tree gets no link, because no commit need contain its examples.
 */
export function renderExampleSourceLink(
  { site, snapshotView }: RenderContext,
  rule: SnapshotRule,
  example: CheckedExample,
): HtmlContent {
  const { published, source } = snapshotView;
  if (!published) return false;
  const isFile = getDeclaredExamples(rule).some(
    ({ fixture, checked }) => checked === example && fixture.path !== undefined,
  );
  const { file, line } = example.source ?? rule.origin;
  const url = isFile ? buildSourceUrl(source, example.file.name) : buildSourceUrl(source, file, line);
  return url && html`<a href="${url}">${site.labels.format('example.source')}</a>`;
}
