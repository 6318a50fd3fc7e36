import { html } from '../../render/html/html.js';
import type { PlaygroundConfig } from '../../render/html/playground/config.js';
import {
  type DraftFile,
  type JsonSettingName,
  jsonSettingNames,
  type PlaygroundDraft,
} from '../../render/html/playground/draft.js';
import type { PlaygroundLabels } from '../../render/labels/playground.js';
import { getRequiredElement } from '../elements.js';
import { Editor } from './editor.js';
import { FilePane } from './file-pane.js';
import { LanguageMenu } from './language-menu.js';

/** The controls that edit a draft. */
export class DraftForm {
  readonly #mainPane: FilePane;
  readonly #languageMenu: LanguageMenu;
  readonly #companionPanes = new Set<FilePane>();
  readonly #settingEditors = new Map<JsonSettingName, Editor>();
  readonly #ruleMenu: HTMLSelectElement | null;
  readonly #dimensionMenus: HTMLSelectElement[];
  /** The loaded draft's dimension values that have no menu. */
  #otherDimensionValues: [string, string][] = [];
  #isLoading = false;

  /** `onEdit` receives a notice for the reader if the edit had a side effect. {@link load} does not call it. */
  constructor(
    private readonly root: HTMLElement,
    private readonly config: PlaygroundConfig,
    private readonly labels: PlaygroundLabels,
    private readonly onEdit: (notice?: string) => void,
  ) {
    const mainElement = getRequiredElement(root, '.rc-main-file', HTMLElement);
    this.#mainPane = new FilePane(mainElement, labels.format('playground.file'), labels, (isReplacement) =>
      this.#handleEdit(isReplacement ? this.#languageMenu.followText() : undefined),
    );
    this.#languageMenu = new LanguageMenu(this.#mainPane, config.languages, labels, () => this.#handleEdit());

    this.#dimensionMenus = [...root.querySelectorAll<HTMLSelectElement>('select[name]')];
    for (const menu of this.#dimensionMenus) menu.addEventListener('change', () => this.#handleEdit());
    this.#ruleMenu = root.querySelector('select.rc-rule');
    this.#ruleMenu?.append(
      ...config.rules.map(({ id, isUnsupported = false }) =>
        Object.assign(new Option(id, id), { disabled: isUnsupported }),
      ),
    );
    this.#ruleMenu?.addEventListener('change', () => {
      // The options of one rule are invalid for another.
      const optionsEditor = this.#settingEditors.get('ruleOptions');
      if (optionsEditor) optionsEditor.text = '';
      this.#handleEdit();
    });

    getRequiredElement(root, '.rc-add', HTMLButtonElement).addEventListener('click', () => {
      const names = new Set(this.draft.companions.map(({ name }) => name));
      let suffix = 1;
      while (names.has(`companion-${suffix}`)) suffix += 1;
      this.#addCompanion({ name: `companion-${suffix}`, text: '' }).nameInput.select();
      this.#handleEdit();
    });
  }

  get draft(): PlaygroundDraft {
    const menuValues = this.#dimensionMenus.filter(({ value }) => value).map(({ name, value }) => [name, value]);
    return {
      file: this.#mainPane.file,
      companions: Array.from(this.#companionPanes, ({ file }) => file),
      rule: this.#ruleMenu?.value ?? '',
      json: Object.fromEntries(Array.from(this.#settingEditors, ([name, { text }]) => [name, text])),
      under: Object.fromEntries([...this.#otherDimensionValues, ...menuValues]),
    };
  }

  load({ file, companions, rule, json, under }: PlaygroundDraft): void {
    this.#isLoading = true;
    this.#mainPane.file = file;
    for (const pane of this.#companionPanes) pane.remove();
    this.#companionPanes.clear();
    for (const companion of companions) this.#addCompanion(companion);
    this.#loadSettings(json);

    const ruleId = this.config.rules.find(({ aliases }) => aliases.includes(rule))?.id ?? rule;
    if (this.#ruleMenu && ruleId) selectValue(this.#ruleMenu, ruleId);
    const values = new Map(Object.entries(under));
    for (const menu of this.#dimensionMenus) {
      selectValue(menu, values.get(menu.name) ?? '');
      values.delete(menu.name);
    }
    this.#otherDimensionValues = [...values];
    this.#languageMenu.update();
    this.#isLoading = false;
  }

  /** Replaces the main file, as an edit. */
  openFile(file: DraftFile): void {
    this.#mainPane.file = file;
    this.#handleEdit();
  }

  /** Returns the editors by companion name. The key of the main file is undefined. */
  getFileEditors(): Map<string | undefined, Editor> {
    const companions = Array.from(this.#companionPanes, ({ nameInput, editor }) => [nameInput.value, editor] as const);
    return new Map<string | undefined, Editor>([[undefined, this.#mainPane.editor], ...companions]);
  }

  #handleEdit(notice?: string): void {
    if (this.#isLoading) return;
    this.#languageMenu.update();
    this.onEdit(notice);
  }

  #loadSettings(json: PlaygroundDraft['json']): void {
    const container = getRequiredElement(this.root, '.rc-settings', HTMLElement);
    for (const editor of this.#settingEditors.values()) editor.destroy();
    this.#settingEditors.clear();
    container.replaceChildren();
    for (const name of jsonSettingNames.filter((each) => json[each] || this.config.inputs.json.includes(each))) {
      const details = Object.assign(document.createElement('details'), { className: 'rc-options', open: !!json[name] });
      const setting = this.labels.format(`playground.setting.${name}`);
      details.innerHTML = html`<summary>${this.labels.format('playground.asJson', { setting })}</summary>`.markup;
      const editor = new Editor(container.appendChild(details), this.labels, () => this.#handleEdit());
      editor.text = json[name] ?? '';
      void editor.setFileName(`${name}.json`);
      this.#settingEditors.set(name, editor);
    }
  }

  #addCompanion(file: DraftFile): FilePane {
    const { root, labels } = this;
    const element = getRequiredElement(root, '.rc-companions', HTMLElement).appendChild(document.createElement('div'));
    const pane = new FilePane(element, labels.format('playground.companion'), labels, () => this.#handleEdit());
    pane.file = file;
    const textContent = labels.format('playground.removeCompanion');
    const removeButton = Object.assign(document.createElement('button'), { type: 'button', textContent });
    removeButton.addEventListener('click', () => {
      this.#companionPanes.delete(pane);
      pane.remove();
      getRequiredElement(root, '.rc-add', HTMLButtonElement).focus();
      this.#handleEdit();
    });
    pane.toolbar.append(removeButton);
    this.#companionPanes.add(pane);
    return pane;
  }
}

/** Adds `value` if the menu lacks it: an example of an older snapshot may use one that the catalog has dropped. */
function selectValue(menu: HTMLSelectElement, value: string): void {
  if (![...menu.options].some((option) => option.value === value)) menu.add(new Option(value, value));
  menu.value = value;
}
