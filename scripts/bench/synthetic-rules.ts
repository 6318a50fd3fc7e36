import { createHash } from 'node:crypto';

export const versions = ['v1', 'v2', 'v3', 'v4', 'v5'];

export interface SyntheticRule {
  id: string;
  title: string;
  owner: string;
  kind: string;
  summary: string;
  description: string;
  states: Record<string, string>;
  evidence: string;
  examples: { title: string; outcome: string; text: string }[];
}

const words =
  `account address archive branch budget cache channel client column comment cursor digest domain entry event
  export field filter folder format header index invoice label ledger limit locale member message method module option
  order owner packet parent payload policy profile prompt query queue record region report request resource result
  route schema scope secret server session signal source status stream target ticket token topic value window`.split(
    /\s+/,
  );

/** The same rules for the same seed, with prose and examples of about the size that real rules have. */
export function* generateRules(size: number, seed: number): Generator<SyntheticRule> {
  for (let index = 0; index < size; index++) {
    const bytes = createHash('shake256', { outputLength: 256 }).update(`${seed} ${index}`).digest().values();
    const pick = (choices: string[]): string => choices[(bytes.next().value ?? 0) % choices.length] ?? '';
    const phrase = (length: number): string => Array.from({ length }, () => pick(words)).join(' ');
    const owner = pick(['core', 'style', 'security']);
    const id = `${owner}.${pick(words)}.${pick(words)}-${index}`;

    const example = (outcome: string): SyntheticRule['examples'][number] => {
      const tool = {
        name: `${pick(words)}_${pick(words)}_${index}`,
        description: `Finds the ${phrase(5)}.`,
        inputSchema: { type: 'object', properties: { [pick(words)]: { type: 'string', description: phrase(3) } } },
        breaks: outcome === 'passes' ? undefined : { rule: id, severity: outcome },
      };
      return { title: `A ${phrase(3)}`, outcome, text: `${JSON.stringify({ tools: [tool] }, undefined, 2)}\n` };
    };
    yield {
      id,
      title: `Give each ${phrase(2)} a ${pick(words)}`,
      owner,
      kind: pick(['structural', 'semantic', 'completeness']),
      summary: `Each ${phrase(14)}.`,
      description: `A \`${pick(words)}\` ${phrase(28)}.\n\nTo fix it, ${phrase(20)}.`,
      states: Object.fromEntries(versions.map((version) => [version, pick(['applies', 'applies', 'not-applicable'])])),
      evidence: `https://github.com/example/specification/blob/v1.0.0/schema.ts#L${index + 1}-L${index + 9}`,
      examples: ['error', 'warning', 'passes'].map(example),
    };
  }
}
