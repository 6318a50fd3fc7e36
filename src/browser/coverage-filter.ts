import { defineWidget, getRequiredElement } from './elements.js';
import { cleanQuery, normalizeSearchText } from './search/query.js';
import { keepQueryAcrossVersions, readQuery, writeQuery } from './url-state.js';

/** Filters the requirements of a coverage page by text and status, and keeps the filter in the URL's query. */
defineWidget('rule-coverage', (root) => {
  const form = getRequiredElement(root, 'form', HTMLFormElement);
  const searchBox = getRequiredElement(form, '[type=search]', HTMLInputElement);
  const controls = [...form.querySelectorAll('input')];
  const items = Array.from(root.querySelectorAll<HTMLElement>('[data-status]'), (element) => ({
    element,
    searchText: normalizeSearchText(element.textContent),
  }));

  const update = (): void => {
    const terms = normalizeSearchText(cleanQuery(searchBox.value)).split(/\s+/);
    const statuses = controls.filter(({ checked }) => checked).map(({ value }) => value);
    for (const { element, searchText } of items) {
      const hasStatus = statuses.length === 0 || statuses.includes(element.dataset.status ?? '');
      element.hidden = !hasStatus || !terms.every((term) => searchText.includes(term));
    }
    for (const section of root.querySelectorAll('section')) section.hidden = !section.querySelector('li:not([hidden])');
    const visibleCount = items.filter(({ element }) => !element.hidden).length;
    getRequiredElement(form, 'output', HTMLOutputElement).value = `${visibleCount} / ${items.length}`;
    getRequiredElement(root, '.rc-no-requirement', HTMLElement).hidden = visibleCount > 0;
  };
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', () => {
    update();
    writeQuery(controls);
  });
  keepQueryAcrossVersions(root);
  readQuery(controls);
  update();
});
