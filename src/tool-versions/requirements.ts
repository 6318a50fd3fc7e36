import type { Path } from '../support/text/pointer.js';
import { findConstraintError } from './constraint.js';
import { summarizeReasons, ToolVersionError } from './error.js';

/** A constraint for each tool name. */
export type ToolRequirements = Record<string, string>;

/** The `params` of a request, before their requirements are validated. */
export interface RequestParams {
  tool_requirements?: unknown;
  _meta?: Record<string, unknown>;
  arguments?: Record<string, unknown>;
}

export interface ToolCall extends RequestParams {
  name: string;
}

/** One entry of `tool_requirements`, with its path in the `params`. */
export interface ToolRequirement {
  tool: string;
  constraint: string;
  path: Path;
}

export interface RequirementError {
  kind: 'placement' | 'shape' | 'syntax';
  message: string;
  path: Path;
}

/** Reads the requirements of a request, from the top level and from `_meta`. */
export function readRequirements(params: RequestParams): {
  requirements: ToolRequirement[];
  errors: RequirementError[];
} {
  const read = [
    ...readMap(params.tool_requirements, ['tool_requirements']),
    ...readMap(params._meta?.tool_requirements, ['_meta', 'tool_requirements']),
  ];
  // Input validation would strip it from there, and the call would run unconstrained.
  if (params.arguments?.tool_requirements !== undefined) {
    const message = 'tool_requirements is not an argument of the tool. Move it beside "arguments", or into "_meta".';
    read.push({ kind: 'placement', message, path: ['arguments', 'tool_requirements'] });
  }
  return { requirements: read.filter((item) => 'tool' in item), errors: read.filter((item) => 'kind' in item) };
}

/** The distinct constraints on each tool that a request names. Throws if any part is malformed. */
export function getConstraints(params: RequestParams): Map<string, string[]> {
  const { requirements, errors } = readRequirements(params);
  if (errors.length > 0) {
    throw new ToolVersionError('INVALID_TOOL_REQUIREMENTS', summarizeReasons(errors.map(({ message }) => message)));
  }
  return groupConstraintsByTool(requirements);
}

export function groupConstraintsByTool(requirements: ToolRequirement[]): Map<string, string[]> {
  const constraints = new Map<string, string[]>();
  for (const { tool, constraint } of requirements) {
    constraints.set(tool, [...new Set(constraints.get(tool)).add(constraint)]);
  }
  return constraints;
}

function readMap(map: unknown, path: Path): (ToolRequirement | RequirementError)[] {
  // Many serializers write null for an optional member that is not set.
  if (map === undefined || map === null) return [];
  // A Map has no enumerable entries, so it would be read as having no requirements.
  if (typeof map !== 'object' || Symbol.iterator in map) {
    const message = `${path.join('.')} must be an object from tool name to constraint, such as {"search": "^1.2.0"}.`;
    return [{ kind: 'shape', message, path }];
  }
  return Object.entries(map).map(([tool, constraint]) => readEntry(tool, constraint, [...path, tool]));
}

function readEntry(tool: string, constraint: unknown, path: Path): ToolRequirement | RequirementError {
  const subject = `The requirement for ${JSON.stringify(tool)}`;
  if (typeof constraint !== 'string') {
    return { kind: 'shape', message: `${subject} must be a string, such as "^1.2.0".`, path };
  }
  const error = findConstraintError(constraint);
  return error ? { kind: 'syntax', message: `${subject} is malformed. ${error}`, path } : { tool, constraint, path };
}
