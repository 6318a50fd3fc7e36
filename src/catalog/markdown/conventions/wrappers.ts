import { containerTagName, type ParsedTag } from '../../../support/markdown/tag-syntax.js';
import type { CodeBlock } from '../code-blocks.js';
import { parseLiteral } from '../options/literal.js';
import { isPlainObject } from '../options/option-shape.js';
import { classifyLabel, type LabelClaim } from './labels.js';

export interface WrapperClaim {
  claim: LabelClaim;
  /** The object after a container's marker, as in `::: correct { "sourceType": "script" }`. */
  languageOptions?: Record<string, unknown>;
}

const claimsByTag = new WeakMap<ParsedTag, WrapperClaim | undefined>();

/** The `containers` convention: `::: incorrect` and `::: correct`. */
export function readContainerClaim({ wrappers }: CodeBlock): WrapperClaim | undefined {
  return findClaim(wrappers, [containerTagName], ['type']);
}

/** The `tabs` convention: `<TabItem label="Incorrect">`. */
export function readTabClaim({ wrappers }: CodeBlock): WrapperClaim | undefined {
  return findClaim(wrappers, ['TabItem', 'Tab'], ['label', 'title', 'value']);
}

/** Returns the attributes of a component that lints its whole block, such as `<eslint-code-block :rules="…">`. */
export function getLintComponentAttributes({ wrappers }: CodeBlock): Map<string, string> | undefined {
  return wrappers.find(({ name }) => /code-?block$/i.test(name))?.attributes;
}

function findClaim(wrappers: ParsedTag[], tagNames: string[], labelAttributes: string[]): WrapperClaim | undefined {
  const readClaim = ({ name, attributes, source }: ParsedTag): WrapperClaim | undefined => {
    const claim = labelAttributes.map((attribute) => classifyLabel(attributes.get(attribute) ?? '')).find(Boolean);
    const argument = name === containerTagName ? parseLiteral(source.replace(/^[^{]*/, '')) : undefined;
    return claim && { claim, languageOptions: isPlainObject(argument) ? argument : undefined };
  };
  return wrappers
    .filter(({ name }) => tagNames.includes(name))
    .map((tag) => claimsByTag.getOrInsertComputed(tag, readClaim))
    .find(Boolean);
}
