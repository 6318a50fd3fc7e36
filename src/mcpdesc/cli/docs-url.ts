import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildUrl } from '../../snapshot/urls.js';
import { packageRoot } from '../../support/package-root.js';
import type { InputOptions } from './input.js';

/** The builder returns the URL of a rule's page under `--docs-url` or the catalog's `publicUrl`, if either is set. */
export async function createRuleUrlBuilder({ docsUrl }: InputOptions): Promise<(rule: string) => string | undefined> {
  const site = docsUrl ?? (await readPublicUrl());
  return (id) => site && buildUrl({ kind: 'latest', id }, site);
}

async function readPublicUrl(): Promise<string | undefined> {
  const config = await readFile(join(packageRoot, 'rule-catalog.yaml'), 'utf8');
  // Loading the YAML parser takes longer than validating a small file.
  return config.includes('publicUrl') ? (await import('yaml')).parse(config).publicUrl : undefined;
}
