const EventEmitter = require('node:events');
const { readFileSync } = require('node:fs');
const { basename } = require('node:path');

// vue-eslint-parser does this.
new EventEmitter().setMaxListeners(0);

module.exports = {
  meta: { name: 'eslint-plugin-team' },
  rules: {
    'no-word': {
      meta: {
        fixable: 'code',
        docs: { description: 'Disallow a word as a name' },
        schema: [{ type: 'string' }],
        defaultOptions: ['foo'],
      },
      create: (context) => ({
        [`Identifier[name="${context.options[0]}"]`]: (node) =>
          context.report({
            node,
            message: `Rename ${node.name} in ${basename(context.filename)}.`,
            fix: (fixer) => fixer.replaceText(node, 'value'),
          }),
      }),
    },
    'no-empty-file': {
      meta: { docs: { description: 'Disallow a file without code' } },
      create: (context) => ({
        Program(node) {
          readFileSync(context.physicalFilename);
          if (node.body.length === 0) context.report({ node, message: 'The file has no code.' });
        },
      }),
    },
  },
};
