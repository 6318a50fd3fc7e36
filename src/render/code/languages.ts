import { type CheckedExample, type Snapshot, textOf } from '../../snapshot/snapshot.js';

/** File extensions that are neither a Shiki language id nor an alias. */
const languagesByExtension = new Map(
  Object.entries({
    c: ['h'],
    cpp: ['cc', 'cxx', 'hh', 'hpp'],
    elixir: ['ex', 'exs'],
    html: ['htm'],
    ini: ['cfg'],
    json: ['ipynb', 'sarif'],
    ocaml: ['ml'],
    perl: ['pl', 'pm'],
    python: ['pyi'],
    xml: ['svg', 'xsd'],
  }).flatMap(([language, extensions]) => extensions.map((extension) => [extension, language])),
);

/** A file name without a dot, such as `Dockerfile`, is used as its own extension. */
export function getLanguage({ language, file }: Pick<CheckedExample, 'language' | 'file'>): string {
  const extension = file.name.split(/[./]/).at(-1)?.toLowerCase() ?? '';
  return language ?? languagesByExtension.get(extension) ?? extension;
}

/** Returns the languages of all examples and Markdown code blocks in `snapshots`. */
export function collectLanguages(snapshots: readonly Snapshot[]): Set<string> {
  const languages = new Set<string>();
  const addFenceLanguages = (markdown: string | undefined) => {
    for (const language of findFenceLanguages(markdown ?? '')) languages.add(language);
  };
  for (const snapshot of snapshots) {
    for (const document of snapshot.documents) addFenceLanguages(textOf(snapshot, document));
    for (const { notice } of snapshot.owners) addFenceLanguages(notice);
    for (const { record, examples } of snapshot.rules) {
      for (const markdown of [record.summary, record.description, record.notes]) addFenceLanguages(markdown);
      if (record.usage) languages.add(record.usage.language);
      for (const example of examples) {
        languages.add(getLanguage(example));
        for (const file of example.companions) languages.add(getLanguage({ file }));
      }
    }
  }
  return languages;
}

export function findFenceLanguages(markdown: string): string[] {
  return Array.from(markdown.matchAll(/(?:```|~~~) *([\w#+-]+)/g), ([, language = '']) => language);
}
