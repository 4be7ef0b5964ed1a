import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { GameRecord } from '../api/types';

// Not WebCrypto, which a page served over plain http does not have.

function facesOf(digest: Uint8Array, count: number): number[] {
  if (count > 1) return Array.from(digest.subarray(0, count), (byte) => byte & 1);
  return [1 + (digest.subarray(0, 6).reduce((number, byte) => number * 256 + byte, 0) % 6)];
}

/** Recomputes every throw here, taking nothing on the server's word, and says what it found. */
export function checkDice({ dice: { seed }, moves }: GameRecord, commitment: string | null): string {
  if (seed === null) return 'This game has no seed, so its dice cannot be checked.';
  const key = utf8ToBytes(seed);
  if (commitment !== null && bytesToHex(sha256(key)) !== commitment)
    return 'Wrong: the seed is not the one that the server committed to.';

  const throws = moves.filter((entry) => entry.type === 'throw');
  let nonce = '';
  for (const [index, { faces, seq, nonce: sent }] of throws.entries()) {
    nonce = sent ?? nonce;
    const digest = hmac(sha256, key, utf8ToBytes(`${index + 1}:${nonce}`));
    if (facesOf(digest, faces.length).join() !== faces.join())
      return `Wrong: the throw in entry ${seq} does not follow from the seed.`;
  }
  return `Checked in this browser: all ${throws.length} throws follow from the ${commitment === null ? '' : 'committed '}seed.`;
}
