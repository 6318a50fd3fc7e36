import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stringify } from 'yaml';
import { packageRoot } from '../../src/support/package-root.js';
import { generateRules, type SyntheticRule, versions } from './synthetic-rules.js';

/** Reports the rule that a document's `breaks` members name, so that each example has a real finding to match. */
const validator = `export default function validate({ text }) {
  const diagnostics = JSON.parse(text).tools.flatMap(({ breaks, name }, index) =>
    breaks ? [{ ...breaks, path: ['tools', index, 'breaks'], message: \`Tool "\${name}" breaks this rule.\` }] : [],
  );
  return { diagnostics };
}
`;

/** Writes a seeded catalog: a file for each rule, and three distinct example files for each. */
export function generateCatalog(root: string, size: number, seed = 1): void {
  const dimensions = { versions: { label: 'Version', values: versions } };
  writeProjectFile(
    root,
    'rule-catalog.yaml',
    stringify({ title: 'Benchmark', validator: { module: './validator.mjs' }, dimensions }),
  );
  writeProjectFile(root, 'validator.mjs', validator);
  for (const rule of generateRules(size, seed)) {
    const { examples, states, evidence, ...record } = rule;
    const fixtures = examples.map(({ title, outcome, text }, index) => {
      const path = `${rule.id}/${index}.json`;
      writeProjectFile(root, `fixtures/${path}`, text);
      return { title, path, pointer: '/tools/0', outcome };
    });
    const sources = [{ tier: 1, reference: 'The specification', locations: [evidence] }];
    writeProjectFile(
      root,
      `rules/${rule.id}.yaml`,
      stringify({ ...record, applicability: { versions: states }, sources, fixtures }),
    );
  }
}

/** Writes the same rules as people do without this package: stock Starlight, and a Markdown file for each. */
export function generateStockSite(root: string, size: number, seed = 1): void {
  writeProject(root, '');
  for (const rule of generateRules(size, seed))
    writeProjectFile(root, `src/content/docs/rules/${rule.id}.md`, renderMarkdownPage(rule));
}

/** Makes the catalog's directory a Starlight project that uses the plugin. */
export function addPluginProject(root: string): void {
  const plugin = pathToFileURL(join(packageRoot, 'lib/index.js'));
  writeProject(root, `(await import('${plugin}')).default()`);
}

function writeProject(root: string, plugins: string): void {
  writeProjectFile(
    root,
    'package.json',
    JSON.stringify({ type: 'module', dependencies: { astro: '*', '@astrojs/starlight': '*' } }),
  );
  writeProjectFile(
    root,
    'astro.config.mjs',
    `import starlight from '@astrojs/starlight';\nexport default { integrations: [starlight({ title: 'Benchmark', plugins: [${plugins}] })] };\n`,
  );
  writeProjectFile(
    root,
    'src/content.config.ts',
    `import { defineCollection } from 'astro:content';
import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };
`,
  );
}

export function renderMarkdownPage({
  id,
  title,
  owner,
  kind,
  summary,
  description,
  states,
  evidence,
  examples,
}: SyntheticRule): string {
  const row = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  return [
    `---\ntitle: ${title}\n---`,
    description,
    '## Examples',
    ...examples.map((example) => `### ${example.title}\n\n${example.outcome}\n\n\`\`\`json\n${example.text}\`\`\``),
    '## Version applicability',
    [row(versions), row(versions.map(() => '---')), row(Object.values(states))].join('\n'),
    `## Requirement\n\n${summary}`,
    `## Details\n\n- Rule id: \`${id}\`\n- Owner: ${owner}\n- Kind: ${kind}`,
    `## Based on\n\n- [The specification](${evidence})\n`,
  ].join('\n\n');
}

export function writeProjectFile(root: string, name: string, text: string): void {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), text);
}
