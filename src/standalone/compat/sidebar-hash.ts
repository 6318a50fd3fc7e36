import type { SidebarGroup } from '../../render/html/sidebar.js';

// Starlight restores the sidebar's scroll position and open groups between pages whose sidebars have the same hash. In a
// page template it hashes the slots, so each page needs the hash of its real sidebar. Both exports assume Starlight's
// internals.

export const sidebarHashPattern = /(?<=<sl-sidebar-state-persist data-hash=")[^"]*/;

/** A polynomial hash, with base 31, of the UTF-16 code units of all labels and URLs. */
export function computeSidebarHash(groups: readonly SidebarGroup[]): string {
  const text = groups.map(({ label, links }) => label + links.map((link) => link.label + link.href).join('')).join('');
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) >>> 0;
  return hash.toString(36).padStart(7, '0');
}
