import type { PlaygroundConfig } from '../../render/html/playground/config.js';
import { type PlaygroundDraft, parseDraft, serializeDraft } from '../../render/html/playground/draft.js';
import { loadExample } from '../../render/html/playground/example-link.js';
import { decodeDraft, encodeDraft } from './share-link.js';

/** Where a page's draft comes from. Both members are serialized `URLSearchParams`. */
export interface DraftState {
  /** The link that was opened, to which Reset returns. Empty for the first example. */
  link: string;
  /** Set once the reader has edited the draft. */
  draft?: string;
}

/** Returns the state of this history entry, else the URL's link, else the last edit in this browser tab. */
export function readDraftState(): DraftState {
  if (typeof history.state?.playground?.link === 'string') return history.state.playground;
  const link = getDraftLink();
  if (link) return { link };
  return accessSessionStorage((storage) => JSON.parse(storage.getItem(getStorageKey()) ?? 'null')) ?? { link: '' };
}

/** Throws a `PlaygroundError` if `link` is invalid. */
export async function loadDraft({ link, draft }: DraftState, config: PlaygroundConfig): Promise<PlaygroundDraft> {
  if (draft !== undefined) return parseDraft(new URLSearchParams(draft));
  const parameters = new URLSearchParams(link || config.firstExample);
  const shared = parameters.get('share');
  if (shared !== null) return decodeDraft(shared);
  return parameters.size > 0 ? loadExample(parameters, config.fileBase) : emptyDraft;
}

/** Returns the part of the URL that refers to a draft, if any does. */
export function getDraftLink(): string | undefined {
  return [location.hash.slice(1), location.search.slice(1)].find((part) => {
    const parameters = new URLSearchParams(part);
    return parameters.has('share') || parameters.has('digest');
  });
}

/** Stores an edited draft, or none after a reset. It stays out of the URL, which a site's analytics may read. */
export function saveDraft(link: string, draft?: PlaygroundDraft): void {
  const state: DraftState = { link, draft: draft && serializeDraft(draft).toString() };
  history.replaceState({ ...history.state, playground: state }, '', location.pathname);
  accessSessionStorage((storage) => {
    // If the new draft exceeds the quota, the old one must not be restored in its place.
    storage.removeItem(getStorageKey());
    if (draft) storage.setItem(getStorageKey(), JSON.stringify(state));
  });
}

/** Puts `draft` in the URL's fragment, which no request carries, and returns the URL. */
export async function shareDraft(draft: PlaygroundDraft): Promise<string> {
  history.replaceState(history.state, '', `${location.pathname}#share=${await encodeDraft(draft)}`);
  return location.href;
}

export const emptyDraft: PlaygroundDraft = {
  file: { name: 'example', text: '' },
  companions: [],
  rule: '',
  json: {},
  under: {},
};

/** A site may have several catalogs, and an origin several sites. */
function getStorageKey(): string {
  return `rule-catalog:${location.pathname}`;
}

/** Returns undefined if storage is blocked or full. Back and Reload still restore the draft then. */
function accessSessionStorage<Value>(callback: (storage: Storage) => Value): Value | undefined {
  try {
    return callback(sessionStorage);
  } catch {
    return undefined;
  }
}
