import type { ParsedNode, Scalar } from 'yaml';
import type { Path } from '../../support/text/pointer.js';
import type { JsonValue } from '../json.js';
import { quoteValue } from '../message-format.js';
import { createNonFiniteError, DecodeError } from './errors.js';

const standardPrefix = 'tag:yaml.org,2002:';
/** The tag `!` only says that a node has the default type of its kind. */
const nonSpecific = '!';
/** YAML allows these only between quotes, where it follows JSON. */
const unprintable = /[\x7f-\x84\x86-\x9f\ufffe\uffff]/;

/** The JSON schema of YAML 1.2.2, in the order of resolution, with text as the fallback. */
const forms: { tag: string; spelling: RegExp; value(text: string): JsonValue }[] = [
  { tag: 'null', spelling: /^null$/, value: () => null },
  { tag: 'bool', spelling: /^(true|false)$/, value: (text) => text === 'true' },
  { tag: 'int', spelling: /^-?(0|[1-9]\d*)$/, value: Number },
  { tag: 'float', spelling: /^-?(0|[1-9]\d*)(\.\d*)?([eE][-+]?\d+)?$/, value: Number },
  { tag: 'float', spelling: /^[-+]?\.(inf|nan)$/i, value: Number },
  { tag: 'str', spelling: /^/, value: String },
];
const scalarTags = forms.map(({ tag }) => tag);

export function decodeScalar(node: Scalar.Parsed, path: Path): JsonValue {
  assertAllowedTag(scalarTags, node, path);
  const { source: text, tag, range } = node;
  if (!node.type?.startsWith('QUOTE') && unprintable.test(text))
    throw new DecodeError(
      'invalid-yaml',
      'This text contains an unprintable character. Remove it, or put the text in quotes.',
      range[0],
      path,
    );
  if (tag === nonSpecific || (!tag && node.type !== 'PLAIN')) return text;
  const form = forms.find((form) => (!tag || tag === standardPrefix + form.tag) && form.spelling.test(text));
  if (!form)
    throw new DecodeError(
      'yaml-tag',
      `${quoteValue(text)} is not a value of the type that its tag names.`,
      range[0],
      path,
    );
  const value = form.value(text);
  if (typeof value === 'number' && !Number.isFinite(value)) throw createNonFiniteError(text, range[0], path);
  return value;
}

export function assertAllowedTag(allowed: string[], { tag, range }: ParsedNode, path: Path): void {
  if (!tag || tag === nonSpecific || allowed.some((name) => tag === standardPrefix + name)) return;
  const message = `The tag ${quoteValue(tag.replace(standardPrefix, '!!'))} is not allowed here. Write the plain value.`;
  throw new DecodeError('yaml-tag', message, range[0], path);
}
