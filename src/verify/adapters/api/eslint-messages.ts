import type { Linter, Rule } from 'eslint';
import type { Diagnostic } from '../../../snapshot/result.js';
import type { TextEdit } from '../../../support/text/edits.js';
import type { AdapterFailure, AdapterResult } from '../adapter.js';
import { convertPosition } from './results.js';

/** ESLint reports these under the id of the rule that could not run. */
const configErrorPattern = /^(Definition for rule .* not found|Inline configuration for rule .* is invalid)/;
const javaScriptLineEnds = ['\r\n', '\n', '\r', '\u2028', '\u2029'];
const parseFailurePrefix = 'ESLint could not parse it';
const unusedDirectivePattern = /^Unused (eslint-|inline config)/;

/** Finds a message that means the file was not parsed, was ignored, or has a config comment that was not applied. */
export function findFailure(messages: Linter.LintMessage[]): AdapterFailure | undefined {
  const found = messages.find(({ ruleId, message }) =>
    ruleId ? configErrorPattern.test(message) : !unusedDirectivePattern.test(message),
  );
  if (!found) return undefined;
  const { fatal, line, message } = found;
  if (fatal) {
    return {
      failure: `${parseFailurePrefix}${line ? ` at its line ${line}` : ''}.\n${message}`,
      hint: 'correct the example’s syntax, or set a parser for it in the ESLint config.',
    };
  }
  return {
    failure: `ESLint did not check the whole file.\n${message.trim()}`,
    hint: line
      ? 'correct the example’s config comment.'
      : 'give the ESLint config an entry whose "files" match this file name, and no "ignores" that do.',
  };
}

export function isParseFailure(result: AdapterResult): result is AdapterFailure {
  return 'failure' in result && result.failure.startsWith(parseFailurePrefix);
}

/** ESLint strips a byte-order mark first, and its JavaScript language also ends a line at U+2028 and U+2029. */
export function convertMessage(
  message: Linter.LintMessage,
  text: string,
  isJavaScript: boolean,
): Diagnostic | undefined {
  const { ruleId, severity, fix, suggestions = [] } = message;
  if (!ruleId) return undefined;
  const offset = Number(text.startsWith('\ufeff'));
  const toEdits = ({ range: [start, end], text: replacement }: Rule.Fix): TextEdit[] => [
    { start: Math.max(start + offset, 0), end: Math.max(end + offset, 0), text: replacement },
  ];
  return {
    rule: ruleId,
    severity: severity === 2 ? 'error' : 'warning',
    message: message.message,
    ...convertPosition(message, text, isJavaScript && /[\u2028\u2029]/.test(text) ? javaScriptLineEnds : undefined),
    ...(fix && { fix: { edits: toEdits(fix) } }),
    ...(suggestions.length > 0 && {
      suggestions: suggestions.map(({ desc, fix: suggested }) => ({ description: desc, edits: toEdits(suggested) })),
    }),
  };
}
