import { findPackageDirectory } from '../../catalog/importers/plugins/packages.js';

const optionalImport = [
  '// Resolves to undefined until the package is installed.',
  'const importOptional = (name) =>',
  '  import(name).then(',
  '    (module) => module.default ?? module,',
  '    (error) => (error.code === "ERR_MODULE_NOT_FOUND" ? undefined : Promise.reject(error)),',
  '  );',
];

/** Builds the source of a flat config. An entry that needs a missing package takes effect once that is installed. */
export class EslintConfigWriter {
  readonly #imports = new Set<string>();
  readonly #declarations = new Set<string>();
  /** Package names by binding. */
  readonly #optionalImports = new Map<string, string>();
  readonly #lines: string[] = [];

  constructor(readonly root: string) {}

  get missingPackages(): string[] {
    return [...this.#optionalImports.values()];
  }

  isInstalled(packageName: string): boolean {
    return findPackageDirectory(packageName, this.root) !== undefined;
  }

  /** Binds `plugin` to the export at the dotted path `exportName`, or to the module itself. */
  importPlugin(specifier: string, exportName: string | undefined): void {
    const clause = { default: 'plugin', plugin: '{ plugin }', 'default.default': 'compiled' }[exportName ?? ''];
    this.#imports.add(`import ${clause ?? '* as plugin'} from ${JSON.stringify(specifier)};`);
    if (clause === 'compiled') this.#declarations.add('const plugin = compiled.default;');
  }

  /** Returns `binding`. */
  importPackage(packageName: string, binding: string): string {
    if (!this.isInstalled(packageName)) this.#optionalImports.set(binding, packageName);
    else if (packageName.endsWith('parser')) this.#imports.add(`import * as ${binding} from "${packageName}";`);
    else this.#imports.add(`import ${binding} from "${packageName}";`);
    return binding;
  }

  /** Binds a parser that loads its package when it first parses a file. Returns `binding`. */
  declareLazyParser(packageName: string, binding: string): string {
    const lines = [
      '// Loads the parser only when an example needs it.',
      `const ${binding} = {`,
      `  meta: { name: "${packageName}" },`,
      '  parseForESLint(...args) {',
      '    const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);',
      `    return require("${packageName}").parseForESLint(...args);`,
      '  },',
      '};',
    ];
    this.#declarations.add(lines.join('\n'));
    return binding;
  }

  /** Adds a config object. `binding` is the import that it needs. */
  addEntry(members: string[], binding = ''): void {
    const prefix = this.#optionalImports.has(binding) ? `${binding} && ` : '';
    this.addCode([`${prefix}{`, ...members.map((member) => `  ${member},`), '},']);
  }

  addCode(lines: string[]): void {
    this.#lines.push(...lines.map((line) => `  ${line}`));
  }

  toString(): string {
    const optional = [...this.#optionalImports].map(
      ([binding, name]) => `const ${binding} = await importOptional("${name}");`,
    );
    const sections = [
      [...this.#imports],
      [...this.#declarations],
      optional.length > 0 ? [...optionalImport, ...optional] : [],
      [
        '// The config that examples are checked with. Each example runs with only its own rule enabled.',
        'export default [',
        ...this.#lines,
        optional.length > 0 ? '].filter(Boolean);' : '];',
      ],
    ];
    return `${sections.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n')}\n`;
  }
}
