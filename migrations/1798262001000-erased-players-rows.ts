import type { MigrationInterface, QueryRunner } from 'typeorm';

/** An erased player has no tokens and blocks nobody. */
export class ErasedPlayersRows1798262001000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of ['tokens', 'blocks'])
      await runner.query(
        `DELETE FROM ${table} WHERE player_id IN (SELECT id FROM players WHERE name IS NULL)`,
      );
  }

  /** What is erased stays erased. */
  async down(): Promise<void> {}
}
