import type { MigrationInterface, QueryRunner } from 'typeorm';

interface View {
  comment: string;
  from: string;
  columns: Record<string, [expression: string, comment: string]>;
}

/** A seat changes hands only while its game waits, so every entry but these two is by its last occupant. */
const PLAYER_OF_ENTRY = `CASE m.entry ->> 'type'
  WHEN 'join' THEN m.entry ->> 'playerId'
  WHEN 'leave' THEN (SELECT j.entry ->> 'playerId' FROM moves j
    WHERE j.game_id = m.game_id AND j.seq < m.seq AND j.entry ->> 'type' = 'join' AND j.entry ->> 'seat' = m.entry ->> 'seat'
    ORDER BY j.seq DESC LIMIT 1)
  ELSE (SELECT state #>> ARRAY['seats', m.entry ->> 'seat', 'playerId'] FROM games WHERE id = m.game_id) END::uuid`;

const VIEWS: Record<string, View> = {
  report_games: {
    comment: 'One row for each game, live or ended, public or private.',
    from: 'games g LEFT JOIN endings e ON e.game_id = g.id',
    columns: {
      id: ['g.id', 'The id of the game, as in the API.'],
      ruleset: ['g.ruleset', 'Which game is played, such as hyena.'],
      status: ['g.status', 'waiting, active, finished or aborted.'],
      visibility: ['g.visibility', 'public or private.'],
      rated: [`(g.setup ->> 'rated')::boolean`, 'True if it is played for ratings.'],
      pool: [`g.setup ->> 'pool'`, 'The pool in whose stats and ratings it counts. Null for none.'],
      imported: [
        `g.setup ->> 'imported' IS NOT NULL`,
        'True if it came from a record. Its players, and the times of its entries, are then only what the record says.',
      ],
      options: [`(g.setup -> 'options')::jsonb`, 'Every option of the ruleset, defaults included.'],
      seat_count: [`(g.setup ->> 'seatCount')::integer`, 'How many seats it has, taken or not.'],
      entries: ['g.seq', 'How many entries its log has, which is its number of rows in report_moves.'],
      created_at: ['g.created_at', 'When it was created or imported.'],
      ended_at: [
        'e.ended_at',
        'When it was finished, aborted or imported. Null while it is live. A period is found by an index.',
      ],
      winner_seat: [
        `coalesce(g.state #>> '{play,home,0}',
          CASE WHEN g.state #>> '{result,reason}' <> 'draw' THEN g.state #>> '{result,standings,0,seat}' END)::integer`,
        'The first seat to get home, even while others play on, or else the last seat left. Null if there is none.',
      ],
      reason: [
        `g.state #>> '{result,reason}'`,
        'Why it finished: completed, resignation, timeout or draw. Null unless it is finished.',
      ],
    },
  },
  report_seats: {
    comment: 'One row for each seat of each game, taken or not.',
    from: `games g CROSS JOIN json_array_elements(g.state -> 'seats') WITH ORDINALITY AS s (occupant, number)
      LEFT JOIN json_to_recordset(g.state #> '{result,standings}')
        AS r (seat integer, place integer, outcome text) ON r.seat = s.number - 1`,
    columns: {
      game_id: ['g.id', 'The id in report_games.'],
      seat: ['s.number::integer - 1', 'The number of the seat, from 0.'],
      player_id: [
        `(s.occupant ->> 'playerId')::uuid`,
        'Who sits there. Null for a built-in bot or an empty seat.',
      ],
      bot: [
        `s.occupant ->> 'bot'`,
        'The built-in bot that sits there: random, casual or expert. Otherwise null.',
      ],
      place: [
        'r.place',
        'Its place in the result, from 1. Seats may share one. Null unless the game is finished.',
      ],
      outcome: [
        'r.outcome',
        'home, unfinished, eaten, resigned or timed-out. Null unless the game is finished.',
      ],
    },
  },
  report_moves: {
    comment: 'One row for each entry in the log of each game.',
    from: 'moves m',
    columns: {
      game_id: ['m.game_id', 'The id in report_games. It is the only way into the log by an index.'],
      seq: ['m.seq', 'The number of the entry in its game, from 1 and without gaps.'],
      at: [`(m.entry ->> 'at')::timestamptz`, 'When it was made.'],
      type: [`m.entry ->> 'type'`, 'join, leave, throw, resign, timeout, abort, or a move of the ruleset.'],
      seat: [
        `(m.entry ->> 'seat')::integer`,
        'The seat that it is about. Null for an abort that no seat made.',
      ],
      player_id: [
        PLAYER_OF_ENTRY,
        'Who sat there then, whoever made the entry. Null for a built-in bot or no seat.',
      ],
      made_by: [
        `CASE WHEN m.entry ->> 'auto' = 'true' THEN 'auto' ELSE m.entry ->> 'by' END`,
        'player, auto (a throw made for a player who sent until), bot, clock, or rules (such as a forced move).',
      ],
      entry: ['m.entry::jsonb', 'The whole entry, as the API shows it.'],
    },
  },
};

/**
 * The views of docs/sql.md. They hide columns and no rows, so they need no security_barrier, which would keep joins
 * from using indexes. Change one only by CREATE OR REPLACE, which keeps its columns and the operator's grants.
 */
export class ReportViews1798280000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const [view, { comment, from, columns }] of Object.entries(VIEWS)) {
      const list = Object.entries(columns);
      await runner.query(`
        CREATE VIEW ${view} AS SELECT ${list.map(([name, [expression]]) => `${expression} AS ${name}`).join(', ')}
        FROM ${from};
        COMMENT ON VIEW ${view} IS '${comment}';
        ${list.map(([name, [, text]]) => `COMMENT ON COLUMN ${view}.${name} IS '${text}';`).join('\n')}`);
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`DROP VIEW ${Object.keys(VIEWS).join(', ')}`);
  }
}
