export type ClockName = 'blitz' | 'rapid' | 'minute' | 'day' | 'days';

/** The clocks that the page offers. They are few, because seekers meet only if they ask for the same one. */
export const CLOCKS: Record<ClockName, { turnSeconds: number; reserveSeconds?: number }> = {
  blitz: { turnSeconds: 5, reserveSeconds: 120 },
  rapid: { turnSeconds: 15, reserveSeconds: 300 },
  minute: { turnSeconds: 60 },
  day: { turnSeconds: 86_400, reserveSeconds: 3 * 86_400 },
  days: { turnSeconds: 3 * 86_400, reserveSeconds: 14 * 86_400 },
};
