import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { Play } from '../../engine/referee/state';
import { GameEntity } from '../../games/game.entities';

/** How far inboxes have read a game's log: see last-moves.ts. It is only a cache, and is removed with its game. */
@Entity('bookmarks')
export class BookmarkEntity {
  @PrimaryColumn('uuid', { name: 'game_id' })
  @ForeignKey(() => GameEntity, { name: 'bookmarks_game_id_fkey', onDelete: 'CASCADE' })
  gameId!: string;

  /** Of one of the ruleset's own moves. */
  @Column('integer')
  seq!: number;

  /** Just before that move. */
  @Column('json')
  play!: Play;
}
