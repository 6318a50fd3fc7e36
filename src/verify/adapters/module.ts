import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import type { Catalog } from '../../catalog/catalog.js';
import { formatMegabytes, limits } from '../../catalog/limits.js';
import { type Example, ResultSchema } from '../../snapshot/result.js';
import { createProblem, ProblemError } from '../../support/problem.js';
import { createSchemaValidator, formatFirstSchemaError } from '../../support/schema/validator.js';
import { Lines } from '../../support/text/lines.js';
import { convertLocation, type PositionEncoding } from '../positions.js';
import type { Adapter, AdapterResult } from './adapter.js';
import { compilePatterns } from './config-patterns.js';
import { ModuleLoadError, type ModuleOutput, type ModuleRunOptions, runModule } from './module-runner.js';
import type { ModuleWorkerInput } from './module-worker.js';

type ModuleTarget = Omit<ModuleWorkerInput, 'examples'>;

const validateResult = createSchemaValidator(ResultSchema);

/** Runs a module's default export in workers. `modulePath` is relative to the catalog's root. */
export function createModuleAdapter(catalog: Catalog, modulePath: string): Adapter {
  const target = { root: catalog.root, module: resolve(catalog.root, modulePath) };
  const { timeout, filesPerCall, suppressionComments, lineEnds } = catalog.config.validator;
  const createLoadError = (cause: string, hint: string): ProblemError => {
    const location = catalog.locateInConfig(['validator', 'module']);
    return new ProblemError([createProblem('validator cannot be loaded', cause, hint, location)]);
  };

  return {
    readsFiles: false,
    suppressionComments: suppressionComments && compilePatterns(suppressionComments, 'suppressionComments', catalog),
    async run(examples, onOutput) {
      if (!existsSync(target.module)) {
        throw createLoadError(`"${modulePath}" does not exist.`, 'correct the path. It is relative to the config.');
      }
      try {
        const outputs = filesPerCall
          ? await runInChunks(target, examples, filesPerCall, { timeout, onOutput })
          : await runIndependently(target, examples, { timeout, onOutput });
        return outputs.map((output, index) => parseOutput(output, examples[index]?.text ?? '', { lineEnds }));
      } catch (error) {
        if (!(error instanceof ModuleLoadError)) throw error;
        const hint = 'it must import without an error, and have "export default function (example) {…}".';
        throw createLoadError(`${modulePath}: ${error.message}`, hint);
      }
    },
  };
}

/**
 * A worker for each example would be slow. So two workers validate all examples, in opposite orders. If any result
 * differs, the module keeps state between calls, and each example gets a worker of its own after all.
 */
async function runIndependently(
  target: ModuleTarget,
  examples: Example[],
  options: ModuleRunOptions,
): Promise<ModuleOutput[]> {
  if (examples.length === 1) return runModule({ ...target, examples }, options);
  const silentOptions = { timeout: options.timeout, isSilent: true };
  const [outputs, reversed] = await Promise.all([
    runModule({ ...target, examples }, options),
    runModule({ ...target, examples: examples.toReversed() }, silentOptions),
  ]);
  const isOrderIndependent = outputs.every((output, index) => {
    const other = reversed.at(-1 - index) ?? output;
    if ('isTimeout' in output || 'isTimeout' in other) return true;
    return 'json' in output ? 'json' in other && output.json === other.json : 'failure' in other;
  });
  return isOrderIndependent ? outputs : runInChunks(target, examples, 1, silentOptions);
}

async function runInChunks(
  target: ModuleTarget,
  examples: Example[],
  chunkSize: number,
  options: ModuleRunOptions,
): Promise<ModuleOutput[]> {
  const { default: pMap } = await import('p-map');
  const chunks = Map.groupBy(examples, (_, index) => Math.floor(index / chunkSize)).values();
  const concurrency = availableParallelism();
  return (await pMap(chunks, (chunk) => runModule({ ...target, examples: chunk }, options), { concurrency })).flat();
}

function parseOutput(output: ModuleOutput, text: string, encoding: PositionEncoding): AdapterResult {
  if ('failure' in output) return output;
  const { json } = output;
  const hint = 'it must return { diagnostics: [{ rule, severity, … }] }.';
  if (json === undefined) return { failure: 'The validator returned nothing.', hint };
  if (json.length > limits.resultBytes) {
    const failure = `The validator’s result is over the limit of ${formatMegabytes(limits.resultBytes)}.`;
    return { failure, hint: 'use a smaller example.' };
  }
  const validation = validateResult(JSON.parse(json));
  if (validation.errors) {
    return { failure: `The validator’s result is malformed: ${formatFirstSchemaError(validation.errors)}.`, hint };
  }

  const result = validation.value;
  if (encoding.lineEnds) {
    const lines = new Lines(text);
    for (const location of result.diagnostics.flatMap((each) => [each, ...(each.relatedLocations ?? [])])) {
      Object.assign(location, convertLocation(location, lines, encoding));
    }
  }
  return { result };
}
