export const INTRODUCTION = `Taba runs two ancient race games: Hyena, from Sudan, and Hounds and Jackals, from Egypt. Each comes in a modern and a historical form. Taba knows the rules, throws the dice, plays the bots and stores every move. To see what can be built on it, [play a game](../play). For other tools, there are [a Postman collection](../postman.json) and [this contract as YAML](../openapi.yaml).

### Three words to know

- A **game** is one match, as it stands now: who has which seat, the \`position\`, whose \`turn\` it is, and the \`legalMoves\` that they may send.
- An **entry** is one thing that happened in a game, such as a join, a throw or a move. A game's entries make up its **log**. They are numbered from 1 by \`seq\`, and never change.
- A **frame** is what to show after one entry: every piece, how it moved, and a sentence that says what happened. A frontend that draws frames needs to know no rules.

### Play against a bot

In Swagger UI, open each operation, then press **Try it out** and **Execute**. The page fills in the tokens and ids, except for a request that deletes something, or that changes something as the operator.

1. \`POST /v1/players\` creates a player, and gives you their \`token\`.
2. \`POST /v1/games\` creates a game. The first example is Hyena against a bot.
3. \`POST /v1/games/{id}/moves\` with \`{"type": "throw", "until": "choice"}\` plays on until you have a choice.
4. The answer has two parts. \`moves\` lists the new entries, and may be long. After it comes \`game\`, and your choices are in **\`game.legalMoves\`**. Swagger UI shows them as buttons above the answer.
5. Send one of them, again with \`"until": "choice"\`. Repeat until \`game.status\` is \`finished\`, which in Hyena takes only a few requests.

At any point, \`GET /v1/games/{id}/board.svg\` draws the board, and \`GET /v1/games/{id}/analysis\` says what each choice is worth.

### Play two people against each other

1. Send \`POST /v1/players\` twice, with two names. Swagger UI keeps both, and **Send as**, at the top, switches between them.
2. As one player, send \`POST /v1/games\` with the example "Wait for anyone to join".
3. As the other, send \`POST /v1/games/{id}/players\`. That fills the last seat, so the game starts.
4. Send moves as above. \`game.turn.seat\` says whose turn it is. The creator has seat 0. Anyone else gets \`not-your-turn\`.

A program hears of its opponent's moves from the stream \`GET /v1/games/{id}/events\`.

### Replay a game

- \`GET /v1/games/{id}/moves\` reads the log, and \`GET /v1/games/{id}/frames\` gives a frame for each entry.
- \`GET /v1/games/{id}\` with \`at\` set to 10 gives the game as it stood after entry 10. The boards and the analysis take \`at\` too.
- \`POST /v1/games/{id}/fork\` starts a new game from any entry, to try another move.
- \`GET /v1/games/{id}/record\` gives the whole game as one file, and \`POST /v1/records/verify\` checks its moves and dice.

### Act as the operator

The operator is whoever runs the server. Start it with \`ADMIN_KEYS\` set to a secret of at least 32 characters, and send that key in place of a token. In Swagger UI, pick "Nobody" under **Send as**, and then paste it under **Authorize**. Your players stay in the list.

1. \`PUT /v1/admin/identities/{externalId}\` creates a player for one of your own users.
2. To act as a player, send your key with their id in the header \`Taba-Player\`. In Swagger UI, pick "Operator, as" that player under **Send as**, and "Operator" to switch back.
3. \`GET /v1/admin/events\` lists what happens in every game, and \`POST /v1/admin/webhooks\` has it sent to you.

### Conventions

- Send a token as \`Authorization: Bearer TOKEN\`. Public games can be read without one, unless the operator has turned that off. A wrong or empty token is refused.
- Every error is \`application/problem+json\`, with a \`code\` that never changes. A refused request stores nothing.
- To retry safely, send an \`Idempotency-Key\` with a POST that creates or changes a game. After a lost answer or a 503, repeat the request with the same key.
- A list comes in pages. To get the next page, send \`nextCursor\` back as \`cursor\`.
- Seats count from 0, times are UTC, and the length of a text is counted in Unicode code points.
- A body may be up to 16 KiB, a new game with its metadata 128 KiB, and a record 4 MiB.
- Ignore fields, entry types, rulesets and enum values that you do not know, because later releases add them.
- Every example answer here was recorded from the running service.`;

export const TAGS: Record<string, string> = {
  Players: 'Accounts and their tokens.',
  Games: 'Create, find and join games.',
  Moves: "Play, and read a game's log and frames.",
  'Live updates':
    'Hear of moves as they happen, by Server-Sent Events. To poll instead, read the log with `wait`.',
  Boards: 'A game as a picture, or as text.',
  Analysis: 'Win chances, the best move, and a review of a whole game.',
  Records: 'A record is a whole game in one file. Download, check or import one, or fork a game.',
  Rulesets: 'Rules, options, odds, boards, ratings and languages.',
  Admin: 'For the operator, with an admin key: identities, bans, removal and counts.',
  'Events and webhooks': 'For the operator: read what happens in every game, or have it sent to a URL.',
  Operations: 'For load balancers and monitoring.',
};

export const SECURITY_SCHEMES = {
  token: { type: 'http', scheme: 'bearer', description: 'The `token` from `POST /v1/players`.' },
  ticket: {
    type: 'apiKey',
    in: 'query',
    name: 'ticket',
    description: 'From `POST /v1/players/me/tickets`. It opens a stream where a header cannot be sent.',
  },
  adminKey: {
    type: 'http',
    scheme: 'bearer',
    description: "One of the operator's `ADMIN_KEYS`, in place of the token.",
  },
} as const;
