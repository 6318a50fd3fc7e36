import type { PlaygroundConfig } from '../../render/html/playground/config.js';
import { convertDraftToExample, maxDraftSize, type PlaygroundDraft } from '../../render/html/playground/draft.js';
import { readText } from '../../render/html/playground/example-link.js';
import { PlaygroundError, type PlaygroundLabels, playgroundLabels } from '../../render/labels/playground.js';
import { getErrorMessage } from '../../support/problem.js';
import { getRequiredElement } from '../elements.js';
import { createPageLabels } from '../labels.js';
import { DraftForm } from './draft-form.js';
import {
  type DraftState,
  emptyDraft,
  getDraftLink,
  loadDraft,
  readDraftState,
  saveDraft,
  shareDraft,
} from './draft-storage.js';
import { ResultView } from './result-view.js';
import { type PlaygroundResponse, ValidatorWorker } from './validator-worker.js';

/** Validates the draft after each edit, and shows the newest result. Without `BundledWorker`, loads `workerUrl`. */
export async function startPlayground(root: HTMLElement, BundledWorker?: new () => Worker): Promise<void> {
  const config: PlaygroundConfig = JSON.parse(root.dataset.config ?? '');
  const labels = createPageLabels(playgroundLabels, root.dataset.labels);
  const worker = new ValidatorWorker(() =>
    BundledWorker ? new BundledWorker() : new Worker(config.workerUrl ?? '', { type: 'module' }),
  );
  const notice = getRequiredElement(root, '.rc-note', HTMLElement);
  const status = getRequiredElement(root, '.rc-shared', HTMLElement);
  const initialState = readDraftState();
  const { link } = initialState;
  // Before the form exists, so that nothing can be typed and then overwritten.
  const initial = await openDraft(initialState, config, labels);

  let revision = 0;
  let validationQueue = Promise.resolve();
  /** Queues a validation, which is skipped or discarded if the draft changes again. */
  const validate = (): void => {
    const queuedRevision = revision;
    validationQueue = validationQueue.then(async () => {
      if (queuedRevision !== revision) return;
      const response = await validateDraft(form.draft, worker);
      if (queuedRevision === revision) view.show(response);
    });
  };

  let debounceTimer: ReturnType<typeof setTimeout> | undefined;
  const cancelDebounce = (): void => {
    clearTimeout(debounceTimer);
    debounceTimer = undefined;
  };
  const flushEdit = (): void => {
    if (debounceTimer === undefined || !root.isConnected) return;
    cancelDebounce();
    validate();
    saveDraft(link, form.draft);
  };
  const invalidate = (noticeText = '', statusText = ''): void => {
    revision += 1;
    cancelDebounce();
    view.markStale();
    notice.textContent = noticeText;
    status.textContent = statusText;
  };
  const show = ({ draft, noticeText }: OpenedDraft): void => {
    invalidate(noticeText);
    form.load(draft);
    validate();
  };

  const form = new DraftForm(root, config, labels, (statusText) => {
    invalidate('', statusText);
    debounceTimer = setTimeout(flushEdit, debounceMs);
  });
  const view = new ResultView(root, form, config, labels);
  show(initial);

  const onClick = (selector: string, listener: () => unknown): void =>
    getRequiredElement(root, selector, HTMLButtonElement).addEventListener('click', listener);
  onClick('.rc-reset', async () => {
    show(await openDraft({ link }, config, labels));
    saveDraft(link);
  });
  onClick('.rc-share', async () => {
    // Otherwise the pending save would remove the fragment.
    flushEdit();
    status.textContent = await shareDraft(form.draft).then(
      (url) => copyLink(url, labels),
      (error: unknown) => formatError(error, labels),
    );
  });

  const fileInput = getRequiredElement(root, '[type=file]', HTMLInputElement);
  onClick('.rc-open', () => fileInput.click());
  fileInput.addEventListener('change', async () => {
    const [file] = fileInput.files ?? [];
    if (!file) return;
    const { name, size } = file;
    if (size > maxDraftSize) notice.textContent = labels.format('playground.error.fileTooLarge', { name });
    else form.openFile({ name, text: await readText(file) });
    // The same file can then be opened again.
    fileInput.value = '';
  });

  // A click may navigate before the debounce ends.
  document.addEventListener('click', flushEdit, { capture: true });
  addEventListener('pagehide', flushEdit);
  // A link pasted over this page's URL differs only in its fragment, so the browser loads nothing.
  addEventListener('hashchange', () => root.isConnected && getDraftLink() && location.reload());
}

const debounceMs = 200;

interface OpenedDraft {
  draft: PlaygroundDraft;
  noticeText?: string;
}

async function openDraft(state: DraftState, config: PlaygroundConfig, labels: PlaygroundLabels): Promise<OpenedDraft> {
  try {
    const draft = await loadDraft(state, config);
    const from = new URLSearchParams(state.link).get('from');
    if (state.draft !== undefined || from === null || !hasRuleChanged(draft.rule, from, config)) return { draft };
    return { draft, noticeText: labels.format('playground.ruleChanged', { from, snapshot: config.snapshot }) };
  } catch (error) {
    return {
      draft: emptyDraft,
      noticeText: labels.format('playground.invalidLink', { reason: formatError(error, labels) }),
    };
  }
}

/** A link without `ruleId` may be from any rule. A rule that is gone has changed too. */
function hasRuleChanged(ruleId: string, from: string, { rules, snapshots }: PlaygroundConfig): boolean {
  const candidates = ruleId ? rules.filter(({ id, aliases }) => id === ruleId || aliases.includes(ruleId)) : rules;
  return (
    candidates.length === 0 || candidates.some(({ lastChangeIndex = 0 }) => lastChangeIndex > snapshots.indexOf(from))
  );
}

async function validateDraft(draft: PlaygroundDraft, worker: ValidatorWorker): Promise<PlaygroundResponse> {
  try {
    return await worker.run(convertDraftToExample(draft));
  } catch (error) {
    if (error instanceof PlaygroundError) return { failure: error.failure };
    return { failure: { key: 'playground.error.crashed', values: { reason: getErrorMessage(error) } } };
  }
}

function formatError(error: unknown, labels: PlaygroundLabels): string {
  return error instanceof PlaygroundError
    ? labels.format(error.failure.key, error.failure.values)
    : getErrorMessage(error);
}

async function copyLink(url: string, labels: PlaygroundLabels): Promise<string> {
  try {
    await navigator.clipboard.writeText(url);
    return labels.format('playground.linkCopied');
  } catch {
    // `navigator.clipboard` is undefined outside a secure context.
    return labels.format('playground.linkInUrl');
  }
}
