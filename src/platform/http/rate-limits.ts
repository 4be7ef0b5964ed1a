import { Injectable } from '@nestjs/common';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { Problem } from '../errors/problem';
import { Settings } from '../settings/settings';

const WINDOW_SECONDS = 60;

/** Each limit as a share of RATE_LIMIT_PER_MINUTE, and what it counts. */
const LIMITS = {
  // Several players may share an address.
  address: [5, 'requests from one address'],
  ordinary: [1, 'requests'],
  computation: [1 / 20, 'analyses, reviews, PNG pictures and record checks'],
  creation: [1 / 40, 'new players and games'],
} as const;

export type Limit = keyof typeof LIMITS;

/** One subscriber has a whole IPv6 /64, so that counts as one address. */
export function addressKey(ip = ''): string {
  if (!ip.includes(':') || !ipaddr.IPv6.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

/** Counts requests in this instance's memory, in windows of a minute. */
@Injectable()
export class RateLimits {
  private readonly limiters = new Map<string, RateLimiterMemory>();

  constructor({ rateLimitPerMinute }: Settings) {
    if (rateLimitPerMinute === 0) return;
    for (const [limit, [share]] of Object.entries(LIMITS)) {
      this.limiters.set(
        limit,
        new RateLimiterMemory({ points: Math.ceil(rateLimitPerMinute * share), duration: WINDOW_SECONDS }),
      );
    }
  }

  async count(limit: Limit, key: string): Promise<void> {
    const limiter = this.limiters.get(limit);
    try {
      await limiter?.consume(key);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      // The library goes by the system clock, which may have jumped.
      const retryAfter = Math.min(Math.max(1, Math.ceil(refusal.msBeforeNext / 1000)), WINDOW_SECONDS);
      const detail = `the limit is ${limiter?.points} ${LIMITS[limit][1]} a minute: try again in ${retryAfter} s`;
      throw new Problem('rate-limited', detail, { retryAfter });
    }
  }
}
