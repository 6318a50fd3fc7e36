import { optional } from '../../support/schema/parts.js';
import * as Type from '../../support/schema/type-builder.js';
import type { ImportedRule } from './imported-rule.js';
import { getConfigFields, type PluginMetadata, parseRuleMetadata } from './plugins/metadata.js';
import { parseDocsUrl } from './record-text.js';

const MetaSchema = Type.Object({
  url: optional(Type.String()),
  fixable: optional(Type.Unknown()),
  deprecated: optional(Type.Unknown()),
});

export function createStylelintRules(metadata: PluginMetadata): ImportedRule[] {
  const rules = parseRuleMetadata(metadata, MetaSchema, 'stylelint.createPlugin(…), or an array of those, as default');
  return rules.map(([id, { url, fixable, deprecated }]) => ({
    record: {
      id,
      title: id,
      fixable: Boolean(fixable) || undefined,
      deprecated: Boolean(deprecated) || undefined,
      ...getConfigFields(metadata, id),
      docsUrl: parseDocsUrl(url),
    },
  }));
}
