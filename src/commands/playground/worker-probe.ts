import { extname } from 'node:path';
import type { Diagnostic, Example } from '../../snapshot/result.js';

export interface ProbeSample {
  example: Example;
  /** The result of {@link formatPositions} for the diagnostics that `check` got. */
  positions: string;
}

/** The members of the playground worker's response that are read here. */
type ProbeResponse = { failure: { values: { reason: string } } } | { diagnostics: { diagnostic: Diagnostic }[] };

const nodeGlobals = ['process', 'global', 'Buffer', 'setImmediate', 'clearImmediate'];
const mismatchReason = 'An example has a different result than in Node. The rule may need a file or a Node API.';

/**
 * Runs the worker script `code` on each rule's first sample of each file extension, and on the rest once the rule
 * calls a Node API that a browser lacks. Returns a reason for each rule with a different result.
 *
 * Throws if the script does not load. It replaces Node's globals with a Web Worker's, so it needs a process of its own.
 */
export async function probeWorker(code: string, samples: ProbeSample[]): Promise<[rule: string, reason: string][]> {
  const url = `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;
  const events = new EventTarget();
  let response = Promise.withResolvers<ProbeResponse>();
  for (const name of nodeGlobals) Reflect.deleteProperty(globalThis, name);
  Object.assign(globalThis, {
    self: globalThis,
    addEventListener: events.addEventListener.bind(events),
    postMessage: (message: ProbeResponse) => response.resolve(message),
  });
  const { unsupportedCalls }: { unsupportedCalls: { count: number } } = await import(url);

  const findFailure = async (rule: string, ruleSamples: ProbeSample[]): Promise<string | undefined> => {
    const initialCallCount = unsupportedCalls.count;
    const extensions = new Set<string>();
    for (const { example, positions } of ruleSamples) {
      // Running every sample of every rule would take about as long as `check`.
      if (extensions.has(extname(example.path)) && unsupportedCalls.count === initialCallCount) continue;
      extensions.add(extname(example.path));
      response = Promise.withResolvers();
      events.dispatchEvent(Object.assign(new Event('message'), { data: example }));
      const result = await response.promise;
      if ('failure' in result) return result.failure.values.reason;
      if (formatPositions(rule, result.diagnostics) !== positions) return mismatchReason;
    }
  };
  const failures: [string, string][] = [];
  for (const [rule, ruleSamples] of Map.groupBy(samples, ({ example }) => example.rule ?? '')) {
    const reason = await findFailure(rule, ruleSamples);
    if (reason !== undefined) failures.push([rule, reason]);
  }
  return failures;
}

/** Formats the distinct start positions of the diagnostics of `rule`, for comparison. */
export function formatPositions(rule: string, entries: readonly { diagnostic: Diagnostic }[]): string {
  const positions = entries.flatMap(({ diagnostic }) =>
    diagnostic.rule === rule ? `${diagnostic.line}:${diagnostic.column}` : [],
  );
  return [...new Set(positions)].sort().join(' ');
}
