/** One argument of a suggested command, quoted for a POSIX shell where it needs to be. */
export function quoteShellArgument(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
