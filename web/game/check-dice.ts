import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Table } from 'taba-client';
import type { GameRecord, Ruleset } from '../api/types';
import { say } from '../common/page-language';

// Not WebCrypto, which a page served over plain http does not have.

export interface DiceCheck {
  verdict: 'passed' | 'failed' | 'unchecked';
  text: string;
}

function throwFrom(digest: Uint8Array, { kind, count, values }: Ruleset['throw']): string {
  if (kind === 'sticks') {
    const faces = Array.from(digest.subarray(0, count), (byte) => byte & 1);
    return `${faces.join()} ${values[faces.filter(Boolean).length]}`;
  }
  const index = digest.subarray(0, 6).reduce((number, byte) => number * 256 + byte, 0) % 6;
  return `${index + 1} ${values[index]}`;
}

const failed = (text: string): DiceCheck => ({ verdict: 'failed', text });
const unchecked = (text: string): DiceCheck => ({ verdict: 'unchecked', text });

/** Recomputes every throw here, and holds both the record and the frames that were shown against it. */
export function checkDice(
  { dice: { seed }, moves }: GameRecord,
  { game, frames, ruleset }: Table,
  commitment: string | null,
): DiceCheck {
  const throws = frames.filter(({ type }) => type === 'throw');
  if (throws.length === 0) return unchecked(say('table.dice.no-throws'));
  if (seed === null) {
    if (commitment === null) return unchecked(say('table.dice.manual'));
    // A record that is made before the game's end has no seed, so this server never had it.
    return game.imported ? unchecked(say('table.dice.imported')) : failed(say('table.dice.no-seed'));
  }
  const key = utf8ToBytes(seed);
  if (commitment !== null && bytesToHex(sha256(key)) !== commitment)
    return failed(say('table.dice.wrong-seed'));
  let nonce = '';
  for (const [index, { seq, lastThrow }] of throws.entries()) {
    const entry = moves[seq - 1];
    if (entry?.type !== 'throw') return failed(say('table.dice.missing-throw', { seq }));
    nonce = entry.nonce ?? nonce;
    const thrower = frames[seq - 1].turn?.phase === 'opening' ? ruleset.openingThrow : ruleset.throw;
    const thrown = throwFrom(hmac(sha256, key, utf8ToBytes(`${index + 1}:${nonce}`)), thrower);
    if ([entry, lastThrow].some((told) => `${told?.faces.join()} ${told?.value}` !== thrown))
      return failed(say('table.dice.wrong-throw', { seq }));
  }
  return {
    verdict: 'passed',
    text: say('table.dice.passed', { throws: throws.length, isCommitted: commitment !== null }),
  };
}
