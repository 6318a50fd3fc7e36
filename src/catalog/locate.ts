import type { SourceLocation } from '../support/problem.js';
import type { Path } from '../support/text/pointer.js';

/** Returns the source location of the value at `path` in a record or in the config. */
export type Locate = (path?: Path) => SourceLocation;
