import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, dataOf } from '../api/client';
import { myName, signIn } from '../api/identity';
import type { Color, CreateGameRequest, Game, Ruleset } from '../api/types';
import { BoardView } from '../game/board-view';
import { useAction } from '../common/hooks';
import { NameField } from '../common/name-field';
import { openGame } from '../common/routes';
import { RulesDialog } from '../common/rules-dialog';
import { capitalised } from '../common/words';
import { numbersFrom, OptionFields, type Options, Select } from './option-fields';

const RIVALS = { bot: 'A bot', screen: 'On one screen', friend: 'A friend, by link', match: 'Anyone' };
const CLOCKS: [number, string][] = [
  [0, 'None'],
  [30, '30 seconds'],
  [120, '2 minutes'],
  [86_400, '1 day'],
];

interface Wishes {
  ruleset: Ruleset;
  rival: keyof typeof RIVALS;
  bot: string;
  seatCount: number;
  color: Color;
  turnSeconds: number;
  options: Options;
  rated: boolean;
}

function start({
  ruleset: { id: ruleset },
  rival,
  bot,
  seatCount,
  color,
  turnSeconds,
  options,
  rated,
}: Wishes): Promise<Game> {
  if (rival === 'match') return dataOf(api.POST('/v1/matchmaking', { body: { ruleset, seatCount, rated } }));
  const other = { bot: `bot:${bot}`, screen: 'me', friend: 'open' }[rival];
  const body: CreateGameRequest = {
    ruleset,
    seats: ['me', ...Array<string>(seatCount - 1).fill(other)],
    options,
    color,
    visibility: 'private',
    clock: turnSeconds > 0 ? { turnSeconds, onTimeout: 'auto' } : null,
  };
  return dataOf(api.POST('/v1/games', { body }));
}

export function NewGame({ rulesets }: { rulesets: Ruleset[] }): JSX.Element {
  const [name, setName] = useState(myName);
  const [wishes, setWishes] = useState<Wishes>({
    ruleset: rulesets[0],
    rival: 'bot',
    bot: 'casual',
    seatCount: rulesets[0].seats.min,
    color: rulesets[0].colors[0],
    turnSeconds: 0,
    options: {},
    rated: false,
  });
  const wish = (changes: Partial<Wishes>): void => setWishes((before) => ({ ...before, ...changes }));
  const { ruleset, rival, seatCount, options } = wishes;
  const { run, isBusy, error } = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    run(() =>
      signIn(name)
        .then(() => start(wishes))
        .then(openGame),
    );
  };

  return (
    <form onSubmit={submit}>
      <fieldset class="games">
        <legend class="unseen">Game</legend>
        {rulesets.map((each) => (
          <label class="card">
            <input
              type="radio"
              name="ruleset"
              checked={each === ruleset}
              onChange={() => wish({ ruleset: each, seatCount: each.seats.min, options: {} })}
            />
            <BoardView board={each.board} />
            <span>
              <strong>{each.name}</strong>
              <small>{each.summary}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <div class="card">
        <fieldset class="pills">
          <legend>Play against</legend>
          {(Object.keys(RIVALS) as Wishes['rival'][]).map((each) => (
            <label>
              <input
                type="radio"
                name="rival"
                checked={each === rival}
                onChange={() => wish({ rival: each })}
              />
              {RIVALS[each]}
            </label>
          ))}
        </fieldset>
        <div class="fields">
          <NameField name={name} onInput={setName} />
          {rival === 'bot' && (
            <Select
              label="Bot"
              value={wishes.bot}
              choices={ruleset.bots.map((bot) => [bot, capitalised(bot)])}
              onPick={(bot) => wish({ bot })}
            />
          )}
          {ruleset.seats.max > ruleset.seats.min && (
            <Select
              label="Seats"
              value={seatCount}
              choices={numbersFrom(ruleset.seats.min, ruleset.seats.max).map((count) => [
                count,
                String(count),
              ])}
              onPick={(count) => wish({ seatCount: count, options: { ...options, firstSeat: undefined } })}
            />
          )}
          {rival === 'match' ? (
            <Select
              label="Rated"
              value={wishes.rated}
              choices={[
                [false, 'No'],
                [true, 'Yes'],
              ]}
              onPick={(rated) => wish({ rated })}
            />
          ) : (
            <>
              <Select
                label="Colour"
                value={wishes.color}
                choices={ruleset.colors.map((color) => [color, capitalised(color)])}
                onPick={(color) => wish({ color })}
              />
              <OptionFields
                ruleset={ruleset}
                seatCount={seatCount}
                options={options}
                onChange={(changed) => wish({ options: changed })}
              />
              <Select
                label="Time for a move"
                value={wishes.turnSeconds}
                choices={CLOCKS}
                onPick={(turnSeconds) => wish({ turnSeconds })}
              />
            </>
          )}
        </div>
        {error && <p role="alert">{error}</p>}
        <div class="row">
          <button class="primary" aria-disabled={isBusy}>
            {rival === 'match' ? 'Find a game' : 'Start the game'}
          </button>
          <RulesDialog ruleset={ruleset} />
        </div>
      </div>
    </form>
  );
}
