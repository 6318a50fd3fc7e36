import { isObject, type JsonObject } from '../json.js';
import type { Subschema } from './subschemas.js';

/**
 * Rewrites the anchors of a 2020-12 schema into forms that Ajv resolves. Ajv ignores anchors on the root, and resolves
 * a `$dynamicRef` to the root unless it has already evaluated the schema with that anchor. Throws if a reference has
 * more than one possible target.
 */
export function simplifyAnchors(root: JsonObject, subschemas: Subschema[]): void {
  for (const { schema } of subschemas) {
    const { $dynamicRef: reference, allOf } = schema;
    if (typeof reference !== 'string') continue;
    const [, anchor = ''] = reference.split('#');
    if (subschemas.filter((other) => other.schema.$dynamicAnchor === anchor).length > 1)
      throw new Error(`more than one of its parts has the "$dynamicAnchor" "${anchor}"`);
    // With one possible target, a dynamic reference is an ordinary one.
    schema.allOf = [...(Array.isArray(allOf) ? allOf : []), { $ref: reference }];
    delete schema.$dynamicRef;
  }
  for (const $anchor of new Set([root.$anchor, root.$dynamicAnchor])) {
    if ($anchor === undefined) continue;
    root.$defs = { ...(isObject(root.$defs) && root.$defs), [`anchor ${$anchor}`]: { $anchor, $ref: '#' } };
  }
  delete root.$anchor;
  delete root.$dynamicAnchor;
}
