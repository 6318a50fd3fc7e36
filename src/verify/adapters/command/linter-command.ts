import type { Catalog } from '../../../catalog/catalog.js';
import { createProblem, ProblemError, type SourceLocation } from '../../../support/problem.js';
import { formatList } from '../../../support/text/format.js';
import { compilePattern, compilePatterns } from '../config-patterns.js';
import { patternGroups } from './pattern-output.js';
import { type Preset, presets } from './presets.js';

type PatternSetting = 'fatalMessages' | 'configComments' | 'ignoredLines';

/** The config's command, with its preset and the defaults applied and its patterns compiled. */
export interface LinterCommand
  extends Omit<Partial<Preset>, PatternSetting | 'suppressionComments' | 'outputPattern'>,
    Record<PatternSetting, RegExp[]> {
  root: string;
  program: string;
  /** The arguments that precede an example's own. */
  args: string[];
  /** Whether a preset's own command runs, which opens only the paths in its arguments. */
  isPresetCommand: boolean;
  dimensions: string[];
  /** The id of each rule, by id and by alias. */
  catalogIds: Map<string, string>;
  exitCodes: number[];
  /** In seconds. */
  timeout: number;
  suppressionComments: RegExp[] | undefined;
  outputPattern: RegExp | undefined;
  syntaxErrorIdPattern: RegExp;
  fatalIdPattern: RegExp;
  configLocation: SourceLocation;
}

export function resolveLinterCommand(catalog: Catalog): LinterCommand {
  const { root, config, rules, locateInConfig, judgesOwnRuleOnly } = catalog;
  const { validator } = config;
  const preset = validator.preset && presets[validator.preset];
  const settings = { ...preset, ...validator };
  const [program = '', ...args] = [...(settings.command ?? []), ...(settings.args ?? [])];
  if (judgesOwnRuleOnly && preset?.ruleArgument && !args.some((argument) => argument.includes('{rule}'))) {
    args.push(preset.ruleArgument);
  }
  const compileList = (name: PatternSetting): RegExp[] => compilePatterns(settings[name] ?? [], name, catalog);

  return {
    exitCodes: [0, 1],
    ...settings,
    filesPerCall: settings.filesPerCall ?? (preset?.isBatchSafe(root, args) ? undefined : 1),
    root,
    program,
    args,
    isPresetCommand: validator.command === undefined,
    dimensions: Object.keys(config.dimensions ?? {}),
    catalogIds: new Map(
      rules.flatMap(({ record: { id, aliases = [] } }) => [id, ...aliases].map((name) => [name, id])),
    ),
    fatalMessages: compileList('fatalMessages'),
    configComments: compileList('configComments'),
    ignoredLines: compileList('ignoredLines'),
    suppressionComments:
      settings.suppressionComments && compilePatterns(settings.suppressionComments, 'suppressionComments', catalog),
    outputPattern:
      settings.outputPattern === undefined ? undefined : compileOutputPattern(settings.outputPattern, catalog),
    syntaxErrorIdPattern: compileIdPatterns(settings.syntaxErrorIds),
    fatalIdPattern: compileIdPatterns(settings.fatalIds),
    configLocation: locateInConfig(['validator']),
  };
}

/** The config comments in `text`, without white space. */
export function extractInlineConfig(text: string, { configComments }: LinterCommand): string {
  return configComments
    .flatMap((pattern) => text.match(pattern) ?? [])
    .join('')
    .replace(/\s/g, '');
}

function compileOutputPattern(source: string, { locateInConfig }: Catalog): RegExp {
  const location = locateInConfig(['validator', 'outputPattern']);
  const pattern = compilePattern(source, '', location);
  // The empty alternative always matches, and a match lists every named group.
  const names = Object.keys(new RegExp(`|${source}`).exec('')?.groups ?? {});
  const unknownName = names.find((name) => !patternGroups.some((group) => group === name));
  if (unknownName === undefined && names.includes('rule')) return pattern;
  const cause = unknownName ? `It has the unknown group "${unknownName}".` : 'It has no group named "rule".';
  const hint = `write (?<rule>…) around the rule’s id. The groups are ${formatList(patternGroups)}.`;
  throw new ProblemError([createProblem('output pattern is not valid', cause, hint, location)]);
}

function compileIdPatterns(ids: string[] = []): RegExp {
  const alternatives = ids.map((id) => id.split('*').map(RegExp.escape).join('.*'));
  return new RegExp(`^(?:${alternatives.join('|') || '(?!)'})$`);
}
