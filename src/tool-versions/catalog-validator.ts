import type { Diagnostic, Example, Result, RuleResult } from '../snapshot/result.js';
import type { ExchangeCheck, ExchangeCheckResult, ValidExchange } from './checks/check.js';
import { errorChecks } from './checks/errors.js';
import { listChecks } from './checks/list.js';
import { registerTools, registrationChecks } from './checks/registration.js';
import { satisfactionChecks, syntaxChecks } from './checks/request.js';
import { selectionChecks } from './checks/selection.js';
import { parseExchange } from './exchange.js';

/** Compares a recorded exchange with the library's behavior for the same tools and call. */
export default function validateExchange({ text }: Example): Required<Result> {
  const exchange = parseExchange(text);
  const registration = registerTools(exchange);
  const validExchange = registration.errors.length === 0 && { ...exchange, registry: registration.registry };
  const outcomes = [
    ...registrationChecks.map((check) => toRuleResult(check, check.evaluate(registration))),
    ...syntaxChecks.map((check) => toRuleResult(check, check.evaluate(exchange))),
    ...validExchangeChecks.map((check) =>
      toRuleResult(check, validExchange ? check.evaluate(validExchange) : invalidRegistration),
    ),
  ];
  return {
    diagnostics: outcomes.flatMap(({ diagnostics }) => diagnostics),
    results: outcomes.map(({ result }) => result),
  };
}

const validExchangeChecks: ExchangeCheck<ValidExchange>[] = [
  ...listChecks,
  ...satisfactionChecks,
  ...selectionChecks,
  ...errorChecks,
];

const invalidRegistration: ExchangeCheckResult = {
  status: 'not-evaluated',
  reason: 'A registered version is malformed or repeated.',
};

function toRuleResult(
  check: ExchangeCheck<never>,
  checkResult: ExchangeCheckResult,
): { diagnostics: Diagnostic[]; result: RuleResult } {
  const { rule } = check;
  if (!Array.isArray(checkResult)) return { diagnostics: [], result: { rule, ...checkResult } };
  return {
    diagnostics: checkResult.map(({ path, message }) => ({
      rule,
      severity: check.severity ?? 'error',
      message,
      path: [...path],
    })),
    result: { rule, status: checkResult.length === 0 ? 'passed' : (check.severity ?? 'failed') },
  };
}
