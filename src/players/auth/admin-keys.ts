import { Injectable } from '@nestjs/common';
import { Settings } from '../../platform/settings/settings';
import { hashToken } from '../../platform/text/secrets';

/**
 * The operator's keys. They are compared as hashes, so the time that a comparison takes reveals nothing about a key.
 */
@Injectable()
export class AdminKeys {
  readonly hashes: string[];

  constructor({ adminKeys }: Settings) {
    this.hashes = adminKeys.map(hashToken);
  }

  /**
   * A key's name in the log. It is the start of a second hash, because the first hash signs tickets and must stay
   * secret.
   */
  nameOf(secretHash: string): string | undefined {
    return this.hashes.includes(secretHash) ? hashToken(secretHash).slice(0, 8) : undefined;
  }
}
