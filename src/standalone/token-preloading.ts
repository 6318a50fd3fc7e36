import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Highlighter } from '../render/code/highlighter.js';
import { collectLanguages, getLanguage } from '../render/code/languages.js';
import { type Snapshot, textOf } from '../snapshot/snapshot.js';

/** A page shows only part of a longer file. */
const maxLineCount = 100;

/** Fills the cache of `highlighter` with the examples of `snapshot`, for a caller that would otherwise be idle. */
export async function tokenizeExamples(highlighter: Highlighter, snapshot: Snapshot): Promise<void> {
  await highlighter.load(collectLanguages([snapshot]));
  for (const { examples } of snapshot.rules) {
    await yieldToEventLoop();
    for (const example of examples)
      highlighter.tokenize(textOf(snapshot, example.file).split(/\r\n?|\n/, maxLineCount), getLanguage(example));
  }
}
