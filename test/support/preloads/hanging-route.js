// Preloaded into a server: listing players never finishes.
require('reflect-metadata');
const { PlayersService } = require('../../../dist/src/players/players.service');

PlayersService.prototype.list = () => new Promise(() => {});
