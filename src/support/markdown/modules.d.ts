declare module 'markdown-it-footnote' {
  const plugin: (parser: import('markdown-it').MarkdownIt) => void;
  export default plugin;
}

declare module 'markdown-it-emoji/lib/data/full.mjs' {
  const emojiByShortcode: Readonly<Record<string, string>>;
  export default emojiByShortcode;
}
