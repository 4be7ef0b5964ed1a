import type { JSX } from 'preact';
import type { Ruleset } from '../api/types';
import { say } from '../common/page-language';
import { BoardView } from '../element/board-view';

interface Props {
  rulesets: Ruleset[];
  picked: Ruleset;
  onPick: (ruleset: Ruleset) => void;
}

/** A card for each game, with its historical forms beneath it. */
export function GamePicker({ rulesets, picked, onPick }: Props): JSX.Element {
  const radio = (ruleset: Ruleset): JSX.Element => (
    <input type="radio" name="ruleset" checked={ruleset === picked} onChange={() => onPick(ruleset)} />
  );
  const formsOf = (id: string | null): Ruleset[] => rulesets.filter(({ formOf }) => formOf === id);

  return (
    <fieldset class="games">
      <legend class="unseen">{say('page.form.game')}</legend>
      {formsOf(null).map((game) => (
        <div>
          <label class="card">
            {radio(game)}
            <BoardView board={game.board} />
            <span>
              <strong>{game.name}</strong>
              <small>{game.summary}</small>
            </span>
          </label>
          {formsOf(game.id).map((form) => (
            <label class="form">
              {radio(form)}
              <span>
                {say('page.form.historical', { name: form.name })}
                {form === picked && <small>{form.summary}</small>}
              </span>
            </label>
          ))}
        </div>
      ))}
    </fieldset>
  );
}
