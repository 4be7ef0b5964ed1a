import type { Claim } from './deliveries.repository';
import { judge, type Verdict } from './retry-policy';

const NOW = Date.parse('2030-01-01T00:00:00Z');
const CLAIM: Claim = {
  url: '',
  secret: '',
  oldSecrets: [],
  position: 1,
  attemptsSoFar: 0,
  claimedUntil: new Date(NOW),
};

const verdictOn = (status: number | null, retryAfter?: string): Verdict =>
  judge(CLAIM, { at: '', ms: 0, error: null, status, retryAfter }, NOW);
const secondsTo = (time?: Date | null): number => ((time?.getTime() ?? NOW) - NOW) / 1000;

describe('the retry policy', () => {
  it('spreads deliveries that failed together over a fifth of their wait', () => {
    const waits = Array.from({ length: 200 }, () => secondsTo(verdictOn(500).outcome.nextAt));
    expect([Math.min(...waits) >= 5, Math.max(...waits) <= 6]).toEqual([true, true]);
    expect(Math.max(...waits) - Math.min(...waits)).toBeGreaterThan(0.5);
  });

  it.each([
    [429, '120', 120],
    [503, 'Tue, 01 Jan 2030 00:10:00 GMT', 600],
    [429, '31536000', 3600],
    [429, 'soon', 5],
    [429, 'Mon, 01 Jan 2029 00:00:00 GMT', 5],
    [502, undefined, 5],
    [504, undefined, 5],
    [500, undefined, 0],
    [null, undefined, 0],
    [204, '120', 0],
  ])('after %s with Retry-After %s, pauses the webhook for %i s', (status, retryAfter, seconds) => {
    const { pauseUntil, outcome } = verdictOn(status, retryAfter);
    expect(secondsTo(pauseUntil)).toBe(seconds);
    expect(secondsTo(outcome.nextAt)).toBeGreaterThanOrEqual(seconds);
  });
});
