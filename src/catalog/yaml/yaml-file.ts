import { stripComments } from 'jsonc-parser';
import { Composer, type Document, type YAMLError } from 'yaml';
import { createProblem, type Problem, ProblemError, type SourceLocation } from '../../support/problem.js';
import { Lines } from '../../support/text/lines.js';
import { createYamlOutline, followPath, type Outline } from '../../support/text/outline.js';
import type { Path } from '../../support/text/pointer.js';
import { tokenizeYaml } from '../../support/text/yaml-tokens.js';
import { limits } from '../limits.js';
import { parseSimpleDocument } from './simple-document.js';

const hints: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'indent with spaces.',
  BLOCK_AS_IMPLICIT_KEY: 'put a value that contains ": " in quotes, and check the indentation.',
  BAD_SCALAR_START: 'put a value that starts with @ or ` in quotes.',
  BAD_DQ_ESCAPE: 'use single quotes around a value that has backslashes.',
};

/** Characters that come with text pasted from a web page. The parser's messages do not identify them. */
const pasteArtifacts: [pattern: RegExp, cause: string, hint: string][] = [
  [/^```/, 'This line is a Markdown code fence.', 'remove the ``` lines around the text.'],
  [
    /^ *(?:-|(?:- +)?[\w-]+:)?\u00a0/m,
    'There is a no-break space where YAML needs a space.',
    'type a plain space there.',
  ],
];

/** A YAML or JSON file of the catalog. Its syntax tree is large, so it is retained only after `locate` is called. */
export class YamlFile {
  #outline?: Outline;
  #lines?: Lines;

  constructor(
    readonly name: string,
    readonly text: string,
  ) {}

  /** Only `locate` gives exact columns. */
  parse(): Document {
    return parseSimpleDocument(this.#getSource()) ?? this.parseFully();
  }

  parseFully(): Document {
    const composer = new Composer({ uniqueKeys: false });
    const tokens = tokenizeYaml(this.#getSource(), limits.nesting, (offset) => this.createNestingError(offset));
    const [document, second] = composer.compose(tokens, true, this.text.length);
    if (!document) throw new Error('The YAML composer gave no document.');
    const [error] = document.errors;
    // Later errors mostly follow from the first.
    if (error) throw new ProblemError([this.#createSyntaxProblem(error)]);
    if (second) {
      const hint = 'remove the --- line. Several rules go in one list under "rules:".';
      const location = this.getLocation(second.range[0]);
      throw new ProblemError([
        createProblem('more than one YAML document', 'A file holds one document.', hint, location),
      ]);
    }
    return document;
  }

  /** Returns the location of the value or key at `path`, or of its closest existing ancestor. */
  locate(path: Path = [], part: 'value' | 'key' = 'value'): SourceLocation {
    this.#outline ??= createYamlOutline(this.parseFully());
    const { outline } = followPath(this.#outline, path);
    const isCollection = outline.children().size > 0;
    return this.getLocation(((part === 'key' || isCollection ? outline.key : undefined) ?? outline.value).start);
  }

  getLocation(offset: number): Required<SourceLocation> {
    this.#lines ??= new Lines(this.text);
    return { file: this.name, ...this.#lines.getPosition(offset) };
  }

  createNestingError(offset: number): ProblemError {
    const cause = `Values nest more than ${limits.nesting} levels deep, which is the limit.`;
    const hint = 'flatten them. An alias inside its own anchor nests without end.';
    return new ProblemError([createProblem('nesting is too deep', cause, hint, this.getLocation(offset))]);
  }

  /** Blanks the comments of a JSON file, which YAML would read as plain scalars. */
  #getSource(): string {
    return this.name.endsWith('.json') ? stripComments(this.text, ' ') : this.text;
  }

  #createSyntaxProblem({ code, message, pos }: YAMLError): Problem {
    const lineStart = this.text.lastIndexOf('\n', pos[0]) + 1;
    const invalid = this.text.slice(lineStart, pos[1] + 1);
    for (const [pattern, cause, hint] of pasteArtifacts) {
      const offset = invalid.search(pattern);
      if (offset >= 0) return createProblem('syntax error', cause, hint, this.getLocation(lineStart + offset));
    }
    const hint = hints[code] ?? 'check the indentation, quotes, commas and brackets here and on the line before.';
    return createProblem('syntax error', `${message}.`, hint, this.getLocation(pos[0]));
  }
}
