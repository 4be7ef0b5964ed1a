/** What players must agree on to be paired. */
export interface Wish {
  ruleset: string;
  seatCount: number;
  rated: boolean;
  pool?: string;
}

const WITH_BOTS = '/bots';

/** A wish has two queues: one for people only, and one for bots and the people who accept them. */
export function queuesFor({ ruleset, seatCount, rated, pool }: Wish): { people: string; withBots: string } {
  const people = `${ruleset}/${seatCount}/${rated ? 'rated' : 'unrated'}${pool ? `/pool:${pool}` : ''}`;
  return { people, withBots: people + WITH_BOTS };
}

export const isForPeopleOnly = (queue: string | null): boolean =>
  queue !== null && !queue.endsWith(WITH_BOTS);

/** The same in SQL, about a row of `games`. */
export const IS_FOR_PEOPLE_ONLY = `(queue IS NOT NULL AND queue NOT LIKE '%${WITH_BOTS}')`;
