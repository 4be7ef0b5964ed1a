import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, dataOf } from '../api/client';
import { signIn } from '../api/identity';
import type { Ruleset } from '../api/types';
import { useAction, useLoaded } from '../common/hooks';
import { NameField } from '../common/name-field';
import { Failure } from '../common/notices';
import { openGame } from '../common/routes';
import { RulesDialog } from '../common/rules-dialog';
import { Select } from '../common/select';
import { capitalised, duration, terms } from '../common/words';
import { GamePicker } from './game-picker';
import { numbersFrom, OptionFields } from './option-fields';
import { RIVALS, start, termsOf, usualFor, type Wishes } from './wishes';

const CLOCKS = [0, 30, 120, 86_400].map((seconds): [number, string] => [
  seconds,
  seconds > 0 ? duration(seconds) : 'No limit',
]);

export function NewGame({ rulesets }: { rulesets: Ruleset[] }): JSX.Element {
  const [name, setName] = useState<string>();
  const [wishes, setWishes] = useState<Wishes>({
    ...usualFor(rulesets[0]),
    rival: 'bot',
    color: rulesets[0].colors[0],
    turnSeconds: 0,
    onTimeout: 'auto',
    rated: false,
  });
  const wish = (changes: Partial<Wishes>): void => setWishes((before) => ({ ...before, ...changes }));
  const { ruleset, rival, seatCount, options } = wishes;
  const { run, isBusy, error } = useAction();
  // The rules that are shown are those of the options chosen.
  const { firstSeat: _firstSeat, ...query } = options;
  const described = useLoaded(
    () => dataOf(api.GET('/v1/rulesets/{id}', { params: { path: { id: ruleset.id }, query } })),
    [ruleset, options],
  ).value;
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
      <h2>A new game</h2>
      <GamePicker rulesets={rulesets} picked={ruleset} onPick={(picked) => wish(usualFor(picked))} />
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
              {wishes.turnSeconds > 0 && (
                <Select<Wishes['onTimeout']>
                  label="When time runs out"
                  value={wishes.onTimeout}
                  choices={[
                    ['auto', 'Random move'],
                    ['forfeit', 'That seat is out'],
                  ]}
                  onPick={(onTimeout) => wish({ onTimeout })}
                />
              )}
            </>
          )}
        </div>
        <p class="note">{terms(termsOf(wishes))}</p>
        <Failure of={{ error }} />
        <div class="row">
          <button class="primary" aria-disabled={isBusy}>
            {rival === 'match' ? 'Find a game' : 'Start the game'}
          </button>
          <RulesDialog ruleset={described?.id === ruleset.id ? described : ruleset} />
        </div>
      </div>
    </form>
  );
}
