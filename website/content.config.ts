import { defineCollection } from 'astro:content';
import { readdir, readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { docsSchema } from '@astrojs/starlight/schema';
import type { LoaderContext } from 'astro/loaders';
import { rewriteManualLinks } from './manual-links.js';

export const collections = {
  docs: defineCollection({ loader: { name: 'manual', load: loadManual }, schema: docsSchema() }),
};

/** The manual is written once, in `docs/`, where it is also read in the repository. */
async function loadManual({ store, parseData, renderMarkdown, watcher, config }: LoaderContext): Promise<void> {
  const load = async (): Promise<void> => {
    for (const name of (await readdir('docs')).filter((each) => each.endsWith('.md'))) {
      const filePath = `docs/${name}`;
      const id = filePath.replace(/\.md$/, '');
      const body = rewriteManualLinks(await readFile(filePath, 'utf8'), config.base.replace(/\/?$/, '/'));
      const rendered = await renderMarkdown(body, { fileURL: pathToFileURL(filePath) });
      const data = await parseData({ id, filePath, data: rendered.metadata?.frontmatter ?? {} });
      store.set({ id, filePath, data, rendered });
    }
  };
  store.clear();
  await load();
  watcher?.on('change', (path) => path.endsWith('.md') && load());
}
