/** The MCP versions that a description can cover, oldest first. They compare as text. */
export const protocolVersions = ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25', '2026-07-28'] as const;
export type ProtocolVersion = (typeof protocolVersions)[number];
export type ProtocolVersionList = readonly ProtocolVersion[];

export function isProtocolVersion(value: unknown): value is ProtocolVersion {
  return protocolVersions.some((version) => version === value);
}

export function getVersionsSince(first: ProtocolVersion): ProtocolVersionList {
  return protocolVersions.filter((version) => version >= first);
}

export function getVersionsBefore(next: ProtocolVersion): ProtocolVersionList {
  return protocolVersions.filter((version) => version < next);
}

export function intersectVersions(versions: ProtocolVersionList, others: ProtocolVersionList): ProtocolVersion[] {
  return versions.filter((version) => others.includes(version));
}

export function subtractVersions(versions: ProtocolVersionList, others: ProtocolVersionList): ProtocolVersion[] {
  return versions.filter((version) => !others.includes(version));
}
