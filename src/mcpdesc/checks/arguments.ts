import type { Path } from '../../support/text/pointer.js';
import type { Prompt } from '../document.js';
import { formatDidYouMean, quoteValue } from '../message-format.js';
import type { ResolvedPrompt, ResolvedTemplate } from '../resolved-document.js';
import { getVariableNames, parseUriTemplate } from '../uri-template/parser.js';
import { defineCheck } from './check.js';

const promptArguments = defineCheck(
  'mcpdesc.prompt.example.arguments',
  (context) => context.promptExamples,
  ({ value: example, prompt }, report) => {
    const providedNames = new Set(Object.keys(example.arguments ?? {}));
    const declared = getArgumentNames(prompt);
    for (const name of providedNames) {
      if (declared.has(name)) continue;
      report.error(
        ['arguments', name],
        'unknown-prompt-argument',
        `The Prompt declares no argument ${quoteValue(name)}.${formatDidYouMean(name, declared)}`,
      );
    }
    for (const { name, required } of prompt.arguments ?? []) {
      if (!required || providedNames.has(name)) continue;
      report.error(
        example.arguments ? ['arguments'] : [],
        'missing-prompt-argument',
        `The example lacks the required argument ${quoteValue(name)}.`,
      );
    }
  },
);

const completionTargets = defineCheck(
  'mcpdesc.completion-example.target',
  (context) => context.completionExamples,
  ({ value: { argument, context }, declaration }, report) => {
    const targets = getCompletionTargets(declaration.value);
    if (!targets) return report.skip();
    const requireTarget = (path: Path, name: string) => {
      if (!targets.names.has(name))
        report.error(
          path,
          'unknown-completion-target',
          `${targets.missingMessage} ${quoteValue(name)}.${formatDidYouMean(name, targets.names)}`,
        );
    };
    requireTarget(['argument', 'name'], argument.name);
    for (const name of Object.keys(context?.arguments ?? {})) {
      const path = ['context', 'arguments', name];
      if (name !== argument.name) requireTarget(path, name);
      else
        report.error(
          path,
          'completed-argument-in-context',
          `${quoteValue(name)} is being completed, so it cannot also be in "context".`,
        );
    }
  },
);

const completionSupport = defineCheck(
  'mcp.completion.protocol-version',
  (context) => context.completionExamples,
  ({ versions }, report) => {
    const unsupported = versions.filter((version) => version === '2024-11-05');
    const message =
      'A completion example cannot cover MCP 2024-11-05. Keep it in a variant of this declaration for later versions.';
    report.error([], 'completion-example-version-mismatch', message, unsupported);
  },
);

export const argumentChecks = [promptArguments, completionTargets, completionSupport];

function getArgumentNames(prompt: Prompt): Set<string> {
  return new Set(prompt.arguments?.map(({ name }) => name));
}

/** Returns undefined if `uriTemplate` does not parse. */
function getCompletionTargets(
  declaration: ResolvedPrompt | ResolvedTemplate,
): { names: Set<string>; missingMessage: string } | undefined {
  if (!isTemplate(declaration))
    return { names: getArgumentNames(declaration), missingMessage: 'The Prompt declares no argument' };
  const parsed = parseUriTemplate(declaration.uriTemplate);
  return 'error' in parsed
    ? undefined
    : { names: getVariableNames(parsed.template), missingMessage: 'The URI template has no variable' };
}

function isTemplate(declaration: ResolvedPrompt | ResolvedTemplate): declaration is ResolvedTemplate {
  return 'uriTemplate' in declaration;
}
