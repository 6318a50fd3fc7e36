import { stringify } from 'safe-stable-stringify';
import type { Adapter, AdapterInput, AdapterResult } from './adapters/adapter.js';

/** A validator's responses by input. Its owner must discard it whenever the validator may have changed. */
export class RunCache {
  readonly #results = new Map<string, AdapterResult>();
  readonly #enabledRules = new Map<string, boolean>();

  /** Returns an adapter that passes `adapter` only the inputs that this cache has no response for. */
  wrapAdapter(adapter: Adapter): Adapter {
    const queryEnabledRules = adapter.queryEnabledRules?.bind(adapter);
    return {
      ...adapter,
      run: (inputs, onResult) => getOrRequest(this.#results, inputs, (missing) => adapter.run(missing, onResult)),
      queryEnabledRules: queryEnabledRules && ((inputs) => getOrRequest(this.#enabledRules, inputs, queryEnabledRules)),
    };
  }
}

async function getOrRequest<Response>(
  responses: Map<string, Response>,
  inputs: AdapterInput[],
  request: (inputs: AdapterInput[]) => Promise<Response[]>,
): Promise<Response[]> {
  const entries = inputs.map((input) => ({ input, key: stringify(input) }));
  let missing = entries.filter(({ key }) => !responses.has(key));
  let newResponses: Response[] = [];
  try {
    if (missing.length > 0) newResponses = await request(missing.map(({ input }) => input));
  } catch (error) {
    // An adapter throws if all of its inputs fail alike, which a few edited examples may do in a working catalog.
    if (missing.length === entries.length) throw error;
    missing = entries;
    newResponses = await request(inputs);
  }
  for (const [index, { key }] of missing.entries()) {
    const response = newResponses[index];
    if (response !== undefined) responses.set(key, response);
  }
  return entries.map(({ input, key }) => {
    const response = responses.get(key);
    if (response === undefined) throw new Error(`The validator returned no result for ${input.path}.`);
    return response;
  });
}
