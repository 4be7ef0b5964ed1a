import { bodyOf, RESIGN } from '../support/api';
import { startServer } from '../support/server';

it("no frame or picture shows a person with a bot's mark, in any language, nor after an import", async () => {
  const { api, url } = await startServer();
  const person = await api.newPlayer('[BOT] [حساب آلي] x');
  const request = { seats: ['me', 'me'] };
  const { game } = await person.move(await person.createGame(request), RESIGN);
  const record = await api.read(`/v1/games/${game.id}/record`);
  const imported = bodyOf(await person.post('/v1/games/import', record), 201);
  for (const { id } of [game, imported])
    for (const lang of ['en', 'fr', 'ar'])
      for (const path of ['frames', 'board.txt', 'board.svg']) {
        const text = await (await fetch(`${url}/v1/games/${id}/${path}?lang=${lang}`)).text();
        expect([path, text.includes('(BOT) ('), /\[(BOT|حساب)/.test(text)]).toEqual([path, true, false]);
      }
});
