import type { LintTask } from './protocol.js';

/**
 * Sets each task's environment variables. A config file is evaluated once in a process, so a config that reads one of
 * them binds the process to its value.
 */
export class TaskEnvironment {
  readonly #variables = process.env;
  readonly #valuesRead = new Map<string, string | undefined>();
  #current: LintTask['env'] = {};

  constructor() {
    process.env = new Proxy(this.#variables, {
      get: (variables, name: string) => {
        if (String(name).startsWith('RULE_CATALOG_')) this.#valuesRead.set(name, this.#current[name]);
        return variables[name];
      },
      set: (variables, name, value) => Reflect.set(variables, name, value),
    });
  }

  /** Returns false, and sets nothing, if `env` changes a variable that has been read. */
  apply(env: LintTask['env']): boolean {
    if (this.#valuesRead.entries().some(([name, value]) => env[name] !== value)) return false;
    for (const name of Object.keys({ ...this.#current, ...env })) {
      if (env[name] === undefined) delete this.#variables[name];
      else this.#variables[name] = env[name];
    }
    this.#current = env;
    return true;
  }
}
