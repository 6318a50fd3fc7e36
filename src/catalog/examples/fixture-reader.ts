import { posix } from 'node:path';
import { type Fixture, isFailing } from '../../snapshot/record.js';
import { collectProblems, createProblem, type Problem, ProblemError } from '../../support/problem.js';
import { formatCount, formatList } from '../../support/text/format.js';
import type { Span } from '../../support/text/lines.js';
import { followPath, getMemberSpan } from '../../support/text/outline.js';
import { fromPointer, toPointer } from '../../support/text/pointer.js';
import { findClosestMatch } from '../../support/text/suggestion.js';
import type { LoadedExample } from '../catalog.js';
import { toPosixPath } from '../catalog-root.js';
import { formatMegabytes, limits } from '../limits.js';
import type { Locate } from '../locate.js';
import type { FixtureDirectories } from './fixture-directories.js';
import { SourceFile } from './source-file.js';

export interface ExampleContext {
  directories: FixtureDirectories;
  exampleFilename?: string;
}

const exclusiveFields = [
  ['path', 'code'],
  ['path', 'filename'],
  ['pointer', 'lines'],
  ['fixed', 'fixedCode'],
] as const;

/** Reads the files of one `fixtures` entry, and finds its fragment. */
export function readExample(fixture: Fixture, locate: Locate, context: ExampleContext): Omit<LoadedExample, 'source'> {
  const problems = checkFieldConflicts(fixture, locate);
  const file = collectProblems(problems, () => readMainFile(fixture, locate, context));
  const fragment = file && collectProblems(problems, () => resolveFragment(fixture, file, locate));
  const fixed = collectProblems(problems, () => readFixedFile(fixture, file, locate, context));
  const companions = file && collectProblems(problems, () => readCompanions(fixture, file, locate, context));
  if (!file || !companions || problems.length > 0) throw new ProblemError(problems);
  return { fixture, locate, file, fragment, fixed, companions };
}

function checkFieldConflicts(fixture: Fixture, locate: Locate): Problem[] {
  const problems = exclusiveFields
    .filter((pair) => pair.every((field) => fixture[field] !== undefined))
    .map(([one, other]) =>
      createProblem(
        'conflicting fields',
        `An example has "${one}" or "${other}", not both.`,
        'keep one.',
        locate([other]),
      ),
    );
  if (!isFailing(fixture.outcome) && (fixture.fixed ?? fixture.fixedCode) !== undefined) {
    const cause = `This example's outcome is "${fixture.outcome}", so there is nothing to fix.`;
    problems.push(
      createProblem('fix of a passing example', cause, 'remove the fix, or correct the outcome.', locate(['outcome'])),
    );
  }
  return problems;
}

function readMainFile({ path, code, filename }: Fixture, locate: Locate, context: ExampleContext): SourceFile {
  if (path !== undefined) return context.directories.read(path, () => locate(['path']));
  if (code === undefined)
    throw createError('example has no file', 'It has neither "path" nor "code".', 'add one.', locate);
  const name = filename ?? context.exampleFilename;
  if (name !== undefined) return createInlineFile(name, code, () => locate(['filename']));
  const hint = 'add "filename", such as example.js, or set "exampleFilename" in the config.';
  throw createError('inline example has no file name', 'A validator tells the language from the name.', hint, locate);
}

function readFixedFile(
  { fixed, fixedCode }: Fixture,
  file: SourceFile | undefined,
  locate: Locate,
  { directories }: ExampleContext,
): SourceFile | undefined {
  if (fixed !== undefined) return directories.read(fixed, () => locate(['fixed']));
  if (fixedCode === undefined || !file) return undefined;
  return new SourceFile(
    file.path,
    assertWithinLimit(fixedCode, () => locate(['fixedCode'])),
    file.inline,
    file.mode,
  );
}

function readCompanions(
  { files = [] }: Fixture,
  file: SourceFile,
  locate: Locate,
  { directories }: ExampleContext,
): Map<string, SourceFile> {
  const companions = new Map<string, SourceFile>();
  for (const [key, value] of Object.entries(files)) {
    const locateValue: Locate = () => locate(['files', key]);
    const isListed = Array.isArray(files);
    const companion = isListed ? directories.read(value, locateValue) : createInlineFile(key, value, locateValue);
    const name = !isListed
      ? companion.path
      : file.inline
        ? posix.basename(companion.path)
        : posix.relative(`/${posix.dirname(file.path)}`, `/${companion.path}`);
    if (name === posix.basename(file.path) || companions.has(name)) {
      throw createError(
        'duplicate file name',
        `This example already has a file "${name}".`,
        'rename one.',
        locateValue,
      );
    }
    companions.set(name, companion);
  }
  return companions;
}

function createInlineFile(inputName: string, text: string, locateValue: Locate): SourceFile {
  const name = posix.normalize(toPosixPath(inputName));
  if (/^(\/|\.\.?(\/|$)|[a-z]:)|\/$|\p{Cc}/iu.test(name)) {
    const cause = `"${inputName}" is not the name of a file in or below the example's directory.`;
    throw createError('invalid file name', cause, 'use a name such as example.js or src/example.js.', locateValue);
  }
  return new SourceFile(name, assertWithinLimit(text, locateValue), true);
}

function assertWithinLimit(text: string, locateValue: Locate): string {
  if (Buffer.byteLength(text) <= limits.fixtureBytes) return text;
  throw createError(
    'example is too large',
    `The limit is ${formatMegabytes(limits.fixtureBytes)}.`,
    'make it smaller.',
    locateValue,
  );
}

function resolveFragment({ pointer, lines }: Fixture, file: SourceFile, locate: Locate): Span | undefined {
  if (pointer) return resolvePointer(pointer, file, () => locate(['pointer']));
  if (lines === undefined) return undefined;
  const [first = 1, last = first] = lines.split(/[-–]/).map(Number);
  if (first <= last && last <= file.lines.count) return file.lines.span(first, last);
  const cause = `${file.path} has ${formatCount(file.lines.count, 'line')}, so it has no ${first === last ? 'line' : 'range'} ${lines}.`;
  throw createError('lines do not resolve', cause, 'count from 1, and put the lower number first.', () =>
    locate(['lines']),
  );
}

function resolvePointer(pointer: string, file: SourceFile, locateValue: Locate): Span {
  const title = 'pointer does not resolve';
  if (!file.outline)
    throw createError(
      title,
      `${file.path} is not well-formed JSON or YAML, or is nested more than ${limits.nesting} levels deep.`,
      'use "lines" instead.',
      locateValue,
    );
  const path = fromPointer(pointer);
  let outline = file.outline;
  for (const [depth, step] of path.entries()) {
    const next = followPath(outline, [step]);
    if (!next.exists) {
      const names = [...outline.children().keys()];
      const parent = path.slice(0, depth);
      const closest = findClosestMatch(step, names);
      const cause = `${file.path} has nothing at ${pointer}. ${toPointer(parent) || 'Its root'} holds ${formatList(names) || 'no members'}.`;
      const hint = closest
        ? `did you mean ${toPointer([...parent, closest])}?`
        : 'point at a value that exists. For a missing member, point at its object.';
      throw createError(title, cause, hint, locateValue);
    }
    outline = next.outline;
  }
  return getMemberSpan(outline);
}

function createError(title: string, cause: string, hint: string, locateValue: Locate): ProblemError {
  return new ProblemError([createProblem(title, cause, hint, locateValue())]);
}
