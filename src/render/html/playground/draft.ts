import type { Example } from '../../../snapshot/result.js';
import { getErrorMessage } from '../../../support/problem.js';
import { PlaygroundError } from '../../labels/playground.js';

export interface DraftFile {
  name: string;
  text: string;
}

/** The members of an example that the playground edits as JSON. */
export const jsonSettingNames = ['ruleOptions', 'options', 'languageOptions', 'settings'] as const;
export type JsonSettingName = (typeof jsonSettingNames)[number];

export interface DraftSettings {
  /** The id of the rule to run, or empty. */
  rule: string;
  /** JSON text. A blank or absent setting is not passed to the validator. */
  json: Partial<Record<JsonSettingName, string>>;
  under: Record<string, string>;
}

/** Everything that a reader can edit, as typed. */
export interface PlaygroundDraft extends DraftSettings {
  file: DraftFile;
  companions: DraftFile[];
}

/** The limit of a file or a share link, in characters or bytes. It equals the limit of a fixture. */
export const maxDraftSize = 4 * 1024 * 1024;

/** Returns the validator's input. Throws a `PlaygroundError` if `draft` is invalid. */
export function convertDraftToExample({ file, companions, rule, json, under }: PlaygroundDraft): Example {
  const oversizedFile = [file, ...companions].find(({ text }) => text.length > maxDraftSize);
  if (oversizedFile)
    throw new PlaygroundError({ key: 'playground.error.fileTooLarge', values: { name: oversizedFile.name } });
  const files = Object.fromEntries(companions.map(({ name, text }) => [name, text]));
  if (Object.keys(files).length < companions.length)
    throw new PlaygroundError({ key: 'playground.error.duplicateName' });
  const settings = Object.entries(json).filter(([, text]) => text.trim());
  return {
    path: file.name,
    text: file.text,
    ...(companions.length > 0 && { files }),
    ...(rule && { rule }),
    ...Object.fromEntries(settings.map(([name, text]) => [name, parseSetting(name, text)])),
    ...(Object.keys(under).length > 0 && { under }),
  };
}

export function serializeDraft(draft: PlaygroundDraft): URLSearchParams {
  const parameters = serializeDraftSettings(draft);
  for (const { name, text } of [draft.file, ...draft.companions]) {
    parameters.append('name', name);
    parameters.append('text', text);
  }
  return parameters;
}

export function serializeDraftSettings({ rule, json, under }: DraftSettings): URLSearchParams {
  const parameters = new URLSearchParams(Object.entries({ ...json, rule }).filter(([, text]) => text));
  for (const [dimension, value] of Object.entries(under)) parameters.set(`${underPrefix}${dimension}`, value);
  return parameters;
}

/** The inverse of {@link serializeDraft}. `texts` has the text of each `name` parameter. */
export function parseDraft(parameters: URLSearchParams, texts = parameters.getAll('text')): PlaygroundDraft {
  const names = parameters.getAll('name');
  if (names.length > maxFileCount)
    throw new PlaygroundError({ key: 'playground.error.tooManyFiles', values: { count: maxFileCount } });
  const [file, ...companions] = names.map((name, index) => ({ name, text: texts[index] ?? '' }));
  if (!file || texts.length !== names.length) throw new PlaygroundError({ key: 'playground.error.linkCorrupt' });
  const json = jsonSettingNames.filter((name) => parameters.has(name)).map((name) => [name, parameters.get(name)]);
  const under = [...parameters]
    .filter(([key]) => key.startsWith(underPrefix))
    .map(([key, value]) => [key.slice(underPrefix.length), value]);
  return {
    file,
    companions,
    rule: parameters.get('rule') ?? '',
    json: Object.fromEntries(json),
    under: Object.fromEntries(under),
  };
}

const underPrefix = 'under.';
/** Each file gets an editor of its own. */
const maxFileCount = 100;

function parseSetting(setting: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new PlaygroundError({ key: 'playground.error.notJson', values: { setting, reason: getErrorMessage(error) } });
  }
}
