import { computeSha256 } from '../../snapshot/digest.js';
import { Lines } from '../../support/text/lines.js';
import { type Outline, parseOutline } from '../../support/text/outline.js';

/** The text of an example, with its digest, line index and outline computed on first use. */
export class SourceFile {
  #sha256?: string;
  #lines?: Lines;
  #outline?: { root: Outline | undefined };

  constructor(
    /** Relative to the catalog's root. For inline code, the file name that its author gave. */
    readonly path: string,
    readonly text: string,
    readonly inline: boolean = false,
    /** The permission bits, for a file on disk. */
    readonly mode?: number,
  ) {}

  get sha256(): string {
    this.#sha256 ??= computeSha256(this.text);
    return this.#sha256;
  }

  get lines(): Lines {
    this.#lines ??= new Lines(this.text);
    return this.#lines;
  }

  /** Undefined unless the text is JSON or YAML. */
  get outline(): Outline | undefined {
    this.#outline ??= { root: parseOutline(this.text) };
    return this.#outline.root;
  }
}
