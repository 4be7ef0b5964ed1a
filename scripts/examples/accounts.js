// Scenes about players and the operator. See recorder.js for `call`, `show` and `refuse`.

async function players({ call, show }) {
  return {
    amira: await show('createPlayer', 'A new player, with the token', { example: 'player' }),
    badr: await call('createPlayer', { body: { name: 'Badr' } }),
  };
}

async function accounts({ call, show, refuse, idToken, admin, amira, badr }) {
  const as = amira;
  const until = ({ online }) => online;
  await show('getMe', 'After a few games', { as, until });
  await show('getPlayer', 'After a few games', { id: badr.id, until });
  await show('listPlayers', 'The newest player', { query: { limit: 1 } });
  await show('listPlayers', 'Two players, by id', { as, query: { ids: `me,${badr.id}` } });
  await show('renameMe', 'A name in Arabic', { as, example: 'name' });

  await show('createToken', 'For another device', { as, example: 'device' });
  await show('listTokens', 'Two devices', { as });
  await show('createTicket', 'A ticket', { as });
  await show('rotateToken', 'The new token', { as });

  await call('blockPlayer', { as, path: { playerId: badr.id } });
  await show('listBlocks', 'One blocked player', { as });
  await refuse('unblockPlayer', 'not-found', { as, path: { playerId: `players/${badr.id}` } });
  await refuse('createGame', 'not-allowed', {
    as: badr,
    body: { ruleset: 'hyena', seats: ['me', `player:${amira.id}`] },
  });

  const now = Math.floor(Date.parse(amira.createdAt) / 1000);
  const body = { idToken: await idToken({ sub: 'u-42', name: 'Dalia', iat: now, exp: now + 600 }) };
  await show('createSession', 'A first sign-in', { body });
  await refuse('createSession', 'identity-taken', { as: badr, body });
  await refuse('putIdentity', 'identity-taken', {
    as: admin,
    path: { externalId: 'u-42' },
    body: { playerId: badr.id },
  });
}

async function operator({ call, show, refuse, peerUrl, admin: as, waiting }) {
  const user = { as, path: { externalId: 'u-17' } };
  const { id } = await show('putIdentity', 'A new player', { ...user, body: { name: 'Farid' } });
  await show('putIdentity', 'The same player again', { ...user, body: {} });
  await show('getIdentity', 'One of my users', user);
  // A slash that is not escaped makes a path that we do not have.
  await refuse('putIdentity', 'not-found', { as, path: { externalId: 'staff/17' } });
  const banned = await show('createPlayerToken', 'For an hour', { as, id, example: 'brief' });
  await show('abortGame', 'A waiting game, aborted', { as, id: waiting.id });

  const { items } = await call('listEvents', { as });
  const event = items.find(({ type }) => type === 'game.finished');
  await show('listEvents', 'The first event', { as, query: { limit: 1 } });

  const body = { url: `${peerUrl}/taba`, types: ['game.finished'] };
  const webhook = { as, id: (await show('createWebhook', 'For results', { as, body })).id };
  await show('listWebhooks', 'One webhook', { as });
  await show('getWebhook', 'A webhook', webhook);
  await show('retryDelivery', 'Due now', { ...webhook, path: { eventId: event.id } });
  await show('listDeliveries', 'Delivered at the first attempt', {
    ...webhook,
    until: (page) => page.items[0].status === 'delivered',
  });
  await show('replaceWebhookSecret', 'The new secret', webhook);
  await show('updateWebhook', 'Turned off', { ...webhook, body: { enabled: false } });

  await show('updatePlayer', 'Banned', { as, id, example: 'ban' });
  return { banned };
}

async function operations({ show }) {
  await show('getIndex', 'The index');
  await show('checkLive', 'Running');
  await show('checkReady', 'Ready');
  await show('getMetrics', 'One of the metrics', {
    shorten: (text) => text.match(/^.*taba_log_entries_total.*\n/gm).join(''),
  });
}

module.exports = { accounts, operations, operator, players };
