import type { Static } from 'typebox';
import { createProblem, ProblemError } from '../../support/problem.js';
import { defineObject, defineText } from '../../support/schema/parts.js';
import * as Type from '../../support/schema/type-builder.js';
import { createSchemaValidator, formatFirstSchemaError } from '../../support/schema/validator.js';
import type { CatalogRoot } from '../catalog-root.js';
import { limits } from '../limits.js';
import { readTypedValue } from '../yaml/typed-value.js';
import { YamlFile } from '../yaml/yaml-file.js';
import type { CitedPart } from './cited-file.js';
import type { RepositoryLink } from './repository-link.js';

export const evidenceLockFileName = 'evidence.lock.json';

const LockedFileSchema = defineObject({
  repository: defineText(),
  ref: defineText('As cited.'),
  commit: defineText('What the ref resolved to.'),
  path: defineText(),
  sha256: defineText(),
  lines: Type.Integer(),
  checked: Type.Array(defineText(), { description: 'The anchors and symbols that were found, as `#anchor symbol`.' }),
});

export const EvidenceLockSchema = defineObject(
  { formatVersion: Type.Literal(1), files: Type.Array(LockedFileSchema) },
  { title: evidenceLockFileName },
);

export type LockedFile = Static<typeof LockedFileSchema>;
export type EvidenceLock = Static<typeof EvidenceLockSchema>;

export interface RemoteCitation {
  link: RepositoryLink;
  target: CitedPart;
}

const validateLock = createSchemaValidator(EvidenceLockSchema);

/** The locked files by {@link getLockedFileKey}. Empty where there is no lock. */
export function readEvidenceLock(root: CatalogRoot): Map<string, LockedFile> {
  const path = root.find(evidenceLockFileName);
  if (!path) return new Map();
  const file = new YamlFile(evidenceLockFileName, root.readNormalized(path, limits.ruleFileBytes));
  const lock = validateLock(readTypedValue(file, file.parse(), EvidenceLockSchema));
  if (!lock.errors) return new Map(lock.value.files.map((locked) => [getLockedFileKey(locked), locked]));
  const hint = 'restore it from version control, or delete it and run "rule-catalog evidence" again.';
  throw new ProblemError([
    createProblem('unreadable evidence lock', `${formatFirstSchemaError(lock.errors)}.`, hint, {
      file: evidenceLockFileName,
    }),
  ]);
}

export function getLockedFileKey({
  repository,
  ref,
  path,
}: Pick<RepositoryLink, 'repository' | 'ref' | 'path'>): string {
  return `${repository} ${ref} ${path}`;
}

/** The lock file's key for a checked citation. Empty for a whole file. */
export function getCitationKey({ anchor, symbol }: CitedPart): string {
  return [anchor && `#${anchor}`, symbol].filter(Boolean).join(' ');
}
