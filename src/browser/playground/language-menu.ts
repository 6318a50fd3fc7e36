import { html } from '../../render/html/html.js';
import type { PlaygroundConfig } from '../../render/html/playground/config.js';
import {
  detectLanguageChange,
  getFileLanguage,
  replaceExtension,
} from '../../render/html/playground/file-languages.js';
import type { PlaygroundLabels } from '../../render/labels/playground.js';
import { getRequiredElement } from '../elements.js';
import type { FilePane } from './file-pane.js';

/** Shows the language of a pane's file. A validator goes by the file's name, so a choice changes its extension. */
export class LanguageMenu {
  readonly #menu: HTMLSelectElement;
  readonly #extensions: Map<string, string>;

  constructor(
    private readonly pane: FilePane,
    languages: PlaygroundConfig['languages'],
    private readonly labels: PlaygroundLabels,
    onChange: () => void,
  ) {
    this.#extensions = new Map(languages);
    pane.toolbar.insertAdjacentHTML(
      'beforeend',
      html`<select aria-label="${labels.format('playground.language')}"></select>`.markup,
    );
    this.#menu = getRequiredElement(pane.toolbar, 'select', HTMLSelectElement);
    this.#menu.hidden = languages.length < 2;
    this.#menu.addEventListener('change', () => {
      this.#select(this.#menu.value);
      onChange();
    });
  }

  /** Selects the language of the file's name, and lists it even if no example has it. */
  update(): void {
    const current = getFileLanguage(this.pane.nameInput.value);
    const languages = [...new Set([...this.#extensions.keys(), current])];
    this.#menu.replaceChildren(...languages.map((language) => new Option(language || '–', language)));
    this.#menu.value = current;
  }

  /** Switches to the language of the pane's text if it differs. Returns a notice for the reader if it did. */
  followText(): string | undefined {
    const language = detectLanguageChange(this.pane.editor.text, getFileLanguage(this.pane.nameInput.value));
    if (!language || !this.#extensions.has(language)) return undefined;
    this.#select(language);
    return this.labels.format('playground.languageChanged', { language, name: this.pane.nameInput.value });
  }

  #select(language: string): void {
    const extension = this.#extensions.get(language);
    if (extension) this.pane.rename(replaceExtension(this.pane.nameInput.value, extension));
  }
}
