import { assertVersion } from '../constraint.js';
import { ToolVersionError } from '../error.js';
import type { Exchange } from '../exchange.js';
import { ToolRegistry } from '../registry.js';
import { catchVersionError, type ExchangeCheck, type ExchangeIssue, notApplicable } from './check.js';

export interface Registration {
  exchange: Exchange;
  registry: ToolRegistry;
  errors: (ExchangeIssue & Pick<ToolVersionError, 'code'>)[];
}

/** Registers each tool as a server would, and collects the errors. */
export function registerTools(exchange: Exchange): Registration {
  const registry = new ToolRegistry();
  const errors = exchange.registered.flatMap(({ name, version }, index) => {
    const versionError = catchVersionError(() => {
      if (version !== undefined) assertVersion(version, name);
      registry.add({ name, version });
    });
    if (!(versionError instanceof ToolVersionError)) return [];
    const path = version === undefined ? ['registered', index] : ['registered', index, 'version'];
    return [{ code: versionError.code, message: versionError.message, path }];
  });
  return { exchange, registry, errors };
}

export const registrationChecks: ExchangeCheck<Registration>[] = [
  {
    rule: 'tool-versions.version.semver',
    evaluate: ({ exchange, errors }) =>
      exchange.registered.some(({ version }) => version !== undefined)
        ? errors.filter(({ code }) => code === 'INVALID_TOOL_VERSION')
        : notApplicable,
  },
  {
    rule: 'tool-versions.version.unique',
    evaluate: ({ exchange, errors }) =>
      exchange.registered.length > 0 ? errors.filter(({ code }) => code === 'DUPLICATE_TOOL_VERSION') : notApplicable,
  },
];
