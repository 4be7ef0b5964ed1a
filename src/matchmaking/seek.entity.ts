import { Entity, PrimaryColumn } from 'typeorm';

/** A player's wait in a matchmaking game. A seat there without its seek has been withdrawn, and is about to be freed. */
@Entity('seeks')
export class SeekEntity {
  @PrimaryColumn('uuid', { name: 'player_id' })
  playerId!: string;

  @PrimaryColumn('uuid', { name: 'game_id' })
  gameId!: string;
}
