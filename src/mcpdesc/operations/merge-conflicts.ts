import { formatList } from '../../support/text/format.js';
import type { McpDescription } from '../document.js';
import { getOwnMember, type JsonObject } from '../json.js';
import { type ProtocolVersion, protocolVersions } from '../protocol-versions.js';
import type { Diagnostic } from '../result.js';
import type { Canonicalizer } from './canonicalizer.js';
import {
  type CollectionName,
  collectionNames,
  formatDeclarationName,
  getIdentifier,
  isCollection,
} from './collections.js';
import { getKeyedDeclarations, type KeyedDeclaration } from './merge-declarations.js';
import { createErrorDiagnostic, type OperationDiagnostic, operationRules } from './outcome.js';
import { getMemberRequirements, type Requirement } from './requirements.js';

export interface MergeInput {
  document: McpDescription;
  /** The index among the inputs. */
  index: number;
  /** The name in messages. */
  name: string;
}

/** Returns the differences between `inputs` that a single description cannot represent. */
export function findMergeConflicts(inputs: MergeInput[], canonicalizer: Canonicalizer): OperationDiagnostic[] {
  const [first, ...others] = inputs;
  if (!first) return [];
  return [
    ...others.flatMap((input) => findUnscopedConflicts(first, input, canonicalizer)),
    ...findOptionalMemberConflicts(inputs, canonicalizer),
    ...others.flatMap((input) => findSharedVersionConflicts(inputs, input, canonicalizer)),
    ...findTransportGaps(inputs),
  ];
}

const unscopedRequirements: Requirement[] = ['req-merge-algorithm', 'req-merge-equivalence'];

/** An unscoped member appears in every view, so its absence from one input is a conflict too. */
function findUnscopedConflicts(
  first: MergeInput,
  input: MergeInput,
  canonicalizer: Canonicalizer,
): OperationDiagnostic[] {
  const isUnscoped = (member: string) =>
    !isCollection(member) && !['$schema', 'protocolVersions', 'components'].includes(member);
  const canonicalize: Canonicalize = (member, value) =>
    isUnscoped(member) ? canonicalizer.serializeRootMember(member, value) : '';
  return findDifferingMembers(first.document, input.document, canonicalize).map((member) => {
    const [theirs, ours] = [first, input].map(({ document }) => Object.hasOwn(document, member));
    const difference = !ours ? 'is missing here, but present in' : theirs ? 'differs from' : 'is missing from';
    const message = `"${member}" ${difference} ${first.name}. It has no protocol scope, so all inputs must agree on it.`;
    return createConflict(input, ours ? [member] : [], message, [
      ...unscopedRequirements,
      ...getMemberRequirements(first.document, input.document, [member]),
      ...(member === 'tags' ? (['req-tags-merge'] as const) : []),
    ]);
  });
}

/** `$schema` and the extensions of `components` may be left out, but those inputs that give one must agree. */
function findOptionalMemberConflicts(inputs: MergeInput[], canonicalizer: Canonicalizer): OperationDiagnostic[] {
  const firstDefinitions = new Map<string, { input: MergeInput; canonicalValue: string }>();
  return inputs.flatMap((input) => {
    const { $schema, components = {} } = input.document;
    const extensions = Object.entries(components).filter(([member]) => member.startsWith('x-'));
    const members = extensions.map(([member, value]) => ({ path: ['components', member], value }));
    if ($schema !== undefined) members.push({ path: ['$schema'], value: $schema });
    return members.flatMap(({ path, value }) => {
      const [label, canonicalValue] = [path.join('.'), canonicalizer.serializeValue(value)];
      const earlier = firstDefinitions.get(label) ?? { input, canonicalValue };
      firstDefinitions.set(label, earlier);
      if (earlier.canonicalValue === canonicalValue) return [];
      return createConflict(
        input,
        path,
        `"${label}" differs from ${earlier.input.name}, and the result can hold only one.`,
        label === '$schema'
          ? unscopedRequirements
          : [...unscopedRequirements, 'req-extension-merge', 'req-component-merge-extensions'],
      );
    });
  });
}

