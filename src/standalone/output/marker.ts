import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Static } from 'typebox';
import * as Type from '../../support/schema/type-builder.js';
import { createSchemaValidator } from '../../support/schema/validator.js';

/** Identifies a directory as a built site, which the next build may replace. It is empty during a replacement. */
export const markerFileName = '.rule-catalog-site';

export const MarkerSchema = Type.Object({
  /** The base path that the site was built for. */
  base: Type.String(),
  /** The deployment files, such as `CNAME`, that the build wrote. The next build does not preserve them. */
  deploymentFiles: Type.Optional(Type.Array(Type.String())),
});
const validateMarker = createSchemaValidator(MarkerSchema);

export type BuildMarker = Static<typeof MarkerSchema>;

export function writeMarker(directory: string, marker: BuildMarker): void {
  writeFileSync(join(directory, markerFileName), `${JSON.stringify(marker)}\n`);
}

/** Returns undefined unless `directory` contains a complete site. */
export function readMarker(directory: string): BuildMarker | undefined {
  const file = join(directory, markerFileName);
  const text = existsSync(file) && readFileSync(file, 'utf8');
  const result = text ? validateMarker(JSON.parse(text)) : undefined;
  return result?.errors ? undefined : result?.value;
}
