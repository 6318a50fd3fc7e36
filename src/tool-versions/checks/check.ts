import type { Path } from '../../support/text/pointer.js';
import { ToolVersionError } from '../error.js';
import type { Exchange } from '../exchange.js';
import type { ToolRegistry } from '../registry.js';

export interface ExchangeIssue {
  path: Path;
  message: string;
}

/** A rule's issues, or the reason why it was not evaluated. */
export type ExchangeCheckResult =
  ExchangeIssue[] | { status: 'not-applicable' } | { status: 'not-evaluated'; reason: string };

export interface ExchangeCheck<Subject> {
  rule: string;
  /** The default is `error`. */
  severity?: 'warning';
  evaluate(subject: Subject): ExchangeCheckResult;
}

/** An exchange whose `registered` tools are all valid. */
export interface ValidExchange extends Exchange {
  registry: ToolRegistry;
}

export const notApplicable: ExchangeCheckResult = { status: 'not-applicable' };

/** Returns the result of `action`, or the `ToolVersionError` that it throws. */
export function catchVersionError<Value>(action: () => Value): Value | ToolVersionError {
  try {
    return action();
  } catch (error) {
    if (error instanceof ToolVersionError) return error;
    throw error;
  }
}

/** Formats a recorded `value` for a message. */
export function formatValue(value: unknown): string {
  return JSON.stringify(value) ?? 'missing';
}
