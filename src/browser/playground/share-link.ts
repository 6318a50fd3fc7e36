import { maxDraftSize, type PlaygroundDraft, parseDraft, serializeDraft } from '../../render/html/playground/draft.js';
import { PlaygroundError } from '../../render/labels/playground.js';

/** Compresses `draft` into a base64url string for a URL fragment. */
export async function encodeDraft(draft: PlaygroundDraft): Promise<string> {
  const serialized = new Blob([serializeDraft(draft).toString()]);
  if (serialized.size > maxDraftSize) throw new PlaygroundError({ key: 'playground.error.tooLargeToShare' });
  const compressed = await new Response(
    serialized.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const binary = Array.from(new Uint8Array(compressed), (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Throws a `PlaygroundError` if `encoded` is truncated, is corrupt, or inflates past `maxDraftSize`. */
export async function decodeDraft(encoded: string): Promise<PlaygroundDraft> {
  const serialized = await inflate(encoded).catch((error: unknown) => {
    throw error instanceof PlaygroundError ? error : new PlaygroundError({ key: 'playground.error.linkCorrupt' });
  });
  return parseDraft(new URLSearchParams(serialized));
}

async function inflate(encoded: string): Promise<string> {
  const bytes = Uint8Array.from(atob(encoded.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
  let serialized = '';
  await new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(new TextDecoderStream())
    .pipeTo(
      new WritableStream({
        write(chunk) {
          serialized += chunk;
          if (serialized.length > maxDraftSize) throw new PlaygroundError({ key: 'playground.error.linkTooLarge' });
        },
      }),
    );
  return serialized;
}
