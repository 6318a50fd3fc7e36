import type { Static } from 'typebox';
import { defaultPagePath } from '../../snapshot/urls.js';
import { hostNames } from '../../support/hosts.js';
import { defineEnum, defineMap, defineObject, defineText, optional } from '../../support/schema/parts.js';
import * as Type from '../../support/schema/type-builder.js';
import { commandSettings } from './command-settings.js';
import { defineHttpUrl, SiteSchema } from './site-schema.js';

export const configDefaults = { rules: 'rules', fixtures: 'fixtures', pagePath: defaultPagePath, timeout: 30 } as const;

/** The ways in which Markdown marks an example, in order of precedence. */
export const exampleConventions = ['attributes', 'containers', 'tabs', 'comments', 'headings'] as const;
export type ExampleConvention = (typeof exampleConventions)[number];

const specification = {
  specificationBaseUrl: defineHttpUrl('What relative evidence and description links resolve from.'),
  specificationFolder: optional(defineText('A local Markdown specification, in place of `specificationBaseUrl`.')),
};

const ValidatorSchema = defineObject(
  {
    module: optional(defineText('A JavaScript or TypeScript module whose default export validates one example.')),
    browser: optional(
      Type.Boolean({
        description:
          'The validator also runs in a browser: the site gets a playground. True by default for `preset: eslint` with `rulesFrom`.',
      }),
    ),
    ...commandSettings,
    timeout: optional(
      Type.Number({
        exclusiveMinimum: 0,
        maximum: 86_400,
        default: configDefaults.timeout,
        description: 'Seconds for one call.',
      }),
    ),
  },
  { description: 'What checks the examples: one of `module`, `preset` and `command`.' },
);

export const ConfigSchema = defineObject(
  {
    title: defineText('The name of the catalog.'),
    description: optional(defineText('One sentence about it.')),
    validator: ValidatorSchema,
    rules: optional(
      defineText('The directory of rule files: YAML or JSON at any depth.', { default: configDefaults.rules }),
    ),
    fixtures: optional(
      Type.Union([defineText(), Type.Array(defineText(), { minItems: 1 })], {
        default: configDefaults.fixtures,
        description: 'The directory of example files, or several, tried in order.',
      }),
    ),
    rulesFrom: optional(
      defineText('The linter whose rules are imported at each run, such as `eslint:.`, `ruff` or `sarif:LOG`.'),
    ),
    docs: optional(defineText('The directory of rule docs: `ID.md`, `ID.mdx` or `ID/README.md`.')),
    markdownExamples: optional(
      Type.Union([Type.Boolean(), Type.Array(defineEnum(exampleConventions))], {
        default: false,
        description: 'Verify the examples in each rule’s Markdown, by all conventions or by those listed.',
      }),
    ),
    exampleFilename: optional(defineText('The file name of inline examples that give none.')),
    dimensions: optional(
      defineMap(
        defineObject({
          label: optional(defineText('Names one value, such as `npm version`.')),
          values: Type.Array(defineText(), { minItems: 1, uniqueItems: true, description: 'The columns, in order.' }),
          measure: optional(
            Type.Boolean({
              description:
                'Run each failing example under every value. The default is true if `args` has the placeholder.',
            }),
          ),
          resultKey: optional(defineText('The member under which a rule result names one value.')),
        }),
        'The axes of applicability tables.',
      ),
    ),
    strict: optional(Type.Boolean({ default: false, description: 'Whatever is unconfirmed or missing fails too.' })),
    owners: optional(
      defineMap(
        defineObject({
          label: optional(defineText('The owner’s name on pages.')),
          notice: optional(defineText('Markdown, shown on the page of each of its rules.')),
          ...specification,
        }),
        'The owners that rules may name. An owner’s specification overrides the catalog’s.',
      ),
    ),
    tiers: optional(defineMap(defineText(), 'A label for each source tier.')),
    ...specification,
    outputDirectory: optional(defineText('Where `build` writes the site. The default is `dist`.')),
    publicUrl: defineHttpUrl('Where the site is served. Makes the URLs in manifests absolute.'),
    site: optional(SiteSchema),
    host: optional(defineEnum(hostNames, 'Where the site is deployed. The build keeps to that host’s limits.')),
    repository: defineHttpUrl('The catalog’s public repository. The default is the git remote `origin`.'),
    pagePath: optional(
      defineText('The path of rule pages. May also use `{owner}`.', {
        default: configDefaults.pagePath,
        pattern: '^(?=.*\\{snapshot\\})(?=.*\\{slug\\})(/?(\\w[\\w.-]*|\\{(snapshot|owner|slug)\\})(?=/|$))+/?$',
        expected: 'a path with the segments {snapshot} and {slug}, such as docs/rules/{snapshot}/{owner}/{slug}',
      }),
    ),
    manifest: optional(defineMap(Type.String(), 'Extra members for each manifest.')),
  },
  { title: 'rule-catalog.yaml' },
);

/** The config as its file spells it. */
export type RawConfig = Static<typeof ConfigSchema>;
export type ValidatorConfig = RawConfig['validator'];

/** The config with defaults applied, forward slashes in every path, and a trailing slash on each base URL. */
export interface Config extends RawConfig {
  validator: ValidatorConfig & { timeout: number };
  rules: string;
  fixtures: [string, ...string[]];
  pagePath: string;
  strict: boolean;
}
