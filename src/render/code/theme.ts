import type { ThemeRegistration } from 'shiki';

/** The TextMate scopes of each class in `styles/code.css`. The class `plain` produces no markup. */
const scopesByClass = {
  plain: ['meta.embedded', 'meta.template.expression', 'keyword.operator', 'variable.parameter'],
  c: ['comment', 'punctuation.definition.comment', 'markup.quote'],
  k: ['keyword', 'storage', 'keyword.operator.new', 'keyword.operator.expression', 'keyword.operator.logical.python'],
  s: ['string', 'markup.inline.raw', 'markup.inserted'],
  n: ['constant', 'support.constant', 'variable.language', 'markup.deleted'],
  f: ['entity.name', 'support.function', 'support.class', 'support.type', 'entity.other.attribute-name'],
  p: ['support.type.property-name', 'entity.name.tag', 'meta.object-literal.key', 'markup.heading'],
};

const classes = Object.keys(scopesByClass);

/** A theme whose colors encode class indexes, so that the stylesheet chooses the colors for light and dark mode. */
export const theme = {
  name: 'classes',
  fg: getColor('plain'),
  bg: getColor('plain'),
  settings: Object.entries(scopesByClass).map(([name, scope]) => ({ scope, settings: { foreground: getColor(name) } })),
} satisfies ThemeRegistration;

export function getTokenClass(color: string | undefined): string | undefined {
  return classes.find((name) => name !== 'plain' && getColor(name) === color);
}

function getColor(name: string): string {
  return `#00000${classes.indexOf(name)}`;
}
