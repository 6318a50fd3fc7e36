import { Labels } from './labels.js';

/** The English labels of the playground. */
export const playgroundLabels = {
  'playground.title': 'Playground',
  'playground.description': 'Check a file of your own against {{catalog}}, in your browser.',
  'playground.intro':
    'This runs the validator of snapshot {{snapshot}}, the catalog as it stands today. What you type never leaves your browser.',
  'playground.needsScript': 'The playground needs JavaScript.',
  'playground.input': 'Input',
  'playground.file': 'File',
  'playground.fileText': 'Text of {{name}}',
  'playground.language': 'Language',
  'playground.languageChanged': 'The pasted text looks like {{language}}, so the file is now {{name}}.',
  'playground.rule': 'Rule',
  'playground.dimension': 'Under {{dimension}}',
  'playground.anyValue': 'any',
  'playground.setting.options': 'Options',
  'playground.setting.ruleOptions': 'Rule options',
  'playground.setting.languageOptions': 'Language options',
  'playground.setting.settings': 'Shared settings',
  'playground.asJson': '{{setting}}, as JSON',
  'playground.companion': 'Companion',
  'playground.addCompanion': 'Add a companion file',
  'playground.removeCompanion': 'Remove',
  'playground.openFile': 'Open file',
  'playground.reset': 'Reset',
  'playground.share': 'Share',
  'playground.linkCopied': 'Link copied. Whoever has it can read this input.',
  'playground.linkInUrl': 'The URL of this page is now the link. Whoever has it can read this input.',
  'playground.ruleChanged':
    'This example is from snapshot {{from}}. Its rule has changed since, so the validator of {{snapshot}} may report something else.',
  'playground.result': 'Result',
  'playground.loading': 'Loading the validator…',
  'playground.checking': 'checking…',
  'playground.noDiagnostics': 'No findings',
  'playground.count.error_one': '{{count}} error',
  'playground.count.error_other': '{{count}} errors',
  'playground.count.warning_one': '{{count}} warning',
  'playground.count.warning_other': '{{count}} warnings',
  'playground.count.info_one': '{{count}} note',
  'playground.count.info_other': '{{count}} notes',
  'playground.count.rule_one': '{{count}} rule',
  'playground.count.rule_other': '{{count}} rules',
  'playground.count.unlisted_one': 'And {{count}} more finding.',
  'playground.count.unlisted_other': 'And {{count}} more findings.',
  'playground.pendingChecks': 'More checks will run once these errors are fixed.',
  'playground.severity.error': 'Error',
  'playground.severity.warning': 'Warning',
  'playground.severity.info': 'Info',
  'playground.position': 'Line {{line}}, column {{column}}',
  'playground.companionPosition': '{{name}}, line {{line}}, column {{column}}',
  'playground.applyFix': 'Apply the fix',
  'playground.resultsByRule': 'Results by rule',
  'playground.status.failed': 'Failed',
  'playground.status.warning': 'Warning',
  'playground.status.info': 'Info',
  'playground.status.passed': 'Passed',
  'playground.status.delegated': 'Checked by another tool',
  'playground.status.not-evaluated': 'Not evaluated',
  'playground.status.not-applicable': 'Not applicable',
  'playground.status.silent': 'Reported nothing',
  'playground.failed': 'Could not check',
  'playground.invalidLink': 'This link could not be opened. {{reason}}',
  'playground.error.threw': 'The validator threw: {{reason}}',
  'playground.error.malformed': 'The validator’s result is malformed: {{reason}}.',
  'playground.error.timeout': 'The validator was stopped after {{seconds}} seconds.',
  'playground.error.crashed': 'The validator could not run. {{reason}}',
  'playground.error.notJson': 'The value of “{{setting}}” is not JSON. {{reason}}',
  'playground.error.fileTooLarge': '{{name}} exceeds the limit of 4 MB.',
  'playground.error.duplicateName': 'Two companion files have the same name.',
  'playground.error.tooLargeToShare': 'This is too large for a link: the limit is 4 MB.',
  'playground.error.linkTooLarge': 'It unpacks to more than the limit of 4 MB.',
  'playground.error.linkCorrupt': 'It was cut short or changed. Copy the whole link again.',
  'playground.error.tooManyFiles': 'It has more than {{count}} files.',
  'playground.error.exampleMissing': 'This site no longer has that example.',
} as const;

export type PlaygroundLabels = Labels<typeof playgroundLabels>;

/** A user-facing failure as a label and its values, so that it can be translated and posted from a worker. */
export interface PlaygroundFailure {
  key: Extract<keyof typeof playgroundLabels, `playground.error.${string}`>;
  values?: Record<string, string | number>;
}

/** Its `message` is the English text of `failure`. */
export class PlaygroundError extends Error {
  constructor(readonly failure: PlaygroundFailure) {
    super(new Labels(playgroundLabels).format(failure.key, failure.values));
  }
}
