import type { Extension } from '@codemirror/state';
import type { KnownLanguage } from '../../render/html/playground/file-languages.js';

/** Loads the CodeMirror extension of `language`, each from a chunk of its own. Any other language is plain text. */
export async function loadLanguageSupport(language: string): Promise<Extension> {
  return (await new Map(Object.entries(loaders)).get(language)?.()) ?? [];
}

const loadCss = async () => (await import('@codemirror/lang-css')).css();
const loadHtml = async () => (await import('@codemirror/lang-html')).html();
const loadScript = async (typescript: boolean, jsx: boolean) =>
  (await import('@codemirror/lang-javascript')).javascript({ typescript, jsx });

const loaders: Record<KnownLanguage, () => Promise<Extension>> = {
  CSS: loadCss,
  HTML: loadHtml,
  JavaScript: () => loadScript(false, true),
  JSON: async () => (await import('@codemirror/lang-json')).json(),
  JSX: () => loadScript(false, true),
  Less: loadCss,
  Markdown: async () => (await import('@codemirror/lang-markdown')).markdown(),
  Python: async () => (await import('@codemirror/lang-python')).python(),
  SCSS: loadCss,
  Svelte: loadHtml,
  TSX: () => loadScript(true, true),
  TypeScript: () => loadScript(true, false),
  Vue: async () => (await import('@codemirror/lang-vue')).vue(),
  YAML: async () => (await import('@codemirror/lang-yaml')).yaml(),
};
