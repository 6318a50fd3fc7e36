import { readFileSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { updateCommandReference } from './command-reference.js';
import { updateFieldTables } from './reference.js';

for (const page of globSync('docs/*.md')) {
  writeFileSync(page, updateCommandReference(updateFieldTables(readFileSync(page, 'utf8'))));
}
