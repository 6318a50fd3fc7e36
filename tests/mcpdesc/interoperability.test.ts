import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { validateText } from '../../src/mcpdesc/index.js';
import { toPointer } from '../../src/support/text/pointer.js';
import { createDescription, createTool, july, november } from './descriptions.js';
import { getDiagnostics } from './documents.js';

const readText = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const example = '/tools/0/examples/e';
const response = '/tools/0/interactionExamples/e/steps/0/response';
const conformance = 'mcpdesc.tool.example.schema-conformance';

const expectedByCase = {
  'coverage-path': ['error mcpdesc.transports.coverage /protocolVersions'],
  'diagnostic-paths': [
    'error mcpdesc.protocol-scope.consistency /prompts/1',
    'warning mcpdesc.legacy-protocol.validation-scope /protocolVersions',
  ],
  'draft7-https': [],
  'elicitation-form-too-early': [
    'error mcp.client-capabilities.protocol-shape /tools/0/clientRequirements/elicitation/form',
  ],
  'embedded-blob': [`error mcp.resource-contents.blob.base64 ${example}/result/content/0/resource/blob`],
  'example-format': [`warning ${conformance} ${example}/input/a`],
  'form-answer-format': [`error mcpdesc.tool.interaction.elicitation-consistency ${response}/content/a`],
  'form-title-differs': [],
  'last-modified-date': ['warning mcp.annotations.members /resources/0/annotations/lastModified'],
  nullable: [`error ${conformance} ${example}/input/a`],
  'open-result-field': ['result', 'method'].map(
    (field) => `warning mcp.result.additional-properties.preserve ${example}/result/${field}`,
  ),
  'output-mismatch-rule': [`error ${conformance} ${example}/result/structuredContent/a`],
  'pattern-escape': [],
  'reserved-prefix-case': ['warning mcp.meta.reserved-prefix /tools/0/_meta/io.ModelContextProtocol~1x'],
  'sampling-resource-link': [`warning mcp.content-block.protocol-version ${response}/content/type`],
  'template-email': ['error mcpdesc.resource-template.example.expansion /resourceTemplates/0/examples/e/uri'],
  'template-hyphen': ['error mcp.resource-template.uri-template /resourceTemplates/0/uriTemplate'],
  traceparent: ['error mcp.meta.reserved-key-context /tools/0/_meta/traceparent'],
};

test.each(readdirSync(new URL('cases', import.meta.url)))('%s has the expected rules, severities and paths', (name) => {
  const { diagnostics } = validateText(readText(`cases/${name}`));
  const actual = diagnostics.map(({ severity, rule, path }) => `${severity} ${rule} ${toPointer(path)}`);
  expect(actual).toEqual(expectedByCase[name.replace('.yaml', '')]);
});

test('an overlap is reported at the protocolVersions of each declaration that has one', () => {
  const scoped = { protocolVersions: [july] };
  const members = { tools: [createTool('a'), createTool('a', scoped)], capabilities: [{}, scoped] };
  expect(getDiagnostics(createDescription([november, july], members))).toEqual(
    ['/tools/1/protocolVersions', '/capabilities/0', '/capabilities/1/protocolVersions'].map(
      (pointer) => `error mcpdesc.protocol-scope.consistency ${pointer}`,
    ),
  );
});

test('each rule in the manual’s table of differences has an arbitration for each of its rows', () => {
  const [, section] = readText('../../docs/mcpdesc-command.md').split('## Differences from other validators');
  const ids = [...section.matchAll(/^\| `((?:mcp|mcpdesc|json-schema)\.[\w.-]+)` \|/gm)].map(([, id]) => id);
  expect(ids).not.toEqual([]);
  for (const [id, rows] of Map.groupBy(ids, String)) {
    expect(parse(readText(`../../rules/${id.split('.')[0]}/${id}.yaml`)).arbitrations, id).toHaveLength(rows.length);
  }
});
