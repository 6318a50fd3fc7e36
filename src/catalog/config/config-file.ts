import { posix } from 'node:path';
import type { Dimension } from '../../snapshot/snapshot.js';
import type { SpecificationSource } from '../../snapshot/specification.js';
import { createProblem, ProblemError } from '../../support/problem.js';
import { createSchemaValidator } from '../../support/schema/validator.js';
import { formatList } from '../../support/text/format.js';
import { CatalogRoot, configFileNames, toPosixPath } from '../catalog-root.js';
import { limits } from '../limits.js';
import type { Locate } from '../locate.js';
import { createSchemaProblems } from '../yaml/schema-problems.js';
import { readTypedValue } from '../yaml/typed-value.js';
import { YamlFile } from '../yaml/yaml-file.js';
import { type Config, ConfigSchema, configDefaults, type RawConfig } from './config-schema.js';

const validateConfig = createSchemaValidator(ConfigSchema);

/** Loads only the config, for work that starts before the rules are read. */
export function loadConfig(directory: string): Config {
  return readConfig(new CatalogRoot(directory)).config;
}

export function readConfig(root: CatalogRoot): { config: Config; locate: Locate } {
  const name = findConfigFileName(root);
  const file = new YamlFile(name, root.readNormalized(root.resolve(name), limits.ruleFileBytes));
  const validation = validateConfig(readTypedValue(file, file.parse(), ConfigSchema) ?? {});
  if (validation.errors) throw new ProblemError(createSchemaProblems(validation.errors, file));

  const config = resolveConfig(validation.value);
  const locate: Locate = (path) => file.locate(path);
  const kinds = (['module', 'preset', 'command'] as const).filter((kind) => config.validator[kind] !== undefined);
  if (kinds.length === 0 || (kinds.includes('module') && kinds.length > 1)) {
    const cause = `"validator" has ${formatList(kinds) || 'no module, preset or command'}.`;
    const hint = 'give a module, or else a preset or a command.';
    throw new ProblemError([createProblem('ambiguous validator', cause, hint, locate(['validator']))]);
  }
  return { config, locate };
}

export function getDimensions({ dimensions = {} }: Config): Dimension[] {
  return Object.entries(dimensions).map(([key, { measure, ...dimension }]) => ({ key, label: key, ...dimension }));
}

function resolveConfig(raw: RawConfig): Config {
  const { validator, owners } = raw;
  const [fixtureDirectory = configDefaults.fixtures, ...otherFixtureDirectories] = [raw.fixtures ?? []].flat();
  return {
    ...resolveSpecification(raw),
    validator: {
      ...validator,
      ...(validator.module && { module: toPosixPath(validator.module) }),
      // A playground publishes the linter's code, so a catalog of YAML records must opt in.
      browser: validator.browser ?? (validator.preset === 'eslint' && raw.rulesFrom !== undefined),
      timeout: validator.timeout ?? configDefaults.timeout,
    },
    rules: normalizeDirectory(raw.rules ?? configDefaults.rules),
    fixtures: [normalizeDirectory(fixtureDirectory), ...otherFixtureDirectories.map(normalizeDirectory)],
    docs: raw.docs && normalizeDirectory(raw.docs),
    pagePath: raw.pagePath ?? configDefaults.pagePath,
    strict: raw.strict ?? false,
    owners:
      owners && Object.fromEntries(Object.entries(owners).map(([key, owner]) => [key, resolveSpecification(owner)])),
  };
}

function resolveSpecification<Source extends SpecificationSource>(source: Source): Source {
  return {
    ...source,
    specificationBaseUrl: source.specificationBaseUrl?.replace(/\/?$/, '/'),
    specificationFolder: source.specificationFolder && normalizeDirectory(source.specificationFolder),
  };
}

function normalizeDirectory(path: string): string {
  return posix.normalize(toPosixPath(path)).replace(/(?<=.)\/$/, '');
}

function findConfigFileName(root: CatalogRoot): string {
  const [name, conflict] = configFileNames.filter((candidate) => root.find(candidate));
  if (name && !conflict) return name;
  throw new ProblemError([
    conflict
      ? createProblem('two config files', `Both ${name} and ${conflict} exist.`, 'keep one.', { file: conflict })
      : createProblem(
          'no catalog here',
          `There is no rule-catalog.yaml in ${root.path}.`,
          'start one with "rule-catalog init", or name its directory with --root.',
        ),
  ]);
}

export function resolveOutputDirectory(root: CatalogRoot, { outputDirectory = 'dist' }: Partial<Config>): string {
  return root.resolve(outputDirectory);
}
