import { compareVersions, isVersion, selectVersion } from '../snapshot/versions.js';
import { anyVersion, assertVersion, parseConstraint, satisfies } from './constraint.js';
import { summarizeReasons, ToolVersionError, type UnsatisfiedRequirement } from './error.js';
import { getConstraints, type RequestParams, type ToolCall } from './requirements.js';

export interface VersionedTool {
  name: string;
  /** Strict SemVer 2.0.0. A tool without one satisfies only `*`. */
  version?: string;
}

export interface Resolution<Tool> {
  /** The definition to run. */
  tool: Tool;
  /** By name: that tool, and every other that the requirements mention. */
  selected: Map<string, Tool>;
}

/** Stores every version of each tool, and selects among them. `Tool` may have other members, such as a handler. */
export class ToolRegistry<Tool extends VersionedTool = VersionedTool> {
  readonly #tools = new Map<string, Map<string | undefined, Tool>>();

  constructor(tools: Iterable<Tool> = []) {
    for (const tool of tools) this.add(tool);
  }

  /** Throws if the version is malformed or already registered. */
  add(tool: Tool): void {
    const { name, version } = tool;
    if (version !== undefined) assertVersion(version, name);
    if (this.get(name, version)) {
      const which = version === undefined ? 'without a version' : `as ${version}`;
      const message = `${JSON.stringify(name)} is already registered ${which}. Give each definition its own version.`;
      throw new ToolVersionError('DUPLICATE_TOOL_VERSION', message);
    }
    this.#tools.set(name, (this.#tools.get(name) ?? new Map()).set(version, tool));
  }

  /** Exactly that version, or with none the unversioned definition. */
  get(name: string, version?: string): Tool | undefined {
    return this.#tools.get(name)?.get(version);
  }

  /** In the order of their first registration. */
  names(): string[] {
    return [...this.#tools.keys()];
  }

  /** Oldest first. */
  versionsOf(name: string): string[] {
    return this.#getUnsortedVersions(name).sort(compareVersions);
  }

  /** The latest stable version that meets every constraint, or else the latest pre-release that each one allows. */
  select(name: string, ...constraints: string[]): Tool | undefined {
    const ranges = constraints.map(parseConstraint);
    // Prefer an exact version as the range, since it may name one of several builds.
    const range = ranges.find(isVersion) ?? ranges[0] ?? anyVersion;
    const others = ranges.filter((other) => other !== range);
    const meetsOthers = (version?: string) => others.every((other) => satisfies(version, other));
    const version = selectVersion(this.#getUnsortedVersions(name).filter(meetsOthers), range);
    if (version !== undefined) return this.get(name, version);
    return range === anyVersion && meetsOthers(undefined) ? this.get(name) : undefined;
  }

  /**
   * Checks every requirement of a `tools/call`, and selects the tool to run. Throws if any requirement is unsatisfied.
   */
  resolve(call: ToolCall): Resolution<Tool> {
    const constraints = getConstraints(call);
    if (this.#tools.has(call.name) && !constraints.has(call.name)) constraints.set(call.name, [anyVersion]);
    const selected = this.#selectAll(constraints);
    const tool = selected.get(call.name);
    if (!tool) throw new ToolVersionError('UNKNOWN_TOOL', `There is no tool named ${JSON.stringify(call.name)}.`);
    return { tool, selected };
  }

  /** As {@link resolve}, for a request that calls no tool. */
  require(params: RequestParams): Map<string, Tool> {
    return this.#selectAll(getConstraints(params));
  }

  #selectAll(required: Map<string, string[]>): Map<string, Tool> {
    const selected = new Map<string, Tool>();
    const unsatisfied: UnsatisfiedRequirement[] = [];
    const reasons: string[] = [];
    for (const [name, constraints] of required) {
      const tool = this.select(name, ...constraints);
      if (tool) {
        selected.set(name, tool);
      } else {
        unsatisfied.push({ tool: name, constraint: constraints.join(' and '), available: this.versionsOf(name) });
        reasons.push(explainUnsatisfied(this, name, constraints));
      }
    }
    if (unsatisfied.length > 0)
      throw new ToolVersionError('UNSATISFIED_TOOL_VERSION', summarizeReasons(reasons), unsatisfied);
    return selected;
  }

  #getUnsortedVersions(name: string): string[] {
    return [...(this.#tools.get(name)?.keys() ?? [])].filter((version) => version !== undefined);
  }
}

export function explainUnsatisfied(registry: ToolRegistry, name: string, constraints: string[]): string {
  const failure = `No version of ${JSON.stringify(name)} satisfies ${constraints.join(' and ')}.`;
  const available = registry.versionsOf(name);
  if (available.length === 0) {
    return `${failure} ${registry.get(name) ? 'It has no version, so only * matches it.' : 'There is no such tool.'}`;
  }
  const hint = registry.select(name) ? '' : ' A pre-release runs only when a constraint names one.';
  return `${failure} Available versions: ${available.join(', ')}.${hint}`;
}
