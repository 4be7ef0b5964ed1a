// Who may do what in a game. Each permission has a name, and a rule that gives either ALLOWED or the error to answer with.
//
//   requirePermission('game.abort', game, caller.id); // throws a Problem if it is denied
//   may('game.seeCodes', game, viewerId); // true or false
//
// Two things are decided elsewhere. Which kinds of caller reach a route at all is part of its `@Route`. And lists apply
// `game.see` in SQL, so that they need not read the games that they leave out.
import { isLive, type Seat } from '../engine/core/vocabulary';
import { playersOf, seatsOf } from '../engine/referee/state';
import { ALLOWED, type Decision, notAllowed, permissionsFrom } from '../platform/permissions';
import { isSameSecret } from '../platform/text/secrets';
import { type Caller, isOperator, OPERATOR_ID, type Someone } from '../players/caller';
import { mayPlay, type NamedPlayer, type Newcomer } from '../players/players.repository';
import { type Game, membersOf } from './game';

/** Who is asking for a game, and with what invite or watch code. */
export interface Viewer {
  caller?: Someone;
  invite?: string;
}

export interface AuthenticatedViewer extends Viewer {
  caller: Caller;
}

/** Far above real use. It only stops tables growing without end. */
const MAX_INVITATIONS = 1000;

const ADMIN_FIELDS = ['pool', 'turnReminderSeconds'] as const;

const NO_SEAT: Decision = ['not-seated', 'you have no seat in this game'];

const HOW_TO_END =
  'To end this one, send POST /v1/games/{id}/moves with {"type":"abort"} before the race begins, or {"type":"resign"} after. To leave it while it waits, send DELETE /v1/games/{id}/players/me';

const isSeated = ({ state }: Game, playerId: string): boolean => seatsOf(state, playerId).length > 0;

const hasPlayed = (game: Game, playerId: string): boolean => !game.setup.imported && isSeated(game, playerId);

/** An entrant is someone whom an organiser seated with `autoJoin`. */
const isEntrant = ({ setup, createdBy }: Game, playerId: string): boolean =>
  Boolean(setup.autoJoin) && setup.keptFor.includes(playerId) && createdBy !== playerId;

const hasCode = ({ invite }: Viewer, code: string | null): boolean =>
  invite !== undefined && code !== null && isSameSecret(invite, code);

const isWelcome = (game: Game, viewer: Viewer): boolean =>
  game.visibility === 'public' ||
  (viewer.caller !== undefined && membersOf(game).includes(viewer.caller.id)) ||
  hasCode(viewer, game.inviteCode);

/** The same answer as for a game that does not exist, so that nobody learns of a private one. */
export const noSuchGame = (id: string): NonNullable<Decision> => [
  'not-found',
  `there is no game ${id} that you may see. A private game needs a player's token, or ?invite=CODE`,
];

