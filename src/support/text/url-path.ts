/** Decodes percent-encoding. Unlike `decodeURIComponent`, it keeps a malformed sequence instead of throwing. */
export function decodePath(path: string): string {
  return new URLSearchParams(`p=${path.replace(/[+&]/g, encodeURIComponent)}`).get('p') ?? path;
}
