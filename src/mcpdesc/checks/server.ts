import { extensionCatalog } from '../extension-catalog.js';
import { getVersionsWithoutField } from '../mcp-types.js';
import { formatMcpVersions, quoteValue } from '../message-format.js';
import { defineCheck } from './check.js';
import { getClientRequirements } from './client-requirements.js';
import { selectObjectMember } from './inventory.js';
import { hasReservedPrefix } from './reserved-keys.js';

const officialExtensions: ReadonlySet<string> = new Set(extensionCatalog.official);

const legacySse = defineCheck(
  'mcp.transport.legacy-sse.deprecated',
  (context) => context.transports,
  ({ value, versions }, report) => {
    if (value.type !== 'sse') return;
    const message = `The sse transport is deprecated in ${formatMcpVersions(versions)}. Use "streamable-http", or limit this one to MCP 2024-11-05.`;
    report.warning(['type'], 'deprecated-by-version', message);
  },
);

const logging = defineCheck(
  'mcp.capabilities.logging.deprecated',
  (context) => context.capabilities,
  ({ value, versions }, report) => {
    if (value.logging === undefined) return;
    const message = `The "logging" capability is deprecated in ${formatMcpVersions(versions)}. Declare it for earlier versions only.`;
    report.warning(['logging'], 'deprecated-by-version', message);
  },
);

const preStandardExtensions = defineCheck(
  'mcp.capabilities.extensions.protocol-version',
  (context) => context.capabilities,
  ({ value, versions }, report) => {
    if (!value.extensions) return;
    for (const version of getVersionsWithoutField('ServerCapabilities', 'extensions', versions)) {
      const message = `MCP ${version} does not define "extensions". It is kept as a convention that servers used before it was standard.`;
      report.warning(['extensions'], 'pre-standard-extensions', message, [version]);
    }
  },
);

const reservedExtensions = defineCheck(
  'mcpdesc.extensions.catalog-maturity',
  (context) =>
    [...context.capabilities, ...getClientRequirements(context)].flatMap((parent) =>
      selectObjectMember(parent, 'extensions'),
    ),
  ({ value: extensions }, report) => {
    for (const identifier of Object.keys(extensions)) {
      if (!hasReservedPrefix(identifier) || officialExtensions.has(identifier)) continue;
      const message = `${quoteValue(identifier)} has a prefix that is reserved for MCP, but was no official extension on ${extensionCatalog.effectiveDate}. Check its spelling, or use a prefix of your own.`;
      report.warning([identifier], 'unknown-reserved-extension', message);
    }
  },
);

export const serverChecks = [legacySse, logging, preStandardExtensions, reservedExtensions];
