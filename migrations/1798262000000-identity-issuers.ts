import type { MigrationInterface, QueryRunner } from 'typeorm';

export class IdentityIssuers1798262000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE identity_issuers (player_id uuid PRIMARY KEY REFERENCES players, issuer text NOT NULL);
      CREATE TABLE first_issuer (
        id boolean PRIMARY KEY CONSTRAINT first_issuer_has_one_row CHECK (id),
        issuer text NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE identity_issuers, first_issuer');
  }
}