export const { may, requirePermission } = permissionsFrom({
  'game.see': (game: Game, viewer: Viewer) =>
    isOperator(viewer.caller) || isWelcome(game, viewer) || hasCode(viewer, game.watchCode)
      ? ALLOWED
      : noSuchGame(game.id),

  'game.seeCodes': (game: Game, viewerId: string) =>
    viewerId === game.createdBy || viewerId === OPERATOR_ID || hasPlayed(game, viewerId) ? ALLOWED : NO_SEAT,

  /** Analysis, reviews and forks would be outside help in a rated game. */
  'game.study': ({ setup, state }: Game) =>
    setup.rated && isLive(state.status)
      ? notAllowed('a rated game gives no analysis, review or fork until it is over')
      : ALLOWED,

  'game.join': (game: Game, viewer: Viewer) =>
    isWelcome(game, viewer) ? ALLOWED : notAllowed('that code is for watching: joining takes the inviteCode'),

  /** Lists apply this and the next two in SQL, for `joinable`. */
  'game.takeOpenSeat': ({ setup }: Game, { adminKey }: Caller) =>
    setup.pool && !adminKey
      ? notAllowed('this game is in a pool, so only the operator can give you an open seat')
      : ALLOWED,

  /** It does not say which, since a block is private. */
  'game.joinSeekers': (fits: boolean) =>
    fits
      ? ALLOWED
      : notAllowed(
          'acceptBots, pointsWithin or a block keeps you apart from a player who waits here: find a table with POST /v1/matchmaking',
        ),

  /** Not asked when matchmaking chooses the table, which its creator may have left. */
  'player.beHosted': ({ id, isBlockedByCreator }: Newcomer, { setup }: Game) =>
    isBlockedByCreator && !setup.keptFor.includes(id)
      ? notAllowed("this game's creator does not play with you")
      : ALLOWED,

  'game.seatBot': ({ createdBy, setup, queue }: Game, { id, adminKey }: Caller) => {
    if (queue !== null) return notAllowed('matchmaking fills this game: leave it, and create one with a bot');
    if (createdBy !== id) return notAllowed("only a game's creator may give a seat to a bot");
    if (setup.rated) return notAllowed('a rated game takes no bot');
    return setup.pool && !adminKey
      ? notAllowed('this game is in a pool, so only the operator fills its seats')
      : ALLOWED;
  },

  'game.play': (game: Game, playerId: string, namedSeat?: Seat) => {
    if (namedSeat === undefined) return isSeated(game, playerId) ? ALLOWED : NO_SEAT;
    return seatsOf(game.state, playerId).includes(namedSeat)
      ? ALLOWED
      : ['not-seated', `seat ${namedSeat} is not yours`];
  },

  'game.abort': (game: Game, playerId: string) => {
    const { setup, state } = game;
    if (state.status === 'waiting') {
      if (game.queue !== null && playersOf(state).some((id) => id !== playerId))
        return notAllowed('matchmaking opened this game, and others wait in it: leave it instead');
      if (game.createdBy === playerId) return ALLOWED;
    }
    if (!isSeated(game, playerId))
      return notAllowed('once a game has started, only its players may abort it');
    if (setup.autoJoin) return notAllowed('the organiser seated you in this game, so you may not abort it');
    if (setup.rated) return notAllowed('only its creator may abort a rated game, and only while it waits');
    if (state.underway)
      return notAllowed('it is too late to abort after the first throw of the race: resign instead');
    return ALLOWED;
  },

  /** The seat would stay kept for them, and so the game could never start. */
  'game.leave': (game: Game, playerId: string) =>
    isEntrant(game, playerId) && game.state.status === 'waiting'
      ? notAllowed('the organiser seated you in this game, so you may not leave it: resign once it starts')
      : ALLOWED,

  /** Declining a kept seat aborts the game, which is not for an entrant to do to an organiser's game. */
  'game.decline': (game: Game, playerId: string) => {
    if (!game.setup.keptFor.includes(playerId)) return NO_SEAT;
    return isEntrant(game, playerId) && isLive(game.state.status)
      ? notAllowed('the organiser keeps this seat for you, so you may not decline it')
      : ALLOWED;
  },

  'game.rematch': (game: Game, playerId: string) => {
    if (!hasPlayed(game, playerId))
      return ['not-seated', 'only those who played a game can ask for its rematch'];
    return isLive(game.state.status)
      ? notAllowed('this game is not over yet: finish, resign or abort it first')
      : ALLOWED;
  },

  /** The operator may remove any game, by another route. */
  'game.remove': (game: Game, playerId: string) => {
    const { setup, state, createdBy } = game;
    if (setup.imported && createdBy === playerId) return ALLOWED;
    const isMine = isLive(state.status) && (createdBy === playerId || isSeated(game, playerId));
    return notAllowed(`you may remove only a game that you imported${isMine ? `. ${HOW_TO_END}` : ''}`);
  },

  /** These fields seat players without asking them, change a pool's standings, or send the operator more events. */
  'game.arrange': (
    caller: Caller,
    request: { autoJoin?: boolean; pool?: string; turnReminderSeconds?: number },
  ) => {
    // A request that acts as a player may carry that player's own body.
    if (request.autoJoin && !isOperator(caller))
      return notAllowed('autoJoin takes an admin key, without Taba-Player');
    const field = ADMIN_FIELDS.find((name) => (request[name] ?? null) !== null);
    return field && !caller.adminKey ? notAllowed(`${field} takes an admin key`) : ALLOWED;
  },

  /** Not asked of a request with an admin key. */
  'game.invite': (openInvitations: number) =>
    openInvitations < MAX_INVITATIONS
      ? ALLOWED
      : notAllowed(`you have ${MAX_INVITATIONS} invitations waiting, which is the limit: abort some`),

  /** To be given a seat, or to have one kept. `inviterId` is the creator of a new game. Nobody can block the operator. */
  'player.beSeated': ({ id, name, banned, blocksCreator }: Newcomer, inviterId: string | null) =>
    name === null || banned || (blocksCreator && inviterId !== null && inviterId !== OPERATOR_ID)
      ? notAllowed(`player ${id} takes no invitations from you, or cannot play`)
      : ALLOWED,

  'player.beRematched': (player: NamedPlayer | undefined) =>
    mayPlay(player)
      ? ALLOWED
      : notAllowed(
          `there can be no rematch, because an opponent ${player?.name ? 'cannot play any more' : 'has deleted their account'}`,
        ),
});
