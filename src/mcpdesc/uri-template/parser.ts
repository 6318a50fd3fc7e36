import { quoteValue } from '../message-format.js';

/** An RFC 6570 template: literal text and expressions. */
export type UriTemplate = (string | TemplateExpression)[];

export interface TemplateExpression {
  operator: string;
  variables: TemplateVariable[];
}

export interface TemplateVariable {
  name: string;
  explode: boolean;
  /** The length to which a `:n` modifier cuts the value. */
  prefix?: number;
}

const variableSyntax = /^(?<name>[\w%.]+)(?::(?<prefix>[1-9]\d{0,3})|(?<explode>\*))?$/;
const misplacedDot = /^\.|\.\.|\.$/;
const strayPercent = /%(?![\da-f]{2})/i;
const forbiddenLiteral = /[\p{Cc}\p{Cs} "<>\\^`{|}]/u;

export function parseUriTemplate(text: string): { template: UriTemplate } | { error: string } {
  if (strayPercent.test(text)) return { error: 'a "%" is not followed by two hexadecimal digits' };
  const template: UriTemplate = [];
  for (const [index, part] of text.split(/\{([^{}]*)\}/).entries()) {
    const parsed = index % 2 === 0 ? parseLiteral(part) : parseExpression(part);
    if (typeof parsed === 'object' && 'error' in parsed) return parsed;
    template.push(parsed);
  }
  return { template };
}

/** Each occurrence of a variable, in the order written. */
export function listVariables(template: UriTemplate): TemplateVariable[] {
  return template.flatMap((part) => (typeof part === 'string' ? [] : part.variables));
}

export function getVariableNames(template: UriTemplate): Set<string> {
  return new Set(listVariables(template).map(({ name }) => name));
}

function parseLiteral(text: string): string | { error: string } {
  const [character] = text.match(forbiddenLiteral) ?? [];
  if (character === undefined) return text;
  if (character === '{') return { error: 'a "{" is not closed' };
  return { error: character === '}' ? 'a "}" closes nothing' : `${quoteValue(character)} must be percent-encoded` };
}

function parseExpression(text: string): TemplateExpression | { error: string } {
  const [operator = ''] = text.match(/^[+#./;?&]/) ?? [];
  const variables: TemplateVariable[] = [];
  for (const spelling of text.slice(operator.length).split(',')) {
    const { name, prefix, explode } = spelling.match(variableSyntax)?.groups ?? {};
    if (name === undefined || misplacedDot.test(name)) {
      return {
        error: `${quoteValue(`{${text}}`)} is not an expression. A variable's name has letters, digits, "_" and inner dots, and may be followed by "*" or a length such as ":3"`,
      };
    }
    variables.push({ name, explode: explode !== undefined, prefix: prefix === undefined ? undefined : Number(prefix) });
  }
  return { operator, variables };
}
