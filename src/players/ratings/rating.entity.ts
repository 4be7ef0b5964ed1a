import { Column, type ColumnOptions, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { PlayerEntity } from '../player.entity';

/**
 * Column options that read a `numeric` column as a JavaScript number. We use `numeric` where a value must come
 * back exactly, because a server's settings can make it round a float on output.
 */
const EXACT_NUMBER: Pick<ColumnOptions, 'transformer'> = {
  transformer: { to: (value: unknown) => value, from: (text: string) => Number(text) },
};

/** A rating is provisional until it rests on this many games, and this many different opponents. */
export const ESTABLISHING = { games: 10, opponents: 5 };

export const IS_ESTABLISHED = `rated_games >= ${ESTABLISHING.games} AND cardinality(opponents) >= ${ESTABLISHING.opponents}`;

/** The `pool` of the stats and ratings that belong to none. */
export const NO_POOL = '';

/** One player's stats and rating in one pool and ruleset. */
@Entity('standings')
@Index('standings_leaderboard', ['pool', 'ruleset', 'rating', 'playerId'], { where: 'rated_games > 0' })
@Index('standings_established', ['pool', 'ruleset', 'rating', 'playerId'], { where: IS_ESTABLISHED })
export class RatingEntity {
  @PrimaryColumn('uuid', { name: 'player_id' })
  @ForeignKey(() => PlayerEntity, { name: 'standings_player_id_fkey' })
  playerId!: string;

  @PrimaryColumn('text', { default: NO_POOL })
  pool!: string;

  @PrimaryColumn('text')
  ruleset!: string;

  @Column('integer')
  played!: number;

  @Column('integer')
  won!: number;

  @Column('integer')
  drawn!: number;

  @Column('integer', { name: 'rated_games' })
  ratedGames!: number;

  @Column('numeric', EXACT_NUMBER)
  mu!: number;

  @Column('numeric', EXACT_NUMBER)
  sigma!: number;

  @Column('numeric', EXACT_NUMBER)
  rating!: number;

  /**
   * The first few different opponents in rated games. Only as many are kept as it takes to end a provisional rating.
   */
  @Column('uuid', { array: true, default: '{}' })
  opponents!: string[];
}
