import { Html, type HtmlContent, html, renderCodeSpans } from '../../render/html/html.js';
import { fetchRuleList, type RuleListEntry } from '../../render/html/index/rule-list.js';
import type { SiteLocation } from '../../render/site.js';
import { buildUrl } from '../../snapshot/urls.js';
import { createSiteWideLabels } from '../labels.js';
import { RuleSearch, type RuleSearchResult } from './rule-search.js';

export type SearchHandler = (input: HTMLInputElement) => Promise<void>;

interface CatalogEntry extends RuleListEntry {
  /** A function, because a client-side router may change the locale. */
  getUrl(): string;
}

/**
 * Returns a handler for `input` events of Starlight's search dialog, which lists matching rules above Pagefind's
 * results. `getLocations` returns the location of each catalog of the site.
 */
export function createSearchHandler(getLocations: () => SiteLocation[]): SearchHandler {
  const ruleList = Promise.all(
    getLocations().map(async ({ fileBase }, index) =>
      (await fetchRuleList(fileBase)).map(
        (rule): CatalogEntry => ({
          ...rule,
          getUrl: () => buildUrl({ kind: 'page', page: rule.page }, getLocations()[index]?.base),
        }),
      ),
    ),
  ).then((lists) => lists.flat());
  const ruleSearch = ruleList.then((rules) => new RuleSearch(rules));
  const list = Object.assign(document.createElement('div'), { className: 'rc-named', ariaLive: 'polite' });

  const update = async (input: HTMLInputElement): Promise<void> => {
    const { form } = input;
    if (form && !form.contains(list)) {
      const drawer = form.querySelector('.pagefind-ui__drawer');
      drawer?.before(list);
      form.insertAdjacentHTML('beforeend', html`<style>${resultStyles}</style>`.markup);
      form.addEventListener('keydown', (event) => moveFocus(event, form, input));
      input.addEventListener('keydown', async ({ key, isComposing }) => {
        if (key !== 'Enter' || isComposing) return;
        await update(input);
        // Pagefind debounces, and its message names the query that its results belong to.
        const isCurrent = drawer?.querySelector('.pagefind-ui__message')?.textContent.includes(input.value);
        if (list.hasChildNodes() || isCurrent) getResultLinks(form)[0]?.click();
      });
      if (drawer) void ruleList.then((rules) => annotateRuleResults(drawer, rules));
    }
    const results = (await ruleSearch).search(input.value).slice(0, maxResultCount);
    list.innerHTML = results.length > 0 ? renderResults(results).markup : '';
  };
  return update;
}

const maxResultCount = 4;

function getResultLinks(form: HTMLFormElement): HTMLAnchorElement[] {
  return [...form.querySelectorAll('a')].filter((link) => link.checkVisibility());
}

/** The arrow keys move through the input and the results. Typing returns the focus to the input. */
function moveFocus(event: KeyboardEvent, form: HTMLFormElement, input: HTMLInputElement): void {
  const { key, isComposing, ctrlKey, metaKey, altKey } = event;
  if (isComposing || ctrlKey || metaKey || altKey) return;
  if (key === 'ArrowDown' || key === 'ArrowUp') {
    event.preventDefault();
    const targets: HTMLElement[] = [input, ...getResultLinks(form)];
    const index = targets.findIndex((target) => target.matches(':focus'));
    targets.at((index + (key === 'ArrowDown' ? 1 : -1)) % targets.length)?.focus();
  } else if (event.target instanceof HTMLAnchorElement && (key.length === 1 || key === 'Backspace')) {
    input.focus();
  }
}

/**
 * Adds the id and summary to each of Pagefind's results that is a rule. The summary replaces Pagefind's excerpts, which
 * run badges, code and prose together.
 */
function annotateRuleResults(drawer: Element, rules: CatalogEntry[]): void {
  const rulesByPath = new Map(rules.map((rule) => [trimPath(rule.getUrl()), rule]));
  const annotate = (): void => {
    for (const link of drawer.querySelectorAll<HTMLAnchorElement>('.pagefind-ui__result-inner > p > a:only-child')) {
      const rule = rulesByPath.get(trimPath(link.pathname));
      if (rule) link.insertAdjacentHTML('afterend', renderDetails(html`<code>${rule.id}</code>`, rule.summary).markup);
    }
  };
  annotate();
  new MutationObserver(annotate).observe(drawer, { childList: true, subtree: true });
}

function renderDetails(id: HtmlContent, excerpt: HtmlContent): Html {
  return html`<span class="rc-result-id">${id}</span>${excerpt && html`<span class="rc-result-excerpt">${excerpt}</span>`}`;
}

/** Removes what depends on Astro's `trailingSlash` and `build.format`. */
function trimPath(path: string): string {
  return path.replace(/(\/|\.html)$/, '');
}

/** Uses Pagefind's class names, so that these results look like the others in any theme. */
function renderResults(results: RuleSearchResult<CatalogEntry>[]): Html {
  const labels = createSiteWideLabels();
  const renderId = ({ rule, name = rule.id, isSuggestion }: RuleSearchResult<CatalogEntry>): HtmlContent => {
    const id = html`<code>${rule.id}</code>`;
    if (isSuggestion) return labels.render('search.didYouMean', { rule: id });
    return name === rule.id ? id : labels.render('search.formerly', { rule: id, alias: html`<code>${name}</code>` });
  };
  const items = results.map((result) => {
    const { rule, message } = result;
    const excerpt = message ? labels.render('search.reports', { message }) : rule.summary;
    return html`<li class="pagefind-ui__result"><div class="pagefind-ui__result-inner">
      <p class="pagefind-ui__result-title"><a class="pagefind-ui__result-link"
        href="${rule.getUrl()}">${renderCodeSpans(rule.title)}</a>
      ${renderDetails(renderId(result), excerpt !== rule.title && excerpt)}</p>
    </div></li>`;
  });
  const duplicates = results.flatMap(({ rule }) =>
    ['/', '', '.html'].map((suffix) => `[href="${CSS.escape(`${trimPath(rule.getUrl())}${suffix}`)}"]`),
  );
  const hideDuplicates = new Html(
    `.rc-named ~ * .pagefind-ui__result:has(${duplicates.join()}) { display: none !important }`,
  );
  return html`<ol class="pagefind-ui__results" aria-label="${labels.format('search.results')}">${items}</ol>
    <style>${hideDuplicates}</style>`;
}

/** Inline, since a bundler would hoist a style sheet into every page. Pagefind clears its input without an event. */
const resultStyles = new Html(`
  .rc-named ol { margin: 1rem 0 0; padding: 0; list-style: none }
  .rc-named li + li { margin-top: 0.5rem !important }
  .rc-named p { margin: 0; border-radius: var(--sl-search-corners); overflow-wrap: anywhere }
  .rc-named a { color: var(--sl-color-white); text-decoration: none }
  .rc-result-id, .rc-result-excerpt {
    display: block; color: var(--sl-color-gray-2); font-size: var(--sl-text-xs); font-weight: 400; overflow-wrap: anywhere;
  }
  .rc-result-excerpt {
    display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden;
    margin-top: 0.25rem; line-height: 1.4;
  }
  .rc-named code, .rc-result-id code { font-family: var(--__sl-font-mono) }
  input:placeholder-shown ~ .rc-named,
  .pagefind-ui__result-title:has(.rc-result-excerpt) ~ *,
  .rc-named:not(:empty) ~ * .pagefind-ui__message { display: none !important }
  .rc-named:not(:empty) ~ * .pagefind-ui__results { margin-top: 1rem !important }`);
