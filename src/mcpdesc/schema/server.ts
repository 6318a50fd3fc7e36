import {
  anyObject,
  assignRule,
  boolean,
  defineArray,
  defineClosedObject,
  defineEnum,
  defineExtensibleObject,
  defineMap,
  defineNamedMap,
  defineUnion,
  localName,
  type MemberSchemas,
  nonEmptyText,
  requireUniqueItems,
  text,
  uri,
} from './builders.js';
import { icons, protocolExtensions, scope } from './common.js';

export const info = assignRule(
  'mcpdesc.info.members',
  defineExtensibleObject(
    'the server info',
    { name: nonEmptyText, version: nonEmptyText },
    {
      title: text,
      description: text,
      id: text,
      icons,
      websiteUrl: uri,
      contact: defineExtensibleObject(
        'a contact',
        {},
        { name: text, url: uri, email: { ...text, format: 'email', expected: 'an email address' } },
      ),
      license: defineExtensibleObject('a license', { name: text }, { url: uri }),
    },
  ),
);

export const tag = assignRule(
  'mcpdesc.tag.members',
  defineExtensibleObject('a tag', { name: nonEmptyText }, { description: text }),
);

export const security = assignRule(
  'mcpdesc.security.requirements',
  defineArray({ ...defineMap(requireUniqueItems(defineArray(text))), propertyNames: localName }),
);

const defineTransport = (type: string, required: MemberSchemas, optional: MemberSchemas = {}) =>
  defineExtensibleObject(
    `the ${type} transport`,
    { type: defineEnum(type), ...required },
    { ...optional, protocolVersions: scope, security },
  );

export const transport = assignRule(
  'mcpdesc.transport.members',
  defineUnion(defineExtensibleObject, 'a transport', 'type', [
    defineTransport('streamable-http', { url: uri }),
    defineTransport('stdio', { command: text }, { args: defineArray(text), env: defineMap(text) }),
    defineTransport('sse', { url: uri }),
  ]),
);

const defineFlow = (urls: MemberSchemas) =>
  defineExtensibleObject(
    'this OAuth flow',
    { ...urls, scopes: defineMap(text) },
    { authorizationUrl: uri, tokenUrl: uri, refreshUrl: uri },
  );

const flows = {
  implicit: defineFlow({ authorizationUrl: uri }),
  password: defineFlow({ tokenUrl: uri }),
  clientCredentials: defineFlow({ tokenUrl: uri }),
  authorizationCode: defineFlow({ authorizationUrl: uri, tokenUrl: uri }),
};

const defineScheme = (type: string, required: MemberSchemas, optional: MemberSchemas = {}) =>
  defineExtensibleObject(
    `an ${type} security scheme`,
    { type: defineEnum(type), ...required },
    { ...optional, description: text },
  );

export const securitySchemes = assignRule(
  'mcpdesc.security-scheme.members',
  defineNamedMap(
    defineUnion(defineExtensibleObject, 'a security scheme', 'type', [
      defineScheme('http', { scheme: text }, { bearerFormat: text }),
      defineScheme('apiKey', { name: text, in: defineEnum('header', 'query', 'cookie') }),
      defineScheme('oauth2', {
        flows: {
          ...defineExtensibleObject('the OAuth flows', {}, flows),
          anyOf: Object.keys(flows).map((flow) => ({ required: [flow] })),
        },
      }),
      defineScheme('openIdConnect', { openIdConnectUrl: uri }),
    ]),
  ),
);

const taskRequests = defineClosedObject(
  'the task requests',
  {},
  { tools: defineClosedObject('the Tool task requests', {}, { call: anyObject }) },
);

export const capabilities = assignRule(
  'mcp.server-capabilities.members',
  defineExtensibleObject(
    'the server capabilities',
    {},
    {
      protocolVersions: scope,
      tools: defineExtensibleObject('the tools capability', {}, { listChanged: boolean }),
      resources: defineExtensibleObject('the resources capability', {}, { subscribe: boolean, listChanged: boolean }),
      prompts: defineExtensibleObject('the prompts capability', {}, { listChanged: boolean }),
      completions: anyObject,
      logging: anyObject,
      tasks: defineClosedObject(
        'the tasks capability',
        {},
        { list: anyObject, cancel: anyObject, requests: taskRequests },
      ),
      extensions: protocolExtensions,
      experimental: anyObject,
    },
  ),
);
