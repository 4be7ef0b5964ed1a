import { type Status, STATUSES } from '../../engine/core/vocabulary';
import { RULESET_IDS } from '../../engine/rulesets/catalogue';
import { invalidParameter, Problem } from '../../platform/errors/problem';
import { BoolField, EnumField, TimeField } from '../../platform/http/fields';
import { ListField } from '../../platform/http/list-field';
import { Paged } from '../../platform/http/page';
import { oneOf } from '../../platform/schema/shorthands';
import type { Caller } from '../../players/caller';
import { PlayerIdField } from '../../players/player-id.fields';
import { PoolField } from '../../players/ratings/pool.field';
import { MetadataFilterField } from '../metadata.field';
import type { GameFilter } from './game-filter';

export class GameFilterQuery {
  @ListField(
    oneOf(STATUSES),
    STATUSES.length,
    `one of ${STATUSES.join(', ')}`,
    'One or several, as in `waiting,active`.',
  )
  status?: Status[];

  @EnumField(RULESET_IDS)
  ruleset?: string;

  @PlayerIdField('Only games in which this player, who may be `me`, sits or has a seat kept.')
  playerId?: string;

  @PlayerIdField('With `playerId`: only the games of both players. It may be `me`.')
  opponentId?: string;

  @PoolField('Only the games of this pool.')
  pool?: string;

  @PlayerIdField(
    "Only games that this player, who may be `me`, created or imported. The operator's id is the nil UUID.",
  )
  createdBy?: string;

  @BoolField({ description: 'Only imported games, or only those that were played here.' })
  imported?: boolean;

  @BoolField({ description: 'If true, only games that wait for my move. Needs a token.' })
  myTurn?: boolean;

  @BoolField({
    description: 'If true, only games that I play, am invited to, created or imported. Needs a token.',
  })
  mine?: boolean;

  @BoolField({ description: 'If true, only waiting games with a seat that I could take: a lobby.' })
  joinable?: boolean;

  @BoolField({
    description:
      'If true, only waiting games that keep a seat for me, in which I have taken none. Needs a token.',
  })
  invited?: boolean;

  @BoolField({ description: 'Only rated games, or only unrated ones.' })
  rated?: boolean;

  @MetadataFilterField()
  metadata?: string;

  @TimeField({ description: 'Only games created at this time or later.' })
  since?: Date;

  @TimeField({
    description: 'Only games created before this time. To include a whole day, give the next day.',
  })
  until?: Date;
}

export class ListGamesQuery extends Paged(GameFilterQuery) {
  @BoolField({
    description:
      'If true, only games whose seated players are all online. Built-in bots do not count. One request looks at up to 2,000 games, so a page may be short and still have a `nextCursor`.',
  })
  online?: boolean;
}

const isDate = (time: Date): boolean => time.toISOString().endsWith('T00:00:00.000Z');

/** Two equal dates are nearly always meant as one whole day. Equal times are just a poller's empty window. */
export function checkPeriod<Name extends string>(
  query: Partial<Record<NoInfer<Name>, Date>>,
  sinceName: Name,
  untilName: Name,
): void {
  const [since, until]: (Date | undefined)[] = [query[sinceName], query[untilName]];
  if (since && until && until <= since && isDate(since) && isDate(until))
    throw invalidParameter(
      untilName,
      `is exclusive, so it must be later than ${sinceName}: to get one whole day, give the next day as ${untilName}`,
    );
}

export function filterFrom(query: GameFilterQuery, caller: Caller | undefined): GameFilter {
  if ((query.myTurn || query.mine || query.invited) && !caller)
    throw new Problem('unauthenticated', 'myTurn, mine and invited need "Authorization: Bearer TOKEN"');
  checkPeriod(query, 'since', 'until');
  return {
    ...query,
    viewerId: caller?.id,
    viewerIsBot: caller?.isBot,
    hasAdminKey: Boolean(caller?.adminKey),
  };
}
