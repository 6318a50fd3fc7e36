/** A linter for plain-text notes. The words HANG, THROW and NONSENSE trigger its failure modes. */
export default function validate({ text, files = {}, options, under }) {
  while (text.includes('HANG'));
  if (text.includes('THROW')) throw new Error('<i>Thrown</i> on request.');
  if (text.includes('NONSENSE')) return { diagnostics: [{ severity: 'error' }] };

  const diagnostics = [];
  for (const [index, line] of text.split('\n').entries()) {
    const report = (rule, severity, pattern, message) => {
      const found = pattern.exec(line);
      if (!found) return;
      const [column, endColumn] = [found.index + 1, found.index + found[0].length + 1];
      diagnostics.push({ rule, severity, message, line: index + 1, column, endLine: index + 1, endColumn });
    };
    const longest = options?.longest ?? 60;
    const target = /see (\S+)/.exec(line)?.[1];
    if (index === 0) report('note.title.first', 'error', /^[^#].*/, 'The first line is no title.');
    report('note.line_length', 'warning', new RegExp(`(?<=.{${longest}}).+`), `Longer than ${longest} characters.`);
    if (!files[target]?.startsWith('#')) report('note.link.target', 'error', /(?<=see )\S+/, `${target} is no note.`);
    if (under?.editions === 'third') report('note.no-tabs', 'error', /\t/, 'A tab.');
    report('note.line-ends', 'info', /.\r/, 'A carriage return.');
    report('@acme/no-markup', 'warning', /<.*>/, `Markup: ${line}`);
  }
  for (const diagnostic of diagnostics) {
    if (diagnostic.rule === 'note.title.first') diagnostic.fix = { edits: [{ start: 0, end: 0, text: '# ' }] };
  }
  const status = diagnostics.some(({ rule }) => rule === 'note.title.first') ? 'failed' : 'passed';
  const results = ['first', 'second', 'third'].map((edition) => ({ rule: 'note.title.first', status, edition }));
  return { diagnostics, results };
}
