/** What docs claim about code: that the rule reports it, or that it does not. */
export type LabelClaim = 'fails' | 'passes';

/** Regular expression sources for the words and symbols that label an example. */
export const labelWords = {
  fails: "incorrect|invalid|bad|fail(?:s|ing)?|wrong|ng|not ok(?:ay)?|non-?compliant|problematic|violations?|don['’]t",
  passes: 'correct(?:ed)?|valid|good|pass(?:es|ing)?|succeeds?|ok(?:ay)?|compliant',
} as const;
export const labelSymbols = { fails: '❌|✗|✘|✖|👎|:x:|:-1:', passes: '✅|✓|✔|👍|:white_check_mark:|:\\+1:' } as const;

const nouns = '(?:code|examples?|usages?|cases?|patterns?)';
const claims: readonly LabelClaim[] = ['fails', 'passes'];
const patterns = claims.map((claim) => ({
  claim,
  symbol: new RegExp(`^(?:${labelSymbols[claim]})`),
  label: new RegExp(`^(?:${nouns} (?:of |that )?)?(?:${labelWords[claim]})(?: ${nouns})*(?: \\(.*)?$`),
}));

/** Classifies a short label, such as a heading, a tab's label or a container's type: `Invalid`, `✅ Correct (strict)`. */
export function classifyLabel(markdown: string): LabelClaim | undefined {
  const text = markdown.replace(/^[\s*_]+/, '');
  const words = toPlainWords(text);
  return (patterns.find(({ label }) => label.test(words)) ?? patterns.find(({ symbol }) => symbol.test(text)))?.claim;
}

/** Reduces Markdown to lowercase words. A code span becomes `§`, so that its content is never read as prose. */
export function toPlainWords(markdown: string): string {
  return markdown
    .replace(/`[^`]*`/g, '§')
    .replace(/\]\([^()]*\)|(?<!\w):[\w+-]+:|<\/?[a-z]+>/g, '')
    .replace(/[^\p{L}\p{N}§'’(),.-]+/gu, ' ')
    .trim()
    .replace(/[ .]{1,4}$/, '')
    .toLowerCase();
}
