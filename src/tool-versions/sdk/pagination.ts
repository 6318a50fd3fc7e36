import { type Client, type ListToolsResult, SdkError, SdkErrorCode, type Tool } from '@modelcontextprotocol/client';

/**
 * Collects `tools/list` as `Client.listTools` does, which cannot be used because it strips `version`. A cursor is
 * opaque, so it may be empty or repeat. The list ends at a page with no `nextCursor`, or at one that repeats both the
 * cursor and the tools of the previous page. Throws after `maxPageCount` pages, unless that is 0.
 */
export async function collectPages(
  maxPageCount: number,
  requestPage: (cursor?: string) => Promise<ListToolsResult>,
): Promise<Tool[]> {
  let previous = await requestPage();
  const pages = [previous.tools];
  while (previous.nextCursor !== undefined) {
    if (maxPageCount !== 0 && pages.length >= maxPageCount) {
      const message = `tools/list has more than ${maxPageCount} pages. Raise the client's listMaxPages option.`;
      throw new SdkError(SdkErrorCode.ListPaginationExceeded, message, {
        method: 'tools/list',
        listMaxPages: maxPageCount,
      });
    }
    const page = await requestPage(previous.nextCursor);
    if (page.nextCursor === previous.nextCursor && JSON.stringify(page.tools) === JSON.stringify(previous.tools)) break;
    pages.push(page.tools);
    previous = page;
  }
  return pages.flat();
}

/** Returns the `listMaxPages` option of `client`, for which the SDK has no accessor. The SDK's default is 64. */
export function getMaxPageCount(client: Client): number {
  return Reflect.get(client, '_listMaxPages') ?? 64;
}
