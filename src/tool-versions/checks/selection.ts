import { isPrerelease, isVersion } from '../../snapshot/versions.js';
import { anyVersion, satisfies } from '../constraint.js';
import { ToolVersionError } from '../error.js';
import { getConstraints } from '../requirements.js';
import {
  catchVersionError,
  type ExchangeCheck,
  type ExchangeCheckResult,
  formatValue,
  notApplicable,
  type ValidExchange,
} from './check.js';

const versionPath = ['result', '_meta', 'tool_version'];
const versionNotReported: ExchangeCheckResult = {
  status: 'not-evaluated',
  reason: 'The result does not say which version ran.',
};

export const selectionChecks: ExchangeCheck<ValidExchange>[] = [
  { rule: 'tool-versions.selection.latest-stable', evaluate: (exchange) => checkSelection(exchange, 'constrained') },
  { rule: 'tool-versions.selection.default', evaluate: (exchange) => checkSelection(exchange, 'unconstrained') },
  {
    rule: 'tool-versions.selection.prerelease',
    evaluate: ({ call, result, registry }) => {
      if (!call || !result || registry.versionsOf(call.name).length === 0) return notApplicable;
      const byTool = catchVersionError(() => getConstraints(call));
      if (byTool instanceof ToolVersionError) return notApplicable;
      const executedVersion = result._meta?.tool_version;
      if (!isVersion(executedVersion)) return versionNotReported;
      const constraints = byTool.get(call.name) ?? [anyVersion];
      const violated = constraints.find(
        (constraint) => isPrerelease(executedVersion) && !satisfies(executedVersion, constraint),
      );
      if (violated === undefined) return [];
      return [
        { path: versionPath, message: `The pre-release ${executedVersion} ran, but ${violated} does not allow it.` },
      ];
    },
  },
  {
    rule: 'tool-versions.result.version',
    evaluate: ({ call, result, registry }) => {
      if (!call || !result || registry.versionsOf(call.name).length === 0) return notApplicable;
      const executedVersion = result._meta?.tool_version;
      if ((executedVersion === undefined || isVersion(executedVersion)) && registry.get(call.name, executedVersion))
        return [];
      const versions = registry.versionsOf(call.name).join(', ');
      const message = `_meta.tool_version is ${formatValue(executedVersion)}. It must name the version that ran, one of ${versions}.`;
      return [{ path: executedVersion === undefined ? ['result'] : versionPath, message }];
    },
  },
];

function checkSelection(
  { call, result, error, registry }: ValidExchange,
  calls: 'constrained' | 'unconstrained',
): ExchangeCheckResult {
  if (!call) return notApplicable;
  const resolution = catchVersionError(() => registry.resolve(call));
  if (resolution instanceof ToolVersionError) return notApplicable;
  if (getConstraints(call).has(call.name) !== (calls === 'constrained')) return notApplicable;

  const { version } = resolution.tool;
  const expected = `${JSON.stringify(call.name)} ${version ?? 'without a version'}`;
  if (error?.data?.code === 'UNSATISFIED_TOOL_VERSION') {
    return [
      {
        path: ['error'],
        message: `The server rejected the call, but every requirement is met. It should run ${expected}.`,
      },
    ];
  }
  if (!result) return notApplicable;
  const executedVersion = result._meta?.tool_version;
  if (executedVersion === version) return [];
  if (!isVersion(executedVersion)) return versionNotReported;
  return [{ path: versionPath, message: `The server ran ${executedVersion}. It should run ${expected}.` }];
}
