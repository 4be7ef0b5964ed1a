// The fields of the form for a new game. Each shows the plan, and changes the wishes.
import type { JSX } from 'preact';
import { type ClockName, CLOCKS } from '../common/clocks';
import { say } from '../common/page-language';
import { Select } from '../common/select';
import { number } from '../common/words';
import { letterOf } from '../element/words';
import { OptionFields } from './option-fields';
import { type Plan, RIVALS, wishes } from './wishes';

/** As for a player's own name. */
const LONGEST_NAME = 50;

type Props = { plan: Plan };

export const RivalPicker = ({ plan }: Props): JSX.Element => (
  <fieldset class="pills">
    <legend>{say('page.form.against')}</legend>
    {RIVALS.map((rival) => (
      <label>
        <input
          type="radio"
          name="rival"
          checked={rival === plan.rival}
          onChange={() => wishes.set({ rival })}
        />
        {say(`page.rival.${rival}`)}
      </label>
    ))}
  </fieldset>
);

export const NamesOnOneScreen = ({ plan: { names } }: Props): JSX.Element => (
  <div class="fields">
    {names.map((name, seat) => (
      <label class="field">
        {say('page.form.name-of-seat', { letter: letterOf(seat) })}
        <input
          value={name}
          maxLength={LONGEST_NAME}
          autocomplete="off"
          onInput={({ currentTarget: { value } }) =>
            wishes.set({ names: Object.assign([...wishes.state.names], { [seat]: value }) })
          }
        />
      </label>
    ))}
  </div>
);

export const BotField = ({ plan }: Props): JSX.Element => (
  <Select
    label={say('page.form.bot')}
    value={plan.bot}
    choices={plan.ruleset.bots.map((bot) => [bot, say(`name.bot.${bot}`)])}
    onPick={(bot) => wishes.set({ bot })}
  />
);

export function SeatsField({ plan }: Props): JSX.Element | null {
  const { min, max } = plan.ruleset.seats;
  if (min === max) return null;
  return (
    <Select
      label={say('page.form.seats')}
      value={plan.seatCount}
      choices={Array.from({ length: max - min + 1 }, (_, index) => [min + index, number(min + index)])}
      onPick={(seatCount) => wishes.set({ seatCount })}
    />
  );
}

export const RatedField = ({ plan }: Props): JSX.Element => (
  <Select
    label={say('page.rated')}
    value={plan.rated}
    choices={[
      [false, say('page.no')],
      [true, say('page.yes')],
    ]}
    onPick={(rated) => wishes.set({ rated })}
  />
);

export function ClockField({ plan }: Props): JSX.Element {
  const names = Object.keys(CLOCKS) as ClockName[];
  return (
    <Select
      label={say('page.form.time')}
      value={plan.clock}
      choices={(plan.rival === 'match' ? names : [undefined, ...names]).map((name) => [
        name,
        say(name ? `page.clock.${name}` : 'page.form.no-limit'),
      ])}
      onPick={(clock) => wishes.set({ clock })}
    />
  );
}

/** What matchmaking would otherwise settle. */
export const TableFields = ({ plan }: Props): JSX.Element => (
  <>
    <Select
      label={say('page.form.color')}
      value={plan.color}
      choices={plan.ruleset.colors.map((color) => [color, say(`page.color.${color}`)])}
      onPick={(color) => wishes.set({ color })}
    />
    <OptionFields plan={plan} />
    <ClockField plan={plan} />
    {plan.clock && (
      <Select<Plan['onTimeout']>
        label={say('page.form.on-timeout')}
        value={plan.onTimeout}
        choices={[
          ['auto', say('page.form.random-move')],
          ['forfeit', say('page.form.forfeit')],
        ]}
        onPick={(onTimeout) => wishes.set({ onTimeout })}
      />
    )}
  </>
);