/** An input is compared with the first that covers each of its versions. A difference is reported once. */
function findSharedVersionConflicts(
  inputs: MergeInput[],
  input: MergeInput,
  canonicalizer: Canonicalizer,
): OperationDiagnostic[] {
  const found = new Map<string, Difference & { versions: ProtocolVersion[] }>();
  for (const version of input.document.protocolVersions) {
    const earlier = inputs.find(({ document }) => document.protocolVersions.includes(version));
    if (!earlier || earlier === input) continue;
    for (const difference of collectionNames.flatMap((name) =>
      findDifferences(earlier, input, name, version, canonicalizer),
    )) {
      const key = JSON.stringify(difference);
      found.set(key, { ...difference, versions: [...(found.get(key)?.versions ?? []), version] });
    }
  }
  return [...found.values()].map(({ path, message, requirements = [], versions }) => ({
    ...createConflict(
      input,
      path,
      `${message} Both cover MCP ${formatList(versions)}, so they must declare the same there.`,
      ['req-merge-equivalence', ...requirements],
    ),
    protocolVersions: versions,
  }));
}

interface Difference {
  path: Diagnostic['path'];
  message: string;
  requirements?: Requirement[];
}

function findDifferences(
  earlier: MergeInput,
  input: MergeInput,
  collection: CollectionName,
  version: ProtocolVersion,
  canonicalizer: Canonicalizer,
): Difference[] {
  const theirs = getKeyedDeclarations(earlier.document, collection, version, canonicalizer);
  const ours = getKeyedDeclarations(input.document, collection, version, canonicalizer);
  const missing = subtractByKey(theirs, ours);
  const counterparts = new Map(missing.map((entry) => [getIdentifier(collection, entry.declaration), entry]));
  const added = subtractByKey(ours, theirs);
  const addedIdentifiers = new Set(added.map(({ declaration }) => getIdentifier(collection, declaration)));

  const changes = added.map(({ declaration, index }): Difference => {
    const subject = `The ${formatDeclarationName(collection, declaration)}`;
    const counterpart = counterparts.get(getIdentifier(collection, declaration))?.declaration;
    const members = findDifferingMembers(counterpart ?? declaration, declaration, (...member) =>
      canonicalizer.serializeMember(...member),
    );
    if (members.length === 0) return { path: [collection, index], message: `${subject} is not in ${earlier.name}.` };
    const presentMembers = members.filter((member) => Object.hasOwn(declaration, member));
    const message = `${subject} differs from ${earlier.name} in ${formatList(members.map((member) => `"${member}"`))}.`;
    const requirements = getMemberRequirements(counterpart ?? declaration, declaration, members);
    return { path: [collection, index, ...presentMembers.slice(0, 1)], message, requirements };
  });
  const omissions = missing
    .filter(({ declaration }) => !addedIdentifiers.has(getIdentifier(collection, declaration)))
    .map(({ declaration }) => ({
      path: input.document[collection] ? [collection] : [],
      message: `The ${formatDeclarationName(collection, declaration)} of ${earlier.name} is missing here.`,
    }));
  return [...changes, ...omissions];
}

/** If present, `transports` must cover every version, and a version's transport cannot be declared unknown. */
function findTransportGaps(inputs: MergeInput[]): OperationDiagnostic[] {
  const declaring = inputs.filter(({ document }) => document.transports);
  const [example] = declaring;
  if (!example) return [];
  const uncovered = protocolVersions.filter((version) =>
    declaring.every(({ document }) => !document.protocolVersions.includes(version)),
  );
  return inputs.flatMap((input) => {
    const versions = input.document.protocolVersions.filter((version) => uncovered.includes(version));
    if (versions.length === 0) return [];
    const message = `No transport is declared for MCP ${formatList(versions)}. As ${example.name} has transports, the result needs one for every version.`;
    return {
      ...createConflict(input, ['protocolVersions'], message, ['req-merge-collections']),
      protocolVersions: versions,
    };
  });
}

type Canonicalize = (member: string, value: JsonObject[string]) => string;

function findDifferingMembers(one: JsonObject, other: JsonObject, canonicalize: Canonicalize): string[] {
  const members = new Set([...Object.keys(other), ...Object.keys(one)]);
  return [...members].filter(
    (member) => canonicalize(member, getOwnMember(one, member)) !== canonicalize(member, getOwnMember(other, member)),
  );
}

function subtractByKey(entries: KeyedDeclaration[], others: KeyedDeclaration[]): KeyedDeclaration[] {
  const keys = new Set(others.map(({ key }) => key));
  return entries.filter(({ key }) => !keys.has(key));
}

/** Every conflict falls under `req-merge-inputs`, which requires a merge to report it rather than guess. */
function createConflict(
  input: MergeInput,
  path: Diagnostic['path'],
  message: string,
  requirements: Requirement[],
): OperationDiagnostic {
  return {
    ...createErrorDiagnostic(operationRules.merge, 'merge-conflict', path, message),
    input: input.index,
    requirements: ['req-merge-inputs', ...requirements],
  };
}
