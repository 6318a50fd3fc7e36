import type { Path } from '../../support/text/pointer.js';
import type { ProtocolVersion } from '../protocol-versions.js';

/** The input of a check: a value, its path, and the MCP versions that it must satisfy. */
export interface Subject<Value> {
  value: Value;
  path: Path;
  versions: ProtocolVersion[];
}

/** Returns the member `name` as a list of one subject, or an empty list if it is absent. */
export function selectMember<Value, Name extends keyof Value & string>(
  { value, path, versions }: Subject<Value>,
  name: Name,
): Subject<Exclude<Value[Name], undefined>>[] {
  const child = value[name];
  return isPresent(child) ? [{ value: child, path: [...path, name], versions }] : [];
}

export function selectItems<Item>({ value, path, versions }: Subject<Item[]>): Subject<Item>[] {
  return value.map((item, index) => ({ value: item, path: [...path, index], versions }));
}

export function selectEntries<Item>({ value, path, versions }: Subject<Record<string, Item>>): Subject<Item>[] {
  return Object.entries(value).map(([name, item]) => ({ value: item, path: [...path, name], versions }));
}

/** Copies the members of `context`, such as the parent declaration, onto each subject. */
export function addContext<Value, Context>(subjects: Subject<Value>[], context: Context): (Subject<Value> & Context)[] {
  return subjects.map((subject) => ({ ...subject, ...context }));
}

function isPresent<Value>(value: Value): value is Exclude<Value, undefined> {
  return value !== undefined;
}
