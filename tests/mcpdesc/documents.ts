import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, formatOf, validate } from '../../src/mcpdesc/index.js';
import { packageRoot } from '../../src/support/package-root.js';
import { toPointer } from '../../src/support/text/pointer.js';
import { createDescription, createTool } from './descriptions.js';

/** Returns each diagnostic as `severity rule pointer`, except the warning about legacy protocol versions. */
export function getDiagnostics(document) {
  return validate(document)
    .diagnostics.filter(({ rule }) => rule !== 'mcpdesc.legacy-protocol.validation-scope')
    .map(({ severity, rule, path }) => `${severity} ${rule} ${toPointer(path)}`);
}

export function createToolDescription(versions, members, root = {}) {
  return createDescription([versions].flat(), { tools: [createTool('search', members)], ...root });
}

/** The texts of the bundled catalog's descriptions, valid and not. */
export function readFixtureTexts() {
  const directory = join(packageRoot, 'fixtures');
  return readdirSync(directory, { recursive: true })
    .filter((name) => /^(mcp|json-schema).*\.(json|yaml)$/.test(name))
    .sort()
    .map((name) => readFileSync(join(directory, name), 'utf8'));
}

export function readFixtureValues() {
  return readFixtureTexts().flatMap((text) => decode(text, formatOf(text)).value ?? []);
}
