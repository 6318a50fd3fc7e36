import { syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic as EditorDiagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, type Transaction } from '@codemirror/state';
import { classHighlighter } from '@lezer/highlight';
import { basicSetup, EditorView } from 'codemirror';
import { getFileLanguage } from '../../render/html/playground/file-languages.js';
import type { PlaygroundLabels } from '../../render/labels/playground.js';
import type { TextEdit } from '../../support/text/edits.js';
import { loadLanguageSupport } from './editor-languages.js';

/** CodeMirror for one file. Its colors are in `editor.css`. */
export class Editor {
  readonly #view: EditorView;
  readonly #language = new Compartment();
  readonly #attributes = new Compartment();
  #fileName = '';

  /** `onEdit` receives true if the user replaced the whole text at once, as a paste over a selection does. */
  constructor(
    parent: Element,
    private readonly labels: PlaygroundLabels,
    onEdit: (isReplacement: boolean) => void,
  ) {
    this.#view = new EditorView({
      parent,
      extensions: [
        basicSetup,
        lintGutter(),
        syntaxHighlighting(classHighlighter),
        EditorView.lineWrapping,
        // A rule may check line endings. This keeps each carriage return, and with it every offset.
        EditorState.lineSeparator.of('\n'),
        this.#language.of([]),
        this.#attributes.of([]),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          if (docChanged) onEdit(transactions.some(replacesDocument));
        }),
      ],
    });
  }

  get text(): string {
    return this.#view.state.sliceDoc();
  }

  set text(text: string) {
    this.applyEdits([{ start: 0, end: this.#view.state.doc.length, text }]);
  }

  /** Sets the accessible name, and the syntax highlighting once its chunk has loaded. */
  async setFileName(name: string): Promise<void> {
    this.#fileName = name;
    const attributes = { 'aria-label': this.labels.format('playground.fileText', { name }), tabindex: '0' };
    this.#view.dispatch({ effects: this.#attributes.reconfigure(EditorView.contentAttributes.of(attributes)) });
    // The text stays editable without highlighting if the chunk does not load.
    const support = await loadLanguageSupport(getFileLanguage(name)).catch(() => []);
    if (this.#fileName === name) this.#view.dispatch({ effects: this.#language.reconfigure(support) });
  }

  applyEdits(edits: readonly TextEdit[]): void {
    this.#view.dispatch({ changes: edits.map(({ start, end, text }) => ({ from: start, to: end, insert: text })) });
  }

  setDiagnostics(diagnostics: EditorDiagnostic[]): void {
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  /** Clamps `offset`, since an edit may have shortened the text. */
  moveCursor(offset: number): void {
    this.#view.dispatch({ selection: { anchor: Math.min(offset, this.#view.state.doc.length) }, scrollIntoView: true });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }
}

function replacesDocument(transaction: Transaction): boolean {
  const { doc, selection } = transaction.startState;
  const { from, to } = selection.main;
  // Typing a bracket inserts two characters.
  return (
    transaction.isUserEvent('input') &&
    transaction.newDoc.length > doc.length - (to - from) + 2 &&
    !`${doc.sliceString(0, from)}${doc.sliceString(to)}`.trim()
  );
}
