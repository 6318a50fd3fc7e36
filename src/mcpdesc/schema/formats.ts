import { fullFormats } from 'ajv-formats/dist/formats.js';
import { traceFormats } from './trace-formats.js';

const isUri = fullFormats.uri;

export const formats = {
  /** RFC 3986 allows an empty path after the scheme, as in `app:?id=1`, but ajv-formats does not. */
  uri: (text: string) => typeof isUri === 'function' && isUri(text.replace(/^[^:]+:(?=[?#]|$)/, '$&/')),
  email: fullFormats.email,
  ...traceFormats,
};

/** The formats that JSON Schema defines and ajv-formats implements, for the values of embedded schemas. */
export const standardFormats = {
  uri: formats.uri,
  ...Object.fromEntries(
    [
      ...(['date', 'time', 'date-time', 'duration', 'email', 'hostname', 'ipv4', 'ipv6', 'uuid'] as const),
      ...(['uri-reference', 'uri-template', 'json-pointer', 'relative-json-pointer', 'regex'] as const),
    ].map((name) => [name, fullFormats[name]]),
  ),
};
