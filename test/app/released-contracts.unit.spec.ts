import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { contract } from '../support/contract';
import { offersLost, releasedMisfit, releases } from '../support/openapi';

const changed = (change) => {
  const copy = JSON.parse(JSON.stringify(contract));
  change(copy);
  return copy;
};

describe.each(releases.map((release) => [release.name, release]))('the contract of %s', (name, release) => {
  const { document } = release;
  it('has lost no operation, parameter, field or value', () => {
    expect(offersLost(document, contract)).toEqual([]);
  });

  it.each([
    ['rematch is post /v1/games/{id}/rematch', ({ paths }) => delete paths['/v1/games/{id}/rematch']],
    ['listGames query mine', ({ paths }) => (paths['/v1/games'].get.parameters = [])],
    [
      'getGame 200 application/json .turn.deadline',
      ({ components }) => delete components.schemas.Turn.properties.deadline,
    ],
    [
      'joinGame takes application/json .color = white',
      ({ components }) => components.schemas.JoinGameRequest.properties.color.enum.pop(),
    ],
  ])('would miss "%s"', (offer, change) => {
    expect(offersLost(document, changed(change))).toContain(offer);
  });

  it('takes an answer with a new field, but not one with a new status or without an old field', () => {
    const { games } = JSON.parse(readFileSync(join(__dirname, '../fixtures', name, 'expected.json'), 'utf8'));
    const game = games['hyena-live'];
    const faultWith = (changes) =>
      releasedMisfit(
        'get',
        `/v1/games/${game.id}`,
        {
          status: 200,
          headers: { 'content-type': 'application/json' },
          body: { ...game, ...changes },
        },
        [release],
      );
    expect([
      faultWith({ mood: 'calm' }),
      faultWith({ status: 'paused' }),
      faultWith({ winner: undefined }),
    ]).toEqual([
      null,
      expect.stringContaining('cannot read'),
      expect.stringContaining("required property 'winner'"),
    ]);
  });
});
