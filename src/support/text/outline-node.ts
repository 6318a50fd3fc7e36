import type { Span } from './lines.js';

/** Where one value of a JSON or YAML document is located. */
export interface Outline {
  value: Span;
  /** The member's name, where the value has one. */
  key?: Span;
  /** Members by name, or items by index. */
  children(): ReadonlyMap<string, Outline>;
}
