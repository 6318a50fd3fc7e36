import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import ruleCatalog from './lib/index.js';

const pages = (...names) => names.map((name) => `docs/${name}`);

export default defineConfig({
  srcDir: 'website',
  integrations: [
    starlight({
      title: 'starlight-rule-catalog',
      description: 'Rule documentation in which every example was run against the real validator.',
      markdown: { processedDirs: ['docs'] },
      customCss: ['./website/manual.css'],
      expressiveCode: { defaultProps: { wrap: true } },
      sidebar: [
        {
          label: 'Guides',
          collapsed: true,
          items: pages(
            'getting-started',
            'document-your-linter',
            'importing',
            'existing-docs',
            'site',
            'browsing',
            'readme-sync',
            'publishing',
            'corrections',
            'pinning',
            'deployment',
          ),
        },
        {
          label: 'Reference',
          collapsed: true,
          items: pages(
            'rule-format',
            'rule-pages',
            'config',
            'validators',
            'commands',
            'limits',
            'benchmarks',
            'glossary',
            'architecture',
          ),
        },
        {
          label: 'MCP tools',
          collapsed: true,
          items: pages('mcpdesc-command', 'mcpdesc-library', 'migrate-0.8-to-0.9', 'tool-versions'),
        },
      ],
      plugins: [ruleCatalog()],
    }),
  ],
});
