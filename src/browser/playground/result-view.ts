import type { Diagnostic as EditorDiagnostic } from '@codemirror/lint';
import { html } from '../../render/html/html.js';
import type { PlaygroundConfig } from '../../render/html/playground/config.js';
import type { PlaygroundLabels } from '../../render/labels/playground.js';
import { getRequiredElement } from '../elements.js';
import type { DraftForm } from './draft-form.js';
import { getFixes, ResultRenderer } from './result-renderer.js';
import type { LocatedDiagnostic, PlaygroundResponse } from './validator-worker.js';

/** Shows the validator's response beside the editors, and as underlines in them. */
export class ResultView {
  readonly #output: HTMLElement;
  readonly #summary: HTMLElement;
  readonly #report: HTMLElement;
  readonly #renderer: ResultRenderer;
  #diagnostics: LocatedDiagnostic[] = [];

  constructor(
    root: HTMLElement,
    private readonly form: DraftForm,
    config: PlaygroundConfig,
    private readonly labels: PlaygroundLabels,
  ) {
    this.#output = getRequiredElement(root, '.rc-output', HTMLElement);
    this.#summary = getRequiredElement(root, '.rc-summary', HTMLElement);
    this.#report = getRequiredElement(root, '.rc-report', HTMLElement);
    this.#renderer = new ResultRenderer(config, labels);
    this.#report.addEventListener('click', ({ target }) => {
      const button = target instanceof Element && target.closest('button');
      if (button) this.#handleClick(button);
    });
  }

  markStale(): void {
    this.#output.ariaBusy = 'true';
  }

  show(response: PlaygroundResponse): void {
    const openGroupIds = new Set([...this.#report.querySelectorAll('details[open]')].map(({ id }) => id));
    if ('failure' in response) {
      const { key, values } = response.failure;
      this.#diagnostics = [];
      this.#summary.textContent = this.labels.format('playground.failed');
      this.#report.innerHTML = html`<p class="rc-failure">${this.labels.format(key, values)}</p>`.markup;
    } else {
      this.#diagnostics = response.diagnostics;
      this.#summary.textContent = this.#renderer.formatSummary(response);
      this.#report.innerHTML = this.#renderer.renderResult(response, this.form.draft.rule).markup;
    }
    for (const group of this.#report.querySelectorAll('details')) group.open ||= openGroupIds.has(group.id);
    for (const [name, editor] of this.form.getFileEditors()) {
      const diagnostics = this.#diagnostics.filter(({ companionName }) => companionName === name);
      editor.setDiagnostics(diagnostics.flatMap((each) => this.#toEditorDiagnostics(each)));
    }
    this.#output.ariaBusy = null;
  }

  /** A button either applies one of a diagnostic's fixes, or moves the cursor to it. */
  #handleClick(button: HTMLElement): void {
    const located = this.#diagnostics[Number(button.closest('li')?.dataset.index)];
    if (!located) return;
    const editors = this.form.getFileEditors();
    const fix = getFixes(located.diagnostic)[Number(button.dataset.fixIndex)];
    const editor = editors.get(fix ? undefined : located.companionName);
    // The offsets of a fix are valid only for the text that was validated.
    if (fix && !this.#output.ariaBusy) editor?.applyEdits(fix.edits);
    editor?.moveCursor(located.location?.start ?? 0);
  }

  #toEditorDiagnostics({ diagnostic, location }: LocatedDiagnostic): EditorDiagnostic[] {
    if (!location) return [];
    const renderMessage = (): Node =>
      Object.assign(document.createElement('div'), { innerHTML: this.#renderer.renderDiagnostic(diagnostic).markup });
    const { severity, rule, message = rule } = diagnostic;
    return [{ from: location.start, to: location.end, severity, message, renderMessage }];
  }
}
