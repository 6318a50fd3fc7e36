import { anyVersion } from '../constraint.js';
import type { Exchange } from '../exchange.js';
import { explainUnsatisfied, type ToolRegistry } from '../registry.js';
import { groupConstraintsByTool, type RequirementError, readRequirements } from '../requirements.js';
import { type ExchangeCheck, type ExchangeCheckResult, notApplicable, type ValidExchange } from './check.js';

export const syntaxChecks: ExchangeCheck<Exchange>[] = [
  { rule: 'tool-versions.requirements.placement', evaluate: (exchange) => findErrorsByKind('placement', exchange) },
  { rule: 'tool-versions.requirements.shape', evaluate: (exchange) => findErrorsByKind('shape', exchange) },
  { rule: 'tool-versions.constraint.syntax', evaluate: (exchange) => findErrorsByKind('syntax', exchange) },
];

/** These are warnings: a client should check before it calls, and a server must handle a client that does not. */
export const satisfactionChecks: ExchangeCheck<ValidExchange>[] = [
  {
    rule: 'tool-versions.constraint.satisfiable',
    severity: 'warning',
    evaluate: (exchange) => findUnsatisfied(exchange, (tool) => !isUnversioned(exchange.registry, tool)),
  },
  {
    rule: 'tool-versions.constraint.unversioned',
    severity: 'warning',
    evaluate: (exchange) => findUnsatisfied(exchange, (tool) => isUnversioned(exchange.registry, tool)),
  },
];

function findErrorsByKind(kind: RequirementError['kind'], { call }: Exchange): ExchangeCheckResult {
  const { requirements, errors } = readRequirements(call ?? {});
  const found = errors.filter((error) => error.kind === kind);
  if (found.length > 0) return found.map(({ message, path }) => ({ message, path: ['call', ...path] }));
  if (requirements.length > 0) return [];
  return errors.length > 0 ? { status: 'not-evaluated', reason: 'No requirement could be read.' } : notApplicable;
}

function findUnsatisfied(
  { call, registry }: ValidExchange,
  isRelevant: (tool: string) => boolean,
): ExchangeCheckResult {
  if (!call) return notApplicable;
  const { requirements, errors } = readRequirements(call);
  if (errors.length > 0) return { status: 'not-evaluated', reason: 'The requirements are malformed.' };
  if (!requirements.some(({ tool }) => tool === call.name)) {
    requirements.push({ tool: call.name, constraint: anyVersion, path: ['name'] });
  }
  const relevant = requirements.filter(({ tool }) => isRelevant(tool));
  if (relevant.length === 0) return notApplicable;
  const byTool = groupConstraintsByTool(relevant);
  return relevant.flatMap(({ tool, path }) => {
    const constraints = byTool.get(tool) ?? [];
    if (registry.select(tool, ...constraints)) return [];
    return [{ path: ['call', ...path], message: explainUnsatisfied(registry, tool, constraints) }];
  });
}

function isUnversioned(registry: ToolRegistry, tool: string): boolean {
  return registry.get(tool) !== undefined && registry.versionsOf(tool).length === 0;
}
