import type { JsonObject } from '../json.js';
import { quoteValue } from '../message-format.js';
import { defineCheck, type ValidationContext } from './check.js';
import { selectObjectMember } from './inventory.js';
import type { Subject } from './subject.js';

const month = '(0[1-9]|1[0-2])';
const day = '(0[1-9]|[12]\\d|3[01])';
const date = `\\d{4}(-${month}|-?${month}-?${day}|-?W[0-5]\\d(-?[1-7])?|-?[0-3]\\d\\d)?`;
const time = '([01]\\d|2[0-4])(:?[0-5]\\d(:?([0-5]\\d|60))?)?([.,]\\d+)?(Z|[-+][0-2]\\d(:?[0-5]\\d)?)?';
/** Wider than JSON Schema's `date-time`: a date alone, a local time and the basic notation are ISO 8601 too. */
const iso8601 = new RegExp(`^${date}(T${time})?$`, 'i');

/** A warning, because MCP types `lastModified` as a string and only recommends ISO 8601. */
export const lastModifiedCheck = defineCheck('mcp.annotations.members', getAnnotations, ({ value }, report) => {
  const { lastModified } = value;
  if (typeof lastModified !== 'string' || iso8601.test(lastModified)) return;
  const message = `"lastModified" should be an ISO 8601 date or time, such as "2026-01-31T09:30:00Z", but it is ${quoteValue(lastModified)}.`;
  report.warning(['lastModified'], 'last-modified-not-iso-8601', message);
});

export function getAnnotations({ resources, templates, blocks }: ValidationContext): Subject<JsonObject>[] {
  return [...resources, ...templates, ...blocks].flatMap((parent) => selectObjectMember(parent, 'annotations'));
}
