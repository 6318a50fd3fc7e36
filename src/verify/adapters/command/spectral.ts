import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageRoot } from '../../../support/package-root.js';
import type { AdapterResult } from '../adapter.js';
import type { LintJob } from './batches.js';

const hookUrl = pathToFileURL(join(packageRoot, 'lib/verify/adapters/command/spectral-hook.js')).href;

/** Loads `spectral-hook.ts` into Spectral's process, however the command starts it. */
export function addSpectralHook(job: LintJob): LintJob {
  const NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --import=${hookUrl}`.trim();
  return { ...job, invocation: { ...job.invocation, env: { ...job.invocation.env, NODE_OPTIONS } } };
}

/** A control cannot show that a rule applies to another document's format and pointers. Only the hook's statuses can. */
export function requireSpectralStatuses(result: AdapterResult): AdapterResult {
  if ('failure' in result || result.result.results?.length) return result;
  const reason = 'Spectral did not say that it applied the rule to this file.';
  const hint = 'enable the rule for this path, and run Spectral from the npm package @stoplight/spectral-cli.';
  return { ...result, inconclusive: { reason, hint } };
}
