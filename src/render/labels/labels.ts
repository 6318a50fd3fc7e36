import { type Html, type HtmlContent, html } from '../html/html.js';

/**
 * Labels by key, in the i18next syntax that Starlight uses: `{{name}}` is a placeholder, and `KEY_one`, `KEY_other`
 * and the other CLDR suffixes are the plural forms of `KEY`, selected by the value `count`.
 */
export type LabelTable = Readonly<Record<string, string>>;

type LabelKey<Table> = keyof Table extends infer Key
  ? Key extends `${infer Stem}_${Intl.LDMLPluralRule}`
    ? Stem
    : Key & string
  : never;

const placeholderPattern = /\{\{\s*(\w+)\s*\}\}/;
const englishPluralRules = new Intl.PluralRules('en');

/** The user interface's text in one language. A key that `translations` lacks falls back to `english`. */
export class Labels<Table extends LabelTable> {
  readonly #pluralRules: Intl.PluralRules;
  /** By key and `count`. Text and placeholder names alternate. */
  readonly #partsByKey = new Map<string, string[]>();

  constructor(
    private readonly english: Table,
    readonly language: string = 'en',
    private readonly translations: LabelTable = {},
  ) {
    this.#pluralRules = new Intl.PluralRules(language);
  }

  /** Returns the label as plain text. */
  format(key: LabelKey<Table>, values: Readonly<Record<string, string | number>> = {}): string {
    const parts = this.#getParts(key, values.count);
    return parts.length === 1 ? (parts[0] ?? '') : interpolateValues(parts, values).join('');
  }

  /** Returns the label as HTML. Its text and any string in `values` are escaped. */
  render(key: LabelKey<Table>, values: Readonly<Record<string, HtmlContent>> = {}): Html {
    return html`${interpolateValues(this.#getParts(key, values.count), values)}`;
  }

  /** Returns the translations of the keys of `table` as JSON, from which a browser script constructs its `Labels`. */
  serialize(table: LabelTable): string {
    const stems = new Set(Object.keys(table).map(removePluralSuffix));
    const entries = Object.entries(this.translations).filter(([key]) => stems.has(removePluralSuffix(key)));
    return JSON.stringify(Object.fromEntries(entries));
  }

  #getParts(key: string, countValue: unknown): string[] {
    const count = typeof countValue === 'number' ? countValue : undefined;
    const cacheKey = count === undefined ? key : `${key} ${count}`;
    const cached = this.#partsByKey.get(cacheKey);
    if (cached) return cached;
    const parts = this.#selectLabel(key, count).split(placeholderPattern);
    this.#partsByKey.set(cacheKey, parts);
    return parts;
  }

  #selectLabel(key: string, count: number | undefined): string {
    return (
      selectForm(this.translations, key, this.#pluralRules, count) ??
      selectForm(this.english, key, englishPluralRules, count) ??
      key
    );
  }
}

export function removePluralSuffix(key: string): string {
  return key.replace(/_(zero|one|two|few|many|other)$/, '');
}

function interpolateValues<Value>(
  parts: string[],
  values: Readonly<Record<string, Value>>,
): (Value | string | undefined)[] {
  return parts.map((part, index) => {
    if (index % 2 === 0) return part;
    return Object.hasOwn(values, part) ? values[part] : `{{${part}}}`;
  });
}

function selectForm(table: LabelTable, key: string, pluralRules: Intl.PluralRules, count?: number): string | undefined {
  if (count === undefined) return table[key];
  return table[`${key}_${pluralRules.select(count)}`] ?? table[`${key}_other`] ?? table[key];
}
