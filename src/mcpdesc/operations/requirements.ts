import stringify from 'safe-stable-stringify';
import { getOwnMember, isObject, type JsonObject, type JsonValue } from '../json.js';

/** The anchors of the specification's requirements under which each operation can fail. */
export const failureRequirements = {
  view: ['req-view-projection'],
  merge: [
    'req-merge-inputs',
    'req-merge-algorithm',
    'req-merge-equivalence',
    'req-merge-security',
    'req-merge-collections',
    'req-tags-merge',
    'req-extension-merge',
    'req-component-merge-extensions',
  ],
} as const;

export type Requirement = (typeof failureRequirements)[keyof typeof failureRequirements][number];

/** Returns the specific requirements that forbid merging two objects whose `members` differ. */
export function getMemberRequirements(one: JsonObject, other: JsonObject, members: string[]): Requirement[] {
  const differsIn = (summarize: (member: string, value: JsonValue | undefined) => unknown) =>
    members.some((member) => {
      const [first, second] = [one, other].map((object) => stringify(summarize(member, getOwnMember(object, member))));
      return first !== second;
    });
  return [
    ...(differsIn(classifySecurity) ? (['req-merge-security'] as const) : []),
    ...(differsIn(listExtensions) ? (['req-extension-merge'] as const) : []),
  ];
}

/** Distinguishes omitted `security`, `[]`, `[{}]` and every other value. */
function classifySecurity(member: string, value: JsonValue | undefined): string | undefined {
  if (member !== 'security' || value === undefined) return undefined;
  const text = stringify(value);
  return text === '[]' || text === '[{}]' ? text : 'other';
}

/** In these members, a name that starts with `x-` is not a specification extension. */
const opaqueMembers = ['inputSchema', 'outputSchema', 'requestedSchema', '_meta', 'extensions', 'experimental'];

function listExtensions(member: string, value: JsonValue | undefined): JsonValue[] {
  if (value === undefined || opaqueMembers.includes(member)) return [];
  if (member.startsWith('x-')) return [[member, value]];
  if (!isObject(value) && !Array.isArray(value)) return [];
  return Object.entries(value)
    .toSorted(([first], [second]) => (first < second ? -1 : 1))
    .flatMap(([name, child]) => listExtensions(name, child));
}
