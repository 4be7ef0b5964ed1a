// A board as a PNG, and a link that shows it to anyone. See recorder.js for `show` and `refuse`.
const { svgOutline } = require('./shorten');

/** The format's name is the only part of the file that is text. */
const pngOutline = (png) => `(the bytes of a ${png.slice(1, 4)} file)`;

async function pictures({ show, refuse, amira, finished: { id } }) {
  await show('getBoardPng', 'A game of Hyena', { id, query: { width: 400 }, shorten: pngOutline });
  await refuse('getBoardPng', 'validation-failed', { id, query: { width: 5000 } });

  const request = { as: amira, id, headers: { 'Idempotency-Key': 'first-link' } };
  const link = await show('createPictureLink', 'For a week', { ...request, example: 'now' });
  await refuse('createPictureLink', 'idempotency-key-reused', { ...request, example: 'start' });
  await refuse('createPictureLink', 'validation-failed', { as: amira, id, body: { expiresInSeconds: 0 } });

  await show('getLinkedPng', 'With no token', { id: link.id, query: { width: 400 }, shorten: pngOutline });
  await show('getLinkedSvg', 'With no token', { id: link.id, shorten: svgOutline });
  await refuse('getLinkedPng', 'validation-failed', { id: link.id, query: { width: 5000 } });
  await refuse('getLinkedSvg', 'validation-failed', { id: link.id.slice(0, -10) });
  for (const operationId of ['getLinkedPng', 'getLinkedSvg'])
    await refuse(operationId, 'not-found', { id: link.id.replace('.en.', '.fr.') });
}

module.exports = { pictures };
