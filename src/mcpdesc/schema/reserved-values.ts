import {
  type AnnotatedSchema,
  assignRule,
  defineArray,
  defineClosedObject,
  defineOpenObject,
  text,
  uri,
} from './builders.js';
import { defineIcon } from './common.js';
import type { traceFormats } from './trace-formats.js';

const implementation = defineClosedObject(
  'an MCP Implementation',
  { name: text, version: text },
  { title: text, description: text, icons: defineArray(defineIcon(defineClosedObject)), websiteUrl: uri },
);

const defineTraceValue = (format: keyof typeof traceFormats, expected: string): AnnotatedSchema => ({
  ...text,
  format,
  expected,
});

/** The values of the reserved `_meta` keys that a description may contain, in any version. */
export const reservedValues = assignRule(
  'mcp.meta.reserved-key-context',
  defineOpenObject(
    'a "_meta" object',
    {},
    {
      'io.modelcontextprotocol/related-task': defineClosedObject('a related task', { taskId: text }),
      'io.modelcontextprotocol/serverInfo': implementation,
      traceparent: defineTraceValue(
        'traceparent',
        'a W3C traceparent: a version, a trace id, a parent id and flags in lower-case hexadecimal, joined by "-"',
      ),
      tracestate: defineTraceValue('tracestate', 'a W3C tracestate, such as "vendor=value,other=1"'),
      baggage: defineTraceValue('baggage', 'W3C baggage, such as "region=eu,tier=gold"'),
    },
  ),
);
