import { formatCount } from '../../support/text/format.js';
import { quoteValue } from '../message-format.js';
import type { ResourceContents } from '../resolved-document.js';
import { isTemplateExpansion } from '../uri-template/expansion.js';
import { parseUriTemplate } from '../uri-template/parser.js';
import { defineCheck, type ValidationContext } from './check.js';
import { selectMember } from './subject.js';

const templateSyntax = defineCheck(
  'mcp.resource-template.uri-template',
  ({ templates, traits }) =>
    templates.filter(({ value }) => traits.checksEveryTemplate || value.examples || value.completionExamples),
  ({ value: { uriTemplate } }, report) => {
    const parsed = parseUriTemplate(uriTemplate);
    if ('template' in parsed) return;
    report.error(
      ['uriTemplate'],
      'invalid-resource-template-uri-template',
      `This is not an RFC 6570 URI template: ${parsed.error}.`,
    );
  },
);

const expansion = defineCheck(
  'mcpdesc.resource-template.example.expansion',
  (context) => context.templateExamples,
  ({ value: { uri }, template: { uriTemplate } }, report) => {
    const parsed = parseUriTemplate(uriTemplate);
    if ('error' in parsed) return report.skip();
    const isExpansion = isTemplateExpansion(parsed.template, uri);
    if (isExpansion === undefined) return report.skip();
    if (isExpansion) return;
    const message = `No values turn ${quoteValue(uriTemplate)} into ${quoteValue(uri)}. Check the fixed text, and note that {name} percent-encodes characters such as "/" while {+name} keeps them.`;
    report.error(['uri'], 'uri-not-an-expansion', message);
  },
);

const base64 = defineCheck(
  'mcp.resource-contents.blob.base64',
  (context) => context.resourceContents.flatMap((contents) => selectMember(contents, 'blob')),
  ({ value: blob }, report) => {
    if (decodeBase64(blob) !== undefined) return;
    report.error(
      [],
      'invalid-base64',
      '"blob" must be standard base64, padded with "=" and without spaces or line breaks.',
    );
  },
);

const consistency = defineCheck(
  'mcpdesc.resource.example.consistency',
  getReadExamples,
  ({ value: { result }, uri, mimeType, size }, report) => {
    const warn = (steps: (string | number)[], code: string, message: string) =>
      report.warning(['result', 'contents', ...steps], code, message);
    const requested = [...result.contents.entries()].filter(([, entry]) => entry.uri === uri);
    if (requested.length === 0)
      warn([], 'requested-uri-not-returned', `No entry has the URI that was read, ${quoteValue(uri)}.`);
    for (const [index, entry] of requested) {
      if (mimeType !== undefined && (entry.mimeType ?? mimeType) !== mimeType) {
        warn(
          [index, 'mimeType'],
          'mime-type-differs',
          `This entry is ${quoteValue(entry.mimeType)}, but the declaration says ${quoteValue(mimeType)}.`,
        );
      }
      const actual = size === undefined ? undefined : getByteLength(entry);
      if (actual !== undefined && actual !== size) {
        warn(
          [index],
          'size-differs',
          `This entry has ${formatCount(actual, 'byte')}, but the Resource's "size" is ${size}.`,
        );
      }
    }
  },
);

export const resourceChecks = [templateSyntax, expansion, base64, consistency];

/** Returns each resource read example, with the requested `uri` and the declared `mimeType` and `size`. */
function getReadExamples({ resourceExamples, templateExamples }: ValidationContext) {
  return [
    ...resourceExamples.map(({ resource: { uri, mimeType, size }, ...example }) => ({
      ...example,
      uri,
      mimeType,
      size,
    })),
    ...templateExamples.map(({ template: { mimeType }, ...example }) => ({
      ...example,
      uri: example.value.uri,
      mimeType,
      size: undefined,
    })),
  ];
}

function getByteLength({ text, blob }: ResourceContents): number | undefined {
  return blob === undefined ? new TextEncoder().encode(text).length : decodeBase64(blob)?.length;
}

/** Returns a binary string, or undefined if `blob` is not canonical base64. `atob` alone accepts more. */
function decodeBase64(blob: string): string | undefined {
  try {
    const bytes = atob(blob);
    return btoa(bytes) === blob ? bytes : undefined;
  } catch {
    return undefined;
  }
}
