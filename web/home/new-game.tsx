import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, dataOf } from '../api/client';
import { signIn } from '../api/identity';
import type { Ruleset } from '../api/types';
import { useAction, useLoaded } from '../common/hooks';
import { NameField } from '../common/name-field';
import { Failure } from '../common/notices';
import { language, say } from '../common/page-language';
import { openGame } from '../common/routes';
import { RulesDialog } from '../common/rules-dialog';
import { useStore } from '../common/store';
import { terms } from '../common/words';
import { isFast } from '../element/words';
import { GamePicker } from './game-picker';
import { HouseRuleFields } from './option-fields';
import {
  BotField,
  ClockField,
  NamesOnOneScreen,
  RatedField,
  RivalPicker,
  SeatsField,
  TableFields,
} from './plan-fields';
import { type Plan, planFor, start, termsOf, wishes } from './wishes';

/** The ruleset, with its rules worded for the options that are picked. */
function useDescribed({ ruleset, options, seatCount }: Plan): Ruleset {
  const { firstSeat: _firstSeat, ...rest } = options;
  const params = { path: { id: ruleset.id }, query: { ...rest, seatCount, lang: language().id } };
  const { value } = useLoaded(
    () => dataOf(api.GET('/v1/rulesets/{id}', { params })),
    [JSON.stringify(params)],
  );
  return value?.id === ruleset.id ? value : ruleset;
}

export function NewGame({ rulesets, inviteeId }: { rulesets: Ruleset[]; inviteeId?: string }): JSX.Element {
  const [name, setName] = useState<string>();
  const plan = planFor(useStore(wishes), rulesets, inviteeId);
  const { ruleset, rival } = plan;
  const described = useDescribed(plan);
  const { run, isBusy, error } = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    run(async () => {
      await signIn(rival === 'screen' ? undefined : name);
      openGame(await start(plan));
    });
  };

  return (
    <form onSubmit={submit}>
      <h2>{say('page.form.title')}</h2>
      <GamePicker rulesets={rulesets} picked={ruleset} onPick={({ id }) => wishes.set({ rulesetId: id })} />
      <div class="card">
        {rival !== 'invitee' && <RivalPicker plan={plan} />}
        <div class="fields">
          {rival !== 'screen' && <NameField name={name} onInput={setName} />}
          {rival === 'bot' && <BotField plan={plan} />}
          <SeatsField plan={plan} />
          {rival === 'match' ? (
            <RatedField plan={plan} />
          ) : (
            <TableFields plan={{ ...plan, usual: described.options }} />
          )}
          {rival === 'match' && <ClockField plan={plan} />}
        </div>
        {rival === 'screen' && <NamesOnOneScreen plan={plan} />}
        {rival !== 'match' && <HouseRuleFields key={ruleset.id} plan={plan} />}
        <p class="note">{terms(termsOf(plan))}</p>
        {rival === 'match' && plan.clock && (
          <p class="note">{say('page.form.wait', { isFast: isFast(termsOf(plan)) })}</p>
        )}
        <Failure of={{ error }} />
        <div class="row">
          <button class="primary" aria-disabled={isBusy}>
            {say(
              rival === 'match'
                ? 'page.form.find'
                : rival === 'invitee'
                  ? 'page.invite.send'
                  : 'page.form.start',
            )}
          </button>
          <RulesDialog ruleset={described} />
        </div>
      </div>
    </form>
  );
}
