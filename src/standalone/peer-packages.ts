import { findPackageJSON } from 'node:module';
import { createProblem, exitCodes, ProblemError } from '../support/problem.js';

export interface PeerPackage {
  name: string;
  /** The absolute path of its `package.json`. */
  manifestPath: string;
}

const peerNames = ['astro', '@astrojs/starlight'];

/** Throws a `ProblemError` if one is missing, as with a package manager that does not install peer dependencies. */
export function findPeerPackages(): PeerPackage[] {
  return peerNames.map((name) => {
    const manifestPath = findManifest(name);
    if (manifestPath) return { name, manifestPath };
    const cause = `The site needs the peer dependency "${name}".`;
    const hint = `run: npm install ${peerNames.join(' ')}`;
    throw new ProblemError([createProblem('package is not installed', cause, hint)], exitCodes.couldNotRun);
  });
}

function findManifest(name: string): string | undefined {
  try {
    return findPackageJSON(name, import.meta.url);
  } catch (error) {
    if (Object(error).code !== 'ERR_MODULE_NOT_FOUND') throw error;
  }
}
