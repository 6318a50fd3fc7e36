import { type Html, html } from '../../render/html/html.js';
import type { IndexData } from '../../render/html/index/index-data.js';
import { fetchRuleList } from '../../render/html/index/rule-list.js';
import { indexScriptLabels } from '../../render/labels/browsing.js';
import type { Labels } from '../../render/labels/labels.js';
import { getRequiredElement } from '../elements.js';
import { createPageLabels } from '../labels.js';
import { findClosestRule } from '../search/closest-rule.js';
import { cleanQuery } from '../search/query.js';
import { RuleMatcher } from '../search/rule-matcher.js';
import { keepQueryAcrossVersions, readQuery, writeQuery } from '../url-state.js';
import { type FilterResult, filterRules } from './filtering.js';
import { type RuleRow, RuleTable } from './rule-table.js';

type IndexLabels = Labels<typeof indexScriptLabels>;

/** Filters the table of `renderIndexBody`, and keeps the state of its controls in the URL's query. */
export function startIndex(root: HTMLElement): void {
  const data: IndexData = JSON.parse(root.dataset.index ?? '');
  const labels = createPageLabels(indexScriptLabels, root.dataset.labels);
  const form = getRequiredElement(root, 'form', HTMLFormElement);
  const searchBox = getRequiredElement(form, '[type=search]', HTMLInputElement);
  const clearButton = getRequiredElement(root, '.rc-clear', HTMLButtonElement);
  const controls = [...root.querySelectorAll('input')];
  const checkboxes = controls.filter(({ type }) => type === 'checkbox');
  const table = new RuleTable(getRequiredElement(root, 'table', HTMLTableElement), data);

  let matcher: RuleMatcher<RuleRow> | undefined;
  const update = (): FilterResult<RuleRow> => {
    const query = searchBox.value;
    if (query) matcher ??= new RuleMatcher(table.rows);
    const matches = matcher?.match(query) ?? [];
    const result = filterRules(table.rows, query, checkboxes, matches);
    table.show(result);
    showCounts(form, checkboxes, result.counts, labels);
    showStatus(root, result, table.rows, query, labels);
    clearButton.hidden = !query && !checkboxes.some(({ checked }) => checked);
    return result;
  };
  const onChange = (): void => {
    update();
    writeQuery(controls);
  };

  let searchTextLoaded: Promise<void> | undefined;
  /** Until this resolves, a query matches only ids and titles. */
  const loadSearchText = (): Promise<void> => {
    if (searchTextLoaded) return searchTextLoaded;
    root.ariaBusy = 'true';
    searchTextLoaded = fetchRuleList(data.fileBase).then((entries) => {
      table.addSearchText(entries);
      matcher = new RuleMatcher(table.rows);
      root.ariaBusy = null;
      if (searchBox.value) update();
    });
    return searchTextLoaded;
  };

  searchBox.addEventListener('focus', loadSearchText);
  root.addEventListener('input', onChange);
  clearButton.addEventListener('click', () => {
    form.reset();
    searchBox.focus();
    onChange();
  });
  getRequiredElement(root, '.rc-hidden-match', HTMLElement).addEventListener('click', ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    for (const checkbox of checkboxes) checkbox.checked = false;
    searchBox.focus();
    onChange();
  });
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (document.activeElement !== searchBox) return;
    await loadSearchText();
    const { visibleMatches, visible } = update();
    const [onlyRow] = visible.size === 1 ? visible : [];
    (visibleMatches[0]?.rule ?? onlyRow)?.link.click();
  });
  for (const menu of form.querySelectorAll('details')) closeOnBlur(menu);
  keepQueryAcrossVersions(root);

  readQuery(controls);
  if (searchBox.value || document.activeElement === searchBox) void loadSearchText();
  update();
}

function showCounts(
  form: HTMLFormElement,
  checkboxes: HTMLInputElement[],
  counts: number[],
  labels: IndexLabels,
): void {
  for (const [index, { parentElement: label }] of checkboxes.entries()) {
    label?.lastElementChild?.replaceChildren(String(counts[index]));
    label?.classList.toggle('rc-none', counts[index] === 0);
  }
  for (const menu of form.querySelectorAll('details')) {
    const checked = [...menu.querySelectorAll(':checked + span')].map(({ textContent }) => textContent);
    const text = checked.length > 1 ? labels.format('index.checkedCount', { count: checked.length }) : checked[0];
    getRequiredElement(menu, 'summary span', HTMLElement).textContent = text ? `: ${text}` : '';
  }
}

function showStatus(
  root: HTMLElement,
  result: FilterResult<RuleRow>,
  rows: RuleRow[],
  query: string,
  labels: IndexLabels,
): void {
  const { visible, visibleMatches, hiddenMatch } = result;
  const [bestMatch] = visibleMatches;
  const countText = labels.format(visible.size < rows.length ? 'index.filteredCount' : 'index.ruleCount', {
    count: rows.length,
    total: rows.length.toLocaleString(labels.language),
    visible: visible.size.toLocaleString(labels.language),
  });
  const renameText =
    bestMatch?.name &&
    bestMatch.name !== bestMatch.rule.id &&
    labels.format('index.renamed', { alias: bestMatch.name, rule: bestMatch.rule.id });
  getRequiredElement(root, '[role=status]', HTMLElement).textContent = renameText
    ? `${countText}. ${renameText}`
    : countText;

  getRequiredElement(root, '.rc-hidden-match', HTMLElement).innerHTML = hiddenMatch
    ? html`${labels.render('index.hiddenMatch', { rule: renderLink(hiddenMatch.rule) })}
      <button type="button">${labels.format('index.removeFilters')}</button>`.markup
    : '';

  const emptyNotice = getRequiredElement(root, '.rc-empty', HTMLElement);
  emptyNotice.hidden = visible.size > 0 || hiddenMatch !== undefined;
  const closestRow = emptyNotice.hidden ? undefined : findClosestRule(cleanQuery(query), rows);
  const suggestion = closestRow && html` ${labels.render('index.didYouMean', { rule: renderLink(closestRow) })}`;
  emptyNotice.innerHTML = html`${labels.format('index.noMatch')}${suggestion}`.markup;
}

function renderLink({ link, id }: RuleRow): Html {
  return html`<a href="${link.href}"><code>${id}</code></a>`;
}

/** Closes a `<details>` menu on Escape, and when the focus or a click goes elsewhere. */
function closeOnBlur(menu: HTMLDetailsElement): void {
  document.addEventListener('focusin', ({ target }) => {
    // Pressing a label first moves the focus to the closest focusable ancestor of the menu.
    if (target instanceof Node && !menu.contains(target) && !target.contains(menu)) menu.open = false;
  });
  document.addEventListener('click', (event) => {
    if (!event.composedPath().includes(menu)) menu.open = false;
  });
  menu.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    menu.open = false;
    menu.querySelector('summary')?.focus();
  });
}
