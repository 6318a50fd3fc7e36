/** The versions of MCP Description that can be validated, by the value of `mcpdesc`. */
export const editions = ['0.8.0', '0.9.0'] as const;
export type Edition = (typeof editions)[number];

export const latestEdition: Edition = '0.9.0';

/** The differences between editions. The schema and the checks read these flags, never the edition's name. */
export interface EditionTraits {
  /** Annotations, client requirements and the `completion` object reject members that MCP does not define. */
  closedMcpTypes: boolean;
  /** The type of `size` and `ttlMs`. */
  countType: 'integer' | 'number';
  /** A Resource's `uri` must be an absolute URI, not just text. */
  absoluteResourceUris: boolean;
  /** A `uriTemplate` is checked even when no example depends on it. */
  checksEveryTemplate: boolean;
  /** Results and step responses may hold fields that an MCP version leaves undefined, and responses may hold `_meta`. */
  openResults: boolean;
  /** From MCP 2025-11-25, a Tool schema may describe an object without a literal `type: object`. */
  impliedObjectRoots: boolean;
}

export const traitsByEdition: Record<Edition, EditionTraits> = {
  '0.8.0': {
    closedMcpTypes: false,
    countType: 'number',
    absoluteResourceUris: false,
    checksEveryTemplate: false,
    openResults: false,
    impliedObjectRoots: false,
  },
  '0.9.0': {
    closedMcpTypes: true,
    countType: 'integer',
    absoluteResourceUris: true,
    checksEveryTemplate: true,
    openResults: true,
    impliedObjectRoots: true,
  },
};
