export default ({ text }) => ({
  diagnostics: text.split('\n').flatMap((l, i) => {
    const m = /^BAD (\S+)/.exec(l);
    return m ? [{ rule: m[1], severity: 'error', message: 'Bad.', line: i + 1 }] : [];
  }),
});
