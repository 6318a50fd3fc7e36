import type { Static } from 'typebox';
import { createFormatReader } from '../snapshot/format-reader.js';
import { createFileReferenceSchema, snapshotIdentityMembers } from '../snapshot/manifest.js';
import { defineText, optional } from '../support/schema/parts.js';
import * as Type from '../support/schema/type-builder.js';

export const lockFileName = 'rule-catalog.lock.json';

export const LockSchema = Type.Object(
  {
    formatVersion: Type.Integer({ minimum: 1, description: 'The version of this format.' }),
    index: defineText('The URL of the index that the snapshot was chosen from.'),
    range: optional(defineText('The range that was asked for.')),
    ...snapshotIdentityMembers,
    manifest: createFileReferenceSchema('The pinned manifest, which holds the digest of every other file.'),
  },
  { title: lockFileName },
);

export type Lock = Static<typeof LockSchema>;

const readLock = createFormatReader(LockSchema, 'lock', 'restore it from version control, or delete it and pin again.');

/** Reads the text of a lock file. Throws a `ProblemError` if it is damaged, or has a newer format. */
export function parseLock(text: string): Lock {
  return readLock(new TextEncoder().encode(text), lockFileName);
}
