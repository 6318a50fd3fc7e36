/** The English labels that scripts may need on any page of a site: search, the 404 page and copy buttons. */
export const siteWideLabels = {
  'copy.copied': 'Copied',
  'copy.selected': 'Selected',
  'search.results': 'Matching rules',
  'search.didYouMean': 'Did you mean {{rule}}?',
  'search.formerly': '{{rule}}, formerly {{alias}}',
  'search.reports': 'Reports: {{message}}',
} as const;

/** The English labels that the index's script uses. */
export const indexScriptLabels = {
  'index.ruleCount_one': '{{total}} rule',
  'index.ruleCount_other': '{{total}} rules',
  'index.filteredCount_one': '{{visible}} of {{total}} rule',
  'index.filteredCount_other': '{{visible}} of {{total}} rules',
  'index.renamed': '{{alias}} is now {{rule}}',
  'index.checkedCount': '{{count}} selected',
  'index.noMatch': 'No rule matches.',
  'index.didYouMean': 'Did you mean {{rule}}?',
  'index.hiddenMatch': '{{rule}} matches, but a filter hides it.',
  'index.removeFilters': 'Search all rules',
} as const;

const indexLabels = {
  'index.title': 'Rules',
  'index.snapshotTitle': 'Rules of {{snapshot}}',
  'index.filter': 'Filter rules',
  'index.placeholder': 'Filter, or paste an id or a diagnostic',
  'index.clear': 'Clear filters',
  'index.view': 'View',
  'index.view.list': 'List',
  'index.view.matrix': 'Matrix',
  'index.table': 'Rule table',
  'index.legend': 'By {{dimensions}}:',
  'index.anyValue': 'same for all',
  'index.notStated': 'not stated',
  'index.yes': 'Yes',
  'index.no': 'No',
  'index.field.rule': 'Rule',
  'index.field.severity': 'Severity',
  'index.field.config': 'Config',
  'index.field.since': 'Added since',
} as const;

const coverageLabels = {
  'coverage.title': 'Requirement coverage',
  'coverage.description': 'The requirements of the specification, and the rules that check each.',
  'coverage.localTotal_one': '{{specification}} has {{count}} requirement.',
  'coverage.localTotal_other': '{{specification}} has {{count}} requirements.',
  'coverage.citedTotal_one': 'The catalog cites {{count}} requirement of {{specification}}, which may have more.',
  'coverage.citedTotal_other': 'The catalog cites {{count}} requirements of {{specification}}, which may have more.',
  'coverage.figure.checked': 'checked by a rule',
  'coverage.figure.unchecked': 'unchecked, with a reason',
  'coverage.figure.uncovered': 'uncovered: no rule, no reason',
  'coverage.status.checked': 'Checked',
  'coverage.status.unchecked': 'Unchecked',
  'coverage.status.uncovered': 'Uncovered',
  'coverage.reason.runtime': 'Unchecked: runtime',
  'coverage.reason.runtime.note': 'It concerns behavior at run time.',
  'coverage.reason.processing': 'Unchecked: processing',
  'coverage.reason.processing.note': 'It concerns how a file is processed, not the file.',
  'coverage.reason.guidance': 'Unchecked: guidance',
  'coverage.reason.guidance.note': 'It is guidance.',
  'coverage.noReason': 'No rule checks it, and no reason is given.',
  'coverage.wholeDocument': 'The whole document',
  'coverage.filter': 'Filter requirements',
  'coverage.noMatch': 'No requirement matches.',
  'coverage.specification': 'Specification',
} as const;

/** The English labels of the index, search and coverage pages. */
export const browsingLabels = { ...siteWideLabels, ...indexScriptLabels, ...indexLabels, ...coverageLabels } as const;
