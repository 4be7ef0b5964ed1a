// What the form for a new game holds, and the request that it makes.
import type { TabaError } from 'taba-client';
import { api, dataOf } from '../api/client';
import { Refusal } from '../api/problems';
import type { Color, CreateGameRequest, Game, Ruleset } from '../api/types';
import { type ClockName, CLOCKS } from '../common/clocks';
import { Store } from '../common/store';
import { nameKey } from '../element/seat-names';
import { seek } from '../game/seeking';

export const RIVALS = ['bot', 'screen', 'friend', 'table', 'match'] as const;

interface Wishes {
  rulesetId?: string;
  rival: (typeof RIVALS)[number];
  bot: Ruleset['bots'][number];
  seatCount: number;
  /** Of the people on one screen, by seat. */
  names: string[];
  color?: Color;
  clock?: ClockName;
  onTimeout: 'auto' | 'forfeit';
  options: Record<string, unknown>;
  rated: boolean;
}

/** All that the person has picked, even what the picked game has no use for. It outlasts a change of page or language. */
export const wishes = new Store<Wishes>({
  rival: 'bot',
  bot: 'casual',
  seatCount: 2,
  names: [],
  onTimeout: 'auto',
  options: {},
  rated: false,
});

/** The wishes as far as the picked game can meet them. */
export interface Plan extends Omit<Wishes, 'rulesetId' | 'rival'> {
  ruleset: Ruleset;
  rival: Wishes['rival'] | 'invitee';
  inviteeId?: string;
  color: Color;
  /** The options as the server would settle them. Some depend on others, as the hunt does on the number of seats. */
  usual?: object;
}

export type OptionLabel = Ruleset['optionLabels'][number];

export const valuesOf = ({ name, values }: OptionLabel, seatCount: number): OptionLabel['values'] =>
  values.filter(({ value }) => name !== 'firstSeat' || Number(value) < seatCount);

export function planFor(wished: Wishes, rulesets: Ruleset[], inviteeId?: string): Plan {
  const ruleset = rulesets.find(({ id }) => id === wished.rulesetId) ?? rulesets[0];
  const { bots, colors, seats, optionLabels } = ruleset;
  const rival = inviteeId ? 'invitee' : wished.rival;
  const seatCount = Math.min(Math.max(wished.seatCount, seats.min), seats.max);
  const options = optionLabels
    .filter((option) =>
      valuesOf(option, seatCount).some(({ value }) => value === wished.options[option.name]),
    )
    .map(({ name }): [string, unknown] => [name, wished.options[name]]);
  return {
    ...wished,
    ruleset,
    rival,
    inviteeId,
    bot: bots.find((bot) => bot === wished.bot) ?? bots[0],
    seatCount,
    names: Array.from({ length: seatCount }, (_, seat) => wished.names[seat] ?? ''),
    color: colors.find((color) => color === wished.color) ?? colors[0],
    options: Object.fromEntries(options),
    rated: false,
    // Seekers meet only on the same terms, so the form leaves them little to differ in.
    ...(rival === 'match' && {
      options: {},
      rated: wished.rated,
      clock: wished.clock ?? 'minute',
      onTimeout: 'forfeit',
    }),
  };
}

export const termsOf = ({ rated, clock, onTimeout }: Plan): Pick<Game, 'rated' | 'clock'> => ({
  rated,
  clock: clock ? { ...CLOCKS[clock], onTimeout } : null,
});

function seatsOf({ rival, bot, inviteeId, seatCount }: Plan): string[] {
  const other = rival === 'bot' ? `bot:${bot}` : rival === 'screen' ? 'me' : 'open';
  return ['me', inviteeId ? `player:${inviteeId}` : other, ...Array<string>(seatCount - 2).fill(other)];
}

const metadataWithNames = (names: string[]): Record<string, string> =>
  Object.fromEntries(names.flatMap((name, seat) => (name.trim() ? [[nameKey(seat), name.trim()]] : [])));

export function start(plan: Plan): Promise<Game> {
  const { rival, seatCount, color, options, names } = plan;
  const { rated, clock } = termsOf(plan);
  const ruleset = plan.ruleset.id;
  if (rival === 'match') return seek({ ruleset, seatCount, rated, clock: clock ?? undefined });
  const body: CreateGameRequest = {
    ruleset,
    seats: seatsOf(plan),
    options,
    color,
    visibility: rival === 'table' ? 'public' : 'private',
    metadata: rival === 'screen' ? metadataWithNames(names) : undefined,
    clock,
  };
  return dataOf(api.POST('/v1/games', { body })).catch((error: TabaError) => {
    throw rival === 'invitee' && error.code === 'not-allowed' ? new Refusal('page.invite.refused') : error;
  });
}
