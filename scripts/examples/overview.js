// Scenes about searching, counting and exporting. See recorder.js for `call`, `show` and `refuse`.

async function overview({ call, show, refuse, admin, badr }) {
  await show('listPlayers', 'Names that start with "far"', { as: admin, query: { q: 'far' } });
  await show('getStats', 'On the first day', {
    as: admin,
    shorten: (stats) => ({ ...stats, days: stats.days.slice(-2) }),
  });
  await show('exportMe', 'The first line of the file', { as: badr });
  await show('exportPlayer', 'The first line of the file', { as: admin, id: badr.id });

  await call('updatePlayer', { as: admin, id: badr.id, body: { nameLocked: true } });
  await refuse('renameMe', 'not-allowed', { as: badr, example: 'name' });
  await call('updatePlayer', { as: admin, id: badr.id, body: { nameLocked: false } });
}

module.exports = { overview };
