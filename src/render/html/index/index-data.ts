/** One value per table row, dictionary-encoded: the value of row `i` is `values[codes[i]]`. */
export interface EncodedColumn<Value> {
  values: Value[];
  codes: number[];
}

/** What the index page passes to its script. */
export interface IndexData {
  fileBase: string;
  /** For each filter, the options that describe each row, as indexes into all checkboxes of the page. */
  facets: EncodedColumn<number[]>[];
  /** The markup of the cells that a compact table omits. */
  cells: EncodedColumn<string>[];
}

export function encodeColumn<Value extends string | number[]>(rowValues: readonly Value[]): EncodedColumn<Value> {
  const values: Value[] = [];
  const codesByKey = new Map<string, number>();
  const codes = rowValues.map((value) => codesByKey.getOrInsertComputed(String(value), () => values.push(value) - 1));
  return { values, codes };
}

/** Returns the values of all `columns` in one row. */
export function decodeRow<Value>(columns: readonly EncodedColumn<Value>[], rowIndex: number): Value[] {
  return columns.map(({ values, codes }) => values[codes[rowIndex] ?? -1]).filter((value) => value !== undefined);
}
