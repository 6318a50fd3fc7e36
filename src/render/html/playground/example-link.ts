import type { CheckedExample } from '../../../snapshot/snapshot.js';
import { buildUrl } from '../../../snapshot/urls.js';
import { PlaygroundError } from '../../labels/playground.js';
import { jsonSettingNames, type PlaygroundDraft, parseDraft, serializeDraftSettings } from './draft.js';

/** Returns the playground's URL for an example of rule `ruleId`. It refers to files by digest, so it stays short. */
export function buildPlaygroundUrl(snapshot: string, example: CheckedExample, base: string, ruleId: string): string {
  const parameters = serializeExampleReference(snapshot, example, ruleId);
  // Servers reject a long query, and never receive a fragment.
  return `${buildUrl({ kind: 'playground' }, base)}${parameters.length > 2000 ? '#' : '?'}${parameters}`;
}

export function serializeExampleReference(snapshot: string, example: CheckedExample, rule: string): string {
  const { file, companions, under = {} } = example;
  const json = Object.fromEntries(jsonSettingNames.map((name) => [name, JSON.stringify(example[name])]));
  const parameters = serializeDraftSettings({ rule, json, under });
  parameters.set('from', snapshot);
  for (const { name, sha256 } of [file, ...companions]) {
    parameters.append('name', name);
    parameters.append('digest', sha256.slice(0, 20));
  }
  return parameters.toString();
}

/** Fetches the files of a {@link serializeExampleReference} result from the site at `fileBase`. */
export async function loadExample(parameters: URLSearchParams, fileBase: string): Promise<PlaygroundDraft> {
  const texts = await Promise.all(parameters.getAll('digest').map((digest) => fetchText(digest, fileBase)));
  return parseDraft(parameters, texts);
}

/** Unlike `text()`, this keeps a byte-order mark, which a rule may check. */
export async function readText(source: Blob | Response): Promise<string> {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(await source.arrayBuffer());
}

async function fetchText(sha256: string, fileBase: string): Promise<string> {
  if (!/^[0-9a-f]+$/.test(sha256)) throw new PlaygroundError({ key: 'playground.error.linkCorrupt' });
  const response = await fetch(buildUrl({ kind: 'text', sha256 }, fileBase));
  if (!response.ok) throw new PlaygroundError({ key: 'playground.error.exampleMissing' });
  return readText(response);
}
