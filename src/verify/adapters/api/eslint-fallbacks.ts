import type { Linter } from 'eslint';
import type { Example } from '../../../snapshot/result.js';
import type { AdapterFailure } from '../adapter.js';

/**
 * Docs label scripts, modules and code with type annotations alike as `js`. Yields the other language options under
 * which an example that failed to parse may be meant to run. An example that sets its own gets none. The playground
 * uses this too, so it imports nothing of Node.
 */
export async function* listParserFallbacks(
  { path, languageOptions }: Example,
  { failure }: AdapterFailure,
  loadTypeScriptParser: () => Promise<Linter.Parser | undefined>,
): AsyncGenerator<Linter.LanguageOptions> {
  if (languageOptions !== undefined || !/\.jsx?$/.test(path)) return;
  // ESLint's parser reads the source type from `parserOptions` if that has one.
  const sourceType = failure.includes('sourceType: module') ? 'module' : 'commonjs';
  yield {
    sourceType,
    parserOptions: { sourceType, ...(sourceType === 'module' && { ecmaFeatures: { globalReturn: false } }) },
  };
  const parser = /Unexpected (token|character)/.test(failure) && (await loadTypeScriptParser());
  if (parser) yield { parser };
}
