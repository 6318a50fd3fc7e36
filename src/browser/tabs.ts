/** Switches the tabs that `render/html/markdown-html.ts` renders. */

document.addEventListener('click', ({ target }) => {
  const tab = findTab(target);
  if (tab) selectTab(tab);
});

document.addEventListener('keydown', (event) => {
  const tab = findTab(event.target);
  const tabs = [...(tab?.parentElement?.children ?? [])];
  if (!tab) return;
  const step = getComputedStyle(tab).direction === 'rtl' ? -1 : 1;
  const index = tabs.indexOf(tab);
  const indexesByKey: Record<string, number> = { ArrowLeft: index - step, ArrowRight: index + step, Home: 0, End: -1 };
  const nextIndex = indexesByKey[event.key];
  const nextTab = nextIndex === undefined ? undefined : tabs.at(nextIndex % tabs.length);
  if (!(nextTab instanceof HTMLElement)) return;
  event.preventDefault();
  selectTab(nextTab);
  nextTab.focus();
});

addEventListener('hashchange', revealLinkTarget);
revealLinkTarget();

function findTab(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest('.rc-tabs [role="tab"]') : null;
}

function selectTab(selectedTab: Element): void {
  for (const tab of selectedTab.parentElement?.children ?? []) {
    const isSelected = tab === selectedTab;
    tab.setAttribute('aria-selected', String(isSelected));
    tab.setAttribute('tabindex', isSelected ? '0' : '-1');
    document.getElementById(`${tab.id}-panel`)?.toggleAttribute('data-inactive', !isSelected);
  }
}

/** Selects the tabs that contain the element which the URL's fragment names. */
function revealLinkTarget(): void {
  const target = document.getElementById(new URLSearchParams(`id=${location.hash.slice(1)}`).get('id') ?? '');
  const findInactivePanel = (element: Element | null) => element?.closest('.rc-tabs > [data-inactive]');
  for (let panel = findInactivePanel(target); panel; panel = findInactivePanel(panel.parentElement)) {
    const tab = document.getElementById(panel.getAttribute('aria-labelledby') ?? '');
    if (tab) selectTab(tab);
    target?.scrollIntoView();
  }
}

export {};
