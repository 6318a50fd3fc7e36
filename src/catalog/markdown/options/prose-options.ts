import { parseLiteral } from './literal.js';
import { acceptsValue, isPlainObject, type OptionShape } from './option-shape.js';

export interface ProseOptions {
  /** The rule's positional options. */
  values: unknown[];
  /** False if a code span was not understood, or a value had to be guessed. */
  isExact: boolean;
}

interface CodeSpan {
  text: string;
  /** The prose between the previous span and this one. */
  before: string;
}

/**
 * Reads the options that `markdown` gives in code spans, such as "with `"never"` and `{ max: 3 }`" or "when `html` is
 * set to `ignore`". `subject` is the option that the section is about, for "When `true`, …".
 */
export function readProseOptions(markdown: string, shapes: OptionShape[], subject?: string): ProseOptions | undefined {
  const spans = listCodeSpans(markdown);
  const values: unknown[] = [];
  let isExact = true;
  const assignValue = (value: unknown): boolean => {
    const index = shapes.findIndex(
      (shape, at) => acceptsValue(shape, value) && (isPlainObject(value) || !(at in values)),
    );
    if (index >= 0) values[index] = isPlainObject(value) ? { ...Object(values[index]), ...value } : value;
    return index >= 0;
  };

  for (let index = 0; index < spans.length; index++) {
    const { text, before } = spans[index] as CodeSpan;
    // The example holds under each alternative, so the first is enough.
    if (values.length > 0 && /\bor\b/.test(before)) break;
    const name = text.replace(/^["']|["']$/g, '');
    const property = findProperty(shapes, name);
    const next = spans[index + 1];
    if (property && next && /\b(?:is|to|as|of)\s*$|^\s*[=:]\s*$/.test(next.before)) {
      isExact = assignValue({ [name]: parseLiteral(next.text) ?? next.text }) && isExact;
      index++;
    } else if (parseSpan(text, shapes).every(assignValue)) {
      // Prose such as "instead of `"never"`" names a value that is not in effect.
      isExact &&= !/\b(?:instead of|than|not|without|unlike)\b/.test(before);
    } else {
      isExact = false;
      const member = property
        ? guessMember(name, property)
        : findMemberByValue(shapes, parseLiteral(text) ?? text, subject);
      if (member) assignValue(member);
    }
  }
  return values.length > 0 ? { values, isExact } : undefined;
}

/** Returns the name of the first option that `markdown` mentions. */
export function findOptionName(markdown: string, shapes: OptionShape[]): string | undefined {
  return markdown.match(/[\w-]+/g)?.find((word) => findProperty(shapes, word));
}

/** Returns the values of a span: `"a", { b: 1 }`, `b: 1`, `["error", "a"]`, or a bare word that an enum lists. */
function parseSpan(text: string, shapes: OptionShape[]): unknown[] {
  const parsed = parseLiteral(`[${text}]`) ?? parseLiteral(`[{${text}}]`);
  if (!Array.isArray(parsed)) return [shapes.some(({ values }) => values.has(text)) ? text : undefined];
  const [first] = parsed;
  if (Array.isArray(first) && ['error', 'warn'].includes(first[0])) return first.slice(1);
  return Array.isArray(first) && !shapes.some((shape) => acceptsValue(shape, first)) ? first : parsed;
}

/** A section about a boolean option usually shows the value that is not its default. */
function guessMember(name: string, property: OptionShape): object | undefined {
  return property.types.has('boolean') ? { [name]: !property.default } : undefined;
}

function findMemberByValue(shapes: OptionShape[], value: unknown, subject: string | undefined): object | undefined {
  const property = subject === undefined ? undefined : findProperty(shapes, subject);
  if (subject && property && acceptsValue(property, value)) return { [subject]: value };
  const [name, other] = shapes.flatMap(({ properties }) =>
    [...properties.keys()].filter((key) => properties.get(key)?.values.has(value)),
  );
  return name !== undefined && other === undefined ? { [name]: value } : undefined;
}

function findProperty(shapes: OptionShape[], name: string): OptionShape | undefined {
  return shapes.find(({ properties }) => properties.has(name))?.properties.get(name);
}

function listCodeSpans(markdown: string): CodeSpan[] {
  const parts = markdown.split(/`+/);
  return parts.flatMap((text, index) =>
    index % 2 === 1 && index < parts.length - 1 ? [{ text: text.trim(), before: parts[index - 1] ?? '' }] : [],
  );
}
