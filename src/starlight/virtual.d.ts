declare module 'virtual:rule-catalog/settings' {
  export const settings: import('./route-settings.js').RouteSettings;
}

declare module 'virtual:rule-catalog/playground' {
  export const Playground: import('astro/runtime/server/index.js').AstroComponentFactory | undefined;
}

declare module 'virtual:rule-catalog/overrides' {
  /** By catalog index, then by part name. */
  export const overrides: Record<
    string,
    (props: import('../standalone/page-data-store.js').RulePartProps) => unknown
  >[];
}

declare module 'virtual:rule-catalog/workers' {
  /** By catalog index. Undefined for a catalog without a playground, or with a prebuilt worker. */
  export const workers: ((new () => Worker) | undefined)[];
}

declare namespace App {
  interface Locals {
    ruleCatalogPage?: import('../standalone/page-data-store.js').StoredPage;
  }
}

interface ImportMeta {
  readonly env: { readonly BASE_URL: string };
}
