/** Trusted markup. Only {@link html} and renderers that escape their input may construct it. */
export class Html {
  constructor(readonly markup: string) {}
}

/** Strings are escaped, arrays are concatenated, and `false` and `undefined` are omitted. */
export type HtmlContent = Html | string | number | false | undefined | readonly HtmlContent[];

/** A template tag that escapes interpolated values. Attribute values must be in double quotes. */
export function html(template: TemplateStringsArray, ...contents: HtmlContent[]): Html {
  const parts = dedentTemplate(template);
  let markup = parts[0] ?? '';
  for (let index = 0; index < contents.length; index++) markup += toMarkup(contents[index]) + parts[index + 1];
  return new Html(markup);
}

export function joinHtml(contents: readonly HtmlContent[], separator: HtmlContent): Html {
  return new Html(contents.map(toMarkup).filter(Boolean).join(toMarkup(separator)));
}

/** Renders plain text in which backticks delimit code, as in many diagnostic messages. */
export function renderCodeSpans(text: string): Html {
  if (!text.includes('`')) return new Html(escapeHtml(text));
  return html`${text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? html`<code>${part}</code>` : part))}`;
}

/** Returns the text that {@link renderCodeSpans} displays. */
export function removeCodeDelimiters(text: string): string {
  return text.replace(/`([^`\n]+)`/g, '$1');
}

export function escapeHtml(text: string): string {
  if (!/[&<>"]/.test(text)) return text;
  return text.replace(/[&<>"]/g, (character) => entities[character] ?? character);
}

const entities: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function toMarkup(content: HtmlContent): string {
  if (typeof content === 'string') return escapeHtml(content);
  if (content instanceof Html) return content.markup;
  if (typeof content === 'number') return String(content);
  let markup = '';
  if (content) for (const item of content) markup += toMarkup(item);
  return markup;
}

/** Caches the dedented strings of each template, which is the same object on every call. */
const templates = new WeakMap<TemplateStringsArray, string[]>();

function dedentTemplate(template: TemplateStringsArray): string[] {
  const cached = templates.get(template);
  if (cached) return cached;
  const parts = template.map((part) => part.replace(/\n\s+/g, '\n'));
  templates.set(template, parts);
  return parts;
}
