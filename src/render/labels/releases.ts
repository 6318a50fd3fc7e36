/** The English labels of version menus, changes and the list of catalogs. */
export const releaseLabels = {
  'releases.changes': 'Changes',
} as const;
