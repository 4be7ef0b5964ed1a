// Creates a migrated embedded database, and loads the whole service for module-cache.js to save. It starts no
// server, whose background work would leave rows in the database.
require('reflect-metadata');
require('./preloads/skip-syncs');
require('../../dist/src/app/server');
require('../../dist/src/cli/database-commands').migrate();
