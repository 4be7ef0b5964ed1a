// The one list of what the database holds on a player or a game. Removal, erasure and export all work from it, and a
// test fails for a table that could hold such an id and is not here.

/** A statement, or why none is needed. In a statement, $1 is an array of the games' or the players' ids. */
type Treatment = { sql: string } | { why: string };

/** A part of a player's export. The parts come in the order of this list. */
export type ExportPart = 'profile' | 'tokens' | 'blocks' | 'ratings' | 'games';

interface Holding {
  /** When a game is removed. These statements run as one, because triggers refuse to delete only part of a game. */
  removal: Treatment;
  /** When a player is erased. Their games are dealt with afterwards, one by one: see erasure.service.ts. */
  erasure: Treatment;
  export: { part: ExportPart } | { why: string };
  /** For a copy of games' metadata: it empties that, when they are removed or their metadata is erased. */
  clearMetadata?: string;
  /** For texts that go only with `games=remove`: it deletes up to $2 of them, and is run until all are gone. */
  deleteTexts?: string;
}

const deleteBy = (column: string, table: string): Treatment => ({
  sql: `DELETE FROM ${table} WHERE ${column} = ANY ($1)`,
});

const NO_GAME = { why: 'It names no game.' };
const WITH_GAME = { why: 'It is part of a game, and goes or stays with that.' };
const FROM_GAMES = { why: 'It only repeats what the games say.' };
const RATINGS_STAY = { why: "Ratings stay, since other players' ratings rest on them." };

const DERIVED: Holding = {
  removal: { why: 'Its foreign key deletes it with the game.' },
  erasure: WITH_GAME,
  export: FROM_GAMES,
};

/** The statement rebuilds `data` key by key, because jsonb would change their order. */
const eventsIn = (table: string): Holding => ({
  removal: { why: "Events stay until they expire, without the game's metadata." },
  erasure: { why: 'An event names a player only by id, and their external id is looked up when it is read.' },
  export: FROM_GAMES,
  clearMetadata: `
    UPDATE ${table} SET data = (
      SELECT json_object_agg(key, CASE key WHEN 'metadata' THEN '{}' ELSE value END) FROM json_each(data))
    WHERE data ->> 'gameId' = ANY ($1) AND data ->> 'metadata' <> '{}'`,
});

export const HOLDINGS: Record<string, Holding> = {
  // First, since whatever adds rows for a player holds this one. The row itself stays, because logs refer to its id.
  players: {
    removal: NO_GAME,
    erasure: {
      sql: 'UPDATE players SET name = NULL, folded_name = NULL, external_id = NULL, seen_at = NULL WHERE id = ANY ($1)',
    },
    export: { part: 'profile' },
  },
  presence: {
    removal: { why: 'A note expires within a minute.' },
    erasure: { why: 'A note expires within a minute, and is not copied to the row of an erased player.' },
    export: { part: 'profile' },
  },
  identity_issuers: {
    removal: NO_GAME,
    erasure: deleteBy('player_id', 'identity_issuers'),
    export: { why: "It is the operator's own setting." },
  },
  tokens: { removal: NO_GAME, erasure: deleteBy('player_id', 'tokens'), export: { part: 'tokens' } },
  // A block belongs to whoever made it.
  blocks: { removal: NO_GAME, erasure: deleteBy('player_id', 'blocks'), export: { part: 'blocks' } },
  standings: { removal: NO_GAME, erasure: RATINGS_STAY, export: { part: 'ratings' } },
  rating_changes: { removal: RATINGS_STAY, erasure: RATINGS_STAY, export: { part: 'ratings' } },
  games: {
    removal: deleteBy('id', 'games'),
    erasure: { why: "A game is its other players' too. `games=remove` removes those that have none." },
    export: { part: 'games' },
  },
  moves: { removal: deleteBy('game_id', 'moves'), erasure: WITH_GAME, export: { part: 'games' } },
  memberships: { removal: deleteBy('game_id', 'memberships'), erasure: WITH_GAME, export: FROM_GAMES },
  listings: { removal: deleteBy('game_id', 'listings'), erasure: WITH_GAME, export: FROM_GAMES },
  endings: DERIVED,
  bookmarks: DERIVED,
  seeks: {
    removal: { why: 'Only a waiting game has any, and a game is aborted before it is removed.' },
    erasure: { why: 'Each goes as the player leaves its game.' },
    export: { why: 'It lasts only while they wait in a game, which the export has.' },
  },
  idempotency_keys: {
    removal: { why: 'A key stays until it expires, so that a retry is not played again.' },
    erasure: { why: 'A key expires in a day.' },
    export: { why: 'A key only marks a request as done, for a day.' },
    deleteTexts: `
      DELETE FROM idempotency_keys WHERE (player_id, key) IN (
        SELECT player_id, key FROM idempotency_keys WHERE player_id = ANY ($1) LIMIT $2 FOR UPDATE SKIP LOCKED)`,
  },
  // In the order in which an event travels, so that none is missed even before the publisher's counter has its row.
  outbox: eventsIn('outbox'),
  events: eventsIn('events'),
  jobs: {
    removal: { why: 'A job skips a game that is gone.' },
    erasure: { why: 'A job is the erasure or the ban itself, and goes when that is done.' },
    export: { why: 'It holds only ids, for as long as the work takes.' },
  },
};

const ALL = Object.values(HOLDINGS);

export const STATEMENTS = {
  removal: ALL.flatMap(({ removal }) => ('sql' in removal ? removal.sql : [])),
  erasure: ALL.flatMap(({ erasure }) => ('sql' in erasure ? erasure.sql : [])),
  clearMetadata: ALL.flatMap(({ clearMetadata }) => clearMetadata ?? []),
  deleteTexts: ALL.flatMap(({ deleteTexts }) => deleteTexts ?? []),
};

export const EXPORT_PARTS = new Set(ALL.flatMap((held) => ('part' in held.export ? held.export.part : [])));
