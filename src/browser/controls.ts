import './coverage-filter.js';
import './tabs.js';
import { createSiteWideLabels } from './labels.js';

/** The listeners are on `document`, so they survive a site's view transitions. */

document.addEventListener('click', ({ target }) => {
  if (!(target instanceof Element)) return;
  const button = target.closest<HTMLElement>('[data-rc-copy]');
  if (button) void copyToClipboard(button);
  const menu = findOpenMenu();
  if (menu && !menu.contains(target)) menu.open = false;
});

document.addEventListener('keydown', ({ key }) => {
  const menu = key === 'Escape' ? findOpenMenu() : null;
  if (!menu) return;
  menu.open = false;
  menu.querySelector('summary')?.focus();
});

// `toggle` does not bubble, so the listener captures.
document.addEventListener(
  'toggle',
  async ({ target }) => {
    const selector = ':is([data-rc-versions], [data-rc-history])[open]:not([data-is-complete])';
    if (!(target instanceof HTMLElement && target.matches(selector))) return;
    await (await import('./versions.js')).completeVersionList(target);
  },
  true,
);

// If `site` was not configured at build time, replace the ORIGIN placeholder with `location.origin`.
for (const command of document.querySelectorAll('[data-rc-origin] code, [data-rc-origin] button')) {
  const insertOrigin = (text: string): string => text.replace('ORIGIN', location.origin);
  if (command instanceof HTMLButtonElement) command.dataset.rcCopy = insertOrigin(command.dataset.rcCopy ?? '');
  else command.textContent = insertOrigin(command.textContent);
}

const comparison = document.querySelector<HTMLElement>('[data-rc-comparison]');
if (comparison) void import('./comparison.js').then(({ startComparison }) => startComparison(comparison));

function findOpenMenu(): HTMLDetailsElement | null {
  return document.querySelector('.rc-switcher[open]');
}

async function copyToClipboard(button: HTMLElement): Promise<void> {
  const status = button.nextElementSibling;
  if (!status) return;
  try {
    await navigator.clipboard.writeText(button.dataset.rcCopy ?? '');
    status.textContent = createSiteWideLabels().format('copy.copied');
  } catch {
    // `navigator.clipboard` is undefined outside a secure context.
    getSelection()?.selectAllChildren(button.previousElementSibling ?? button);
    status.textContent = createSiteWideLabels().format('copy.selected');
  }
  setTimeout(() => status.replaceChildren(), 1500);
}
