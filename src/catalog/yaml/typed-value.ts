import {
  type Alias,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Scalar,
  visit,
  type YAMLMap,
} from 'yaml';
import { createProblem, ProblemError } from '../../support/problem.js';
import type { SchemaKeywords } from '../../support/schema/parts.js';
import { formatMegabytes, limits } from '../limits.js';
import type { YamlFile } from './yaml-file.js';

/**
 * Converts a YAML document to a value, guided by `schema`. Where a string is expected, `3.10` and `0123` keep their
 * source text. Enum values are case-insensitive. An empty member is omitted. With `keepsSpelling`, any number that
 * would print differently from its source text becomes that text.
 */
export function readTypedValue(
  file: YamlFile,
  document: Document,
  schema: SchemaKeywords,
  keepsSpelling = false,
): unknown {
  return new TypedValueReader(file, document, keepsSpelling).read(document.contents, schema, 0);
}

class TypedValueReader {
  readonly #anchored = new Map<Alias, unknown>();
  #outerAlias?: Alias;
  #aliasGrowth = 0;

  constructor(
    readonly file: YamlFile,
    document: Document,
    readonly keepsSpelling: boolean,
  ) {
    // The library searches the whole document for each alias, which is quadratic in a file of many rules.
    if (!file.text.includes('*')) return;
    const anchors = new Map<string, unknown>();
    visit(document, {
      Node: (_, node) => {
        if (isAlias(node)) this.#anchored.set(node, anchors.get(node.source));
        else if (node.anchor) anchors.set(node.anchor, node);
      },
    });
  }

  read(node: unknown, schema: SchemaKeywords | undefined, depth: number): unknown {
    if (depth > limits.nesting) throw this.file.createNestingError(getStartOffset(node));
    if (this.#outerAlias)
      this.#addAliasGrowth(this.#outerAlias, 16 + (isScalar(node) ? (node.source?.length ?? 0) : 0));
    if (isAlias(node)) return this.#expandAlias(node, schema, depth);
    if (isMap(node)) return this.#readMembers(node, findSchemaBranch(schema, 'object'), depth);
    if (isSeq(node))
      return node.items.map((item) => this.read(item, findSchemaBranch(schema, 'array')?.items, depth + 1));
    if (!isScalar(node)) return null;
    const isRespelled = this.keepsSpelling && typeof node.value === 'number' && node.source !== String(node.value);
    return isRespelled ? node.source : readScalar(node, schema);
  }

  #expandAlias(alias: Alias, schema: SchemaKeywords | undefined, depth: number): unknown {
    const target = this.#anchored.get(alias);
    if (!target) {
      const hint = `define &${alias.source} earlier in this file, or put the value in quotes.`;
      throw this.#createError('unknown YAML alias', `*${alias.source} names no anchor.`, hint, alias);
    }
    const outer = this.#outerAlias;
    this.#outerAlias ??= alias;
    const value = this.read(target, schema, depth);
    this.#outerAlias = outer;
    return value;
  }

  #readMembers(map: YAMLMap, schema: SchemaKeywords | undefined, depth: number): object {
    const merged: [string, unknown][] = [];
    const members = new Map<string, unknown>();
    for (const { key, value } of map.items) {
      if (!isScalar(key))
        throw this.#createError('name is not text', 'A member’s name is a list or a map.', 'quote it.', key);
      const name = key.source ?? String(key.value);
      if (name === '<<' && key.type === 'PLAIN') {
        for (const source of isSeq(value) ? value.items.toReversed() : [value]) {
          for (const entry of Object.entries(this.read(source, schema, depth + 1) ?? {})) merged.push(entry);
        }
        continue;
      }
      // Editors read a file's schema from this member.
      if (name === '$schema' && depth === 0) continue;
      if (members.has(name)) throw this.#createError('duplicate field', `"${name}" is set twice.`, 'keep one.', key);
      const expected = getMemberSchema(schema, name);
      const member = this.read(value, expected, depth + 1);
      members.set(name, schema && isBlank(member, expected) ? undefined : member);
    }
    const entries = [...(merged.length > 0 ? new Map([...merged, ...members]) : members)];
    return Object.fromEntries(entries.filter(([, member]) => member !== undefined));
  }

  #addAliasGrowth(alias: Alias, size: number): void {
    this.#aliasGrowth += size;
    if (this.#aliasGrowth <= limits.aliasGrowth) return;
    const cause = `They add more than ${formatMegabytes(limits.aliasGrowth)} to the file, which is the limit.`;
    throw this.#createError('YAML aliases expand too far', cause, 'use fewer aliases inside anchors.', alias);
  }

  #createError(title: string, cause: string, hint: string, node: unknown): ProblemError {
    return new ProblemError([createProblem(title, cause, hint, this.file.getLocation(getStartOffset(node)))]);
  }
}

function readScalar({ value, source }: Scalar, schema: SchemaKeywords | undefined): unknown {
  const expected = findSchemaBranch(schema, 'string');
  if (!expected || value === null || (typeof value === 'boolean' && findSchemaBranch(schema, 'boolean'))) return value;
  const input = typeof value === 'string' ? value : (source ?? String(value));
  return expected.enum?.find((word) => word === input.toLowerCase()) ?? input;
}

function isBlank(value: unknown, schema: SchemaKeywords | undefined): boolean {
  return value === null || (value === '' && findSchemaBranch(schema, 'string')?.minLength === 1);
}

function getMemberSchema(schema: SchemaKeywords | undefined, name: string): SchemaKeywords | undefined {
  if (schema?.properties && Object.hasOwn(schema.properties, name)) return schema.properties[name];
  return schema?.additionalProperties || undefined;
}

function findSchemaBranch(schema: SchemaKeywords | undefined, type: string): SchemaKeywords | undefined {
  return schema?.type === type ? schema : schema?.anyOf?.find((branch) => branch.type === type);
}

function getStartOffset(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}
