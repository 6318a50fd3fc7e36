import { formatProblem, type Problem } from '../../../support/problem.js';
import type { SiteLabels } from '../../labels/site-labels.js';
import { html } from '../html.js';
import { renderPlainDocument } from '../plain-document.js';

/** What `dev` shows while the catalog has errors. Vite's client reloads it after the next edit. */
export function renderProblemsPage(labels: SiteLabels, problems: readonly Problem[]): string {
  const errors = problems.filter(({ severity }) => severity === 'error');
  const title = labels.format('problems.title', { count: errors.length });
  const content = html`<style>main { max-width: 60rem; margin: 3rem auto; padding: 0 1rem; font-family: system-ui, sans-serif }
    pre { padding: 1rem; border-left: 4px solid #d33; background: #8882; white-space: pre-wrap; overflow-wrap: anywhere }</style>
    <script type="module" src="/@vite/client"></script>
    <main><h1>${title}</h1><p>${labels.format('problems.reloads')}</p>
    ${errors.map((error) => html`<pre lang="en">${formatProblem(error)}</pre>`)}</main>`;
  return renderPlainDocument(labels, title, content);
}
