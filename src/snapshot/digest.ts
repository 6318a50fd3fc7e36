import { sha256 as portableHash } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Several times faster than the portable implementation. Browsers have no synchronous hash. */
const native = globalThis.process?.getBuiltinModule?.('node:crypto');

/** SHA-256 in lower-case hexadecimal. Text is hashed as UTF-8. */
export function computeSha256(content: string | Uint8Array): string {
  if (native) return native.hash('sha256', content);
  return bytesToHex(portableHash(typeof content === 'string' ? utf8ToBytes(content) : content));
}
