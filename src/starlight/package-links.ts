import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findPeerPackages } from '../standalone/peer-packages.js';

/** Lets an Astro project in `directory` resolve the Astro and Starlight that this package resolves. */
export function linkPackages(directory: string): void {
  for (const { name, manifestPath } of findPeerPackages()) {
    const linkPath = join(directory, 'node_modules', name);
    mkdirSync(dirname(linkPath), { recursive: true });
    symlinkSync(realpathSync(dirname(manifestPath)), linkPath, 'junction');
  }
}
