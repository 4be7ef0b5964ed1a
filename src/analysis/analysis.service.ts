import { Injectable } from '@nestjs/common';
import type { Ruleset } from '../engine/core/ruleset';
import { resultOf } from '../engine/referee/ending';
import { playFrom } from '../engine/referee/positions';
import type { Play, Rules } from '../engine/referee/state';
import type { Game } from '../games/game';
import { GameReader } from '../games/game-reader';
import type { Viewer } from '../games/permissions';
import { invalidField, Problem } from '../platform/errors/problem';
import { inSlices } from '../platform/scheduling/in-slices';
import { faultIn } from '../platform/schema/check';
import { resolveOptions, whyNotSeatCount } from '../rulesets/options';
import { RaceTables } from '../rulesets/race-tables/race-tables';
import type { Analysis } from '../solver/analyst';
import { type Review, reviewInSteps } from '../solver/review';
import type { AnalysisDto } from './analysis.dto';

const impossible = (reason: string): Problem => new Problem('invalid-position', reason);

/**
 * Validates the position in an analysis request, and returns it as a `Play` with its rules. Throws
 * `validation-failed` if it is malformed, and `invalid-position` if no game could reach it.
 */
function checkedPosition(
  ruleset: Ruleset,
  { options, position, seat, value }: AnalysisDto,
): { rules: Rules; play: Play } {
  const fault = faultIn('position', position, ruleset.schemas.position);
  if (fault)
    throw fault.isOutOfRange
      ? impossible(`${fault.path} ${fault.complaint}`)
      : invalidField(fault.path, fault.complaint);

  const seatCount = ruleset.progress(position).length;
  const miscount = whyNotSeatCount(ruleset, seatCount);
  if (miscount) throw impossible(`position ${miscount}`);
  const rules = {
    ruleset: ruleset.id,
    rulesVersion: ruleset.rulesVersion,
    seatCount,
    options: resolveOptions(ruleset, seatCount, options),
  };
  const reason = ruleset.whyImpossible(rules.options, position);
  if (reason) throw impossible(reason);
  if (seat >= seatCount) throw invalidField('seat', `must be from 0 to ${seatCount - 1} in this position`);
  const values = ruleset.thrower.odds.map((odds) => odds.value);
  if (value !== undefined && !values.includes(value))
    throw invalidField('value', `must be one of ${values.join(', ')}`);

  const play = playFrom(rules, position, seat, value);
  if (!resultOf(rules, play) && !ruleset.takesTurns(position, seat))
    throw impossible(`seat ${seat} has no turns left, so it cannot be in turn`);
  return { rules, play };
}

@Injectable()
export class AnalysisService {
  constructor(
    private readonly reader: GameReader,
    private readonly tables: RaceTables,
  ) {}

  ofPosition(ruleset: Ruleset, request: AnalysisDto): Analysis {
    const { rules, play } = checkedPosition(ruleset, request);
    return this.tables.analystFor({ ...rules, start: play }).analyse(play);
  }

  async ofGame(id: string, viewer: Viewer, at: number | undefined): Promise<Analysis> {
    const { setup, state } = await this.reader.at(await this.reader.findToStudy(id, viewer), at);
    return this.tables.analystFor(setup).analyse(state.play);
  }

  async review(id: string, viewer: Viewer): Promise<Review & { gameId: string }> {
    return { gameId: id, ...(await this.reviewOf(await this.reader.findToStudy(id, viewer))) };
  }

  async reviewOf(game: Game): Promise<Review> {
    return inSlices(
      reviewInSteps(this.tables.analystFor(game.setup), game.setup, await this.reader.entries(game)),
    );
  }
}
