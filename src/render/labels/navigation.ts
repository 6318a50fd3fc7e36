/** The English labels of the sidebar and the home page. */
export const navigationLabels = {
  'sidebar.allRules': 'All rules',
  'sidebar.playground': 'Playground',
  'sidebar.specification': 'Specification',
  'sidebar.coverage': 'Requirement coverage',
  'sidebar.changes': 'Changes',
  'sidebar.catalogs': 'Catalogs to pin',
  'sidebar.guides': 'Guides',
  'home.tagline': 'What each rule checks, with examples that were run against the linter.',
  'home.browse': 'Browse the rules',
  'home.playground': 'Open the playground',
  'home.rules_one': 'rule',
  'home.rules_other': 'rules',
  'home.verifiedExamples_one': 'verified example',
  'home.verifiedExamples_other': 'verified examples',
  'home.release': 'current release',
} as const;
