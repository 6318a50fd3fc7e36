/** Snapshot statuses, least stable first. */
export const statuses = ['draft', 'release-candidate', 'stable'] as const;
export type Status = (typeof statuses)[number];
