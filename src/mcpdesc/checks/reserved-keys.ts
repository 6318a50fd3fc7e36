import type { ProtocolVersion } from '../protocol-versions.js';
import { getVersionsSince, type ProtocolVersionList } from '../protocol-versions.js';

/** A `_meta` key that MCP defines. */
export interface ReservedKey {
  versions: ProtocolVersionList;
  /** Where the key is allowed. A description contains results, but no requests, notifications or task creations. */
  context: 'anything' | 'a result' | 'a request' | 'a notification' | 'the result that creates a task';
}

const stateless = getVersionsSince('2026-07-28');
const requestKey: ReservedKey = { versions: stateless, context: 'a request' };
const traceKey: ReservedKey = { versions: stateless, context: 'anything' };

export const reservedKeys: ReadonlyMap<string, ReservedKey> = new Map<string, ReservedKey>([
  ['progressToken', { versions: getVersionsSince('2025-06-18'), context: 'a request' }],
  ['io.modelcontextprotocol/related-task', { versions: ['2025-11-25'], context: 'a result' }],
  [
    'io.modelcontextprotocol/model-immediate-response',
    { versions: ['2025-11-25'], context: 'the result that creates a task' },
  ],
  ['io.modelcontextprotocol/protocolVersion', requestKey],
  ['io.modelcontextprotocol/clientInfo', requestKey],
  ['io.modelcontextprotocol/clientCapabilities', requestKey],
  ['io.modelcontextprotocol/logLevel', requestKey],
  ['io.modelcontextprotocol/subscriptionId', { versions: stateless, context: 'a notification' }],
  ['io.modelcontextprotocol/serverInfo', { versions: stateless, context: 'a result' }],
  ['traceparent', traceKey],
  ['tracestate', traceKey],
  ['baggage', traceKey],
]);

/** Whether a `_meta` key or an extension identifier has a prefix that MCP reserves. */
export function hasReservedPrefix(key: string, version?: ProtocolVersion): boolean {
  // A prefix is a reversed domain name, whose labels are case-insensitive.
  const labels = key
    .slice(0, Math.max(key.indexOf('/'), 0))
    .toLowerCase()
    .split('.');
  const isMcp = (label?: string) => label === 'mcp' || label === 'modelcontextprotocol';
  // MCP 2025-06-18 wrote prefixes in the order of host names, such as `tools.mcp.com/`.
  return isMcp(labels[1]) || (version === '2025-06-18' && labels.slice(0, -1).some(isMcp));
}
