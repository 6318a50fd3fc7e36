import stringify from 'safe-stable-stringify';
import { ToolVersionError } from '../error.js';
import { validateErrorData } from '../error-data.js';
import {
  catchVersionError,
  type ExchangeCheck,
  type ExchangeIssue,
  formatValue,
  notApplicable,
  type ValidExchange,
} from './check.js';

export const errorChecks: ExchangeCheck<ValidExchange>[] = [
  {
    rule: 'tool-versions.call.check-first',
    evaluate: (exchange) => {
      if (!exchange.result && !exchange.error) return notApplicable;
      const versionError = getExpectedError(exchange);
      if (!versionError || exchange.error) return [];
      return [{ path: ['result'], message: `The server ran a call that it must reject. ${versionError.message}` }];
    },
  },
  {
    rule: 'tool-versions.error.code',
    evaluate: (exchange) => {
      const { error } = exchange;
      const expected = getExpectedError(exchange)?.toJsonRpc();
      if (!error || !expected) return notApplicable;
      const issues: ExchangeIssue[] = [];
      if (error.code !== expected.code) {
        issues.push({
          path: ['error'],
          message: `code is ${formatValue(error.code)}. It must be the number ${expected.code}.`,
        });
      }
      if (error.data?.code !== expected.data.code) {
        const message = `data.code is ${formatValue(error.data?.code)}. It must be ${formatValue(expected.data.code)}.`;
        issues.push({ path: ['error'], message });
      }
      return issues;
    },
  },
  {
    rule: 'tool-versions.error.available-versions',
    evaluate: (exchange) => {
      const { error } = exchange;
      const versionError = getExpectedError(exchange);
      if (!error || versionError?.code !== 'UNSATISFIED_TOOL_VERSION') return notApplicable;
      const data = validateErrorData({ code: versionError.code, unsatisfied: error.data?.unsatisfied });
      const actual = (!data.errors && data.value.unsatisfied) || [];
      const actualByTool = new Map(
        actual.map(({ tool, constraint, available }) => [tool, { tool, constraint, available }]),
      );
      return versionError.unsatisfied
        .filter((expected) => stringify(expected) !== stringify(actualByTool.get(expected.tool)))
        .map((expected) => ({
          path: error.data ? ['error', 'data'] : ['error'],
          message: `data.unsatisfied must contain ${formatValue(expected)}.`,
        }));
    },
  },
];

/** Returns the error that the call's requirements must produce. An unknown tool is left to MCP itself. */
function getExpectedError({ call, registry }: ValidExchange): ToolVersionError | undefined {
  const outcome = call && catchVersionError(() => registry.resolve(call));
  return outcome instanceof ToolVersionError && outcome.code !== 'UNKNOWN_TOOL' ? outcome : undefined;
}
