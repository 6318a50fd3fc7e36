import type { CheckedExample } from '../snapshot/snapshot.js';

/**
 * The inputs of `example` and where its rule reported what severity. It omits all wording, and the members that only
 * some versions of this tool record, so that snapshots from different versions are comparable.
 */
export function summarizeExample(example: CheckedExample): unknown {
  const { outcome, file, fragment, companions, options, ruleOptions, languageOptions, settings, under, fix, findings } =
    example;
  const diagnostics = findings.map(({ diagnostic, span }) => [diagnostic.severity, span]);
  return [
    outcome,
    file.sha256,
    fragment,
    companions,
    options,
    ruleOptions,
    languageOptions,
    settings,
    under,
    fix?.file.sha256,
    diagnostics,
  ];
}
