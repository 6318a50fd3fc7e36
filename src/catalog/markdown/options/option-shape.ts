/** What one positional option of a rule accepts, as far as needed to place a value that prose mentions. */
export interface OptionShape {
  /** The members of its object form. */
  properties: Map<string, OptionShape>;
  values: Set<unknown>;
  types: Set<unknown>;
  default?: unknown;
  /** True if there is no schema, so that any member or value of one of `types` is plausible. */
  isOpen?: boolean;
}

const maxSchemaDepth = 8;
/** Bounds the walk of a schema whose references form cycles. */
const maxSchemaVisits = 5000;

/** Lists the positional options of an ESLint `meta.schema`: an array of schemas, or a schema of the whole array. */
export function readOptionShapes(schema: unknown): OptionShape[] {
  const shapes: OptionShape[] = [];
  let visitCount = 0;
  const listBranches = (node: unknown, scope: unknown, depth: number): Record<string, unknown>[] => {
    if (depth > maxSchemaDepth || ++visitCount > maxSchemaVisits || !isPlainObject(node)) return [];
    const path = typeof node.$ref === 'string' ? node.$ref.split('/').slice(1) : undefined;
    const referenced = path && (resolvePath(scope, path) ?? resolvePath({ items: schema }, path));
    const alternatives = [referenced, node.anyOf, node.oneOf, node.allOf].flat();
    return [node, ...alternatives.flatMap((alternative) => listBranches(alternative, scope, depth + 1))];
  };
  const addSchema = (shape: OptionShape, node: unknown, scope: unknown, isMember: boolean): void => {
    for (const branch of listBranches(node, scope, 0)) {
      for (const value of [branch.enum ?? []].flat()) shape.values.add(value);
      for (const type of [branch.type ?? []].flat()) shape.types.add(type);
      shape.default ??= branch.default;
      if (isMember || !isPlainObject(branch.properties)) continue;
      for (const [name, member] of Object.entries(branch.properties)) {
        addSchema(
          shape.properties.getOrInsertComputed(name, () => createOptionShape()),
          member,
          scope,
          true,
        );
      }
    }
  };

  const lists = Array.isArray(schema) ? [schema] : listBranches(schema, schema, 0).map(({ items }) => items);
  for (const items of lists) {
    for (const [index, item] of [items ?? []].flat().entries()) {
      shapes[index] ??= createOptionShape();
      addSchema(shapes[index], item, Array.isArray(schema) ? item : schema, false);
    }
  }
  return shapes;
}

export function createOptionShape(members: Partial<OptionShape> = {}): OptionShape {
  return { properties: new Map(), values: new Set(), types: new Set(), ...members };
}

export function acceptsValue({ properties, values, types, isOpen }: OptionShape, value: unknown): boolean {
  if (isPlainObject(value)) {
    return isOpen
      ? types.has('object')
      : properties.size > 0 && Object.keys(value).every((name) => properties.has(name));
  }
  if (Array.isArray(value)) return types.has('array');
  if (typeof value === 'string') return values.size > 0 ? values.has(value) : types.has('string');
  return values.has(value) || types.has(typeof value) || (Number.isInteger(value) && types.has('integer'));
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function resolvePath(root: unknown, path: string[]): unknown {
  return path.reduce((node, name) => Object(node)[name], root);
}
