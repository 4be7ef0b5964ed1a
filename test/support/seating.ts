// Ways to keep, take, give up or offer a seat. A request returns its whole answer, which may be a refusal.
export const seatsFor = (...players) => players.map(({ id }) => `player:${id}`);

export const tryJoin = (player, { id }, body?) => player.post(`/v1/games/${id}/players`, body);

export const leave = (player, { id }, headers?) =>
  player.send('delete', `/v1/games/${id}/players/me`, undefined, headers);

export const rematch = (player, { id }) => player.post(`/v1/games/${id}/rematch`);
