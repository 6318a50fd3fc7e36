/** Returns the first match of `selector` in `root`. Throws unless it is an instance of `type`. */
export function getRequiredElement<ElementType extends Element>(
  root: ParentNode,
  selector: string,
  type: new () => ElementType,
): ElementType {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** Defines a custom element, so `initialize` also runs on a page that a client-side router swapped in. */
export function defineWidget(name: string, initialize: (root: HTMLElement) => unknown): void {
  customElements.define(
    name,
    class extends HTMLElement {
      connectedCallback(): void {
        initialize(this);
      }
    },
  );
}
