// Preloaded to make the service a later release, whose migration makes things that no entity names.
require('reflect-metadata');
const { DATABASE_SCHEMA } = require('../../../dist/src/app/database-schema');

class Views9999999999999 {
  async up(runner) {
    await runner.query(`
      CREATE TABLE later_table (id serial);
      CREATE SEQUENCE later_numbers;
      CREATE VIEW later_seeds AS SELECT seed FROM games;
      CREATE FUNCTION later_count() RETURNS bigint SECURITY DEFINER LANGUAGE sql AS 'SELECT count(*) FROM games'`);
  }
}

DATABASE_SCHEMA.migrations.push(Views9999999999999);
