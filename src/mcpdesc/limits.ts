export const maxMegabytes = 16;
export const maxBytes = maxMegabytes * 1024 * 1024;

/** The maximum nesting depth, and the maximum length of a chain of component references. */
export const maxDepth = 256;

export const maxDepthMessage = `The document nests more than ${maxDepth} levels deep, which is the limit.`;

export function exceedsMaxDepth(value: unknown, allowed = maxDepth): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return allowed === 0 || Object.values(value).some((child) => exceedsMaxDepth(child, allowed - 1));
}
