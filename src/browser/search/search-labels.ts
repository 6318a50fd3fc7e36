/**
 * Fixes two accessible names in Starlight's search. The button's name lacks its visible shortcut keys, which breaks
 * voice control, and Pagefind's input has only a `title`.
 */
export function fixSearchLabels(): void {
  for (const button of document.querySelectorAll('site-search button[data-open-modal]')) {
    for (const key of button.querySelectorAll('kbd kbd')) {
      key.before(' ');
      button.ariaLabel += ` ${key.textContent}`;
    }
  }
  document.addEventListener('focusin', ({ target }) => {
    if (isSearchInput(target)) target.ariaLabel ??= target.title;
  });
}

export function isSearchInput(target: EventTarget | null): target is HTMLInputElement {
  return target instanceof HTMLInputElement && target.matches('.pagefind-ui__search-input');
}
