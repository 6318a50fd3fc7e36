import { Composer, type ErrorCode, isAlias, isMap, isScalar, type ParsedNode, type YAMLMap } from 'yaml';
import type { Path } from '../../support/text/pointer.js';
import { tokenizeYaml } from '../../support/text/yaml-tokens.js';
import type { JsonObject, JsonValue } from '../json.js';
import { maxDepth } from '../limits.js';
import { describeValue } from '../message-format.js';
import { createDepthError, createDuplicateKeyError, DecodeError, runDecoder } from './errors.js';
import type { Decoded } from './format.js';
import { assertAllowedTag, decodeScalar } from './yaml-scalar.js';

/** Scalars stay strings and tags stay unresolved, so that only the profile interprets them. */
const uninterpreted = { schema: 'failsafe', resolveKnownTags: false, merge: false, uniqueKeys: false } as const;

const messageOverrides: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY:
    'A second key starts inside this value. Put text that has ": " in quotes, or fix the indentation',
  MULTILINE_IMPLICIT_KEY: 'This key needs a colon and an ordinary space after it, on the same line',
};

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters that YAML forbids everywhere.
const controlCharacter = /[\x00-\x08\x0b\x0c\x0e-\x1f]/;

/** Reads one YAML 1.2 document with JSON's scalars, text keys, and no aliases, merges or custom tags. */
export function decodeYaml(text: string): Decoded {
  return runDecoder('yaml', text, () => {
    const control = text.search(controlCharacter);
    if (control >= 0) {
      throw new DecodeError(
        'invalid-yaml',
        'YAML does not allow this control character. Is the file saved as UTF-8?',
        control,
      );
    }
    const tokens = tokenizeYaml(text, maxDepth, createDepthError);
    const [document, second] = new Composer(uninterpreted).compose(tokens);
    if (!document) throw new DecodeError('empty-document', 'The document contains only comments.');
    const [error] = document.errors;
    if (error) {
      const cause = messageOverrides[error.code] ?? error.message;
      throw new DecodeError('invalid-yaml', `This is not valid YAML: ${cause}.`, error.pos[0]);
    }
    if (second) {
      throw new DecodeError(
        'multiple-documents',
        'A second YAML document starts here. A file may contain only one.',
        second.range[0],
      );
    }
    return decodeNode(document.contents, []);
  });
}

function decodeNode(node: ParsedNode | null, path: Path): JsonValue {
  // An omitted value is an empty plain scalar, which matches none of JSON's forms.
  if (!node) return '';
  if (isAlias(node)) {
    const message = `Aliases such as *${node.source} are not allowed. Repeat the value, or use "components".`;
    throw new DecodeError('yaml-alias', message, node.range[0], path);
  }
  if (isScalar(node)) return decodeScalar(node, path);
  if (path.length >= maxDepth) throw createDepthError(node.range[0]);
  assertAllowedTag([isMap(node) ? 'map' : 'seq'], node, path);
  return isMap(node) ? decodeMapping(node, path) : node.items.map((item, index) => decodeNode(item, [...path, index]));
}

function decodeMapping(mapping: YAMLMap.Parsed, path: Path): JsonObject {
  const members = new Map<string, JsonValue>();
  for (const { key, value } of mapping.items) {
    const name = decodeNode(key, path);
    if (typeof name !== 'string') {
      const message = `A key must be text, but this one is ${describeValue(name)}. Put it in quotes.`;
      throw new DecodeError('non-string-key', message, key.range[0], path);
    }
    if (members.has(name)) throw createDuplicateKeyError(name, key.range[0], path);
    members.set(name, decodeNode(value, [...path, name]));
  }
  return Object.fromEntries(members);
}
