import { execFile } from 'node:child_process';
import { cp, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parse, stringify } from 'yaml';
import { linkPackages } from '../../../src/starlight/package-links.js';
import { packageRoot } from '../../../src/support/package-root.js';

// Vitest's own variables, such as BASE_URL, would replace the settings of a plain Astro build.
const env = {
  PATH: process.env.PATH,
  NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
  ASTRO_TELEMETRY_DISABLED: '1',
};
export const runNode = (...args) => promisify(execFile)(process.execPath, args, { env });
export const runCli = (...args) => runNode(join(packageRoot, 'lib/cli/main.js'), ...args);

/** Enough rules for the index to have rows far outside the viewport. */
export const extraRuleCount = 150;

/**
 * Creates the note linter's catalog with two releases. In 1.0.0, `note.line_length` is `max_width`, `note.no-tabs` is
 * absent and `note.signature` is not retired. 2.0.0 has the checked-in rules. `next` adds `extraRuleCount` rules.
 */
export async function createNoteCatalog(root) {
  await cp(join(import.meta.dirname, '../note-linter'), root, { recursive: true });
  const current = await readFile(join(root, 'rules/notes.yaml'), 'utf8');
  const validator = await readFile(join(root, 'validator.ts'), 'utf8');
  const publish = async (name, rules, validator) => {
    await writeFile(join(root, 'rules/notes.yaml'), rules);
    await writeFile(join(root, 'validator.ts'), validator);
    await runCli('publish', name, '--root', root);
  };

  const first = parse(current);
  const rule = (id) => first.rules.find((each) => each.id === id);
  Object.assign(rule('note.line_length'), { id: 'max_width', aliases: undefined });
  Object.assign(rule('note.signature'), { status: undefined, replacedBy: undefined });
  first.rules.splice(first.rules.indexOf(rule('note.no-tabs')), 1);
  await publish('1.0.0', stringify(first), validator.replace('note.line_length', 'max_width'));
  await publish('2.0.0', current, validator);

  const rules = Array.from({ length: extraRuleCount }, (_, index) => ({
    id: `spare.${index}`,
    title: `Spare rule ${index}`,
  }));
  await writeFile(join(root, 'rules/spare.yaml'), stringify({ rules }));
}

/** Adds a Starlight project to `root`, with its own pages, search override and 404 page. */
export async function addHostSite(root) {
  await cp(join(import.meta.dirname, '../host-site'), root, { recursive: true });
  await cp(join(packageRoot, 'public/favicon.svg'), join(root, 'public/favicon.svg'));
  linkPackages(root);
  await symlink(packageRoot, join(root, 'node_modules/starlight-rule-catalog'));
}
