import type { Dimension, Snapshot } from '../../../snapshot/snapshot.js';
import { buildUrl } from '../../../snapshot/urls.js';
import { playgroundLabels } from '../../labels/playground.js';
import type { SiteLabels } from '../../labels/site-labels.js';
import type { Route } from '../../route.js';
import type { Site } from '../../site.js';
import { type Html, html } from '../html.js';
import { createPlaygroundConfig } from './config.js';

export function createPlaygroundRoutes(site: Site): Route[] {
  const next = site.snapshotViews.at(-1);
  if (!site.hasPlayground || !next) return [];
  const worker = site.playgroundWorker;
  return [
    ...(worker ? [{ kind: 'file' as const, path: worker.path, content: () => worker.code }] : []),
    {
      kind: 'page',
      path: buildUrl({ kind: 'playground' }),
      title: site.labels.format('playground.title'),
      description: site.labels.format('playground.description', { catalog: next.snapshot.title }),
      snapshot: site.defaultSnapshotView.snapshot,
      headings: [],
      widget: 'playground',
      body: () => renderPlaygroundBody(site, next.snapshot),
    },
  ];
}

/** `snapshot` is the working tree's, since that is the validator that the site bundles. */
function renderPlaygroundBody(site: Site, snapshot: Snapshot): Html {
  const { labels } = site;
  const config = createPlaygroundConfig(site, snapshot);
  const { inputs, dimensions } = config;
  const indexLink = html`<a href="${buildUrl({ kind: 'index', snapshot: snapshot.name }, site.base)}">${snapshot.name}</a>`;
  return html`<p>${labels.render('playground.intro', { snapshot: indexLink })}</p>
  <noscript><p>${labels.format('playground.needsScript')}</p></noscript>
  <rule-playground class="not-content" data-config="${JSON.stringify(config)}" data-labels="${labels.serialize(playgroundLabels)}">
    <p class="rc-note" role="alert"></p>
    <div class="rc-panes"><section class="rc-input" aria-label="${labels.format('playground.input')}">
      <div class="rc-toolbar">
        ${inputs.rule && html`<label>${labels.format('playground.rule')} <select class="rc-rule"></select></label>`}
        ${dimensions.filter(({ key }) => inputs.dimensions.includes(key)).map((each) => renderDimensionMenu(each, labels))}
        <button type="button" class="rc-open">${labels.format('playground.openFile')}</button>
        <input type="file" hidden>
        <button type="button" class="rc-reset">${labels.format('playground.reset')}</button>
        <button type="button" class="rc-share">${labels.format('playground.share')}</button>
      </div>
      <p class="rc-shared" role="status"></p>
      <div class="rc-main-file"></div>
      <div class="rc-companions"></div>
      <div class="rc-settings"></div>
      <div class="rc-toolbar"${!inputs.companions && html` hidden`}>
        <button type="button" class="rc-add">${labels.format('playground.addCompanion')}</button>
      </div>
    </section>
    <section class="rc-output" aria-label="${labels.format('playground.result')}" tabindex="0">
      <h2 class="rc-summary" aria-live="polite" data-busy-label="${labels.format('playground.checking')}">${labels.format('playground.loading')}</h2>
      <div class="rc-report"></div>
    </section></div>
  </rule-playground>`;
}

function renderDimensionMenu({ key, label, values }: Dimension, labels: SiteLabels): Html {
  return html`<label>${labels.format('playground.dimension', { dimension: label })} <select name="${key}">
    <option value="">${labels.format('playground.anyValue')}</option>
    ${values.map((value) => html`<option value="${value}">${value}</option>`)}</select></label>`;
}
