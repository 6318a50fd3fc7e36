// Reports each TODO as SARIF, and adds a line about each call to the file that --log names.
// A file that says CRASH ends the run, and one whose name says "skipped" is passed over in silence.
import { appendFileSync, readFileSync } from 'node:fs';

const args = process.argv.slice(2);
const flags = args.filter((argument) => argument.startsWith('-'));
const files = args.filter((argument) => !argument.startsWith('-'));
const log = flags.shift().replace('--log=', '');
const { RULE_CATALOG_OPTIONS: options, RULE_CATALOG_UNDER: under } = process.env;
appendFileSync(log, `${JSON.stringify({ flags, files, options, under, cwd: process.cwd() })}\n`);

const results = files
  .filter((uri) => !uri.includes('skipped'))
  .flatMap((uri) => {
    const text = readFileSync(uri, 'utf8');
    if (text.includes('CRASH')) throw new Error(`Cannot cope with ${uri}`);
    return text.split('\n').flatMap((line, index) => {
      if (!line.includes('TODO') || line.includes('mute')) return [];
      const region = { startLine: index + 1, startColumn: line.indexOf('TODO') + 1 };
      const locations = [{ physicalLocation: { artifactLocation: { uri }, region } }];
      return { ruleId: 'no-todo', level: 'error', message: { text: 'Left to do.' }, locations };
    });
  });
console.log(JSON.stringify({ version: '2.1.0', runs: [{ results }] }));
process.exitCode = results.length > 0 ? 1 : 0;
