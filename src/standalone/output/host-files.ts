import { createRevisionRedirects } from '../../render/releases/revision-redirects.js';
import type { Site } from '../../render/site.js';
import { hosts, warningThreshold } from '../../support/hosts.js';
import type { Problem } from '../../support/problem.js';
import { mergeHeaders } from './headers.js';
import { checkHostLimits, measureSite, readHostFile } from './host-limits.js';
import { writeMarker } from './marker.js';
import type { SiteWriter } from './site-writer.js';

/**
 * Adds the marker and the host's files for the catalog below `prefix`, and waits until `writer` has written every
 * file. Returns warnings about the host's limits.
 */
export async function completeSite(writer: SiteWriter, site: Site, prefix = ''): Promise<Problem[]> {
  const { directory, fileSizes } = writer;
  const { host = 'static', fileBase, published } = site;
  writeMarker(directory, { base: fileBase.slice(0, fileBase.length - prefix.length) });
  const snapshotNames = published.snapshots.map(({ name }) => name);
  if (snapshotNames.length > 0)
    writer.replace('_headers', mergeHeaders(readHostFile(directory, '_headers'), fileBase, snapshotNames, host));
  // A deployment from a branch runs Jekyll, which drops `_astro/`.
  if (host === 'github-pages' || host === 'static') writer.write('.nojekyll', '');

  // The 404 page resolves the redirects that do not fit. The marker is one more file.
  const maxFileCount = (hosts[host].limits.fileCount ?? Infinity) * warningThreshold - 1;
  for (const { path, content } of createRevisionRedirects(site)) {
    if (fileSizes.size >= maxFileCount) break;
    writer.write(`${prefix}${path}`, content(), true);
    await writer.waitForCapacity();
  }
  await writer.flush();
  return checkHostLimits(measureSite(directory, fileSizes), site.host);
}
