import { type CodeBlock, listSections } from '../code-blocks.js';
import { classifyLabel, type LabelClaim, labelWords, toPlainWords } from './labels.js';

/** What the prose before a code block claims about it. */
export interface ProseClaim {
  claim: LabelClaim;
  /** True if the wording is not a fixed formula, so that the claim may be a misreading. */
  isInferred: boolean;
  /** The Markdown of the paragraph that makes the claim. */
  leadIn?: string;
}

const problem = '(?:problems?|warnings?|violations?|errors?|offen[cs]es?)';
const reported = '(?:warn(?:s|ed)?|report(?:s|ed)?|flag(?:s|ged)?|trigger(?:s|ed)?|fails?)';
const accepted =
  '(?:correct|valid|allowed|ok|okay|accept(?:ed|able)|fine|ignored|permitted)(?= ?(?:$|[,.(]|(?:code|patterns?|with|when|for|under|if|by|as|and|because|since|too)\\b))';
const rejected = '(?:incorrect|invalid|disallowed|forbidden|reported|flagged|triggered|warned)';
const filler = '(?:(?:also|all|now|still|then|be|considered|as|to|an?|any|cause|produce|raise|give) ){0,5}';
const not = "(?:\\bnot|n['’]t|\\bnever|\\bno longer) ";

/** In order of precedence, so that a negation is seen first. */
const predicates: [LabelClaim, RegExp][] = [
  ['passes', new RegExp(`${not}${filler}(?:${problem}|${reported}|${rejected})\\b`)],
  ['fails', new RegExp(`${not}${filler}${accepted}\\b`)],
  ['passes', new RegExp(`\\b(?:is|are|be|considered) ${filler}${accepted}\\b|\\bpass(?:es)?$`)],
  ['fails', new RegExp(`\\b(?:is|are|be|considered|causes?) ${filler}(?:${problem}|${rejected})\\b`)],
  ['fails', new RegExp(`\\b(?:will|would) ${filler}(?:${reported}|${problem})\\b|^this rule triggers\\b`)],
];
const leadInPatterns = (['fails', 'passes'] as const).map((claim): [LabelClaim, RegExp] => [
  claim,
  new RegExp(`\\bexamples? (?:of|for) (?:(?:additional|more|an?) )?(?:${labelWords[claim]})\\b`),
]);
const formulaSubject = /\b(?:following|these) (?:patterns?|code|examples?|are|is)\b/;
const looseSubject = /\b(?:following|these|this|below|patterns?)\b/;
const replacement = /\bused? (?:one of these )?instead\b/;
const looseReplacement = /\binstead\b(?! of)|^to fix\b/;
const continuation = /^(?:or|and|alternatively)\b(?!.*\bgiven\b)|^in \w+$/;

/**
 * The `headings` convention. Returns the claim of each block, from its lead-in sentence, from the previous block if it
 * continues that one, or from a heading. With `exampleHeadingFails`, a plain "Example" heading introduces failing code.
 */
export function readProseClaims(blocks: CodeBlock[], exampleHeadingFails: boolean): (ProseClaim | undefined)[] {
  const claims: (ProseClaim | undefined)[] = [];
  for (const [index, block] of blocks.entries()) {
    const previous = blocks[index - 1];
    const hasPrevious = previous?.section === block.section;
    const previousClaim = hasPrevious ? claims[index - 1] : undefined;
    const leadIn = block.paragraphs.at(-1);
    const sentence = getLastSentence(leadIn ?? '');

    if (replacement.test(sentence) || (previousClaim && looseReplacement.test(sentence))) {
      const isInferred = !/^use instead$/.test(sentence);
      if (hasPrevious && !previousClaim && sentence.startsWith('use instead')) {
        claims[index - 1] = { claim: 'fails', isInferred: previous.paragraphs.length > 0 };
      }
      claims.push({ claim: 'passes', isInferred, leadIn });
    } else if (previousClaim && leadIn === undefined && previous?.wrappers[0] === block.wrappers[0]) {
      claims.push(previousClaim);
    } else {
      const continued =
        previousClaim && continuation.test(sentence) ? { ...previousClaim, isInferred: true } : undefined;
      claims.push(readLeadIn(block.paragraphs) ?? continued ?? readHeading(block, hasPrevious, exampleHeadingFails));
    }
  }
  return claims;
}

function readLeadIn(paragraphs: string[]): ProseClaim | undefined {
  for (const [distance, leadIn] of paragraphs.toReversed().entries()) {
    const words = toPlainWords(leadIn);
    const sentence = getLastSentence(leadIn);
    const isFormula = formulaSubject.test(sentence);
    const isAboutCode = distance === 0 && looseSubject.test(sentence) && !/fix|false (?:pos|neg)/.test(sentence);
    const labeled = distance === 0 && words.length < 40 ? classifyLabel(leadIn) : undefined;
    const stated = labeled ?? matchClaim(leadInPatterns, sentence) ?? matchClaim(leadInPatterns, words);
    if (stated) return { claim: stated, isInferred: false, leadIn };
    // A condition before the subject may hold a negation of its own: "When x is not allowed, the following is valid".
    const claim =
      isAboutCode && matchClaim(predicates, sentence.slice(sentence.search(isFormula ? formulaSubject : looseSubject)));
    if (claim) return { claim, isInferred: !isFormula, leadIn };
  }
  return undefined;
}

function readHeading(block: CodeBlock, hasPrevious: boolean, exampleHeadingFails: boolean): ProseClaim | undefined {
  const { section, paragraphs } = block;
  for (const { heading } of listSections(section)) {
    const claim = classifyLabel(heading) ?? matchClaim(leadInPatterns, toPlainWords(heading));
    if (claim) return { claim, isInferred: paragraphs.length > 0 && (hasPrevious || heading !== section.heading) };
  }
  const isExample = exampleHeadingFails && !hasPrevious && /^examples?$/.test(toPlainWords(section.heading));
  return isExample ? { claim: 'fails', isInferred: paragraphs.length > 0 } : undefined;
}

function matchClaim(patterns: [LabelClaim, RegExp][], text: string): LabelClaim | undefined {
  return patterns.find(([, pattern]) => pattern.test(text))?.[0];
}

function getLastSentence(markdown: string): string {
  return (
    toPlainWords(markdown)
      .split(/(?<!\be\.g|\bi\.e)\. /)
      .at(-1) ?? ''
  );
}
