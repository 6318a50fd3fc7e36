import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { getEnglishDictionary } from '../src/render/labels/site-labels.js';
import { createStandaloneSchema } from '../src/snapshot/storage-format.js';
import { bundleCommand } from './bundle-command.js';
import { bundleModule } from './bundle-module.js';
import { formats } from './formats.js';
import { prebuildTemplates } from './prebuild-templates.js';
import { bundleWithGuards, precompileSchema } from './precompile-schema.js';

// What the package needs beyond the compiler's output.

cpSync('src', 'lib', { recursive: true, filter: (path) => !path.endsWith('.ts') });
precompileSchema('lib');

const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
bundleModule('lib/support/schema/type-builder.js');
// `explain` belongs to the generator.
const mcpdescFiles = bundleCommand(bin.mcpdesc, ['./lib/cli/explain-action.js']);
for (const { parentPath, name } of readdirSync(resolve(bin.mcpdesc, '..'), { withFileTypes: true })) {
  if (!mcpdescFiles.includes(join(parentPath, name))) rmSync(join(parentPath, name));
}
// Vite loads the plugin's own modules.
bundleWithGuards('lib', () => bundleCommand(bin['rule-catalog'], ['./lib/starlight/servers.js']));
for (const worker of ['verify/adapters/api/worker', 'catalog/importers/plugins/metadata-worker'])
  bundleCommand(`lib/${worker}.js`);
// Vite's dev server does not convert the CommonJS dependencies of an installed package.
bundleModule('lib/browser/comparison.js');
for (const command of Object.values<string>(bin)) chmodSync(command, 0o755);
await prebuildTemplates();

writeFileSync('lib/labels.json', `${JSON.stringify(getEnglishDictionary(), undefined, 2)}\n`);

mkdirSync('schemas', { recursive: true });
for (const [name, schema] of Object.entries(formats)) {
  writeFileSync(`schemas/${name}.schema.json`, `${JSON.stringify(createStandaloneSchema(schema), undefined, 2)}\n`);
}
