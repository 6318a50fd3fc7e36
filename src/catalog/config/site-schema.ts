import { defineMap, defineObject, defineText, optional } from '../../support/schema/parts.js';
import * as Type from '../../support/schema/type-builder.js';

export const defineHttpUrl = (description: string) =>
  optional(
    defineText(description, { pattern: '^https?://[^\\s/@?#]+(/[^\\s?#]*)?$', expected: 'an http or https URL' }),
  );

export const SiteSchema = defineObject(
  {
    logo: optional(
      defineText('An image for the header. An SVG is also the favicon.', {
        pattern: '\\.(svg|png|jpe?g|webp|avif|gif)$',
        expected: 'an .svg, .png, .jpg, .webp, .avif or .gif file',
      }),
    ),
    customCss: optional(
      Type.Array(defineText(undefined, { pattern: '\\.css$', expected: 'a .css file' }), {
        description: 'Style sheets that every page loads.',
      }),
    ),
    language: optional(defineText('The language of the content, as a BCP 47 tag.', { default: 'en' })),
    translations: optional(defineText('A JSON or YAML file of interface labels in that language.')),
    pages: optional(defineText('A directory of Markdown guides. Its `index.md` goes on the home page.')),
    social: optional(
      Type.Array(
        defineObject({
          icon: defineText('The name of a Starlight icon, such as `github`.'),
          label: defineText('The link’s accessible name.'),
          href: defineText('Its URL.', {
            pattern: '^(https?://|mailto:)\\S+$',
            expected: 'an http, https or mailto URL',
          }),
        }),
        { description: 'Icon links in the header.' },
      ),
    ),
    editUrl: defineHttpUrl('The URL at which the catalog’s directory is edited. Each page links to its file there.'),
  },
  { description: 'Settings for a site with no Astro project.' },
);

/** The format of Starlight's translation files. */
export const TranslationsSchema = defineMap(defineText());
