import { Check, Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { Entry } from '../engine/referee/entry';
import { GameEntity } from './game.entities';

/** One entry of a game's log. A trigger refuses to change or remove it. */
@Entity('moves')
@Check('moves_seq_check', 'seq > 0')
export class MoveEntity {
  @PrimaryColumn('uuid', { name: 'game_id' })
  @ForeignKey(() => GameEntity, { name: 'moves_game_id_fkey' })
  gameId!: string;

  @PrimaryColumn('integer')
  seq!: number;

  /** Exactly as the API shows it. */
  @Column('json')
  entry!: Entry;
}
