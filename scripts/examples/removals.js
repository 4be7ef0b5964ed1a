// Scenes about removing games. See recorder.js for `call` and `refuse`.

async function removals({ call, refuse, admin, amira: as }) {
  const { id } = await call('createGame', { as, body: { ruleset: 'hyena' } });
  await refuse('removeImport', 'not-allowed', { as, id });

  for (const [operationId, body] of [
    ['importRecord', await call('exportRecord', { id })],
    ['createGame', { ruleset: 'hyena' }],
    ['findMatch', { ruleset: 'hyena', seatCount: 5 }],
  ]) {
    const request = { as, body, headers: { 'Idempotency-Key': `before-removal-${operationId}` } };
    await call('removeGame', { as: admin, id: (await call(operationId, request)).id });
    await refuse(operationId, 'not-found', request);
  }
}

module.exports = { removals };
