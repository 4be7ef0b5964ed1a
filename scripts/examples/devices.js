// The scene in which a player names a device.

async function devices({ call, show, amira: as }) {
  const { id } = await call('createToken', { as, example: 'device' });
  await show('relabelToken', 'A new label', { as, id, example: 'label' });
}

module.exports = { devices };
