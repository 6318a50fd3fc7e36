/** One opening or closing tag: HTML, JSX, or a `:::` container marker. */
export interface ParsedTag {
  /** As written. Every container marker has the name `:::`. */
  name: string;
  kind: 'open' | 'close' | 'self-closing';
  /** JSX expressions keep their braces unless they are string literals. Entities are not decoded. */
  attributes: Map<string, string>;
  source: string;
}

export const containerTagName = ':::';

/** Bounds the cost of a failed match. */
const maxTagLength = 4000;

const quoted = `"[^"]*"|'[^']*'`;
const expression = [1, 2, 3, 4].reduce((inner) => `\\{(?:[^{}]|${inner})*\\}`, '\\{[^{}]*\\}');
const attribute = `\\s+(?:([a-zA-Z_:@#][\\w:.@-]*)(?:\\s*=\\s*(${quoted}|${expression}|[^\\s"'=<>\`{]+))?|${expression})`;
const attributePattern = new RegExp(attribute, 'g');
const tagPattern = new RegExp(`^<(?<close>/?)(?<name>[A-Za-z][\\w.-]*)(?<rest>(?:${attribute})*)\\s*(?<empty>/?)>`);

/** HTML elements that start a block, and the components that have a block-level equivalent. */
const blockTagNames = new Set(
  `blockquote caption center dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 hr li ol p section summary
   table tbody td tfoot th thead tr ul Aside Admonition Tab TabItem Tabs`.split(/\s+/),
);

/** Parses the tag that starts at `offset` of `text`. */
export function parseTag(text: string, offset: number): ParsedTag | undefined {
  const match = tagPattern.exec(text.slice(offset, offset + maxTagLength));
  if (!match) return undefined;
  const { close, name = '', rest = '', empty } = match.groups ?? {};
  const attributes = new Map<string, string>();
  for (const [, key, value = ''] of rest.matchAll(attributePattern)) {
    if (key) attributes.set(key.toLowerCase(), value.replace(/^\{?(["'`])(.*)\1\}?$/s, '$2'));
  }
  return { name, kind: close ? 'close' : empty ? 'self-closing' : 'open', attributes, source: match[0] };
}

/** Parses `:::`, `::: name Title` or `:::name[Title]{attributes}`. */
export function parseContainerMarker(line: string): ParsedTag | undefined {
  const match = /^:{3,}[ \t]*(?:([a-z][\w-]*)(.*))?$/is.exec(line);
  if (!match) return undefined;
  const [source, type, rest = ''] = match;
  const title = /^\[(.*)\]/s.exec(rest)?.[1] ?? rest.replace(/\{[^{}]*\}$/, '');
  const attributes = new Map(Object.entries({ type: type?.toLowerCase() ?? '', title: title.trim() }));
  return { name: containerTagName, kind: type ? 'open' : 'close', attributes, source };
}

export function isBlockTagName(name: string): boolean {
  return blockTagNames.has(normalizeTagName(name));
}

/** Lowercases `<BR>`. A name in mixed case is a component's, and stays as it is. */
export function normalizeTagName(name: string): string {
  return name.length > 1 && name === name.toUpperCase() ? name.toLowerCase() : name;
}
