import type { CitedLocation, Fixture, RuleRecord } from '../../snapshot/record.js';
import { toPosixPath } from '../catalog-root.js';

/** Rewrites `record` in place, with forward slashes in its paths and lowercase applicability states. */
export function normalizeRecord(record: RuleRecord): RuleRecord {
  if (record.descriptionFile) record.descriptionFile = toPosixPath(record.descriptionFile);
  for (const citation of [...(record.specification ?? []), ...(record.sources ?? [])]) {
    citation.locations = citation.locations.map(normalizeLocation);
  }
  // States are an open list, so the schema cannot fold their case. `Not-Applicable` must not become a custom state.
  for (const states of Object.values(record.applicability ?? {})) {
    if (typeof states === 'string' || Array.isArray(states)) continue;
    for (const [value, state] of Object.entries(states)) states[value] = state.toLowerCase().replace(/[ _]+/g, '-');
  }
  return record;
}

/** Rewrites `fixture` in place, with forward slashes in its paths. */
export function normalizeFixture(fixture: Fixture): Fixture {
  for (const field of ['path', 'filename', 'fixed'] as const) {
    if (fixture[field]) fixture[field] = toPosixPath(fixture[field]);
  }
  const { files } = fixture;
  if (Array.isArray(files)) fixture.files = files.map(toPosixPath);
  return fixture;
}

function normalizeLocation(location: CitedLocation): CitedLocation {
  return typeof location === 'string' ? toPosixPath(location) : { ...location, url: toPosixPath(location.url) };
}
