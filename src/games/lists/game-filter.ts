import type { Status } from '../../engine/core/vocabulary';
import { OPERATOR_ID } from '../../players/caller';
import { VISIBILITIES, type Visibility } from '../game';
import { type Stage, STATUS_AT } from './list.entities';
import { KEYS } from './listings';

export interface GameFilter {
  viewerId?: string;
  /** What else decides which open seats the viewer can take. */
  viewerIsBot?: boolean;
  hasAdminKey?: boolean;
  status?: Status[];
  ruleset?: string;
  playerId?: string;
  opponentId?: string;
  pool?: string;
  createdBy?: string;
  imported?: boolean;
  /** These four are about the viewer. */
  mine?: boolean;
  myTurn?: boolean;
  invited?: boolean;
  joinable?: boolean;
  rated?: boolean;
  /** `KEY:VALUE`. */
  metadata?: string;
  since?: Date;
  until?: Date;
}

/** The games that are listed under every one of `keys`, and have one of these visibilities and stages. */
export interface Search {
  keys: string[];
  visibilities: readonly Visibility[];
  stages: readonly Stage[];
  /** Leaves out the games that are listed under this key. */
  exceptKey?: string;
}

function stagesFor(
  { status, myTurn, invited, joinable, imported }: GameFilter,
  among: readonly Stage[],
): Stage[] {
  const statuses = [status, myTurn && ['active'], (invited || joinable) && ['waiting']];
  return among
    .filter((stage) => statuses.every((each) => !each || each.includes(STATUS_AT[stage])))
    .filter((stage) => imported === undefined || imported === stage.startsWith('imported'));
}

/** Each of the viewer's own games that the filter may find is under one of these keys. */
function ownKeysFor({ invited, joinable, playerId, createdBy }: GameFilter, viewerId: string): string[] {
  if (invited) return [KEYS.invited(viewerId)];
  if (joinable) return [KEYS.joinable(viewerId)];
  if (playerId === viewerId) return [KEYS.player(viewerId)];
  if (createdBy === viewerId) return [KEYS.creator(viewerId)];
  return [KEYS.player(viewerId), KEYS.organiser(viewerId)];
}

/**
 * The searches that together find a filter's games: one among those that the viewer may see without being a member,
 * and others among the viewer's own. page-query.ts applies `ruleset`, `rated`, the times and whose turn it is.
 */
export function searchesFor(filter: GameFilter, among: readonly Stage[]): Search[] {
  const { viewerId, playerId, opponentId, pool, createdBy, metadata, mine, myTurn, invited, joinable } =
    filter;
  const keys = [
    playerId && KEYS.player(playerId),
    opponentId && KEYS.player(opponentId),
    pool && KEYS.pool(pool),
    createdBy && KEYS.creator(createdBy),
    metadata && KEYS.tag(metadata),
  ].filter((key): key is string => Boolean(key));
  const stages = stagesFor(filter, among);
  const general: Search = {
    keys: keys.length > 0 ? keys : [KEYS.all],
    visibilities: viewerId === OPERATOR_ID ? VISIBILITIES : ['public'],
    stages: joinable ? stages.filter((stage) => stage === 'open') : stages,
  };
  if (viewerId === undefined) return [general];

  const own = (visibilities: readonly Visibility[]): Search[] =>
    ownKeysFor(filter, viewerId).map((key) => ({ keys: [...new Set([key, ...keys])], visibilities, stages }));
  if (mine || myTurn || invited) return own(VISIBILITIES);
  if (viewerId === OPERATOR_ID) return [general];
  // An open seat is not for someone who has a seat already, so a game's players go by their own key.
  if (joinable) return [{ ...general, exceptKey: KEYS.player(viewerId) }, ...own(VISIBILITIES)];
  return [general, ...own(['private'])];
}
