import { html } from '../../render/html/html.js';
import type { DraftFile } from '../../render/html/playground/draft.js';
import type { PlaygroundLabels } from '../../render/labels/playground.js';
import { getRequiredElement } from '../elements.js';
import { Editor } from './editor.js';

/** A file's name and editor. */
export class FilePane {
  readonly editor: Editor;
  readonly nameInput: HTMLInputElement;
  /** The bar above the editor, to which further controls can be added. */
  readonly toolbar: HTMLElement;

  constructor(
    readonly element: HTMLElement,
    label: string,
    labels: PlaygroundLabels,
    onEdit: (isReplacement: boolean) => void,
  ) {
    element.innerHTML = html`<div class="rc-file-bar"><label>${label}
      <input autocapitalize="none" spellcheck="false"></label></div>`.markup;
    this.toolbar = getRequiredElement(element, '.rc-file-bar', HTMLElement);
    this.nameInput = getRequiredElement(element, 'input', HTMLInputElement);
    this.editor = new Editor(element, labels, onEdit);
    this.nameInput.addEventListener('input', () => {
      void this.editor.setFileName(this.nameInput.value);
      onEdit(false);
    });
  }

  get file(): DraftFile {
    return { name: this.nameInput.value, text: this.editor.text };
  }

  set file({ name, text }: DraftFile) {
    this.rename(name);
    this.editor.text = text;
  }

  rename(name: string): void {
    this.nameInput.value = name;
    void this.editor.setFileName(name);
  }

  remove(): void {
    this.editor.destroy();
    this.element.remove();
  }
}
