import type { JsonObject } from '../json.js';
import { formatMcpVersions, quoteValue } from '../message-format.js';
import {
  intersectVersions,
  type ProtocolVersionList,
  protocolVersions,
  subtractVersions,
} from '../protocol-versions.js';
import { checkReservedValue } from '../schema/diagnostics.js';
import { defineCheck, type ValidationContext } from './check.js';
import { selectObjectMember } from './inventory.js';
import { hasReservedPrefix, reservedKeys } from './reserved-keys.js';
import { resultResponseVersions } from './results.js';
import { addContext, type Subject } from './subject.js';

const knownKeys = defineCheck(
  'mcp.meta.reserved-key-context',
  getMetaObjects,
  ({ value: meta, versions, resultVersions }, report) => {
    for (const [key, value] of Object.entries(meta)) {
      const reserved = reservedKeys.get(key);
      if (!reserved) continue;
      const defining = intersectVersions(versions, reserved.versions);
      const allowedVersions =
        reserved.context === 'anything'
          ? defining
          : intersectVersions(defining, reserved.context === 'a result' ? resultVersions : []);
      const misplaced = subtractVersions(defining, allowedVersions);
      report.error(
        [key],
        'misplaced-meta-key',
        `In ${formatMcpVersions(misplaced)}, ${quoteValue(key)} is reserved for the "_meta" of ${reserved.context}, which this is not.`,
        misplaced,
      );
      for (const diagnostic of checkReservedValue(key, value)) report.add(diagnostic, allowedVersions);
    }
  },
);

const unknownKeys = defineCheck('mcp.meta.reserved-prefix', getMetaObjects, ({ value: meta, versions }, report) => {
  for (const key of Object.keys(meta)) {
    const affectedVersions = subtractVersions(versions, reservedKeys.get(key)?.versions ?? []).filter((version) =>
      hasReservedPrefix(key, version),
    );
    if (affectedVersions.length === 0) continue;
    const message = `${quoteValue(key)} has a prefix that is reserved for MCP, but is not defined in ${formatMcpVersions(affectedVersions)}. Check its spelling, or use a prefix of your own.`;
    report.warning([key], 'unknown-reserved-meta-key', message, affectedVersions);
  }
});

export const metaChecks = [knownKeys, unknownKeys];

/** Returns every `_meta` object, with the versions in which its parent is a result. */
function getMetaObjects(context: ValidationContext): (Subject<JsonObject> & { resultVersions: ProtocolVersionList })[] {
  const selectMeta = (parents: Subject<JsonObject>[], resultVersions: ProtocolVersionList) =>
    addContext(
      parents.flatMap((parent) => selectObjectMember(parent, '_meta')),
      { resultVersions },
    );
  return [
    ...selectMeta([...context.primitives, ...context.blocks, ...context.resourceContents, ...context.roots], []),
    ...selectMeta(context.results, protocolVersions),
    ...selectMeta(context.responses, resultResponseVersions),
  ];
}
