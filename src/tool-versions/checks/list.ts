import stringify from 'safe-stable-stringify';
import { type ListedTool, listTools } from '../listing.js';
import {
  type ExchangeCheck,
  type ExchangeCheckResult,
  formatValue,
  notApplicable,
  type ValidExchange,
} from './check.js';

type Member = [label: string, getValue: (tool: ListedTool) => unknown];

export const listChecks: ExchangeCheck<ValidExchange>[] = [
  {
    rule: 'tool-versions.list.once',
    evaluate: ({ listed, registry }) => {
      if (!listed) return notApplicable;
      const unlisted = new Set(registry.names());
      const extra = listed.flatMap(({ name }, index) => {
        if (unlisted.delete(name)) return [];
        const isKnown = registry.get(name) !== undefined || registry.versionsOf(name).length > 0;
        return [
          {
            path: ['listed', index],
            message: `${formatValue(name)} is ${isKnown ? 'listed again' : 'not registered'}.`,
          },
        ];
      });
      return [
        ...extra,
        ...[...unlisted].map((name) => ({ path: ['listed'], message: `${formatValue(name)} is not listed.` })),
      ];
    },
  },
  {
    rule: 'tool-versions.list.version',
    evaluate: (exchange) =>
      compareListing(exchange, [
        ['version', (tool) => tool.version],
        ['_meta.tool_version', (tool) => tool._meta?.tool_version],
      ]),
  },
  {
    rule: 'tool-versions.list.available-versions',
    evaluate: (exchange) =>
      compareListing(exchange, [['_meta.tool_versions', (tool) => tool._meta?.tool_versions ?? []]]),
  },
];

/** Compares `members` of the recorded `listed` entries with the library's own listing. */
function compareListing({ listed = [], registry }: ValidExchange, members: Member[]): ExchangeCheckResult {
  const expectedByName = new Map(listTools(registry).map((tool) => [tool.name, tool]));
  if (!listed.some(({ name }) => expectedByName.has(name))) return notApplicable;
  return listed.flatMap((tool, index) => {
    const expected = expectedByName.get(tool.name);
    if (!expected) return [];
    return members
      .filter(([, getValue]) => stringify(getValue(expected)) !== stringify(getValue(tool)))
      .map(([label, getValue]) => ({
        path: ['listed', index],
        message: `${label} is ${formatValue(getValue(tool))}. It must be ${JSON.stringify(getValue(expected)) ?? 'left out'}.`,
      }));
  });
}
