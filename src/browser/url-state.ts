/** Sets `controls` from the URL's query. */
export function readQuery(controls: HTMLInputElement[]): void {
  const query = new URLSearchParams(location.search);
  for (const control of controls.filter(({ name }) => query.has(name))) {
    const values = query.getAll(control.name);
    if (control.type === 'search') control.value = values.join(' ');
    else if (values.includes(control.value)) control.checked = true;
  }
}

/** Writes `controls` to the URL's query, and keeps its other parameters. */
export function writeQuery(controls: HTMLInputElement[]): void {
  const url = new URL(location.href);
  for (const { name } of controls) url.searchParams.delete(name);
  for (const { name, type, value, checked, defaultChecked } of controls) {
    if (type === 'search' ? value : checked && !defaultChecked) url.searchParams.append(name, value);
  }
  history.replaceState(history.state, '', url);
}

/** Copies the query to a link to the same page of another snapshot when it is used, since the version menu loads later. */
export function keepQueryAcrossVersions(root: HTMLElement): void {
  const copyQuery = ({ target }: Event): void => {
    const link = root.isConnected && target instanceof Element && target.closest('.rc-switcher a, .rc-notice a');
    if (link instanceof HTMLAnchorElement && link.origin === location.origin) link.search = location.search;
  };
  // `pointerdown` covers the middle button and the context menu.
  for (const type of ['pointerdown', 'click']) document.addEventListener(type, copyQuery, { capture: true });
}
