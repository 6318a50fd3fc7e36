import { formatList } from '../../support/text/format.js';
import { type Path, toPointer } from '../../support/text/pointer.js';
import type { McpDescription } from '../document.js';
import { isObject, type JsonObject, resolvePath } from '../json.js';
import { createErrorDiagnostic } from '../operations/outcome.js';
import { parseDescription } from '../validate.js';
import { convertToBlockers, findMoveConflict, getValueAt } from './blockers.js';
import { conversionRules, type FixId } from './profile.js';
import type { ConversionDiagnostic, FixRequest, PatchOperation } from './report.js';

export interface DraftValidation {
  /** Present if there is no blocker. */
  document?: McpDescription;
  diagnostics: ConversionDiagnostic[];
}

/** A mutable copy of the source document. Each edit is recorded in `patch`. */
export class ConversionDraft {
  readonly patch: PatchOperation[] = [];
  readonly #document: JsonObject;
  /** Cached until the next edit. */
  #validation: DraftValidation | undefined;
  /** The unfixed blockers of the last validation, by JSON Pointer. */
  #blockers = new Map<string, ConversionDiagnostic>();

  constructor(source: McpDescription) {
    // Unlike `structuredClone`, this copies an object separately for each location that shares it.
    this.#document = JSON.parse(JSON.stringify(source));
  }

  rewrite(member: string, value: string): void {
    if (this.#document[member] === undefined) return;
    this.#document[member] = value;
    this.#record({ op: 'replace', path: toPointer([member]), value });
  }

  /** Returns a diagnostic if the fix does not apply. */
  applyFix({ fix, path }: FixRequest): ConversionDiagnostic | undefined {
    return path ? this.#fixOne(fix, path) : this.#fixAll(fix);
  }

  validate(): DraftValidation {
    if (!this.#validation) {
      const { document, result } = parseDescription(this.#document);
      const diagnostics = convertToBlockers(result.diagnostics, this.#document);
      this.#validation = { document, diagnostics };
      this.#blockers = new Map(diagnostics.filter(({ fixes }) => fixes).map((each) => [toPointer(each.path), each]));
    }
    return this.#validation;
  }

  #fixOne(fix: FixId, path: Path): ConversionDiagnostic | undefined {
    const pointer = toPointer(path);
    // Validate again only for a blocker that an earlier fix may have introduced.
    if (!this.#blockers.has(pointer)) this.validate();
    const blocker = this.#blockers.get(pointer);
    if (!blocker) {
      const resolvedPath = resolvePath(this.#document, path.map(String));
      return createFixError(fix, resolvedPath, `Nothing blocks the conversion at ${pointer || 'the root'}.`);
    }
    if (!blocker.fixes?.includes(fix))
      return createFixError(fix, blocker.path, this.#explainUnavailableFix(fix, blocker));
    this.#apply(fix, blocker.path);
    return undefined;
  }

  /** Repeats until no blocker offers `fix`, because removing the last client requirement creates a new blocker. */
  #fixAll(fix: FixId): ConversionDiagnostic | undefined {
    const getFixableBlockers = () => this.validate().diagnostics.filter(({ fixes }) => fixes?.includes(fix));
    if (getFixableBlockers().length === 0) return createFixError(fix, [], 'No blocker offers it.');
    for (let blockers = getFixableBlockers(); blockers.length > 0; blockers = getFixableBlockers()) {
      for (const { path } of blockers) this.#apply(fix, path);
    }
    return undefined;
  }

  #apply(fix: FixId, path: Path): void {
    const [parent, name] = [path.slice(0, -1), String(path.at(-1))];
    const container = getValueAt(this.#document, parent);
    if (!isObject(container)) throw new Error(`The blocker at ${toPointer(path)} is not a member of an object.`);
    if (fix === 'move-to-experimental') {
      if (!isObject(container.experimental)) {
        container.experimental = {};
        this.#record({ op: 'add', path: toPointer([...parent, 'experimental']), value: {} });
      }
      // An assignment would lose a requirement named `__proto__`.
      const member = { value: container[name], enumerable: true, writable: true, configurable: true };
      Object.defineProperty(container.experimental, name, member);
      this.#record({ op: 'move', from: toPointer(path), path: toPointer([...parent, 'experimental', name]) });
    } else {
      this.#record({ op: 'remove', path: toPointer(path) });
    }
    delete container[name];
    this.#blockers.delete(toPointer(path));
  }

  #record(operation: PatchOperation): void {
    this.patch.push(operation);
    this.#validation = undefined;
  }

  #explainUnavailableFix(fix: FixId, { path, fixes = [] }: ConversionDiagnostic): string {
    const isRequirement = fix === 'move-to-experimental' && path.at(-2) === 'clientRequirements';
    const conflict = isRequirement ? findMoveConflict(this.#document, path) : undefined;
    return conflict ?? `This blocker offers ${fixes.length > 0 ? `only ${formatList(fixes)}` : 'no fix'}.`;
  }
}

function createFixError(fix: FixId, path: (string | number)[], reason: string): ConversionDiagnostic {
  const message = `The fix ${fix} does not apply. ${reason}`;
  return createErrorDiagnostic(conversionRules.fixApplicable, 'conversion-fix-not-applicable', path, message);
}
