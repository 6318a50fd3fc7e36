import { formatCount } from '../support/text/format.js';

export const errorCodes = [
  'UNSATISFIED_TOOL_VERSION',
  'INVALID_TOOL_REQUIREMENTS',
  'UNKNOWN_TOOL',
  'INVALID_TOOL_VERSION',
  'DUPLICATE_TOOL_VERSION',
] as const;

export type ToolVersionErrorCode = (typeof errorCodes)[number];

export interface UnsatisfiedRequirement {
  tool: string;
  /** Where a request constrains one tool twice, both, with ` and ` between them. */
  constraint: string;
  /** Oldest first. Empty if the tool is unversioned or unknown. */
  available: string[];
}

/** JSON-RPC's "Invalid params". JSON-RPC codes are integers, so the error's name is in `data.code`. */
const invalidParams = -32602;

const maxReasonCount = 10;

export class ToolVersionError extends Error {
  override readonly name = 'ToolVersionError';

  constructor(
    readonly code: ToolVersionErrorCode,
    message: string,
    /** Every requirement that failed. Empty unless the code is `UNSATISFIED_TOOL_VERSION`. */
    readonly unsatisfied: UnsatisfiedRequirement[] = [],
  ) {
    super(message);
  }

  /** The `error` member of a JSON-RPC response. */
  toJsonRpc(): { code: number; message: string; data: Pick<ToolVersionError, 'code' | 'unsatisfied'> } {
    return { code: invalidParams, message: this.message, data: { code: this.code, unsatisfied: this.unsatisfied } };
  }
}

/** Joins the first `maxReasonCount` of `reasons`, and counts the rest. */
export function summarizeReasons(reasons: string[]): string {
  const rest = reasons.length - maxReasonCount;
  return [...reasons.slice(0, maxReasonCount), ...(rest > 0 ? [`And ${formatCount(rest, 'other')}.`] : [])].join('\n');
}
