// boardgame.io with the simplest dice race, about as many moves long as a game of ours.
const { PostgresStore } = require('bgio-postgres');
const { Server } = require('boardgame.io/server');

const GOAL = 400;

const race = {
  name: 'race',
  setup: () => ({ spaces: [0, 0] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll({ G, playerID, random }) {
      G.spaces[playerID] += random.D6();
    },
  },
  endIf: ({ G, ctx }) => (G.spaces[ctx.currentPlayer] >= GOAL ? { winner: ctx.currentPlayer } : undefined),
};

const db = process.env.DATABASE_URL
  ? new PostgresStore(process.env.DATABASE_URL, { logging: false })
  : undefined;
const server = Server({ games: [race], db, origins: [] });
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, '127.0.0.1', ready);
server.run(Number(process.env.PORT));
