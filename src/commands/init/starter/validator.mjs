/** A minimal linter for files of `key = value` lines. It is called once for each example. */
export default function validate({ text }) {
  const diagnostics = [];
  const seenKeys = new Set();

  for (const [index, content] of text.split(/\r?\n/).entries()) {
    const [, key, value] = content.match(/^(\w+)\s*=\s*(.*)$/) ?? [];
    if (!key) continue;
    const location = { line: index + 1, column: 1, endColumn: key.length + 1 };

    if (seenKeys.has(key)) {
      diagnostics.push({
        rule: 'no-duplicate-key',
        severity: 'error',
        message: `"${key}" is already set.`,
        ...location,
      });
    }
    if (!value) {
      diagnostics.push({ rule: 'no-empty-value', severity: 'warning', message: `"${key}" has no value.`, ...location });
    }
    seenKeys.add(key);
  }
  return { diagnostics };
}
