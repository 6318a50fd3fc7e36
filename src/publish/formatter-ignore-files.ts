/** Files next to the index that stop git and formatters from changing published files, overriding the repository's settings. */
export const formatterIgnoreFiles: ReadonlyMap<string, string> = new Map([
  [
    '.gitattributes',
    '# Tools pin these files by digest, so git must not change a byte of them.\n* -text -filter -ident -working-tree-encoding\n',
  ],
  ['.biome.json', '{ "root": false, "files": { "includes": ["!**"] } }\n'],
  // Prettier reads no nested ignore file, and honors `requirePragma` only with a parser that has comments.
  ['.prettierrc', '{ "requirePragma": true, "parser": "yaml" }\n'],
]);
