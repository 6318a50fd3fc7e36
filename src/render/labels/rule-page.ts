/** The English labels of rule pages. */
export const rulePageLabels = {
  'rule.examples': 'Examples',
} as const;
