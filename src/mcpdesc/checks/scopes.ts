import { type Path, toPointer } from '../../support/text/pointer.js';
import type { Scoped } from '../document.js';
import { formatMcpVersions, quoteValue } from '../message-format.js';
import { getVersionsBefore, intersectVersions, type ProtocolVersion, subtractVersions } from '../protocol-versions.js';
import { defineCheck, type RuleReporter, type ValidationContext } from './check.js';
import type { Subject } from './subject.js';

/** The versions for which MCP Description defines only some of its checks. */
export const legacyVersions = getVersionsBefore('2025-06-18');

const withinRoot = defineCheck(
  'mcpdesc.protocol-scope.consistency',
  (context) => [...context.transports, ...context.capabilities, ...context.primitives],
  (declaration, report, { root }) => requireWithin(declaration, root, 'the root "protocolVersions"', report),
);

const withinPrimitive = defineCheck(
  'mcpdesc.protocol-scope.consistency',
  (context) => context.elicitations,
  (elicitation, report) =>
    requireWithin(
      elicitation,
      elicitation.primitive,
      'the versions of the declaration that contains this elicitation',
      report,
    ),
);

const disjointVariants = defineCheck(
  'mcpdesc.protocol-scope.consistency',
  getVariants,
  ({ value, identity, earlier, versions }, report) => {
    for (const [other, shared] of findOverlaps(versions, earlier)) {
      const message = `${quoteValue(identity)} is already declared for ${formatMcpVersions(shared)}, at ${toPointer(other)}. Give each variant its own "protocolVersions", or remove one.`;
      report.error(getScopePath(value), 'overlapping-scopes', message, shared);
    }
  },
);

/** Capabilities have no identifier, so every entry of an overlap is reported. */
const disjointCapabilities = defineCheck(
  'mcpdesc.protocol-scope.consistency',
  ({ root, capabilities }) => {
    const overlappingVersions = root.versions.filter(
      (version) => capabilities.filter(({ versions }) => versions.includes(version)).length > 1,
    );
    return capabilities.map((subject) => ({
      ...subject,
      shared: intersectVersions(subject.versions, overlappingVersions),
    }));
  },
  ({ value, shared }, report) => {
    const message = `More than one "capabilities" entry applies to ${formatMcpVersions(shared)}. Merge them, or give each its own "protocolVersions".`;
    report.error(getScopePath(value), 'overlapping-scopes', message, shared);
  },
);

const transportCoverage = defineCheck(
  'mcpdesc.transports.coverage',
  ({ root }) => (root.value.transports ? [root] : []),
  (_, report, { root, transports }) => {
    const declared = root.value.protocolVersions;
    const covered = [...new Set(transports.flatMap(({ versions }) => versions))];
    for (const version of subtractVersions(declared, covered)) {
      const message = `No transport covers MCP ${version}. Add one, widen one's "protocolVersions", or remove the version from the document.`;
      report.error(['protocolVersions'], 'transport-coverage', message, [version]);
    }
    const extraVersions = subtractVersions(covered, declared);
    report.error(
      ['transports'],
      'transport-coverage',
      `The transports also cover ${formatMcpVersions(extraVersions)}, which the document's "protocolVersions" does not have.`,
      extraVersions,
    );
  },
);

const legacyScope = defineCheck(
  'mcpdesc.legacy-protocol.validation-scope',
  ({ root }) => root.versions.map((version) => ({ value: version, path: ['protocolVersions'], versions: [version] })),
  ({ value: version }, report) =>
    report.warning(
      [],
      'legacy-validation-incomplete',
      `For MCP ${version}, only the structure and some of the semantic rules are checked, so passing does not show full conformance.`,
    ),
);

export const scopeChecks = [
  withinRoot,
  withinPrimitive,
  disjointVariants,
  disjointCapabilities,
  transportCoverage,
  legacyScope,
];

function requireWithin(
  { versions }: Subject<Scoped>,
  parent: Subject<unknown>,
  parentName: string,
  report: RuleReporter,
): void {
  for (const version of subtractVersions(versions, parent.versions)) {
    const message = `MCP ${version} is not among ${parentName}. Add it there, or remove it here.`;
    report.error(['protocolVersions', versions.indexOf(version)], 'scope-outside-parent', message, [version]);
  }
}

/** Without `protocolVersions`, the declaration itself is the closest location that exists. */
function getScopePath({ protocolVersions }: Scoped): Path {
  return protocolVersions ? ['protocolVersions'] : [];
}

type PathsByVersion = ReadonlyMap<ProtocolVersion, Path>;

/** Returns each primitive, with the path of the earlier declaration of the same identifier for each version. */
function getVariants({ primitives }: ValidationContext) {
  const pathsByIdentity = new Map<string, PathsByVersion>();
  return primitives.map((primitive) => {
    const identifier = ['uri', 'uriTemplate'].find((name) => name in primitive.value) ?? 'name';
    const identity = primitive.value[identifier];
    const key = `${primitive.type} ${identity}`;
    const earlier: PathsByVersion = pathsByIdentity.get(key) ?? new Map();
    pathsByIdentity.set(
      key,
      new Map([...primitive.versions.map((version) => [version, primitive.path] as const), ...earlier]),
    );
    return { ...primitive, identity, earlier };
  });
}

function findOverlaps(versions: ProtocolVersion[], earlier: PathsByVersion): Map<Path, ProtocolVersion[]> {
  const shared = new Map<Path, ProtocolVersion[]>();
  for (const [version, other] of earlier) {
    if (versions.includes(version)) shared.set(other, [...(shared.get(other) ?? []), version]);
  }
  return shared;
}
