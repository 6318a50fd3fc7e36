import { createReadStream } from 'node:fs';
import { json } from 'node:stream/consumers';
import { findConfigFile } from '../catalog/catalog-root.js';
import { lockFileName } from '../client/lock.js';
import { linkReport } from '../client/reports.js';
import { readProjectLock } from '../store/pinned-copy.js';
import { findProjectRoot } from '../store/project-root.js';
import { toRepositoryPath } from '../support/git.js';
import { createProblem, createWarning, getErrorMessage, type Problem, ProblemError } from '../support/problem.js';
import { formatList } from '../support/text/format.js';
import { iteratePublishedSnapshots } from './resolve-snapshot.js';

export interface LinkResult {
  report: unknown;
  /** Warnings. */
  problems: Problem[];
}

/** Adds the pinned rule pages to the report in `file`. `-` is standard input. */
export async function linkReportFile(directory: string, file = '-'): Promise<LinkResult> {
  const root = findProjectRoot(directory);
  for await (const { name, siteUrl, byId } of iteratePublishedSnapshots(root)) {
    if (!siteUrl) continue;
    const defaultFile = toRepositoryPath(root, (await readProjectLock(root)) ? lockFileName : findConfigFile(root));
    const { report, unknown } = linkReport({ siteUrl, byId }, await readReport(file), { defaultFile });
    if (unknown.length === 0) return { report, problems: [] };
    const details = `Snapshot ${name} has no rule ${formatList(unknown, 'or')}.`;
    const hint = 'if the validator is newer than the pinned snapshot, run rule-catalog pin.';
    return { report, problems: [createWarning('some diagnostics have no link', details, hint)] };
  }
  const details = `This project has no ${lockFileName}, and no snapshot that was published with a publicUrl.`;
  throw new ProblemError([createProblem('no pages to link to', details, 'run rule-catalog pin INDEX_URL first.')]);
}

async function readReport(file: string): Promise<unknown> {
  const hint = 'name a file of SARIF or result JSON, or pipe one in.';
  if (file === '-' && process.stdin.isTTY)
    throw new ProblemError([createProblem('no report', 'None was given.', hint)]);
  try {
    return await json(file === '-' ? process.stdin : createReadStream(file));
  } catch (error) {
    const details = `${file === '-' ? 'Standard input' : file}: ${getErrorMessage(error)}`;
    throw new ProblemError([createProblem('report cannot be read as JSON', details, hint)]);
  }
}
