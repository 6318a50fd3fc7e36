import { distance } from 'fastest-levenshtein';

/** Returns the candidate with the smallest edit distance to `input`, if it is close enough to be a typo. */
export function findClosestMatch(input: string, candidates: Iterable<string>): string | undefined {
  const expected = input.toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(input.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - input.length) >= bestDistance) continue;
    const edits = distance(expected, candidate.toLowerCase());
    if (edits < bestDistance && edits < input.length) [best, bestDistance] = [candidate, edits];
  }
  return best;
}
