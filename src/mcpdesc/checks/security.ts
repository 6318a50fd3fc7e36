import type { SecurityRequirement, SecurityScheme } from '../document.js';
import { isObject } from '../json.js';
import { formatDidYouMean, quoteValue } from '../message-format.js';
import { defineCheck, type ValidationContext } from './check.js';
import { addContext, type Subject, selectEntries, selectItems, selectMember } from './subject.js';

export const securityCheck = defineCheck(
  'mcpdesc.security.requirements',
  getRequiredSchemes,
  ({ value: scopes, path, schemes, names }, report) => {
    const name = String(path.at(-1));
    const scheme = schemes.get(name);
    if (!scheme) {
      return report.error(
        [],
        'unknown-security-scheme',
        `${quoteValue(name)} is not declared in "securitySchemes".${formatDidYouMean(name, names)}`,
      );
    }
    if (scopes.length > 0 && (scheme.type === 'http' || scheme.type === 'apiKey')) {
      return report.error(
        [],
        'scopes-not-allowed',
        `${quoteValue(name)} is an ${scheme.type} scheme, which has no scopes. Write an empty list.`,
      );
    }
    for (const [index, scope] of scopes.entries()) {
      if (scheme.scopes.has(scope)) continue;
      const message =
        scheme.type === 'oauth2'
          ? `No flow of ${quoteValue(name)} lists the scope ${quoteValue(scope)}.${formatDidYouMean(scope, scheme.scopes)}`
          : `The scope ${quoteValue(scope)} cannot be checked: ${quoteValue(name)} is an OpenID Connect scheme, whose scopes only the provider lists.`;
      report.warning([index], 'uncataloged-oauth-scope', message);
    }
  },
);

function getRequiredSchemes({ root, transports, primitives }: ValidationContext) {
  const declared = Object.entries(root.value.securitySchemes ?? {});
  const schemes = new Map(declared.map(([name, scheme]) => [name, { type: scheme.type, scopes: getScopes(scheme) }]));
  const parents: Subject<{ security?: SecurityRequirement[] }>[] = [root, ...transports, ...primitives];
  const required = parents.flatMap((parent) =>
    selectMember(parent, 'security').flatMap(selectItems).flatMap(selectEntries),
  );
  return addContext(required, { schemes, names: new Set(schemes.keys()) });
}

function getScopes({ flows = {} }: SecurityScheme): Set<string> {
  const catalogs = Object.entries(flows).map(([name, flow]) => !name.startsWith('x-') && isObject(flow) && flow.scopes);
  return new Set(catalogs.filter(isObject).flatMap((scopes) => Object.keys(scopes)));
}
