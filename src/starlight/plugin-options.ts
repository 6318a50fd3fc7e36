import { existsSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { AstroError } from 'astro/errors';
import { CatalogRoot } from '../catalog/catalog-root.js';
import { type RulePartName, rulePartNames } from '../render/route.js';
import { loadStartupSettings, type StartupSettings } from './startup-settings.js';

export interface RuleCatalogOptions {
  /** The directory of `rule-catalog.yaml`, relative to the Astro project. The default is the project's root. */
  root?: string;
  /** A path, such as `css`, that precedes all of the catalog's URLs. Each catalog of a site needs its own. */
  prefix?: string;
  /**
   * Astro components that replace parts of the rule page: a package specifier, or a path that starts with `.`. `false`
   * removes the part.
   */
  components?: Partial<Record<RulePartName, string | false>>;
}

/** The Starlight site to which catalogs are added. */
export interface HostSite {
  projectRoot: string;
  isStandalone: boolean;
  /** Starlight's `editLink.baseUrl`. */
  editBaseUrl?: string;
  /** Returns Starlight's translations for a BCP 47 tag, or undefined if its config has no such locale. */
  getDictionary: (language: string) => Record<string, unknown> | undefined;
}

/** One catalog of a site, with its options resolved. */
export interface MountedCatalog {
  /** Its position among the site's catalogs. */
  index: number;
  root: CatalogRoot;
  /** Empty, or a path with a trailing slash. */
  prefix: string;
  /** Absolute paths or package specifiers, by part name. */
  components: Record<string, string | false>;
  /** The URL at which the catalog's directory is edited. */
  editBaseUrl?: string;
  /** Undefined if the catalog's config is invalid. */
  startup?: StartupSettings;
  host: HostSite;
}

/** Throws an `AstroError` for an invalid option. */
export function resolveCatalogs(
  optionsList: readonly RuleCatalogOptions[],
  host: HostSite,
): [MountedCatalog, ...MountedCatalog[]] {
  const [first = {}, ...rest] = optionsList;
  const catalogs: [MountedCatalog, ...MountedCatalog[]] = [
    resolveCatalog(first, 0, host),
    ...rest.map((options, index) => resolveCatalog(options, index + 1, host)),
  ];
  for (const catalog of catalogs) {
    const conflict = catalogs.find(({ prefix }) => prefix.toLowerCase() === catalog.prefix.toLowerCase());
    if (conflict && conflict !== catalog) {
      throw new AstroError(
        `The catalogs in ${conflict.root.path} and ${catalog.root.path} would both be served at /${catalog.prefix}rules/.`,
        "Give each a distinct prefix, as in ruleCatalog({ root: 'packages/css', prefix: 'css' }).",
      );
    }
  }
  return catalogs;
}

function resolveCatalog(options: RuleCatalogOptions, index: number, host: HostSite): MountedCatalog {
  const path = resolve(host.projectRoot, options.root ?? '.');
  const root = new CatalogRoot(path);
  const directory = relative(host.projectRoot, path).split(sep).map(encodeURIComponent).join('/');
  return {
    index,
    root,
    prefix: resolvePrefix(options.prefix ?? ''),
    components: resolveComponents(options.components ?? {}, host.projectRoot),
    editBaseUrl: host.editBaseUrl && new URL(`./${directory}`, host.editBaseUrl.replace(/\/?$/, '/')).href,
    startup: loadStartupSettings(root.path, host.isStandalone),
    host,
  };
}

function resolvePrefix(prefix: string): string {
  const segments = prefix.split('/').filter(Boolean);
  if (segments.every((segment) => /^\w[\w.-]*$/.test(segment)))
    return segments.map((segment) => `${segment}/`).join('');
  throw new AstroError(
    `The prefix "${prefix}" of ruleCatalog() is not a valid path.`,
    'Use ASCII letters, digits, "_", "-" and "." in each segment, as in "plugins/css".',
  );
}

function resolveComponents(
  components: Record<string, string | false | undefined>,
  projectRoot: string,
): MountedCatalog['components'] {
  const entries = Object.entries(components).flatMap(([name, specifier]): [string, string | false][] => {
    if (!rulePartNames.some((partName) => partName === name)) {
      throw new AstroError(`The rule page has no part "${name}".`, `The parts are: ${rulePartNames.join(', ')}.`);
    }
    if (specifier === undefined) return [];
    if (specifier === false || !specifier.startsWith('.')) return [[name, specifier]];
    const path = resolve(projectRoot, specifier);
    if (existsSync(path)) return [[name, path]];
    throw new AstroError(
      `The component "${specifier}" for the part "${name}" does not exist.`,
      `Paths are relative to ${projectRoot}.`,
    );
  });
  return Object.fromEntries(entries);
}
