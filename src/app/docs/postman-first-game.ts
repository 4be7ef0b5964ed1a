/** A request of the collection's first folder. What it does not say comes from the operation. */
export interface Step {
  operationId: string;
  name: string;
  description: string;
  body?: string;
  /** Values for the parameters to switch on. */
  parameters?: Record<string, string>;
  /** Lines for Postman to run after the answer. */
  script: string[];
}

const MOVE = '3. Make a move, until the game is over';

const expectStatus = (name: string, status: number): string =>
  `pm.test('${name}', () => pm.response.to.have.status(${status}));`;

const KEEP_NEXT_MOVE =
  "pm.collectionVariables.set('nextMove', JSON.stringify({ ...game.legalMoves[0], until: 'choice' }));";

export const FIRST_GAME: Step[] = [
  {
    operationId: 'createPlayer',
    name: '1. Create a player',
    description: 'The requests that follow send the new `token`.',
    script: [expectStatus('The player is created', 201)],
  },
  {
    operationId: 'createGame',
    name: '2. Create a game against a bot',
    description:
      'The seed makes the game the same every time, and sure to give you a choice. Leave `dice` out for fair dice. The requests that follow use the new `gameId`.',
    body: '{"ruleset": "hyena", "seats": ["me", "bot:expert"], "dice": {"mode": "seeded", "seed": "sand"}}',
    script: [expectStatus('The game is created', 201), 'const game = pm.response.json();', KEEP_NEXT_MOVE],
  },
  {
    operationId: 'makeMove',
    name: MOVE,
    description:
      '`nextMove` holds the first of the last answer\'s `legalMoves`, with `"until": "choice"`, so that the server throws for you until you have a choice. To choose for yourself, paste another of `game.legalMoves` as the body. Send it again until `game.status` is `finished`.',
    body: '{{nextMove}}',
    script: [
      expectStatus('The move is stored', 201),
      'const { game } = pm.response.json();',
      "if (game?.status === 'active') {",
      `  ${KEEP_NEXT_MOVE}`,
      `  pm.execution.setNextRequest('${MOVE}');`,
      '}',
    ],
  },
  {
    operationId: 'getBoardText',
    name: '4. See the board',
    description: '`board.svg` gives the same as a picture.',
    script: [expectStatus('The board is shown', 200)],
  },
  {
    operationId: 'listMoves',
    name: '5. Read the log',
    description: 'Everything that happened, as entries numbered by `seq`.',
    script: [expectStatus('The log is read', 200)],
  },
  {
    operationId: 'getGame',
    name: '6. Replay to entry 10',
    description: '`at` gives the game as it stood after that entry.',
    parameters: { at: '10' },
    script: [
      "pm.test('The game is at entry 10', () => pm.expect(pm.response.json().seq).to.equal(10));",
      '// A run ends here. The other folders hold requests that delete things, and streams that never end.',
      'pm.execution.setNextRequest(null);',
    ],
  },
];
