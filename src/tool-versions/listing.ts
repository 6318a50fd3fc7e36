import { isVersion } from '../snapshot/versions.js';
import { ToolRegistry, type VersionedTool } from './registry.js';
import type { RequestParams } from './requirements.js';

/** An entry of `tools/list`, from any server. */
export interface ListedTool {
  name: string;
  version?: unknown;
  _meta?: Record<string, unknown>;
}

/** The version is repeated here because SDK clients strip members that they do not know, and keep `_meta`. */
interface VersionMeta extends Record<string, unknown> {
  tool_version?: string;
  tool_versions: string[];
}

/**
 * The entries of `tools/list`: each name once, as the definition that a call with the same requirements would run.
 * A tool that has only pre-releases is listed as the latest of them, so that clients can find it.
 */
export function listTools<Tool extends VersionedTool & ListedTool>(
  registry: ToolRegistry<Tool>,
  params: RequestParams = {},
): (Tool & { _meta: VersionMeta })[] {
  const required = registry.require(params);
  return registry.names().flatMap((name) => {
    const versions = registry.versionsOf(name);
    const tool = required.get(name) ?? registry.select(name) ?? registry.get(name, versions.at(-1));
    return tool ? [{ ...tool, _meta: { ...tool._meta, tool_version: tool.version, tool_versions: versions } }] : [];
  });
}

/** Builds a registry from a server's `tools/list`. A version that is not SemVer is ignored. */
export function registryFromList(tools: Iterable<ListedTool>): ToolRegistry {
  const registry = new ToolRegistry();
  for (const tool of tools) {
    const listed = tool.version ?? tool._meta?.tool_version;
    const others = [tool._meta?.tool_versions].flat().filter(isVersion);
    for (const version of [isVersion(listed) ? listed : undefined, ...others]) {
      if (!registry.get(tool.name, version)) registry.add({ name: tool.name, version });
    }
  }
  return registry;
}
