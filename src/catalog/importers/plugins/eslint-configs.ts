import { parse } from 'node:path';
import type { ESLint, Linter } from 'eslint';
import type { Severity } from '../../../snapshot/result.js';
import type { PluginMetadata } from './metadata.js';

/** A flat config object, or an eslintrc config. */
type ConfigEntry = Linter.Config & { extends?: unknown; overrides?: unknown };

export interface SharedConfig {
  /** Its keys in the plugin's `configs`: one, or two where configs are grouped. */
  keys: string[];
  entries: ConfigEntry[];
}

const severities: Record<string, Severity> = { 1: 'warning', warn: 'warning', 2: 'error', error: 'error' };
const configMembers = ['rules', 'plugins', 'extends', 'overrides', 'files', 'languageOptions', 'parserOptions', 'env'];

export function listSharedConfigs({ configs = {} }: ESLint.Plugin): SharedConfig[] {
  const isConfig = (value: unknown): boolean =>
    Array.isArray(value) || configMembers.some((name) => name in Object(value));
  const toSharedConfig = (keys: string[], value: unknown): SharedConfig[] =>
    isConfig(value) ? [{ keys, entries: [value].flat(9).map(Object) }] : [];
  return Object.entries(configs).flatMap(([key, value]) =>
    isConfig(value)
      ? toSharedConfig([key], value)
      : Object.entries(Object(value)).flatMap(([member, nested]) => toSharedConfig([key, member], nested)),
  );
}

/** A config that exists in both formats is listed once, under its plain name, with the rules of the flat one. */
export function readSeverities(configs: SharedConfig[]): PluginMetadata['configs'] {
  const entriesByName = new Map(configs.map(({ keys, entries }) => [keys.join('/'), entries]));
  const result: [string, Record<string, Severity>][] = [];
  for (const [name, entries] of entriesByName) {
    const plainName = name.replace(/^flat\/|-legacy$|^legacy[-/]/, '');
    if (plainName !== name && entriesByName.has(plainName)) continue;
    const enabled = new Map<string, Severity>();
    for (const { rules = {}, files } of expandEntries(entriesByName.get(`flat/${name}`) ?? entries, entriesByName)) {
      for (const [id, setting] of Object.entries(rules)) {
        const severity = severities[String([setting].flat()[0])];
        if (severity) enabled.set(id, severity);
        else if (!files) enabled.delete(id);
      }
    }
    result.push([name, Object.fromEntries(enabled)]);
  }
  return Object.fromEntries(result);
}

/** Prefers `base`, then `recommended`, if it sets a parser or a language; then `recommended` for its language options. */
export function findSetupConfig(configs: SharedConfig[]): Pick<PluginMetadata, 'setupConfig' | 'setupExtensions'> {
  const setsParser = ({ language, languageOptions }: ConfigEntry): boolean =>
    Boolean(language ?? languageOptions?.parser);
  const candidates = configs.filter(({ entries }) => entries.some(setsParser));
  const withOptions = configs.filter(({ entries }) => entries.some(({ languageOptions }) => languageOptions));
  const findNamed = (list: SharedConfig[], pattern: RegExp) => list.find(({ keys }) => pattern.test(keys.join('/')));
  const config =
    findNamed(candidates, /\bbase$/) ??
    findNamed(candidates, /\brecommended$/) ??
    findNamed(withOptions, /\brecommended$/);
  if (!config) return {};
  const patterns = config.entries.filter(setsParser).flatMap(({ files = [] }) => files.flat());
  const extensions = patterns.flatMap((pattern) => /\*\.\{?([\w,]+)\}?$/.exec(String(pattern))?.[1]?.split(',') ?? []);
  return { setupConfig: config.keys, setupExtensions: [...new Set(extensions)] };
}

/** Resolves an eslintrc config's `overrides`, and each `extends` that names another config of the same plugin. */
function expandEntries(entries: ConfigEntry[], entriesByName: Map<string, ConfigEntry[]>, depth = 0): ConfigEntry[] {
  return entries.flatMap((entry) => {
    const parents = [entry.extends ?? []]
      .flat()
      .flatMap((reference) => entriesByName.get(parse(String(reference)).name) ?? [])
      .filter((parent) => parent !== entry);
    const inherited = depth < entriesByName.size ? expandEntries(parents, entriesByName, depth + 1) : [];
    return [...inherited, entry, ...[entry.overrides ?? []].flat().map(Object)];
  });
}
