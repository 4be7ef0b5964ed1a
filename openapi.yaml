openapi: 3.1.0
info:
  title: Taba
  description: >-
    Taba runs two ancient race games: Hyena, from Sudan, and Hounds and Jackals, from Egypt. Each comes in a
    modern and a historical form. Taba knows the rules, throws the dice, plays the bots and stores every move.
    To see what can be built on it, [play a game](../play). For other tools, there are [a Postman
    collection](../postman.json) and [this contract as YAML](../openapi.yaml).


    ### Three words to know


    - A **game** is one match, as it stands now: who has which seat, the `position`, whose `turn` it is, and
    the `legalMoves` that they may send.

    - An **entry** is one thing that happened in a game, such as a join, a throw or a move. A game's entries
    make up its **log**. They are numbered from 1 by `seq`, and never change.

    - A **frame** is what to show after one entry: every piece, how it moved, and a sentence that says what
    happened. A frontend that draws frames needs to know no rules.


    ### Play against a bot


    In Swagger UI, open each operation, then press **Try it out** and **Execute**. The page fills in the
    tokens and ids, except for a request that deletes something, or that changes something as the operator.


    1. `POST /v1/players` creates a player, and gives you their `token`.

    2. `POST /v1/games` creates a game. The first example is Hyena against a bot.

    3. `POST /v1/games/{id}/moves` with `{"type": "throw", "until": "choice"}` plays on until you have a
    choice.

    4. The answer has two parts. `moves` lists the new entries, and may be long. After it comes `game`, and
    your choices are in **`game.legalMoves`**. Swagger UI shows them as buttons above the answer.

    5. Send one of them, again with `"until": "choice"`. Repeat until `game.status` is `finished`, which in
    Hyena takes only a few requests.


    At any point, `GET /v1/games/{id}/board.svg` draws the board, and `GET /v1/games/{id}/analysis` says what
    each choice is worth.


    ### Play two people against each other


    1. Send `POST /v1/players` twice, with two names. Swagger UI keeps both, and **Send as**, at the top,
    switches between them.

    2. As one player, send `POST /v1/games` with the example "Wait for anyone to join".

    3. As the other, send `POST /v1/games/{id}/players`. That fills the last seat, so the game starts.

    4. Send moves as above. `game.turn.seat` says whose turn it is. The creator has seat 0. Anyone else gets
    `not-your-turn`.


    A program hears of its opponent's moves from the stream `GET /v1/games/{id}/events`.


    ### Replay a game


    - `GET /v1/games/{id}/moves` reads the log, and `GET /v1/games/{id}/frames` gives a frame for each entry.

    - `GET /v1/games/{id}` with `at` set to 10 gives the game as it stood after entry 10. The boards and the
    analysis take `at` too.

    - `POST /v1/games/{id}/fork` starts a new game from any entry, to try another move.

    - `GET /v1/games/{id}/record` gives the whole game as one file, and `POST /v1/records/verify` checks its
    moves and dice.


    ### Act as the operator


    The operator is whoever runs the server. Start it with `ADMIN_KEYS` set to a secret of at least 32
    characters, and send that key in place of a token. In Swagger UI, pick "Nobody" under **Send as**, and
    then paste it under **Authorize**. Your players stay in the list.


    1. `PUT /v1/admin/identities/{externalId}` creates a player for one of your own users.

    2. To act as a player, send your key with their id in the header `Taba-Player`. In Swagger UI, pick
    "Operator, as" that player under **Send as**, and "Operator" to switch back.

    3. `GET /v1/admin/events` lists what happens in every game, and `POST /v1/admin/webhooks` has it sent to
    you.


    ### Conventions


    - Send a token as `Authorization: Bearer TOKEN`. Public games can be read without one, unless the operator
    has turned that off. A wrong or empty token is refused.

    - Every error is `application/problem+json`, with a `code` that never changes. A refused request stores
    nothing.

    - To retry safely, send an `Idempotency-Key` with a POST that creates or changes a game. After a lost
    answer or a 503, repeat the request with the same key.

    - A list comes in pages. To get the next page, send `nextCursor` back as `cursor`.

    - Seats count from 0, times are UTC, and the length of a text is counted in Unicode code points.

    - A body may be up to 16 KiB, a new game with its metadata 128 KiB, and a record 4 MiB.

    - Ignore fields, entry types, rulesets and enum values that you do not know, because later releases add
    them.

    - Every example answer here was recorded from the running service.
  version: 0.4.0
  contact: {}
tags:
  - name: Players
    description: Accounts and their tokens.
  - name: Games
    description: Create, find and join games.
  - name: Moves
    description: Play, and read a game's log and frames.
  - name: Live updates
    description: Hear of moves as they happen, by Server-Sent Events. To poll instead, read the log with `wait`.
  - name: Boards
    description: A game as a picture, or as text.
  - name: Analysis
    description: Win chances, the best move, and a review of a whole game.
  - name: Records
    description: A record is a whole game in one file. Download, check or import one, or fork a game.
  - name: Rulesets
    description: Rules, options, odds, boards, ratings and languages.
  - name: Admin
    description: "For the operator, with an admin key: identities, bans, removal and counts."
  - name: Events and webhooks
    description: "For the operator: read what happens in every game, or have it sent to a URL."
  - name: Operations
    description: For load balancers and monitoring.
servers:
  - { url: http://127.0.0.1:3000 }
paths:
  /v1:
    get:
      description: It needs no token, even on a server that is closed to anonymous callers.
      operationId: getIndex
      parameters:
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: The version, the main paths, and the three requests of a first game.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ApiIndex" }
              examples:
                getIndex: { $ref: "#/components/examples/getIndex" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
                validation-failed.7: { $ref: "#/components/examples/validation-failed.7" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - {}
        - adminKey: []
        - token: []
      summary: Find your way around the API
      tags: [ Operations ]
  /health/live:
    get:
      operationId: checkLive
      parameters: []
      responses:
        "200":
          description: It is, whatever the state of the database.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Health" }
              examples:
                checkLive: { $ref: "#/components/examples/checkLive" }
        "400":
          description: "`malformed-request`: The request cannot be read."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security: []
      summary: Is the process working?
      tags: [ Operations ]
  /health/ready:
    get:
      operationId: checkReady
      parameters: []
      responses:
        "200":
          description: The database answers, and takes writes.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Health" }
              examples:
                checkReady: { $ref: "#/components/examples/checkReady" }
        "400":
          description: "`malformed-request`: The request cannot be read."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security: []
      summary: Can it serve games?
      tags: [ Operations ]
  /metrics:
    get:
      description: Served to a request that comes straight from a loopback or private address. From anywhere else,
        through a proxy or from a web page, send an admin key as the bearer token.
      operationId: getMetrics
      parameters: []
      responses:
        "200":
          description: In the Prometheus text format.
          content:
            text/plain:
              schema: { type: string }
              examples:
                getMetrics: { $ref: "#/components/examples/getMetrics" }
        "400":
          description: "`malformed-request`: The request cannot be read."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
        "403":
          description: "`not-allowed`: That is not allowed."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.8: { $ref: "#/components/examples/not-allowed.8" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
      security: []
      summary: Read this instance's Prometheus metrics
      tags: [ Operations ]
  /v1/games/{id}/moves:
    post:
      description: >-
        Send one of the game's `legalMoves`. The server then plays whatever needs no decision from a person: a
        move that is the only legal one, and the bots' turns. It returns all the new entries in `moves`. The
        next choices are in `game.legalMoves`.


        Add `"until": "choice"`, and the server throws for your seat whenever its turn comes, until you have
        more than one legal move.


        You may `resign` at any time. To `abort` is to end a game with no result. Its creator may abort a game
        that is still waiting, and any of its players may abort an unrated game before the first throw after
        the opening. A matchmaking game cannot be aborted while other people wait in it.
      operationId: makeMove
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: frames
          required: false
          in: query
          description: If true, the answer also has `frames`, with a frame for each entry in `moves`.
          schema: { type: boolean }
          examples: {}
        - name: lang
          required: false
          in: query
          description: "The language of the text for players: `en` (the default), `fr`, `ar`, or another from `GET
            /v1/languages`. `fr-CA` falls back to `fr`."
          schema: { minLength: 1, maxLength: 35, type: string }
          examples: {}
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. Send a new value, such as a UUID, with each new request. For 24 hours,
            repeating the request with the same key returns the first answer and changes nothing.
          required: false
          schema: { type: string, minLength: 1, maxLength: 255 }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MoveRequest" }
            examples:
              onward:
                summary: Throw, and play on until I have a choice
                value: { type: throw, until: choice }
              pay:
                summary: "Choose, and play on: pay to reach the well (Hyena)"
                value: { type: pay-to-well, until: choice }
              walk:
                summary: "Choose, and play on: walk rather than pay (Hyena)"
                value: { type: advance, until: choice }
              enter:
                summary: "Choose, and play on: enter a bead (Hounds and Jackals)"
                value: { type: enter, until: choice }
              advance:
                summary: "Choose, and play on: advance the bead on 1 (Hounds and Jackals)"
                value: { type: advance, from: 1, until: choice }
              throw:
                summary: Throw once
                value: { type: throw }
              nonce:
                summary: Throw once, with a nonce of my own
                value: { type: throw, nonce: k3Jx9 }
              manual:
                summary: "Manual dice: one die"
                value:
                  type: throw
                  faces: [ 5 ]
              sticks:
                summary: "Manual dice: four sticks, of which two show their marked side"
                value:
                  type: throw
                  faces: [ 1, 0, 1, 0 ]
              resign:
                summary: Resign
                value: { type: resign }
              abort:
                summary: Abort, before the race begins
                value: { type: abort }
      responses:
        "201":
          description: The new entries, and the game after them.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GameUpdate" }
              examples:
                makeMove: { $ref: "#/components/examples/makeMove" }
                makeMove.2: { $ref: "#/components/examples/makeMove.2" }
                makeMove.3: { $ref: "#/components/examples/makeMove.3" }
          headers:
            Location:
              description: Where to read it again.
              schema: { type: string }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.8: { $ref: "#/components/examples/validation-failed.8" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-seated`: You have no such seat in this game.

            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-seated.2: { $ref: "#/components/examples/not-seated.2" }
                not-allowed: { $ref: "#/components/examples/not-allowed" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "409":
          description: |-
            `game-not-active`: The game has not started, or has ended.

            `stale-seq`: The game is not at expectedSeq.

            `not-your-turn`: It is not your turn.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                game-not-active: { $ref: "#/components/examples/game-not-active" }
                stale-seq: { $ref: "#/components/examples/stale-seq" }
                not-your-turn: { $ref: "#/components/examples/not-your-turn" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "422":
          description: |-
            `illegal-move`: The rules forbid that move.

            `ambiguous-move`: Several legal moves fit.

            `idempotency-key-reused`: The key belongs to a different request.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                illegal-move: { $ref: "#/components/examples/illegal-move" }
                ambiguous-move: { $ref: "#/components/examples/ambiguous-move" }
                idempotency-key-reused: { $ref: "#/components/examples/idempotency-key-reused" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Throw, choose a move, resign or abort
      tags: [ Moves ]
    get:
      operationId: listMoves
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema: { minLength: 1, maxLength: 200, type: string }
          examples: {}
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema: { minimum: 1, maximum: 1000, type: integer, default: 50 }
          examples: {}
        - name: after
          required: false
          in: query
          description: Begin with the entry after this one.
          schema: { minimum: 0, maximum: 2147483647, type: integer }
          examples: {}
        - name: wait
          required: false
          in: query
          description: In a live game, hold an empty answer for up to this many seconds, until an entry comes.
          schema: { minimum: 0, maximum: 60, type: integer }
          examples: {}
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: If-None-Match
          in: header
          description: The `ETag` of the body that you already have.
          required: false
          schema: { type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: Entries in order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EntryPage" }
              examples:
                listMoves: { $ref: "#/components/examples/listMoves" }
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema: { type: string }
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.9: { $ref: "#/components/examples/validation-failed.9" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Read the log, or wait for its next entry
      tags: [ Moves ]
  /v1/games/{id}/moves/{seq}:
    get:
      operationId: getMove
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: seq
          required: true
          in: path
          description: The entry's number in the log.
          schema: { minimum: 0, maximum: 2147483647, type: integer, example: 1 }
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: The entry.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Entry" }
              examples:
                getMove: { $ref: "#/components/examples/getMove" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Read one entry of the log
      tags: [ Moves ]
  /v1/games/{id}/frames:
    get:
      description: A frame holds every piece, how it moved, and a sentence about it, so a frontend that draws frames
        needs to know no rules. To get new frames as you play, add `?frames=true` to a move or to the stream.
      operationId: listFrames
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema: { minLength: 1, maxLength: 200, type: string }
          examples: {}
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema: { minimum: 1, maximum: 1000, type: integer, default: 50 }
          examples: {}
        - name: after
          required: false
          in: query
          description: Begin with the frame after this `seq`. By default, the list begins with frame 0.
          schema: { minimum: 0, maximum: 2147483647, type: integer }
          examples: {}
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: lang
          required: false
          in: query
          description: "The language of the text for players: `en` (the default), `fr`, `ar`, or another from `GET
            /v1/languages`. `fr-CA` falls back to `fr`."
          schema: { minLength: 1, maxLength: 35, type: string }
          examples: {}
        - name: If-None-Match
          in: header
          description: The `ETag` of the body that you already have.
          required: false
          schema: { type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: Frames in order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/FramePage" }
              examples:
                listFrames: { $ref: "#/components/examples/listFrames" }
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema: { type: string }
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.9: { $ref: "#/components/examples/validation-failed.9" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: "Read the frames: what to show after each entry"
      tags: [ Moves ]
  /v1/games/{id}/events:
    get:
      description: >-
        A stream of Server-Sent Events. Each holds the new entries and the game after them, and its id is the
        game's `seq`. No entry is skipped, none is repeated unless an event is `rewound`, and the stream
        closes after the last one.


        The first event holds the game as it is now, with no entries. To resume instead, send the last `seq`
        that you have as `Last-Event-ID` or `after`.


        If an outage extends the deadline, an event brings the game again, with no entries. With `frames`, a
        long backlog comes as several events, each with the game as it stood then.


        Swagger UI shows a stream only once it closes: try it with `curl -N`.
      operationId: streamGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: after
          required: false
          in: query
          description: Begin with the entries after this `seq`. `Last-Event-ID` takes precedence.
          schema: { minimum: 0, maximum: 2147483647, type: integer }
          examples: {}
        - name: ticket
          required: false
          in: query
          description: From `POST /v1/players/me/tickets`, in place of the token.
          schema: { minLength: 1, maxLength: 200, type: string }
          examples: {}
        - name: frames
          required: false
          in: query
          description: If true, the answer also has `frames`, with a frame for each entry in `moves`.
          schema: { type: boolean }
          examples: {}
        - name: lang
          required: false
          in: query
          description: "The language of the text for players: `en` (the default), `fr`, `ar`, or another from `GET
            /v1/languages`. `fr-CA` falls back to `fr`."
          schema: { minLength: 1, maxLength: 35, type: string }
          examples: {}
        - name: heartbeat
          required: false
          in: query
          description: Send an event named `heartbeat` at most this many seconds apart, in place of the comments that
            `EventSource` hides.
          schema: { minimum: 1, maximum: 300, type: integer }
          examples: {}
        - name: Last-Event-ID
          in: header
          description: "`EventSource` sends this when it reconnects."
          required: false
          schema: { type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: Each event's data has this schema.
          content:
            text/event-stream:
              schema: { $ref: "#/components/schemas/StreamedUpdate" }
              examples:
                streamGame: { $ref: "#/components/examples/streamGame" }
        "204":
          description: The game is over, and you have its last entry.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - ticket: []
        - adminKey: []
        - {}
      summary: Follow a game
      tags: [ Live updates ]
  /v1/players/me/events:
    get:
      description: >-
        A stream of Server-Sent Events. It begins with one for each of my waiting or active games. After that,
        one comes whenever a game is offered to me, gains or loses a player while it waits, starts, waits for
        my move or ends. A resumed stream first reports the games that ended while I was away.


        Swagger UI shows a stream only once it closes: try it with `curl -N`.
      operationId: streamMyGames
      parameters:
        - name: after
          required: false
          in: query
          description: The id of the last event that you got. `Last-Event-ID` takes precedence.
          schema: { minimum: 0, maximum: 9999999999999, type: integer }
          examples: {}
        - name: heartbeat
          required: false
          in: query
          description: Send an event named `heartbeat` at most this many seconds apart, in place of the comments that
            `EventSource` hides.
          schema: { minimum: 1, maximum: 300, type: integer }
          examples: {}
        - name: ticket
          required: false
          in: query
          description: From `POST /v1/players/me/tickets`, in place of the token.
          schema: { minLength: 1, maxLength: 200, type: string }
          examples: {}
        - name: Last-Event-ID
          in: header
          description: "`EventSource` sends this when it reconnects."
          required: false
          schema: { type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: Each event's data has this schema.
          content:
            text/event-stream:
              schema: { $ref: "#/components/schemas/PlayerEvent" }
              examples:
                streamMyGames: { $ref: "#/components/examples/streamMyGames" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
                validation-failed.11: { $ref: "#/components/examples/validation-failed.11" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.9: { $ref: "#/components/examples/not-allowed.9" }
                banned: { $ref: "#/components/examples/banned" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - ticket: []
      summary: Hear when a game needs me
      tags: [ Live updates ]
  /v1/players/me/games:
    get:
      description: First come the games that wait for my move, by soonest deadline and then longest wait. Then come
        invitations, newest first, my other live games, by latest activity, and ended games, by latest ending.
        A game that changes while you page may be missed or come again.
      operationId: listMyGames
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema: { minLength: 1, maxLength: 200, type: string }
          examples: {}
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema: { minimum: 1, maximum: 1000, type: integer, default: 50 }
          examples: {}
        - name: ruleset
          required: false
          in: query
          schema:
            type: string
            enum: [ hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925 ]
          examples: {}
        - name: pool
          required: false
          in: query
          description: Only the games of this pool.
          schema: { pattern: "^[A-Za-z0-9_.:-]{1,64}$", type: string }
          examples: {}
        - name: lang
          required: false
          in: query
          description: "The language of the text for players: `en` (the default), `fr`, `ar`, or another from `GET
            /v1/languages`. `fr-CA` falls back to `fr`."
          schema: { minLength: 1, maxLength: 35, type: string }
          examples: {}
        - name: If-None-Match
          in: header
          description: The `ETag` of the body that you already have.
          required: false
          schema: { type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: A page of my games.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/InboxPage" }
              examples:
                listMyGames: { $ref: "#/components/examples/listMyGames" }
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema: { type: string }
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
                validation-failed.9: { $ref: "#/components/examples/validation-failed.9" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.9: { $ref: "#/components/examples/not-allowed.9" }
                banned: { $ref: "#/components/examples/banned" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: "Read my inbox: the games that I play or am invited to"
      tags: [ Games ]
  /v1/games:
    post:
      description: The game starts as soon as every seat is taken. If a bot begins, it plays at once, so the answer
        shows the first decision that falls to a person.
      operationId: createGame
      parameters:
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. Send a new value, such as a UUID, with each new request. For 24 hours,
            repeating the request with the same key returns the first answer and changes nothing.
          required: false
          schema: { type: string, minLength: 1, maxLength: 255 }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CreateGameRequest" }
            examples:
              bot:
                summary: Hyena against a bot
                value:
                  ruleset: hyena
                  seats: [ me, bot:casual ]
              hounds:
                summary: Hounds and Jackals against a bot
                value:
                  ruleset: hounds-and-jackals
                  seats: [ me, bot:casual ]
              short:
                summary: A short game of Hounds and Jackals against a bot
                value:
                  ruleset: hounds-and-jackals
                  seats: [ me, bot:random ]
                  options: { beads: 1 }
              hyena:
                summary: Hyena against three bots, on a short track
                value:
                  ruleset: hyena
                  seats: [ me, bot:random, bot:casual, bot:expert ]
                  options: { trackLength: 20 }
                  color: green
              open:
                summary: Wait for anyone to join
                value: { ruleset: hyena }
              friend:
                summary: A private game with a clock, for whoever gets the invite code
                value:
                  ruleset: hounds-and-jackals
                  visibility: private
                  clock: { turnSeconds: 300, onTimeout: auto }
              blitz:
                summary: "Blitz: 3 seconds for each decision, and 2 minutes in reserve"
                value:
                  ruleset: hyena
                  clock: { turnSeconds: 3, reserveSeconds: 120 }
              seeded:
                summary: Both seats mine, with repeatable dice
                value:
                  ruleset: hyena
                  seats: [ me, me ]
                  color: [ red, white ]
                  dice: { mode: seeded, seed: nile }
              manual:
                summary: Record a game played on a real board
                value:
                  ruleset: hounds-and-jackals
                  seats: [ me, me ]
                  dice: { mode: manual }
              bots:
                summary: "Bots only: it is played out at once"
                value:
                  ruleset: hyena
                  seats: [ bot:random, bot:random, bot:random ]
      responses:
        "201":
          description: The game.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Game" }
              examples:
                createGame: { $ref: "#/components/examples/createGame" }
                createGame.2: { $ref: "#/components/examples/createGame.2" }
          headers:
            Location:
              description: Where to read it again.
              schema: { type: string }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.12: { $ref: "#/components/examples/validation-failed.12" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.4: { $ref: "#/components/examples/not-allowed.4" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.4: { $ref: "#/components/examples/not-found.4" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large.2: { $ref: "#/components/examples/too-large.2" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "422":
          description: "`idempotency-key-reused`: The key belongs to a different request."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                idempotency-key-reused: { $ref: "#/components/examples/idempotency-key-reused" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
      summary: Create a game
      tags: [ Games ]
    get:
      operationId: listGames
      parameters:
        - name: status
          required: false
          in: query
          explode: false
          description: One or several, as in `waiting,active`.
          schema:
            minItems: 1
            maxItems: 4
            type: array
            items:
              type: string
              enum: [ waiting, active, finished, aborted ]
          examples: {}
        - name: ruleset
          required: false
          in: query
          schema:
            type: string
            enum: [ hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925 ]
          examples: {}
        - name: playerId
          required: false
          in: query
          description: Only games in which this player, who may be `me`, sits or has a seat kept.
          schema:
            pattern: ^(me|[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})$
            type: string
          examples: {}
        - name: opponentId
          required: false
          in: query
          description: "With `playerId`: only the games of both players. It may be `me`."
          schema:
            pattern: ^(me|[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})$
            type: string
          examples: {}
        - name: pool
          required: false
          in: query
          description: Only the games of this pool.
          schema: { pattern: "^[A-Za-z0-9_.:-]{1,64}$", type: string }
          examples: {}
        - name: createdBy
          required: false
          in: query
          description: Only games that this player, who may be `me`, created or imported. The operator's id is the nil
            UUID.
          schema:
            pattern: ^(me|[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})$
            type: string
          examples: {}
        - name: imported
          required: false
          in: query
          description: Only imported games, or only those that were played here.
          schema: { type: boolean }
          examples: {}
        - name: myTurn
          required: false
          in: query
          description: If true, only games that wait for my move. Needs a token.
          schema: { type: boolean }
          examples: {}
        - name: mine
          required: false
          in: query
          description: If true, only games that I play, am invited to, created or imported. Needs a token.
          schema: { type: boolean }
          examples: {}
        - name: joinable
          required: false
          in: query
          description: "If true, only waiting games with a seat that I could take: a lobby."
          schema: { type: boolean }
          examples: {}
        - name: invited
          required: false
          in: query
          description: If true, only waiting games that keep a seat for me, in which I have taken none. Needs a token.
          schema: { type: boolean }
          examples: {}
        - name: rated
          required: false
          in: query
          description: Only rated games, or only unrated ones.
          schema: { type: boolean }
          examples: {}
        - name: metadata
          required: false
          in: query
          description: Only games with this `KEY:VALUE` in their metadata.
          schema:
            pattern: "^[^:]+:"
            examples: [ round:2 ]
            type: string
          examples: {}
        - name: since
          required: false
          in: query
          description: Only games created at this time or later.
          schema: { type: string, format: date-time }
          examples: {}
        - name: until
          required: false
          in: query
          description: Only games created before this time. To include a whole day, give the next day.
          schema: { type: string, format: date-time }
          examples: {}
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema: { minLength: 1, maxLength: 200, type: string }
          examples: {}
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema: { minimum: 1, maximum: 1000, type: integer, default: 50 }
          examples: {}
        - name: online
          required: false
          in: query
          description: If true, only games whose seated players are all online. Built-in bots do not count. One request
            looks at up to 2,000 games, so a page may be short and still have a `nextCursor`.
          schema: { type: boolean }
          examples: {}
        - name: If-None-Match
          in: header
          description: The `ETag` of the body that you already have.
          required: false
          schema: { type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: Public games, and with a token your private ones too.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GamePage" }
              examples:
                listGames: { $ref: "#/components/examples/listGames" }
                listGames.2: { $ref: "#/components/examples/listGames.2" }
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema: { type: string }
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
                validation-failed.9: { $ref: "#/components/examples/validation-failed.9" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: List games, newest first
      tags: [ Games ]
  /v1/games/{id}:
    get:
      operationId: getGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: at
          required: false
          in: query
          description: Replay the game up to this log entry, from 0 to its `seq`.
          schema: { minimum: 0, maximum: 2147483647, type: integer }
          examples: {}
        - name: If-None-Match
          in: header
          description: The `ETag` of the body that you already have.
          required: false
          schema: { type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: The game.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Game" }
              examples:
                getGame: { $ref: "#/components/examples/getGame" }
                getGame.2: { $ref: "#/components/examples/getGame.2" }
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema: { type: string }
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Read a game, now or at any move
      tags: [ Games ]
    delete:
      description: Any other game is `not-allowed`. Forks of the import stay.
      operationId: removeImport
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "204":
          description: Removed. The game is now `not-found` everywhere.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.6: { $ref: "#/components/examples/not-allowed.6" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Remove a game that I imported
      tags: [ Games ]
  /v1/games/{id}/players:
    post:
      operationId: joinGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. Send a new value, such as a UUID, with each new request. For 24 hours,
            repeating the request with the same key returns the first answer and changes nothing.
          required: false
          schema: { type: string, minLength: 1, maxLength: 255 }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/JoinGameRequest" }
            examples:
              any:
                summary: Any seat and colour
                value: {}
              chosen:
                summary: A seat and colour of my choice
                value: { seat: 1, color: purple }
              bot:
                summary: As its creator, fill an open seat with a bot
                value: { bot: casual }
      responses:
        "201":
          description: The game, started if that was the last seat.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Game" }
              examples:
                joinGame: { $ref: "#/components/examples/joinGame" }
          headers:
            Location:
              description: Where to read it again.
              schema: { type: string }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "409":
          description: |-
            `game-not-active`: The game has not started, or has ended.

            `game-full`: No seat is open to you.

            `seat-taken`: That seat is taken or kept.

            `already-seated`: You already have a seat.

            `color-taken`: That colour is taken.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                game-not-active.3: { $ref: "#/components/examples/game-not-active.3" }
                game-full: { $ref: "#/components/examples/game-full" }
                seat-taken: { $ref: "#/components/examples/seat-taken" }
                already-seated: { $ref: "#/components/examples/already-seated" }
                color-taken: { $ref: "#/components/examples/color-taken" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "422":
          description: "`idempotency-key-reused`: The key belongs to a different request."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                idempotency-key-reused: { $ref: "#/components/examples/idempotency-key-reused" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
      summary: Take a seat, or give one to a bot
      tags: [ Games ]
  /v1/games/{id}/players/me:
    delete:
      description: If you have a seat, you give it up. If a seat is only kept for you, you decline the invitation,
        and the game is aborted. A seat that an organiser gave you with `autoJoin` cannot be left or declined.
        A rematch is also aborted when the player who offered it leaves.
      operationId: leaveGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. Send a new value, such as a UUID, with each new request. For 24 hours,
            repeating the request with the same key returns the first answer and changes nothing.
          required: false
          schema: { type: string, minLength: 1, maxLength: 255 }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: The game, with your seats empty.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Game" }
              examples:
                leaveGame: { $ref: "#/components/examples/leaveGame" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-seated`: You have no such seat in this game.

            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-seated: { $ref: "#/components/examples/not-seated" }
                not-allowed.9: { $ref: "#/components/examples/not-allowed.9" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "409":
          description: "`game-not-active`: The game has not started, or has ended."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                game-not-active.3: { $ref: "#/components/examples/game-not-active.3" }
        "422":
          description: "`idempotency-key-reused`: The key belongs to a different request."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                idempotency-key-reused: { $ref: "#/components/examples/idempotency-key-reused" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Leave a waiting game, or decline an invitation
      tags: [ Games ]
  /v1/players:
    post:
      description: Start here. Keep the `token`, because the server cannot show it again. Swagger UI keeps it for
        you, and sends it from now on. If the operator has closed sign-up, the answer is `not-allowed`.
      operationId: createPlayer
      parameters:
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PlayerRequest" }
            examples:
              player:
                summary: A player
                value: { name: Amira }
      responses:
        "201":
          description: The player, with the token.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NewPlayer" }
              examples:
                createPlayer: { $ref: "#/components/examples/createPlayer" }
          headers:
            Location:
              description: Where to read it again.
              schema: { type: string }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.13: { $ref: "#/components/examples/validation-failed.13" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - {}
        - adminKey: []
        - token: []
      summary: Create a player
      tags: [ Players ]
    get:
      operationId: listPlayers
      parameters:
        - name: ids
          required: false
          in: query
          explode: false
          description: Only these players, of whom one may be `me`. Unless you send `limit`, they come in one page.
          schema:
            minItems: 1
            maxItems: 100
            type: array
            items:
              pattern: ^(me|[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})$
              type: string
          examples: {}
        - name: pool
          required: false
          in: query
          description: Show this pool's stats and ratings, in place of those of no pool.
          schema: { pattern: "^[A-Za-z0-9_.:-]{1,64}$", type: string }
          examples: {}
        - name: q
          required: false
          in: query
          description: Only players whose name starts with this text, in any letter case. The list is then in order of
            name.
          schema: { minLength: 1, maxLength: 50, type: string }
          examples: {}
        - name: banned
          required: false
          in: query
          description: Only banned players, which takes an admin key, or only the others.
          schema: { type: boolean }
          examples: {}
        - name: isBot
          required: false
          in: query
          description: Only players who are marked as bots, or only the others.
          schema: { type: boolean }
          examples: {}
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema: { minLength: 1, maxLength: 2500, type: string }
          examples: {}
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema: { minimum: 1, maximum: 1000, type: integer, default: 50 }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: A page of players, without deleted ones. Only the operator sees banned ones.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PlayerPage" }
              examples:
                listPlayers: { $ref: "#/components/examples/listPlayers" }
                listPlayers.2: { $ref: "#/components/examples/listPlayers.2" }
                listPlayers.3: { $ref: "#/components/examples/listPlayers.3" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
                validation-failed.9: { $ref: "#/components/examples/validation-failed.9" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: List players, newest first, or find them by name or id
      tags: [ Players ]
  /v1/players/me:
    get:
      operationId: getMe
      parameters:
        - name: pool
          required: false
          in: query
          description: Show this pool's stats and ratings, in place of those of no pool.
          schema: { pattern: "^[A-Za-z0-9_.:-]{1,64}$", type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: The player whose token was sent.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Player" }
              examples:
                getMe: { $ref: "#/components/examples/getMe" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
                validation-failed.14: { $ref: "#/components/examples/validation-failed.14" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.9: { $ref: "#/components/examples/not-allowed.9" }
                banned: { $ref: "#/components/examples/banned" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Read my player
      tags: [ Players ]
    patch:
      description: While the operator has locked the name, the answer is `not-allowed`.
      operationId: renameMe
      parameters:
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MyChangesRequest" }
            examples:
              name:
                summary: A new name
                value: { name: أميرة }
      responses:
        "200":
          description: The changed player.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Player" }
              examples:
                renameMe: { $ref: "#/components/examples/renameMe" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.7: { $ref: "#/components/examples/validation-failed.7" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.5: { $ref: "#/components/examples/not-allowed.5" }
                banned: { $ref: "#/components/examples/banned" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Change my name, or mark me as a bot
      tags: [ Players ]
    delete:
      description: Erases the name, tokens, blocks and identity, resigns active games, leaves waiting ones and
        declines invitations. The logs that stay are whole, and show the player with a null name. A guest must
        send a token that never expires.
      operationId: deleteMe
      parameters:
        - name: games
          required: false
          in: query
          description: "`keep`, the default, leaves the player's games in place. `remove` also removes their imports,
            and the games that they created in which no other person took a seat. In their other games it
            clears the metadata that they wrote."
          schema:
            type: string
            enum: [ keep, remove ]
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "204":
          description: Deleted.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
                validation-failed.15: { $ref: "#/components/examples/validation-failed.15" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.9: { $ref: "#/components/examples/not-allowed.9" }
                banned: { $ref: "#/components/examples/banned" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Delete my player
      tags: [ Players ]
  /v1/players/{id}:
    get:
      operationId: getPlayer
      parameters:
        - name: id
          required: true
          in: path
          description: The player's id, or `me`.
          schema:
            pattern: ^(me|[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})$
            type: string
        - name: pool
          required: false
          in: query
          description: Show this pool's stats and ratings, in place of those of no pool.
          schema: { pattern: "^[A-Za-z0-9_.:-]{1,64}$", type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: The player, with stats and ratings by ruleset.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Player" }
              examples:
                getPlayer: { $ref: "#/components/examples/getPlayer" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.8: { $ref: "#/components/examples/not-found.8" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Read a player
      tags: [ Players ]
  /v1/players/me/tokens:
    post:
      operationId: createToken
      parameters:
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewTokenRequest" }
            examples:
              device:
                summary: For another device
                value: { label: Phone }
              brief:
                summary: For an hour
                value: { label: Kiosk, expiresInSeconds: 3600 }
              link:
                summary: For a sign-in link
                value: { replaceWithinSeconds: 600 }
      responses:
        "201":
          description: The token. The others keep working.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NewToken" }
              examples:
                createToken: { $ref: "#/components/examples/createToken" }
          headers:
            Location:
              description: Where to read it again.
              schema: { type: string }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.7: { $ref: "#/components/examples/validation-failed.7" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.9: { $ref: "#/components/examples/not-allowed.9" }
                banned: { $ref: "#/components/examples/banned" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Get a token for another device
      tags: [ Players ]
    get:
      operationId: listTokens
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema: { minLength: 1, maxLength: 200, type: string }
          examples: {}
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema: { minimum: 1, maximum: 1000, type: integer, default: 50 }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: The tokens that still work. The token text itself is never shown again.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TokenPage" }
              examples:
                listTokens: { $ref: "#/components/examples/listTokens" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
                validation-failed.9: { $ref: "#/components/examples/validation-failed.9" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.9: { $ref: "#/components/examples/not-allowed.9" }
                banned: { $ref: "#/components/examples/banned" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: List my tokens, newest first
      tags: [ Players ]
  /v1/players/me/tokens/{id}:
    patch:
      operationId: relabelToken
      parameters:
        - name: id
          required: true
          in: path
          description: The token's id.
          schema: { type: string, format: uuid }
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TokenLabelRequest" }
            examples:
              label:
                summary: A new label
                value: { label: Old phone }
      responses:
        "200":
          description: The token, with its new label.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TokenInfo" }
              examples:
                relabelToken: { $ref: "#/components/examples/relabelToken" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.16: { $ref: "#/components/examples/validation-failed.16" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.9: { $ref: "#/components/examples/not-allowed.9" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.9: { $ref: "#/components/examples/not-found.9" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Change the label of one of my tokens
      tags: [ Players ]
    delete:
      description: It stops working at once, with its tickets and streams. A guest who revokes their last token
        cannot get back in, so a token that expires may not revoke a lasting token of a guest.
      operationId: revokeToken
      parameters:
        - name: id
          required: true
          in: path
          description: The token's id.
          schema: { type: string, format: uuid }
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "204":
          description: Revoked.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.9: { $ref: "#/components/examples/not-allowed.9" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.9: { $ref: "#/components/examples/not-found.9" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Revoke one of my tokens
      tags: [ Players ]
  /v1/players/me/token:
    post:
      description: The old token works until the new one is first used, so you are not locked out if this answer is
        lost. The new token has the same id, label and `expiresAt`, and no `replaceBy`. With an admin key that
        acts as a player, nothing is replaced, and the player gets one more token.
      operationId: rotateToken
      parameters:
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "201":
          description: The new token.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Token" }
              examples:
                rotateToken: { $ref: "#/components/examples/rotateToken" }
          headers:
            Location:
              description: Where to read it again.
              schema: { type: string }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.7: { $ref: "#/components/examples/validation-failed.7" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.9: { $ref: "#/components/examples/not-allowed.9" }
                banned: { $ref: "#/components/examples/banned" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Replace the token that I am using
      tags: [ Players ]
  /v1/players/me/tickets:
    post:
      description: "`EventSource` cannot send a header. A ticket stands in for the token in the URL of a stream, for
        five minutes."
      operationId: createTicket
      parameters:
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "201":
          description: The ticket.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Ticket" }
              examples:
                createTicket: { $ref: "#/components/examples/createTicket" }
          headers:
            Location:
              description: Where to read it again.
              schema: { type: string }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.7: { $ref: "#/components/examples/validation-failed.7" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.9: { $ref: "#/components/examples/not-allowed.9" }
                banned: { $ref: "#/components/examples/banned" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Get a ticket for a stream
      tags: [ Players ]
  /v1/sessions:
    post:
      description: >-
        A user's first sign-in creates their player, even if sign-up is closed. To keep a guest's games
        instead, send the guest's token too, and that player is linked to the user. A token with an expiry
        time cannot link, and one that no longer works is ignored.


        A bad ID token gives `unauthenticated`. If the provider's keys cannot be fetched, the answer is
        `unavailable`.
      operationId: createSession
      parameters:
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SessionRequest" }
            examples:
              signIn:
                summary: With an ID token from your provider
                value: { idToken: HEADER.CLAIMS.SIGNATURE }
      responses:
        "201":
          description: The player, and a token that expires.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Session" }
              examples:
                createSession: { $ref: "#/components/examples/createSession" }
          headers:
            Location:
              description: Where to read it again.
              schema: { type: string }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.17: { $ref: "#/components/examples/validation-failed.17" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "409":
          description: "`identity-taken`: That identity and that player cannot be linked."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                identity-taken: { $ref: "#/components/examples/identity-taken" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - {}
        - adminKey: []
        - token: []
      summary: Sign in with an ID token
      tags: [ Players ]
  /v1/players/me/blocks:
    get:
      operationId: listBlocks
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema: { minLength: 1, maxLength: 200, type: string }
          examples: {}
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema: { minimum: 1, maximum: 1000, type: integer, default: 50 }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: A page of players.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/BlockedPlayerPage" }
              examples:
                listBlocks: { $ref: "#/components/examples/listBlocks" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
                validation-failed.9: { $ref: "#/components/examples/validation-failed.9" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.9: { $ref: "#/components/examples/not-allowed.9" }
                banned: { $ref: "#/components/examples/banned" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: List the players that I block, newest first
      tags: [ Players ]
  /v1/players/me/blocks/{playerId}:
    put:
      description: Declines their open invitations and rematch offers, refuses later ones, and keeps them out of the
        open seats of games that I create. Games under way go on, and matchmaking is not affected.
      operationId: blockPlayer
      parameters:
        - name: playerId
          required: true
          in: path
          description: The other player's id.
          schema: { type: string, format: uuid }
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "204":
          description: Blocked, now or already.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.18: { $ref: "#/components/examples/validation-failed.18" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.9: { $ref: "#/components/examples/not-allowed.9" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.8: { $ref: "#/components/examples/not-found.8" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Block a player
      tags: [ Players ]
    delete:
      operationId: unblockPlayer
      parameters:
        - name: playerId
          required: true
          in: path
          description: The other player's id.
          schema: { type: string, format: uuid }
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "204":
          description: Not blocked.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.18: { $ref: "#/components/examples/validation-failed.18" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.9: { $ref: "#/components/examples/not-allowed.9" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found: { $ref: "#/components/examples/not-found" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Stop blocking a player
      tags: [ Players ]
  /v1/rulesets:
    get:
      operationId: listRulesets
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema: { minLength: 1, maxLength: 200, type: string }
          examples: {}
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema: { minimum: 1, maximum: 1000, type: integer, default: 50 }
          examples: {}
        - name: lang
          required: false
          in: query
          description: "The language of the text for players: `en` (the default), `fr`, `ar`, or another from `GET
            /v1/languages`. `fr-CA` falls back to `fr`."
          schema: { minLength: 1, maxLength: 35, type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: Each ruleset, with its default options.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RulesetPage" }
              examples:
                listRulesets: { $ref: "#/components/examples/listRulesets" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
                validation-failed.9: { $ref: "#/components/examples/validation-failed.9" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - {}
        - adminKey: []
        - token: []
      summary: List the games that can be played
      tags: [ Rulesets ]
  /v1/rulesets/{id}:
    get:
      description: The query takes this ruleset's options, and the rules and the board are those for them.
      operationId: getRuleset
      parameters:
        - name: id
          required: true
          in: path
          description: The ruleset's id.
          schema:
            type: string
            enum: [ hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925 ]
        - name: seatCount
          required: false
          in: query
          description: The number of seats, on which some defaults depend. By default, the fewest that the ruleset takes.
          schema: { minimum: 2, maximum: 8, type: integer }
          examples: {}
        - name: lang
          required: false
          in: query
          description: "The language of the text for players: `en` (the default), `fr`, `ar`, or another from `GET
            /v1/languages`. `fr-CA` falls back to `fr`."
          schema: { minLength: 1, maxLength: 35, type: string }
          examples: {}
        - name: beads
          required: false
          in: query
          description: "For hounds-and-jackals, hounds-and-jackals-1912: Beads for each seat. One makes a short game.
            The default is `5`."
          schema:
            minimum: 1
            maximum: 5
            description: "For hounds-and-jackals, hounds-and-jackals-1912: Beads for each seat. One makes a short game.
              The default is `5`."
            type: integer
          examples: {}
        - name: firstSeat
          required: false
          in: query
          description: "For hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925: The seat that begins, which
            skips the opening throws. Null: throw for it. The default is `null`."
          schema:
            minimum: 0
            maximum: 7
            type: [ integer, "null" ]
            description: "For hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925: The seat that begins, which
              skips the opening throws. Null: throw for it. The default is `null`."
          examples: {}
        - name: enterOnAny
          required: false
          in: query
          description: >-
            For hounds-and-jackals: Whether any throw may enter a bead on space 1, and not only a 1. Entering
            still earns another throw. The default is `false`.


            For hyena: Whether any throw enters a mother to the village, and not only a 5. The default is
            `false`.
          schema:
            type: boolean
            description: >-
              For hounds-and-jackals: Whether any throw may enter a bead on space 1, and not only a 1.
              Entering still earns another throw. The default is `false`.


              For hyena: Whether any throw enters a mother to the village, and not only a 5. The default is
              `false`.
          examples: {}
        - name: bearOffOnAny
          required: false
          in: query
          description: "For hounds-and-jackals: Whether any throw may bear off the bead on 30, and not only a 5. It
            makes a game much shorter. The default is `false`."
          schema:
            type: boolean
            description: "For hounds-and-jackals: Whether any throw may bear off the bead on 30, and not only a 5. It
              makes a game much shorter. The default is `false`."
          examples: {}
        - name: bridges
          required: false
          in: query
          description: "For hounds-and-jackals: Whether bridges lead from 6 to 20 and from 8 to 10. Without them, beads
            rest on 6 and 8 like anywhere else. The default is `true`."
          schema:
            type: boolean
            description: "For hounds-and-jackals: Whether bridges lead from 6 to 20 and from 8 to 10. Without them, beads
              rest on 6 and 8 like anywhere else. The default is `true`."
          examples: {}
        - name: guards
          required: false
          in: query
          description: "For hounds-and-jackals: Whether 10, 15, 20 and 25 are guard spaces. Without them, a bead there
            may be passed. The default is `true`."
          schema:
            type: boolean
            description: "For hounds-and-jackals: Whether 10, 15, 20 and 25 are guard spaces. Without them, a bead there
              may be passed. The default is `true`."
          examples: {}
        - name: hunt
          required: false
          in: query
          description: "For hyena, hyena-1925: Whether the winner goes on to hunt the others as the hyena. It is on by
            default with three seats or more."
          schema:
            description: "For hyena, hyena-1925: Whether the winner goes on to hunt the others as the hyena. It is on by
              default with three seats or more."
            type: boolean
          examples: {}
        - name: hyenaEats
          required: false
          in: query
          description: 'For hyena: The legs on which the hyena eats. The default is `"both-ways"`.'
          schema:
            type: string
            enum: [ both-ways, homeward ]
            description: 'For hyena: The legs on which the hyena eats. The default is `"both-ways"`.'
          examples: {}
        - name: trackLength
          required: false
          in: query
          description: "For hyena, hyena-1925: The space of the well. 20 makes a short game. The default is `80`."
          schema:
            type: integer
            enum: [ 20, 40, 80 ]
            description: "For hyena, hyena-1925: The space of the well. 20 makes a short game. The default is `80`."
          examples: {}
        - name: wellToll
          required: false
          in: query
          description: "For hyena: The tabas that a mother pays to leave the well. The default is `4`."
          schema:
            minimum: 0
            maximum: 8
            type: integer
            description: "For hyena: The tabas that a mother pays to leave the well. The default is `4`."
          examples: {}
        - name: hyenaVillageToll
          required: false
          in: query
          description: "For hyena: The tabas that the hyena pays to leave the village. The default is `2`."
          schema:
            minimum: 0
            maximum: 4
            type: integer
            description: "For hyena: The tabas that the hyena pays to leave the village. The default is `2`."
          examples: {}
        - name: hyenaWellToll
          required: false
          in: query
          description: "For hyena: The tabas that the hyena pays to leave the well. The default is `10`."
          schema:
            minimum: 0
            maximum: 10
            type: integer
            description: "For hyena: The tabas that the hyena pays to leave the well. The default is `10`."
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: All that a frontend needs to draw and explain the game.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Ruleset" }
              examples:
                hounds-and-jackals: { $ref: "#/components/examples/hounds-and-jackals" }
                hyena: { $ref: "#/components/examples/hyena" }
                hounds-and-jackals-1912: { $ref: "#/components/examples/hounds-and-jackals-1912" }
                hyena-1925: { $ref: "#/components/examples/hyena-1925" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed: { $ref: "#/components/examples/validation-failed" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.10: { $ref: "#/components/examples/not-found.10" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - {}
        - adminKey: []
        - token: []
      summary: Read a game's rules, options, odds and board
      tags: [ Rulesets ]
  /v1/languages:
    get:
      description: Rulesets, frames and pictures take one as `?lang=`. `Accept-Language` changes nothing.
      operationId: listLanguages
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema: { minLength: 1, maxLength: 200, type: string }
          examples: {}
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema: { minimum: 1, maximum: 1000, type: integer, default: 50 }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: English first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LanguagePage" }
              examples:
                listLanguages: { $ref: "#/components/examples/listLanguages" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
                validation-failed.9: { $ref: "#/components/examples/validation-failed.9" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - {}
        - adminKey: []
        - token: []
      summary: List the languages that players can read
      tags: [ Rulesets ]
  /v1/languages/messages:
    get:
      description: "`<taba-game>` and `/play` take their words from here, so an operator's own languages reach them too."
      operationId: getMessages
      parameters:
        - name: lang
          required: false
          in: query
          description: "The language of the text for players: `en` (the default), `fr`, `ar`, or another from `GET
            /v1/languages`. `fr-CA` falls back to `fr`."
          schema: { minLength: 1, maxLength: 35, type: string }
          examples: {}
        - name: prefix
          required: false
          in: query
          description: Only the messages whose keys start with this, such as `element.`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: The language, and its messages before any values are put in.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Messages" }
              examples:
                getMessages: { $ref: "#/components/examples/getMessages" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
                validation-failed.19: { $ref: "#/components/examples/validation-failed.19" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - {}
        - adminKey: []
        - token: []
      summary: Read a language's messages
      tags: [ Rulesets ]
  /v1/games/{id}/rematch:
    post:
      description: >-
        The first player to ask creates a game with the same settings, in which the others' seats are kept for
        them. The others join it by asking too. It is refused if one of them has been deleted or banned. With
        a clock of five minutes or less, an offer lapses once its player is not online, and the next request
        makes a new one.


        The old game shows the new one as `rematchId`. If the rematch is aborted, another can be offered.
      operationId: rematch
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. Send a new value, such as a UUID, with each new request. For 24 hours,
            repeating the request with the same key returns the first answer and changes nothing.
          required: false
          schema: { type: string, minLength: 1, maxLength: 255 }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "201":
          description: The new game.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Game" }
              examples:
                rematch: { $ref: "#/components/examples/rematch" }
          headers:
            Location:
              description: Where to read it again.
              schema: { type: string }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-seated`: You have no such seat in this game.

            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-seated.3: { $ref: "#/components/examples/not-seated.3" }
                not-allowed.2: { $ref: "#/components/examples/not-allowed.2" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "409":
          description: "`game-not-active`: The game has not started, or has ended."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                game-not-active: { $ref: "#/components/examples/game-not-active" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "422":
          description: "`idempotency-key-reused`: The key belongs to a different request."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                idempotency-key-reused: { $ref: "#/components/examples/idempotency-key-reused" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Offer or accept a rematch
      tags: [ Games ]
  /v1/matchmaking:
    post:
      description: >-
        You join the oldest waiting game that has the same ruleset, seats, `rated`, pool, clock and options,
        and in which everyone accepts everyone else, by `acceptBots`, `pointsWithin` and blocks. If there is
        none, you wait in a new one, with fair dice. Asking again replaces your `acceptBots` and
        `pointsWithin`, and may move you to another game.


        With a clock of five minutes or less, keep reading or streaming the game while you wait: if you have
        been away for 30 seconds when the next player comes, you lose your seat. When any game that fast
        starts, you stop waiting for other fast ones, unless you are a bot. With a slower clock, you keep your
        seat while you are away.
      operationId: findMatch
      parameters:
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. Send a new value, such as a UUID, with each new request. For 24 hours,
            repeating the request with the same key returns the first answer and changes nothing.
          required: false
          schema: { type: string, minLength: 1, maxLength: 255 }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MatchmakingRequest" }
            examples:
              two:
                summary: A rated game for two
                value: { ruleset: hounds-and-jackals, rated: true }
              four:
                summary: Hyena for four
                value: { ruleset: hyena, seatCount: 4 }
              slow:
                summary: A day for each decision, against a player near my level
                value:
                  ruleset: hounds-and-jackals
                  rated: true
                  clock: { turnSeconds: 86400 }
                  pointsWithin: 200
                  expiresInSeconds: 604800
              options:
                summary: A blitz clock, and options
                value:
                  ruleset: hyena
                  clock: { turnSeconds: 3, reserveSeconds: 120 }
                  options: { firstSeat: 0 }
                  acceptBots: true
      responses:
        "201":
          description: The game, waiting or started.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Game" }
              examples:
                findMatch: { $ref: "#/components/examples/findMatch" }
          headers:
            Location:
              description: Where to read it again.
              schema: { type: string }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.12: { $ref: "#/components/examples/validation-failed.12" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.9: { $ref: "#/components/examples/not-allowed.9" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.5: { $ref: "#/components/examples/not-found.5" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "422":
          description: "`idempotency-key-reused`: The key belongs to a different request."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                idempotency-key-reused: { $ref: "#/components/examples/idempotency-key-reused" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Find opponents
      tags: [ Games ]
  /v1/players/{id}/ratings/{ruleset}:
    get:
      operationId: listRatingChanges
      parameters:
        - name: id
          required: true
          in: path
          description: The player's id, or `me`.
          schema:
            pattern: ^(me|[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})$
            type: string
        - name: ruleset
          required: true
          in: path
          description: The ruleset's id.
          schema:
            type: string
            enum: [ hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925 ]
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema: { minLength: 1, maxLength: 200, type: string }
          examples: {}
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema: { minimum: 1, maximum: 1000, type: integer, default: 50 }
          examples: {}
        - name: pool
          required: false
          in: query
          description: This pool's rating, in place of the one of no pool.
          schema: { pattern: "^[A-Za-z0-9_.:-]{1,64}$", type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: One for each game that changed it.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RatingHistory" }
              examples:
                listRatingChanges: { $ref: "#/components/examples/listRatingChanges" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.9: { $ref: "#/components/examples/validation-failed.9" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.8: { $ref: "#/components/examples/not-found.8" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: List the changes of a player's rating, newest first
      tags: [ Rulesets ]
  /v1/players/{id}/versus/{otherId}:
    get:
      description: It compares their places in the finished games of both that you may see, rated or not. Imports
        and forks do not count.
      operationId: getVersus
      parameters:
        - name: id
          required: true
          in: path
          description: The first player's id, or `me`.
          schema:
            pattern: ^(me|[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})$
            type: string
        - name: otherId
          required: true
          in: path
          description: The other player's id, or `me`.
          schema:
            pattern: ^(me|[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})$
            type: string
        - name: ruleset
          required: false
          in: query
          schema:
            type: string
            enum: [ hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925 ]
          examples: {}
        - name: pool
          required: false
          in: query
          description: Only the games of this pool.
          schema: { pattern: "^[A-Za-z0-9_.:-]{1,64}$", type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: The score, from the first player's side.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Versus" }
              examples:
                getVersus: { $ref: "#/components/examples/getVersus" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.8: { $ref: "#/components/examples/not-found.8" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Read the score between two players
      tags: [ Rulesets ]
  /v1/rulesets/{id}/leaderboard:
    get:
      operationId: getLeaderboard
      parameters:
        - name: id
          required: true
          in: path
          description: The ruleset's id.
          schema:
            type: string
            enum: [ hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925 ]
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema: { minLength: 1, maxLength: 200, type: string }
          examples: {}
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema: { minimum: 1, maximum: 1000, type: integer, default: 50 }
          examples: {}
        - name: provisional
          required: false
          in: query
          description: If false, only established ratings, ranked among themselves. If true, only the others.
          schema: { type: boolean }
          examples: {}
        - name: isBot
          required: false
          in: query
          description: Only players who are marked as bots, or only the others, ranked among themselves.
          schema: { type: boolean }
          examples: {}
        - name: pool
          required: false
          in: query
          description: This pool's ratings, in place of those of no pool.
          schema: { pattern: "^[A-Za-z0-9_.:-]{1,64}$", type: string }
          examples: {}
        - name: around
          required: false
          in: query
          description: Without a cursor, gives the page that has this player, who may be `me`, in its middle.
          schema:
            pattern: ^(me|[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})$
            type: string
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: Everyone whom a game of this ruleset has rated.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Leaderboard" }
              examples:
                getLeaderboard: { $ref: "#/components/examples/getLeaderboard" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.9: { $ref: "#/components/examples/validation-failed.9" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.10: { $ref: "#/components/examples/not-found.10" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: List ratings, best first
      tags: [ Rulesets ]
  /v1/rulesets/{id}/analysis:
    post:
      description: Stores nothing, and needs no token.
      operationId: analysePosition
      parameters:
        - name: id
          required: true
          in: path
          description: The ruleset's id.
          schema:
            type: string
            enum: [ hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925 ]
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AnalysisRequest" }
            examples:
              hounds-and-jackals:
                summary: "For hounds-and-jackals: which bead should take a 2?"
                value:
                  position:
                    sides:
                      - waiting: 3
                        track: [ 4, 15 ]
                        "off": 0
                      - waiting: 2
                        track: [ 1, 10, 25 ]
                        "off": 0
                  seat: 0
                  value: 2
              hyena:
                summary: "For hyena: is the well worth paying for?"
                value:
                  position:
                    beads:
                      - { role: mother, leg: outward, space: 74, tabas: 3 }
                      - { role: mother, leg: well, space: 80, tabas: 1 }
                  seat: 0
                  value: 4
      responses:
        "200":
          description: The chance of winning for each seat and, after a throw, for each legal move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Analysis" }
              examples:
                analysePosition: { $ref: "#/components/examples/analysePosition" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.20: { $ref: "#/components/examples/validation-failed.20" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.10: { $ref: "#/components/examples/not-found.10" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "422":
          description: "`invalid-position`: No game can reach that position."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                invalid-position: { $ref: "#/components/examples/invalid-position" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Analyse any position
      tags: [ Analysis ]
  /v1/games/{id}/analysis:
    get:
      description: A rated game can be analysed only once it is over. The ruleset must have `hasSolver`.
      operationId: analyseGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: at
          required: false
          in: query
          description: Replay the game up to this log entry, from 0 to its `seq`.
          schema: { minimum: 0, maximum: 2147483647, type: integer }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: The chance of winning for each seat and, after a throw, for each legal move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Analysis" }
              examples:
                analyseGame: { $ref: "#/components/examples/analyseGame" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.3: { $ref: "#/components/examples/not-allowed.3" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "422":
          description: "`invalid-position`: No game can reach that position."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                invalid-position: { $ref: "#/components/examples/invalid-position" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Analyse a game, now or at any move
      tags: [ Analysis ]
  /v1/games/{id}/review:
    get:
      description: A rated game can be analysed only once it is over. The ruleset must have `hasSolver`.
      operationId: reviewGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: If-None-Match
          in: header
          description: The `ETag` of the body that you already have.
          required: false
          schema: { type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: Win chances after every entry, and what each throw and choice did to them.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Review" }
              examples:
                reviewGame: { $ref: "#/components/examples/reviewGame" }
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema: { type: string }
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.3: { $ref: "#/components/examples/not-allowed.3" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "422":
          description: "`invalid-position`: No game can reach that position."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                invalid-position: { $ref: "#/components/examples/invalid-position" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Review a game's luck and choices
      tags: [ Analysis ]
  /v1/games/{id}/board.svg:
    get:
      operationId: getBoardSvg
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: at
          required: false
          in: query
          description: Replay the game up to this log entry, from 0 to its `seq`.
          schema: { minimum: 0, maximum: 2147483647, type: integer }
          examples: {}
        - name: lang
          required: false
          in: query
          description: "The language of the text for players: `en` (the default), `fr`, `ar`, or another from `GET
            /v1/languages`. `fr-CA` falls back to `fr`."
          schema: { minLength: 1, maxLength: 35, type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: A picture, in which letters tell the seats apart.
          content:
            image/svg+xml:
              schema: { type: string }
              examples:
                getBoardSvg: { $ref: "#/components/examples/getBoardSvg" }
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema: { type: string }
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: See the board
      tags: [ Boards ]
  /v1/games/{id}/board.png:
    get:
      description: For apps that show no SVG. To show it where no token can be sent, use `POST
        /v1/games/{id}/picture-links`.
      operationId: getBoardPng
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: at
          required: false
          in: query
          description: Replay the game up to this log entry, from 0 to its `seq`.
          schema: { minimum: 0, maximum: 2147483647, type: integer }
          examples: {}
        - name: lang
          required: false
          in: query
          description: "The language of the text for players: `en` (the default), `fr`, `ar`, or another from `GET
            /v1/languages`. `fr-CA` falls back to `fr`."
          schema: { minLength: 1, maxLength: 35, type: string }
          examples: {}
        - name: width
          required: false
          in: query
          description: In pixels. The height follows from it.
          schema: { minimum: 200, maximum: 2000, type: integer, default: 1000 }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: A picture, in which letters tell the seats apart.
          content:
            image/png:
              schema: { type: string, format: binary }
              examples:
                getBoardPng: { $ref: "#/components/examples/getBoardPng" }
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema: { type: string }
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.4: { $ref: "#/components/examples/validation-failed.4" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: See the board as a PNG
      tags: [ Boards ]
  /v1/games/{id}/board.txt:
    get:
      operationId: getBoardText
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: at
          required: false
          in: query
          description: Replay the game up to this log entry, from 0 to its `seq`.
          schema: { minimum: 0, maximum: 2147483647, type: integer }
          examples: {}
        - name: lang
          required: false
          in: query
          description: "The language of the text for players: `en` (the default), `fr`, `ar`, or another from `GET
            /v1/languages`. `fr-CA` falls back to `fr`."
          schema: { minLength: 1, maxLength: 35, type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: The board, the seats, and the moves that can be sent.
          content:
            text/plain:
              schema: { type: string }
              examples:
                getBoardText: { $ref: "#/components/examples/getBoardText" }
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema: { type: string }
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: See the board in a terminal
      tags: [ Boards ]
  /v1/games/{id}/review.svg:
    get:
      description: A rated game can be analysed only once it is over. The ruleset must have `hasSolver`.
      operationId: plotReview
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: lang
          required: false
          in: query
          description: "The language of the text for players: `en` (the default), `fr`, `ar`, or another from `GET
            /v1/languages`. `fr-CA` falls back to `fr`."
          schema: { minLength: 1, maxLength: 35, type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: Win chances over the game, with the mistakes marked.
          content:
            image/svg+xml:
              schema: { type: string }
              examples:
                plotReview: { $ref: "#/components/examples/plotReview" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.3: { $ref: "#/components/examples/not-allowed.3" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "422":
          description: "`invalid-position`: No game can reach that position."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                invalid-position: { $ref: "#/components/examples/invalid-position" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: See the review as a graph
      tags: [ Analysis ]
  /v1/games/{id}/picture-links:
    post:
      description: For chat platforms, which fetch a picture with no token. Anyone who has the link sees that one
        position until it expires, even of a private game or on a closed server. It opens nothing else.
      operationId: createPictureLink
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. Send a new value, such as a UUID, with each new request. For 24 hours,
            repeating the request with the same key returns the first answer and changes nothing.
          required: false
          schema: { type: string, minLength: 1, maxLength: 255 }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CreatePictureLinkRequest" }
            examples:
              now:
                summary: The game as it is now
                value: {}
              start:
                summary: Its start, in French, for an hour
                value: { at: 0, lang: fr, expiresInSeconds: 3600 }
      responses:
        "201":
          description: The link, as two paths.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PictureLink" }
              examples:
                createPictureLink: { $ref: "#/components/examples/createPictureLink" }
          headers:
            Location:
              description: Where to read it again.
              schema: { type: string }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.5: { $ref: "#/components/examples/validation-failed.5" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "422":
          description: "`idempotency-key-reused`: The key belongs to a different request."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                idempotency-key-reused: { $ref: "#/components/examples/idempotency-key-reused" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Make a link to a picture
      tags: [ Boards ]
  /v1/picture-links/{id}/board.png:
    get:
      operationId: getLinkedPng
      parameters:
        - name: id
          required: true
          in: path
          description: The `id` from `POST /v1/games/{id}/picture-links`.
          schema:
            type: string
            pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\.\d+\.[\w-]+\.\d+\.[0-9a-f]{32}$
            example: fc3c5ab0-6275-40eb-a409-5a569d781d92.12.en.1796731200000.7d1c0b5e9a3f48c2b6e05d7a914f3c8e
        - name: width
          required: false
          in: query
          description: In pixels. The height follows from it.
          schema: { minimum: 200, maximum: 2000, type: integer, default: 1000 }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: A picture, in which letters tell the seats apart.
          content:
            image/png:
              schema: { type: string, format: binary }
              examples:
                getLinkedPng: { $ref: "#/components/examples/getLinkedPng" }
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema: { type: string }
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.4: { $ref: "#/components/examples/validation-failed.4" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.6: { $ref: "#/components/examples/not-found.6" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - {}
        - adminKey: []
        - token: []
      summary: See a link's picture as a PNG
      tags: [ Boards ]
  /v1/picture-links/{id}/board.svg:
    get:
      operationId: getLinkedSvg
      parameters:
        - name: id
          required: true
          in: path
          description: The `id` from `POST /v1/games/{id}/picture-links`.
          schema:
            type: string
            pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\.\d+\.[\w-]+\.\d+\.[0-9a-f]{32}$
            example: fc3c5ab0-6275-40eb-a409-5a569d781d92.12.en.1796731200000.7d1c0b5e9a3f48c2b6e05d7a914f3c8e
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: A picture, in which letters tell the seats apart.
          content:
            image/svg+xml:
              schema: { type: string }
              examples:
                getLinkedSvg: { $ref: "#/components/examples/getLinkedSvg" }
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema: { type: string }
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.6: { $ref: "#/components/examples/validation-failed.6" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.6: { $ref: "#/components/examples/not-found.6" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - {}
        - adminKey: []
        - token: []
      summary: See a link's picture as SVG
      tags: [ Boards ]
  /v1/records:
    get:
      description: It takes the filters of `GET /v1/games`, and counts as an open stream. With `endedSince` or
        `endedUntil` it is in order of ending, and otherwise of creation. `taba verify` reads the file.
      operationId: exportRecords
      parameters:
        - name: status
          required: false
          in: query
          explode: false
          description: One or several, as in `waiting,active`.
          schema:
            minItems: 1
            maxItems: 4
            type: array
            items:
              type: string
              enum: [ waiting, active, finished, aborted ]
          examples: {}
        - name: ruleset
          required: false
          in: query
          schema:
            type: string
            enum: [ hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925 ]
          examples: {}
        - name: playerId
          required: false
          in: query
          description: Only games in which this player, who may be `me`, sits or has a seat kept.
          schema:
            pattern: ^(me|[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})$
            type: string
          examples: {}
        - name: opponentId
          required: false
          in: query
          description: "With `playerId`: only the games of both players. It may be `me`."
          schema:
            pattern: ^(me|[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})$
            type: string
          examples: {}
        - name: pool
          required: false
          in: query
          description: Only the games of this pool.
          schema: { pattern: "^[A-Za-z0-9_.:-]{1,64}$", type: string }
          examples: {}
        - name: createdBy
          required: false
          in: query
          description: Only games that this player, who may be `me`, created or imported. The operator's id is the nil
            UUID.
          schema:
            pattern: ^(me|[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})$
            type: string
          examples: {}
        - name: imported
          required: false
          in: query
          description: Only imported games, or only those that were played here.
          schema: { type: boolean }
          examples: {}
        - name: myTurn
          required: false
          in: query
          description: If true, only games that wait for my move. Needs a token.
          schema: { type: boolean }
          examples: {}
        - name: mine
          required: false
          in: query
          description: If true, only games that I play, am invited to, created or imported. Needs a token.
          schema: { type: boolean }
          examples: {}
        - name: joinable
          required: false
          in: query
          description: "If true, only waiting games with a seat that I could take: a lobby."
          schema: { type: boolean }
          examples: {}
        - name: invited
          required: false
          in: query
          description: If true, only waiting games that keep a seat for me, in which I have taken none. Needs a token.
          schema: { type: boolean }
          examples: {}
        - name: rated
          required: false
          in: query
          description: Only rated games, or only unrated ones.
          schema: { type: boolean }
          examples: {}
        - name: metadata
          required: false
          in: query
          description: Only games with this `KEY:VALUE` in their metadata.
          schema:
            pattern: "^[^:]+:"
            examples: [ round:2 ]
            type: string
          examples: {}
        - name: since
          required: false
          in: query
          description: Only games created at this time or later.
          schema: { type: string, format: date-time }
          examples: {}
        - name: until
          required: false
          in: query
          description: Only games created before this time. To include a whole day, give the next day.
          schema: { type: string, format: date-time }
          examples: {}
        - name: endedSince
          required: false
          in: query
          description: Only games that ended at this time or later. An import ends when it arrives.
          schema: { type: string, format: date-time }
          examples: {}
        - name: endedUntil
          required: false
          in: query
          description: Only games that ended before this time, which must not be in the future. Send it as the next
            `endedSince`, and you miss and repeat no game.
          schema: { type: string, format: date-time }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: One record on each line. If the export fails halfway, the connection is cut.
          content:
            application/x-ndjson:
              schema: { $ref: "#/components/schemas/GameRecord" }
              examples:
                exportRecords: { $ref: "#/components/examples/exportRecords" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
                validation-failed.21: { $ref: "#/components/examples/validation-failed.21" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Download the records of ended games, oldest first
      tags: [ Records ]
  /v1/games/{id}/record:
    get:
      operationId: exportRecord
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: If-None-Match
          in: header
          description: The `ETag` of the body that you already have.
          required: false
          schema: { type: string }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: The record so far. A fair seed is in it only once the game is over.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GameRecord" }
              examples:
                exportRecord: { $ref: "#/components/examples/exportRecord" }
          headers:
            Content-Disposition:
              description: A file name for it.
              schema: { type: string }
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema: { type: string }
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Download a game's record
      tags: [ Records ]
  /v1/records/verify:
    post:
      description: Replays the rules, recomputes every throw, and checks the commitment and the result. Stores
        nothing, and needs no token.
      operationId: verifyRecord
      parameters:
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GameRecord" }
            examples:
              short:
                summary: One throw and a resignation
                value:
                  formatVersion: 1
                  gameId: 7d9f3a60-21c4-4f57-8b0a-5e6c4d3b2a19
                  ruleset: hounds-and-jackals
                  rulesVersion: 1
                  options: { beads: 5, firstSeat: 0 }
                  seatCount: 2
                  players:
                    - { id: 0b5c1c52-6f0e-4b8e-9a43-3f1d2a7c9e10, name: Amira }
                  dice: { mode: seeded, commitment: null, seed: nile }
                  clock: null
                  start: null
                  status: finished
                  result:
                    reason: resignation
                    standings:
                      - { seat: 0, place: 1, outcome: unfinished }
                      - { seat: 1, place: 2, outcome: resigned }
                  createdAt: "2026-12-01T12:00:00.000Z"
                  moves:
                    - seq: 1
                      seat: 0
                      type: join
                      playerId: 0b5c1c52-6f0e-4b8e-9a43-3f1d2a7c9e10
                      color: red
                      by: player
                      at: "2026-12-01T12:00:00.000Z"
                    - seq: 2
                      seat: 1
                      type: join
                      playerId: 0b5c1c52-6f0e-4b8e-9a43-3f1d2a7c9e10
                      color: blue
                      by: player
                      at: "2026-12-01T12:00:00.000Z"
                    - seq: 3
                      seat: 0
                      type: throw
                      faces: [ 0, 1, 1, 0 ]
                      value: 2
                      by: player
                      at: "2026-12-01T12:00:00.000Z"
                    - { seq: 4, seat: 0, type: pass, by: rules, at: "2026-12-01T12:00:00.000Z" }
                    - { seq: 5, seat: 1, type: resign, by: player, at: "2026-12-01T12:00:00.000Z" }
      responses:
        "200":
          description: It is the record of a legal game.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Verdict" }
              examples:
                verifyRecord: { $ref: "#/components/examples/verifyRecord" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.2: { $ref: "#/components/examples/validation-failed.2" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated: { $ref: "#/components/examples/unauthenticated" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.7: { $ref: "#/components/examples/not-allowed.7" }
                banned: { $ref: "#/components/examples/banned" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large.3: { $ref: "#/components/examples/too-large.3" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "422":
          description: "`invalid-record`: The record is not that of a legal game."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                invalid-record: { $ref: "#/components/examples/invalid-record" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Check a record
      tags: [ Records ]
  /v1/games/import:
    post:
      description: The record becomes a game of yours that can be read but not played. An unfinished one is marked
        as aborted. It changes no stats or ratings. To play on, fork it.
      operationId: importRecord
      parameters:
        - name: visibility
          required: false
          in: query
          description: By default private if the record says so, or is of a private game of yours, and otherwise public.
          schema:
            type: string
            enum: [ public, private ]
          examples: {}
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. Send a new value, such as a UUID, with each new request. For 24 hours,
            repeating the request with the same key returns the first answer and changes nothing.
          required: false
          schema: { type: string, minLength: 1, maxLength: 255 }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GameRecord" }
            examples:
              short:
                summary: One throw and a resignation
                value:
                  formatVersion: 1
                  gameId: 7d9f3a60-21c4-4f57-8b0a-5e6c4d3b2a19
                  ruleset: hounds-and-jackals
                  rulesVersion: 1
                  options: { beads: 5, firstSeat: 0 }
                  seatCount: 2
                  players:
                    - { id: 0b5c1c52-6f0e-4b8e-9a43-3f1d2a7c9e10, name: Amira }
                  dice: { mode: seeded, commitment: null, seed: nile }
                  clock: null
                  start: null
                  status: finished
                  result:
                    reason: resignation
                    standings:
                      - { seat: 0, place: 1, outcome: unfinished }
                      - { seat: 1, place: 2, outcome: resigned }
                  createdAt: "2026-12-01T12:00:00.000Z"
                  moves:
                    - seq: 1
                      seat: 0
                      type: join
                      playerId: 0b5c1c52-6f0e-4b8e-9a43-3f1d2a7c9e10
                      color: red
                      by: player
                      at: "2026-12-01T12:00:00.000Z"
                    - seq: 2
                      seat: 1
                      type: join
                      playerId: 0b5c1c52-6f0e-4b8e-9a43-3f1d2a7c9e10
                      color: blue
                      by: player
                      at: "2026-12-01T12:00:00.000Z"
                    - seq: 3
                      seat: 0
                      type: throw
                      faces: [ 0, 1, 1, 0 ]
                      value: 2
                      by: player
                      at: "2026-12-01T12:00:00.000Z"
                    - { seq: 4, seat: 0, type: pass, by: rules, at: "2026-12-01T12:00:00.000Z" }
                    - { seq: 5, seat: 1, type: resign, by: player, at: "2026-12-01T12:00:00.000Z" }
      responses:
        "201":
          description: The imported game.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Game" }
              examples:
                importRecord: { $ref: "#/components/examples/importRecord" }
          headers:
            Location:
              description: Where to read it again.
              schema: { type: string }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.3: { $ref: "#/components/examples/validation-failed.3" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.9: { $ref: "#/components/examples/not-allowed.9" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.3: { $ref: "#/components/examples/not-found.3" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large.3: { $ref: "#/components/examples/too-large.3" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "422":
          description: |-
            `invalid-record`: The record is not that of a legal game.

            `idempotency-key-reused`: The key belongs to a different request.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                invalid-record: { $ref: "#/components/examples/invalid-record" }
                idempotency-key-reused: { $ref: "#/components/examples/idempotency-key-reused" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Import a record
      tags: [ Records ]
  /v1/games/{id}/fork:
    post:
      description: The fork is unrated, with new dice and a fresh log, and has only the clock and metadata that you
        give it. A private game's fork is private. A rated game cannot be forked until it is over.
      operationId: forkGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema: { minLength: 1, maxLength: 100, type: string }
          examples: {}
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. Send a new value, such as a UUID, with each new request. For 24 hours,
            repeating the request with the same key returns the first answer and changes nothing.
          required: false
          schema: { type: string, minLength: 1, maxLength: 255 }
          examples: {}
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ForkRequest" }
            examples:
              same:
                summary: Play on from entry 2
                value: { at: 2 }
              timed:
                summary: The same, with a clock and a label
                value:
                  at: 2
                  clock: { turnSeconds: 60 }
                  metadata: { lesson: "3" }
              expert:
                summary: The same, against the expert (two seats)
                value:
                  at: 2
                  seats: [ me, bot:expert ]
      responses:
        "201":
          description: The new game.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Game" }
              examples:
                forkGame: { $ref: "#/components/examples/forkGame" }
          headers:
            Location:
              description: Where to read it again.
              schema: { type: string }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.22: { $ref: "#/components/examples/validation-failed.22" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.3: { $ref: "#/components/examples/not-allowed.3" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "409":
          description: "`game-not-active`: The game has not started, or has ended."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                game-not-active.2: { $ref: "#/components/examples/game-not-active.2" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large.2: { $ref: "#/components/examples/too-large.2" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "422":
          description: |-
            `invalid-position`: No game can reach that position.

            `idempotency-key-reused`: The key belongs to a different request.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                invalid-position: { $ref: "#/components/examples/invalid-position" }
                idempotency-key-reused: { $ref: "#/components/examples/idempotency-key-reused" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Start a new game from any move of this one
      tags: [ Records ]
  /v1/admin/identities/{externalId}:
    put:
      operationId: putIdentity
      parameters:
        - name: externalId
          required: true
          in: path
          description: Your own id for the user. The `sub` of a user's ID tokens is one.
          schema:
            type: string
            minLength: 1
            maxLength: 255
            pattern: ^[^\x00]+$
            example: u-17
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/IdentityRequest" }
            examples:
              named:
                summary: A user, with a name
                value: { name: Amira }
      responses:
        "200":
          description: The player, who already had this identity.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Player" }
              examples:
                putIdentity.2: { $ref: "#/components/examples/putIdentity.2" }
        "201":
          description: The player, new or newly linked.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Player" }
              examples:
                putIdentity: { $ref: "#/components/examples/putIdentity" }
          headers:
            Location:
              description: Where to read it again.
              schema: { type: string }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.7: { $ref: "#/components/examples/validation-failed.7" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.2: { $ref: "#/components/examples/not-found.2" }
        "409":
          description: "`identity-taken`: That identity and that player cannot be linked."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                identity-taken: { $ref: "#/components/examples/identity-taken" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: Get or create the player for one of my users
      tags: [ Admin ]
    get:
      operationId: getIdentity
      parameters:
        - name: externalId
          required: true
          in: path
          description: Your own id for the user. The `sub` of a user's ID tokens is one.
          schema:
            type: string
            minLength: 1
            maxLength: 255
            pattern: ^[^\x00]+$
            example: u-17
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Player" }
              examples:
                getIdentity: { $ref: "#/components/examples/getIdentity" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.7: { $ref: "#/components/examples/validation-failed.7" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.11: { $ref: "#/components/examples/not-found.11" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: Find the player for one of my users
      tags: [ Admin ]
  /v1/admin/players/{id}/tokens:
    post:
      description: To list or revoke their tokens, act as the player on `/v1/players/me/tokens`.
      operationId: createPlayerToken
      parameters:
        - name: id
          required: true
          in: path
          description: The player's id.
          schema: { type: string, format: uuid }
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewTokenRequest" }
            examples:
              device:
                summary: For another device
                value: { label: Phone }
              brief:
                summary: For an hour
                value: { label: Kiosk, expiresInSeconds: 3600 }
              link:
                summary: For a sign-in link
                value: { replaceWithinSeconds: 600 }
      responses:
        "201":
          description: The token. The others keep working.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NewToken" }
              examples:
                createPlayerToken: { $ref: "#/components/examples/createPlayerToken" }
          headers:
            Location:
              description: Where to read it again.
              schema: { type: string }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.12: { $ref: "#/components/examples/not-found.12" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: Make a token for a player
      tags: [ Admin ]
  /v1/admin/players/{id}:
    patch:
      operationId: updatePlayer
      parameters:
        - name: id
          required: true
          in: path
          description: The player's id.
          schema: { type: string, format: uuid }
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PlayerChangesRequest" }
            examples:
              rename:
                summary: Rename
                value: { name: Badr }
              lock:
                summary: Rename, and lock the name
                value: { name: Player, nameLocked: true }
              ban:
                summary: Ban
                value: { banned: true }
              lift:
                summary: Lift a ban
                value: { banned: false }
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Player" }
              examples:
                updatePlayer: { $ref: "#/components/examples/updatePlayer" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.12: { $ref: "#/components/examples/not-found.12" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: Rename, ban or unban a player, or lock their name
      tags: [ Admin ]
    delete:
      description: Ends their part in live games, and erases their name, tokens, blocks and identity, in stored
        events too. It can be sent again, with `games=remove`, for a player who is already erased.
      operationId: deletePlayer
      parameters:
        - name: id
          required: true
          in: path
          description: The player's id.
          schema: { type: string, format: uuid }
        - name: games
          required: false
          in: query
          description: "`keep`, the default, leaves the player's games in place. `remove` also removes their imports,
            and the games that they created in which no other person took a seat. In their other games it
            clears the metadata that they wrote."
          schema:
            type: string
            enum: [ keep, remove ]
          examples: {}
      responses:
        "204":
          description: Erased, now or already.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.8: { $ref: "#/components/examples/not-found.8" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: Erase a player
      tags: [ Admin ]
  /v1/admin/games/{id}/abort:
    post:
      description: "It changes no rating, and its record still verifies: the last entry is an `abort` by `rules`."
      operationId: abortGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. Send a new value, such as a UUID, with each new request. For 24 hours,
            repeating the request with the same key returns the first answer and changes nothing.
          required: false
          schema: { type: string, minLength: 1, maxLength: 255 }
          examples: {}
      responses:
        "200":
          description: The aborted game.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Game" }
              examples:
                abortGame: { $ref: "#/components/examples/abortGame" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "409":
          description: "`game-not-active`: The game has not started, or has ended."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                game-not-active.3: { $ref: "#/components/examples/game-not-active.3" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "422":
          description: "`idempotency-key-reused`: The key belongs to a different request."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                idempotency-key-reused: { $ref: "#/components/examples/idempotency-key-reused" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: Abort any live game
      tags: [ Admin ]
  /v1/admin/stats:
    get:
      operationId: getStats
      parameters: []
      responses:
        "200":
          description: What is stored. The counts may be a minute old.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ServerStats" }
              examples:
                getStats: { $ref: "#/components/examples/getStats" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
                validation-failed.7: { $ref: "#/components/examples/validation-failed.7" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: Count players and games
      tags: [ Admin ]
  /v1/admin/games/{id}:
    delete:
      description: Aborts the game if it is live, then removes it with its log, and clears its metadata from stored
        events. Stats and ratings stay, and so do its forks and rematches.
      operationId: removeGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema: { type: string, format: uuid }
      responses:
        "204":
          description: Removed. The game is now `not-found` everywhere.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.7: { $ref: "#/components/examples/not-found.7" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: Remove any game for good
      tags: [ Admin ]
  /v1/players/me/export:
    get:
      description: It counts as an open stream.
      operationId: exportMe
      parameters:
        - name: Taba-Player
          in: header
          description: "For the operator only: the id of the player to act as, when the bearer token is an admin key."
          required: false
          schema: { type: string, format: uuid }
          examples: {}
      responses:
        "200":
          description: "One object on each line: the profile, then tokens, blocks, rating changes and games. It holds no
            secret. If the export fails halfway, the connection is cut."
          content:
            application/x-ndjson:
              schema: { $ref: "#/components/schemas/PlayerExportLine" }
              examples:
                exportMe: { $ref: "#/components/examples/exportMe" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
                validation-failed.7: { $ref: "#/components/examples/validation-failed.7" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.2: { $ref: "#/components/examples/unauthenticated.2" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.9: { $ref: "#/components/examples/not-allowed.9" }
                banned: { $ref: "#/components/examples/banned" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - token: []
      summary: Download all that is held on me
      tags: [ Players ]
  /v1/admin/players/{id}/export:
    get:
      description: It works for a banned or erased player too, and counts as an open stream.
      operationId: exportPlayer
      parameters:
        - name: id
          required: true
          in: path
          description: The player's id.
          schema: { type: string, format: uuid }
      responses:
        "200":
          description: "One object on each line: the profile, then tokens, blocks, rating changes and games. It holds no
            secret. If the export fails halfway, the connection is cut."
          content:
            application/x-ndjson:
              schema: { $ref: "#/components/schemas/PlayerExportLine" }
              examples:
                exportPlayer: { $ref: "#/components/examples/exportPlayer" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.8: { $ref: "#/components/examples/not-found.8" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: Download all that is held on a player
      tags: [ Admin ]
  /v1/admin/events:
    get:
      description: Events are kept for 30 days. Following `nextCursor` misses and repeats nothing, and a game's own
        events come in order.
      operationId: listEvents
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema: { minLength: 1, maxLength: 200, type: string }
          examples: {}
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema: { minimum: 1, maximum: 1000, type: integer, default: 50 }
          examples: {}
        - name: wait
          required: false
          in: query
          description: Hold an empty answer for up to this many seconds, until an event comes.
          schema: { minimum: 0, maximum: 60, type: integer }
          examples: {}
      responses:
        "200":
          description: The events after the cursor.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GameEventPage" }
              examples:
                listEvents: { $ref: "#/components/examples/listEvents" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
                validation-failed.9: { $ref: "#/components/examples/validation-failed.9" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: Read events, oldest first, or wait for the next
      tags: [ Events and webhooks ]
  /v1/admin/webhooks:
    post:
      description: From now on, each event is POSTed to the URL at least once, with a Standard Webhooks signature.
        Anything but a 2xx within 20 seconds is a failure, and redirects are not followed. A failed delivery
        is tried again after about 5 seconds, then at growing intervals for over a day. An answer of 429, 502
        or 504, or a failure with `Retry-After`, pauses the whole webhook. An answer of 410 turns it off.
      operationId: createWebhook
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookRequest" }
            examples:
              results:
                summary: Results, to a local port
                value:
                  url: http://127.0.0.1:4000/taba
                  types: [ game.finished ]
      responses:
        "201":
          description: The webhook, with its secret.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NewWebhook" }
              examples:
                createWebhook: { $ref: "#/components/examples/createWebhook" }
          headers:
            Location:
              description: Where to read it again.
              schema: { type: string }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.23: { $ref: "#/components/examples/validation-failed.23" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: Have events sent to a URL
      tags: [ Events and webhooks ]
    get:
      operationId: listWebhooks
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema: { minLength: 1, maxLength: 200, type: string }
          examples: {}
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema: { minimum: 1, maximum: 1000, type: integer, default: 50 }
          examples: {}
      responses:
        "200":
          description: A page of webhooks.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WebhookPage" }
              examples:
                listWebhooks: { $ref: "#/components/examples/listWebhooks" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request: { $ref: "#/components/examples/malformed-request" }
                validation-failed.9: { $ref: "#/components/examples/validation-failed.9" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: List webhooks, newest first
      tags: [ Events and webhooks ]
  /v1/admin/webhooks/{id}:
    get:
      operationId: getWebhook
      parameters:
        - name: id
          required: true
          in: path
          description: The webhook's id.
          schema: { type: string, format: uuid }
      responses:
        "200":
          description: The webhook.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Webhook" }
              examples:
                getWebhook: { $ref: "#/components/examples/getWebhook" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.13: { $ref: "#/components/examples/not-found.13" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: Read a webhook
      tags: [ Events and webhooks ]
    patch:
      description: What you leave out stays as it is. Pending deliveries are kept, and go to the new URL when they
        fall due. A pause ends.
      operationId: updateWebhook
      parameters:
        - name: id
          required: true
          in: path
          description: The webhook's id.
          schema: { type: string, format: uuid }
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookChangesRequest" }
            examples:
              "on":
                summary: On again
                value: { enabled: true }
              move:
                summary: To another URL
                value: { url: http://127.0.0.1:4001/taba }
      responses:
        "200":
          description: The webhook.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Webhook" }
              examples:
                updateWebhook: { $ref: "#/components/examples/updateWebhook" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.13: { $ref: "#/components/examples/not-found.13" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: Change a webhook, or turn it on or off
      tags: [ Events and webhooks ]
    delete:
      operationId: deleteWebhook
      parameters:
        - name: id
          required: true
          in: path
          description: The webhook's id.
          schema: { type: string, format: uuid }
      responses:
        "204":
          description: Deleted, with its deliveries.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.13: { $ref: "#/components/examples/not-found.13" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: Delete a webhook
      tags: [ Events and webhooks ]
  /v1/admin/webhooks/{id}/secret:
    post:
      description: For a day, each delivery is signed with both the old secret and the new one, so the receiver can
        change over at any time in that day. If this answer is lost, send the request again.
      operationId: replaceWebhookSecret
      parameters:
        - name: id
          required: true
          in: path
          description: The webhook's id.
          schema: { type: string, format: uuid }
      responses:
        "201":
          description: The webhook, with its new secret.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NewWebhook" }
              examples:
                replaceWebhookSecret: { $ref: "#/components/examples/replaceWebhookSecret" }
          headers:
            Location:
              description: Where to read it again.
              schema: { type: string }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.13: { $ref: "#/components/examples/not-found.13" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: Replace a webhook's secret
      tags: [ Events and webhooks ]
  /v1/admin/webhooks/{id}/deliveries:
    get:
      operationId: listDeliveries
      parameters:
        - name: id
          required: true
          in: path
          description: The webhook's id.
          schema: { type: string, format: uuid }
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema: { minLength: 1, maxLength: 200, type: string }
          examples: {}
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema: { minimum: 1, maximum: 1000, type: integer, default: 50 }
          examples: {}
      responses:
        "200":
          description: One for each event, with its attempts.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DeliveryPage" }
              examples:
                listDeliveries: { $ref: "#/components/examples/listDeliveries" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.3: { $ref: "#/components/examples/malformed-request.3" }
                validation-failed.9: { $ref: "#/components/examples/validation-failed.9" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.13: { $ref: "#/components/examples/not-found.13" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: List a webhook's deliveries, newest first
      tags: [ Events and webhooks ]
  /v1/admin/webhooks/{id}/deliveries/{eventId}/retry:
    post:
      description: It may be any stored event, even one from before this webhook or from while it was off. A pause
        of the webhook ends.
      operationId: retryDelivery
      parameters:
        - name: id
          required: true
          in: path
          description: The webhook's id.
          schema: { type: string, format: uuid }
        - name: eventId
          required: true
          in: path
          description: The event's id.
          schema: { type: string, format: uuid }
      responses:
        "202":
          description: The delivery, which will be tried at once.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Delivery" }
              examples:
                retryDelivery: { $ref: "#/components/examples/retryDelivery" }
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                malformed-request.2: { $ref: "#/components/examples/malformed-request.2" }
                validation-failed.10: { $ref: "#/components/examples/validation-failed.10" }
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unauthenticated.3: { $ref: "#/components/examples/unauthenticated.3" }
          headers:
            WWW-Authenticate:
              schema: { type: string }
        "403":
          description: |-
            `not-allowed`: That is not allowed.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-allowed.10: { $ref: "#/components/examples/not-allowed.10" }
                banned: { $ref: "#/components/examples/banned" }
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                not-found.13: { $ref: "#/components/examples/not-found.13" }
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too-large: { $ref: "#/components/examples/too-large" }
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unsupported-media-type: { $ref: "#/components/examples/unsupported-media-type" }
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                rate-limited: { $ref: "#/components/examples/rate-limited" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                internal: { $ref: "#/components/examples/internal" }
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                unavailable: { $ref: "#/components/examples/unavailable" }
          headers:
            Retry-After:
              description: Seconds to wait.
              schema: { minimum: 1, type: integer }
      security:
        - adminKey: []
      summary: Send an event again
      tags: [ Events and webhooks ]
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: The `token` from `POST /v1/players`.
    ticket:
      type: apiKey
      in: query
      name: ticket
      description: From `POST /v1/players/me/tickets`. It opens a stream where a header cannot be sent.
    adminKey:
      type: http
      scheme: bearer
      description: One of the operator's `ADMIN_KEYS`, in place of the token.
  schemas:
    AbortCause:
      title: AbortCause
      type: string
      enum: [ declined, expired, abandoned, player, operator, too-long ]
      description: "`declined`: an invited player said no, or can no longer play. `expired`: it waited too long for
        players. `abandoned`: its players went away. `player` and `operator`: they asked for it. `too-long`:
        its log is full."
    AbortEntry:
      title: AbortEntry
      type: object
      required: [ seq, seat, type, by, at ]
      properties:
        seq: { minimum: 1, type: integer }
        seat:
          minimum: 0
          maximum: 7
          type: [ integer, "null" ]
        type:
          type: string
          enum: [ abort ]
        by: { $ref: "#/components/schemas/Actor" }
        at: { type: string, format: date-time }
        reserveUsedMs:
          minimum: 1
          description: Present if the decision drew on its seat's reserve of time.
          type: integer
    AbortRequest:
      title: AbortRequest
      additionalProperties: false
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ abort ]
        expectedSeq:
          minimum: 0
          maximum: 2147483647
          type: integer
          description: Refuse with `stale-seq` unless this is still the game's `seq`.
        seat:
          minimum: 0
          maximum: 7
          type: integer
          description: Which of your seats acts. By default, the one in turn.
    Actor:
      title: Actor
      type: string
      enum: [ player, rules, bot, clock ]
      description: "Who made the entry. `player`: a player, by a request or by `until`. `bot`: a built-in bot.
        `clock`: the server, because time ran out. `rules`: the server, for any other reason, such as that
        only one move was legal."
    AdvanceEntry:
      title: AdvanceEntry
      type: object
      required: [ seq, seat, type, from, to, by, at ]
      properties:
        seq: { minimum: 1, type: integer }
        seat: { minimum: 0, maximum: 7, type: integer }
        type:
          type: string
          enum: [ advance ]
        from: { minimum: 0, maximum: 80, type: integer }
        to: { minimum: 0, maximum: 80, type: integer }
        via:
          minimum: 1
          maximum: 30
          description: The foot of the bridge that the bead crosses.
          type: integer
        until: { $ref: "#/components/schemas/Until" }
        by: { $ref: "#/components/schemas/Actor" }
        at: { type: string, format: date-time }
        reserveUsedMs:
          minimum: 1
          description: Present if the decision drew on its seat's reserve of time.
          type: integer
        cost:
          minimum: 1
          maximum: 80
          description: Tabas paid.
          type: integer
        eats:
          maxItems: 8
          description: Seats eaten, in the order reached, then by seat.
          type: array
          items: { minimum: 0, maximum: 7, type: integer }
    AdvanceMove:
      title: AdvanceMove
      type: object
      required: [ type, from, to ]
      properties:
        type:
          type: string
          enum: [ advance ]
        from: { minimum: 0, maximum: 80, type: integer }
        to: { minimum: 0, maximum: 80, type: integer }
        via:
          minimum: 1
          maximum: 30
          description: The foot of the bridge that the bead crosses.
          type: integer
        cost:
          minimum: 1
          maximum: 80
          description: Tabas paid.
          type: integer
        eats:
          maxItems: 8
          description: Seats eaten, in the order reached, then by seat.
          type: array
          items: { minimum: 0, maximum: 7, type: integer }
    AdvanceRequest:
      title: AdvanceRequest
      additionalProperties: false
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ advance ]
        from: { minimum: 0, maximum: 80, type: integer }
        to: { minimum: 0, maximum: 80, type: integer }
        via:
          minimum: 1
          maximum: 30
          description: The foot of the bridge that the bead crosses.
          type: integer
        until:
          type: string
          enum: [ choice ]
          description: The server keeps throwing for this seat, and stops when you have a choice of moves. Send it again
            with that move to carry on. The throws use the last nonce that you sent. It cannot be used with
            manual dice.
        expectedSeq:
          minimum: 0
          maximum: 2147483647
          type: integer
          description: Refuse with `stale-seq` unless this is still the game's `seq`.
        seat:
          minimum: 0
          maximum: 7
          type: integer
          description: Which of your seats acts. By default, the one in turn.
        cost:
          minimum: 1
          maximum: 80
          description: Tabas paid.
          type: integer
        eats:
          maxItems: 8
          description: Seats eaten, in the order reached, then by seat.
          type: array
          items: { minimum: 0, maximum: 7, type: integer }
    Analysis:
      title: Analysis
      type: object
      required: [ winProbability, expectedTurns, moves ]
      properties:
        winProbability:
          description: Each seat's chance of winning, in seat order, if everyone plays like `bot:expert` from here.
          type: array
          items: { minimum: 0, maximum: 1, type: number }
        expectedTurns:
          description: How many turns each seat needs on average to get home, counting a turn that has begun. It is 0
            for a seat that is home, and null for one that is out.
          type: array
          items:
            type: [ number, "null" ]
        moves:
          description: Every legal move, best first. It is empty until the seat has thrown. The figures for each seat
            assume that the best move is played.
          type: array
          items: { $ref: "#/components/schemas/RatedMove" }
    AnalysisRequest:
      title: AnalysisRequest
      additionalProperties: false
      type: object
      required: [ position, seat ]
      properties:
        options: { $ref: "#/components/schemas/GameOptionsRequest" }
        position: { $ref: "#/components/schemas/Position" }
        seat:
          minimum: 0
          maximum: 7
          type: integer
          description: The seat in turn.
        value:
          minimum: 0
          maximum: 6
          type: integer
          description: What that seat has thrown. Leave it out if it is still to throw.
    ApiIndex:
      title: ApiIndex
      type: object
      required: [ version, paths, firstGame ]
      properties:
        version:
          description: This server's release.
          type: string
        paths:
          type: object
          additionalProperties: { type: string }
          description: The docs, the contract and the main resources, under a proxy's prefix if there is one.
        firstGame:
          description: Requests to send in order.
          type: array
          items: { $ref: "#/components/schemas/FirstGameStep" }
    BearOffEntry:
      title: BearOffEntry
      type: object
      required: [ seq, seat, type, from, by, at ]
      properties:
        seq: { minimum: 1, type: integer }
        seat: { minimum: 0, maximum: 7, type: integer }
        type:
          type: string
          enum: [ bear-off ]
        from: { minimum: 26, maximum: 30, type: integer }
        until: { $ref: "#/components/schemas/Until" }
        by: { $ref: "#/components/schemas/Actor" }
        at: { type: string, format: date-time }
        reserveUsedMs:
          minimum: 1
          description: Present if the decision drew on its seat's reserve of time.
          type: integer
    BearOffMove:
      title: BearOffMove
      type: object
      required: [ type, from ]
      properties:
        type:
          type: string
          enum: [ bear-off ]
        from: { minimum: 26, maximum: 30, type: integer }
    BearOffRequest:
      title: BearOffRequest
      additionalProperties: false
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ bear-off ]
        from: { minimum: 26, maximum: 30, type: integer }
        until:
          type: string
          enum: [ choice ]
          description: The server keeps throwing for this seat, and stops when you have a choice of moves. Send it again
            with that move to carry on. The throws use the last nonce that you sent. It cannot be used with
            manual dice.
        expectedSeq:
          minimum: 0
          maximum: 2147483647
          type: integer
          description: Refuse with `stale-seq` unless this is still the game's `seq`.
        seat:
          minimum: 0
          maximum: 7
          type: integer
          description: Which of your seats acts. By default, the one in turn.
    BlockedPlayer:
      title: BlockedPlayer
      type: object
      required: [ id, name, blockedAt ]
      properties:
        id: { type: string, format: uuid }
        name:
          type: [ string, "null" ]
          description: Null once the player is deleted.
        isBot:
          description: "True if somebody's program plays as this player. A built-in bot is not a player: see a seat's
            `bot`."
          type: boolean
        blockedAt: { type: string, format: date-time }
    BlockedPlayerPage:
      title: BlockedPlayerPage
      type: object
      required: [ items, nextCursor ]
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/BlockedPlayer" }
        nextCursor:
          type: [ string, "null" ]
          description: Null on the last page.
    Board:
      title: Board
      description: "Coordinates are as in SVG: from the top left, with `y` downwards."
      type: object
      required: [ width, height, scenery, spaces, bridges, yards ]
      properties:
        width: { type: number }
        height: { type: number }
        scenery:
          description: Decoration, to draw first and in this order.
          type: array
          items: { $ref: "#/components/schemas/Shape" }
        spaces:
          type: array
          items: { $ref: "#/components/schemas/Space" }
        bridges:
          type: array
          items: { $ref: "#/components/schemas/Bridge" }
        yards:
          type: array
          items: { $ref: "#/components/schemas/Yard" }
    Bridge:
      title: Bridge
      type: object
      required: [ seat, from, to, d, arrow ]
      properties:
        seat:
          minimum: 0
          maximum: 7
          type: [ integer, "null" ]
          description: The seat that it belongs to, or null if all share it.
        from: { minimum: 0, type: integer }
        to: { minimum: 0, type: integer }
        d:
          description: SVG path data.
          type: string
        arrow:
          description: "SVG path data: an arrowhead to fill, which shows the way that it leads."
          type: string
    Choice:
      title: Choice
      description: Present where there was more than one legal move, and no winner yet.
      type: object
      required: [ played, best, loss, grade ]
      properties:
        played: { $ref: "#/components/schemas/Move" }
        best: { $ref: "#/components/schemas/Move" }
        loss:
          description: How much lower the chance of winning was with the move played than with the best one.
          type: number
        grade:
          type: string
          enum: [ best, good, inaccuracy, mistake, blunder ]
    ClockRequest:
      title: ClockRequest
      additionalProperties: false
      type: object
      required: [ turnSeconds ]
      properties:
        turnSeconds:
          minimum: 1
          maximum: 604800
          type: integer
          description: The time allowed for each decision.
        reserveSeconds:
          minimum: 1
          maximum: 2592000
          type: integer
          description: Each seat's reserve for the whole game. Time beyond `turnSeconds` comes out of it, and the seat
            times out when both are spent.
        onTimeout:
          type: string
          enum: [ forfeit, auto ]
          description: "`forfeit` puts the seat out. `auto` plays that turn at random."
          default: forfeit
    CollectTabaEntry:
      title: CollectTabaEntry
      type: object
      required: [ seq, seat, type, by, at ]
      properties:
        seq: { minimum: 1, type: integer }
        seat: { minimum: 0, maximum: 7, type: integer }
        type:
          type: string
          enum: [ collect-taba ]
        until: { $ref: "#/components/schemas/Until" }
        by: { $ref: "#/components/schemas/Actor" }
        at: { type: string, format: date-time }
        reserveUsedMs:
          minimum: 1
          description: Present if the decision drew on its seat's reserve of time.
          type: integer
    CollectTabaMove:
      title: CollectTabaMove
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ collect-taba ]
    CollectTabaRequest:
      title: CollectTabaRequest
      additionalProperties: false
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ collect-taba ]
        until:
          type: string
          enum: [ choice ]
          description: The server keeps throwing for this seat, and stops when you have a choice of moves. Send it again
            with that move to carry on. The throws use the last nonce that you sent. It cannot be used with
            manual dice.
        expectedSeq:
          minimum: 0
          maximum: 2147483647
          type: integer
          description: Refuse with `stale-seq` unless this is still the game's `seq`.
        seat:
          minimum: 0
          maximum: 7
          type: integer
          description: Which of your seats acts. By default, the one in turn.
    Color:
      title: Color
      type: string
      enum: [ red, blue, green, yellow, purple, orange, black, white ]
    CreateGameRequest:
      title: CreateGameRequest
      additionalProperties: false
      type: object
      required: [ ruleset ]
      properties:
        ruleset:
          type: string
          enum: [ hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925 ]
        seats:
          minItems: 2
          maxItems: 8
          type: array
          items:
            pattern: ^(me|open|bot:random|bot:casual|bot:expert|player:[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})$
            examples: [ me ]
            type: string
          description: 'Each is `me` (which may repeat), `open`, `player:ID` (kept for that player) or a bot:
            `bot:random`, `bot:casual`, `bot:expert`. The default is `["me","open"]`.'
        options: { $ref: "#/components/schemas/GameOptionsRequest" }
        color:
          anyOf:
            - { $ref: "#/components/schemas/Color" }
            - maxItems: 8
              type: array
              items: { $ref: "#/components/schemas/Color" }
          description: Your colour, or a list for your seats in order. Colours not chosen are assigned.
        dice: { $ref: "#/components/schemas/DiceRequest" }
        visibility:
          type: string
          enum: [ public, private ]
          default: public
        rated:
          type: boolean
          description: Needs fair dice, default options, a `forfeit` clock and a different player in every seat.
          default: false
        clock:
          anyOf:
            - { $ref: "#/components/schemas/ClockRequest" }
            - { type: "null" }
          description: None by default, except that a rated game gets the standard clock.
        metadata:
          type: object
          maxProperties: 16
          additionalProperties: { maxLength: 500, type: string }
          description: Your own texts, under keys of up to 40 characters without a colon. Whoever sees the game sees
            them, and a rematch keeps them.
        autoJoin:
          type: boolean
          description: "With an admin key only, and without `Taba-Player`: seats every `player:ID` at once, so that
            clocks start whether or not they come. They cannot leave or abort the game."
        pool:
          pattern: ^[A-Za-z0-9_.:-]{1,64}$
          type: string
          description: "With an admin key only: the name of a chat server, a class or a season. The game counts only in
            its stats and ratings, and its open seats are taken only through an admin key."
        turnReminderSeconds:
          minimum: 0
          maximum: 604800
          type: integer
          description: "With an admin key only: how long a decision waits before the event `turn.waiting`, in place of
            the server's setting. With 0, every decision of a person brings one at once."
        expiresInSeconds:
          minimum: 1
          maximum: 2592000
          type: integer
          description: How long the game waits for its players before it is aborted. The default is a day.
    CreatePictureLinkRequest:
      title: CreatePictureLinkRequest
      additionalProperties: false
      type: object
      properties:
        at:
          minimum: 0
          maximum: 2147483647
          type: integer
          description: Show the game after this log entry. The default is the game's `seq` now.
        lang:
          minLength: 1
          maxLength: 35
          type: string
          description: "The language of the text for players: `en` (the default), `fr`, `ar`, or another from `GET
            /v1/languages`. `fr-CA` falls back to `fr`."
        expiresInSeconds:
          minimum: 1
          maximum: 31536000
          type: integer
          description: "How long the link works: a week by default, and at most 365 days."
          default: 604800
    DayCounts:
      title: DayCounts
      description: How many of the players and games were created on one day, in UTC.
      type: object
      required: [ date, players, games ]
      properties:
        date: { format: date, type: string }
        players: { minimum: 0, type: integer }
        games: { minimum: 0, type: integer }
    Delivery:
      title: Delivery
      type: object
      required: [ eventId, type, status, nextAttemptAt, attempts ]
      properties:
        eventId: { type: string, format: uuid }
        type: { $ref: "#/components/schemas/EventType" }
        status:
          type: string
          enum: [ pending, delivered, failed ]
        nextAttemptAt:
          type: [ string, "null" ]
          format: date-time
          description: Null unless the delivery is pending.
        attempts:
          type: array
          items: { $ref: "#/components/schemas/DeliveryAttempt" }
    DeliveryAttempt:
      title: DeliveryAttempt
      type: object
      required: [ at, status, error, ms ]
      properties:
        at: { type: string, format: date-time }
        status:
          minimum: 0
          type: [ integer, "null" ]
          description: The HTTP status, or null if there was no answer.
        error:
          type: [ string, "null" ]
          description: Why there was no answer.
        ms: { minimum: 0, type: integer }
    DeliveryPage:
      title: DeliveryPage
      type: object
      required: [ items, nextCursor ]
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/Delivery" }
        nextCursor:
          type: [ string, "null" ]
          description: Null on the last page.
    Dice:
      title: Dice
      type: object
      required: [ mode, commitment, seed ]
      properties:
        mode:
          type: string
          enum: [ fair, seeded, manual ]
        commitment:
          type: [ string, "null" ]
          description: With fair dice, the SHA-256 of the seed in hex. It proves later that the seed was not changed.
        seed:
          type: [ string, "null" ]
          description: Every throw follows from it. With fair dice it is secret, and so null, until the game has ended.
    DiceRequest:
      title: DiceRequest
      additionalProperties: false
      type: object
      properties:
        mode:
          type: string
          enum: [ fair, seeded, manual ]
          description: "`fair`: from a secret seed that is shown at the end. `seeded`: from your `seed`. `manual`: each
            throw brings its `faces`."
          default: fair
        seed:
          minLength: 1
          maxLength: 256
          type: string
          description: For `seeded` dice only. Everyone can see it.
    EnterEntry:
      title: EnterEntry
      type: object
      required: [ seq, seat, type, to, by, at ]
      properties:
        seq: { minimum: 1, type: integer }
        seat: { minimum: 0, maximum: 7, type: integer }
        type:
          type: string
          enum: [ enter ]
        to: { minimum: 0, maximum: 4, type: integer }
        until: { $ref: "#/components/schemas/Until" }
        by: { $ref: "#/components/schemas/Actor" }
        at: { type: string, format: date-time }
        reserveUsedMs:
          minimum: 1
          description: Present if the decision drew on its seat's reserve of time.
          type: integer
    EnterMove:
      title: EnterMove
      type: object
      required: [ type, to ]
      properties:
        type:
          type: string
          enum: [ enter ]
        to: { minimum: 0, maximum: 4, type: integer }
    EnterRequest:
      title: EnterRequest
      additionalProperties: false
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ enter ]
        to: { minimum: 0, maximum: 4, type: integer }
        until:
          type: string
          enum: [ choice ]
          description: The server keeps throwing for this seat, and stops when you have a choice of moves. Send it again
            with that move to carry on. The throws use the last nonce that you sent. It cannot be used with
            manual dice.
        expectedSeq:
          minimum: 0
          maximum: 2147483647
          type: integer
          description: Refuse with `stale-seq` unless this is still the game's `seq`.
        seat:
          minimum: 0
          maximum: 7
          type: integer
          description: Which of your seats acts. By default, the one in turn.
    Entry:
      title: Entry
      description: One thing that happened in a game. Entries are numbered from 1 without gaps, and never change.
      oneOf:
        - { $ref: "#/components/schemas/JoinEntry" }
        - { $ref: "#/components/schemas/ThrowEntry" }
        - { $ref: "#/components/schemas/LeaveEntry" }
        - { $ref: "#/components/schemas/ResignEntry" }
        - { $ref: "#/components/schemas/TimeoutEntry" }
        - { $ref: "#/components/schemas/AbortEntry" }
        - { $ref: "#/components/schemas/EnterEntry" }
        - { $ref: "#/components/schemas/AdvanceEntry" }
        - { $ref: "#/components/schemas/BearOffEntry" }
        - { $ref: "#/components/schemas/PassEntry" }
        - { $ref: "#/components/schemas/CollectTabaEntry" }
        - { $ref: "#/components/schemas/PayToWellEntry" }
      discriminator:
        propertyName: type
        mapping:
          join: "#/components/schemas/JoinEntry"
          throw: "#/components/schemas/ThrowEntry"
          leave: "#/components/schemas/LeaveEntry"
          resign: "#/components/schemas/ResignEntry"
          timeout: "#/components/schemas/TimeoutEntry"
          abort: "#/components/schemas/AbortEntry"
          enter: "#/components/schemas/EnterEntry"
          advance: "#/components/schemas/AdvanceEntry"
          bear-off: "#/components/schemas/BearOffEntry"
          pass: "#/components/schemas/PassEntry"
          collect-taba: "#/components/schemas/CollectTabaEntry"
          pay-to-well: "#/components/schemas/PayToWellEntry"
    EntryPage:
      title: EntryPage
      type: object
      required: [ items, nextCursor ]
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/Entry" }
        nextCursor:
          type: [ string, "null" ]
          description: Null on the last page.
    EventPlayer:
      title: EventPlayer
      type: object
      required: [ seat, id, externalId, isBot ]
      properties:
        seat: { minimum: 0, maximum: 7, type: integer }
        id: { type: string, format: uuid }
        externalId:
          type: [ string, "null" ]
          description: Null for a guest, or once erased.
        isBot: { type: boolean }
    EventType:
      title: EventType
      type: string
      enum:
        - game.created
        - game.started
        - game.finished
        - game.aborted
        - invitation.created
        - turn.waiting
    ExportedBlock:
      title: ExportedBlock
      type: object
      required: [ type, player, blockedAt ]
      properties:
        type:
          type: string
          enum: [ block ]
        player: { $ref: "#/components/schemas/PlayerRef" }
        blockedAt: { type: string, format: date-time }
    ExportedGame:
      title: ExportedGame
      type: object
      required: [ type, createdBy, visibility, record ]
      properties:
        type:
          type: string
          enum: [ game ]
        createdBy: { type: string, format: uuid }
        visibility:
          type: string
          enum: [ public, private ]
        record: { $ref: "#/components/schemas/GameRecord" }
    ExportedPool:
      title: ExportedPool
      type: object
      required: [ type, pool, stats, ratings ]
      properties:
        type:
          type: string
          enum: [ pool ]
        pool: { type: string }
        stats:
          description: Results for each ruleset. A finished game counts if it had fair dice, and the player held one
            seat in it from the start.
          type: object
          required: [ hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925 ]
          properties:
            hounds-and-jackals: { $ref: "#/components/schemas/Stats" }
            hyena: { $ref: "#/components/schemas/Stats" }
            hounds-and-jackals-1912: { $ref: "#/components/schemas/Stats" }
            hyena-1925: { $ref: "#/components/schemas/Stats" }
        ratings:
          description: A rating for each ruleset.
          type: object
          required: [ hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925 ]
          properties:
            hounds-and-jackals: { $ref: "#/components/schemas/Rating" }
            hyena: { $ref: "#/components/schemas/Rating" }
            hounds-and-jackals-1912: { $ref: "#/components/schemas/Rating" }
            hyena-1925: { $ref: "#/components/schemas/Rating" }
    ExportedProfile:
      title: ExportedProfile
      type: object
      required: [ type, player, seenAt ]
      properties:
        type:
          type: string
          enum: [ profile ]
        player: { $ref: "#/components/schemas/Player" }
        seenAt:
          type: [ string, "null" ]
          format: date-time
          description: When they were last seen. It may be a few seconds behind, and is null if no time is stored.
    ExportedRating:
      title: ExportedRating
      type: object
      required: [ type, pool, ruleset, gameId, at, before, after ]
      properties:
        type:
          type: string
          enum: [ rating ]
        pool:
          type: [ string, "null" ]
        ruleset:
          type: string
          enum: [ hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925 ]
        gameId:
          type: [ string, "null" ]
          format: uuid
          description: Null if the game has been removed.
        at: { type: string, format: date-time }
        before: { $ref: "#/components/schemas/Rating" }
        after: { $ref: "#/components/schemas/Rating" }
    ExportedToken:
      title: ExportedToken
      type: object
      required: [ type, id, label, createdAt, expiresAt ]
      properties:
        type:
          type: string
          enum: [ token ]
        id: { type: string, format: uuid }
        label:
          type: [ string, "null" ]
        createdAt: { type: string, format: date-time }
        expiresAt:
          type: [ string, "null" ]
          format: date-time
          description: Null if it never expires.
    FieldError:
      title: FieldError
      type: object
      required: [ detail ]
      properties:
        pointer:
          description: A JSON Pointer into the body.
          type: string
        parameter:
          description: A path, query or header parameter.
          type: string
        detail: { type: string }
    FirstGameStep:
      title: FirstGameStep
      type: object
      required: [ description, method, path, headers, body ]
      properties:
        description: { type: string }
        method: { type: string }
        path: { type: string }
        headers:
          type: object
          additionalProperties: { type: string }
          description: The headers to send.
        body: {}
    ForkRequest:
      title: ForkRequest
      additionalProperties: false
      type: object
      required: [ at ]
      properties:
        at:
          minimum: 0
          maximum: 2147483647
          type: integer
          description: The new game starts from the state after this entry.
        seats:
          minItems: 2
          maxItems: 8
          type: array
          items:
            pattern: ^(me|open|bot:random|bot:casual|bot:expert|player:[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})$
            examples: [ me ]
            type: string
          description: As when creating a game, and as many as this one has. By default bots keep their seats, and the
            rest are `me`.
        dice: { $ref: "#/components/schemas/DiceRequest" }
        clock:
          anyOf:
            - { $ref: "#/components/schemas/ClockRequest" }
            - { type: "null" }
          description: None by default.
        metadata:
          type: object
          maxProperties: 16
          additionalProperties: { maxLength: 500, type: string }
          description: Your own texts, under keys of up to 40 characters without a colon. Whoever sees the game sees
            them, and a rematch keeps them.
    Frame:
      title: Frame
      description: "What to show after one entry of the log: the pieces, how they moved, and a sentence about it."
      type: object
      required:
        - seq
        - seat
        - type
        - entry
        - text
        - reason
        - status
        - turn
        - lastThrow
        - winner
        - result
        - position
        - pieces
        - names
        - captions
        - counters
        - outcomes
        - playing
        - motions
        - choices
      properties:
        seq:
          minimum: 0
          description: The `seq` of the entry that this frame shows. Frame 0 shows the game before any entry.
          type: integer
        seat:
          minimum: 0
          maximum: 7
          type: [ integer, "null" ]
          description: The entry's seat.
        type:
          type: [ string, "null" ]
          description: The entry's type.
        entry:
          anyOf:
            - { $ref: "#/components/schemas/Entry" }
            - { type: "null" }
          description: The entry, as the log has it. Null in frame 0.
        text:
          description: What happened, in the language of `lang`. A name may be wrapped in the invisible marks U+2068 and
            U+2069, so that a right-to-left name does not reorder the sentence.
          type: string
        reason:
          type: [ string, "null" ]
          description: "Why the seat had to pass: a code among the ruleset's `reasons`."
        status: { $ref: "#/components/schemas/Status" }
        turn:
          anyOf:
            - { $ref: "#/components/schemas/FrameTurn" }
            - { type: "null" }
        lastThrow:
          anyOf:
            - { $ref: "#/components/schemas/Throw" }
            - { type: "null" }
        winner:
          minimum: 0
          maximum: 7
          type: [ integer, "null" ]
        result:
          anyOf:
            - { $ref: "#/components/schemas/GameResult" }
            - { type: "null" }
        position: { $ref: "#/components/schemas/Position" }
        pieces:
          type: array
          items: { $ref: "#/components/schemas/Piece" }
        names:
          description: One for each seat, in seat order. The name that `text` uses for it. No two are the same, and an
            empty seat has null.
          type: array
          items:
            type: [ string, "null" ]
        captions:
          description: One for each seat, in seat order. How it is doing, in a few words.
          type: array
          items: { type: string }
        counters:
          description: One for each seat, in seat order. How many counters it holds, such as tabas in Hyena.
          type: array
          items: { minimum: 0, type: integer }
        outcomes:
          description: One for each seat, in seat order. Null until it is home or out.
          type: array
          items:
            anyOf:
              - type: string
                enum: [ home, unfinished, eaten, resigned, timed-out ]
              - { type: "null" }
        playing:
          description: One for each seat, in seat order. Whether it still takes turns.
          type: array
          items: { type: boolean }
        motions:
          description: "Every piece that moves: the mover's first, and then any that it catches."
          type: array
          items: { $ref: "#/components/schemas/Motion" }
        choices:
          description: The moves to offer, when the seat in turn has more than one.
          type: array
          items: { $ref: "#/components/schemas/FrameChoice" }
    FrameChoice:
      title: FrameChoice
      type: object
      required: [ move, label, motions ]
      properties:
        move: { $ref: "#/components/schemas/Move" }
        label: { type: string }
        motions:
          description: "Every piece that moves: the mover's first, and then any that it catches."
          type: array
          items: { $ref: "#/components/schemas/Motion" }
        reason:
          description: "On a pass, why the throw cannot be used: a code among the ruleset's `reasons`."
          type: string
    FramePage:
      title: FramePage
      type: object
      required: [ items, nextCursor ]
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/Frame" }
        nextCursor:
          type: [ string, "null" ]
          description: Null on the last page.
    FrameTurn:
      title: FrameTurn
      type: object
      required: [ seat, phase ]
      properties:
        seat: { minimum: 0, maximum: 7, type: integer }
        phase: { $ref: "#/components/schemas/Phase" }
    Game:
      title: Game
      oneOf:
        - { $ref: "#/components/schemas/HoundsAndJackalsGame" }
        - { $ref: "#/components/schemas/HyenaGame" }
        - { $ref: "#/components/schemas/HoundsAndJackals1912Game" }
        - { $ref: "#/components/schemas/Hyena1925Game" }
      discriminator:
        propertyName: ruleset
        mapping:
          hounds-and-jackals: "#/components/schemas/HoundsAndJackalsGame"
          hyena: "#/components/schemas/HyenaGame"
          hounds-and-jackals-1912: "#/components/schemas/HoundsAndJackals1912Game"
          hyena-1925: "#/components/schemas/Hyena1925Game"
    GameClock:
      title: GameClock
      type: object
      required: [ turnSeconds, onTimeout ]
      properties:
        turnSeconds: { minimum: 1, maximum: 604800, type: integer }
        onTimeout:
          type: string
          enum: [ forfeit, auto ]
        reserveSeconds: { minimum: 1, maximum: 2592000, type: integer }
    GameCounts:
      title: GameCounts
      description: Stored games by status, imports included.
      type: object
      required: [ total, waiting, active, finished, aborted ]
      properties:
        total: { minimum: 0, type: integer }
        waiting: { minimum: 0, type: integer }
        active: { minimum: 0, type: integer }
        finished: { minimum: 0, type: integer }
        aborted: { minimum: 0, type: integer }
    GameEvent:
      title: GameEvent
      type: object
      required: [ id, type, timestamp, data ]
      properties:
        id:
          description: "The same in the feed and in every delivery: use it to drop repeats."
          type: string
          format: uuid
        type: { $ref: "#/components/schemas/EventType" }
        timestamp: { type: string, format: date-time }
        data: { $ref: "#/components/schemas/GameEventData" }
    GameEventData:
      title: GameEventData
      type: object
      required:
        - gameId
        - seq
        - ruleset
        - createdBy
        - metadata
        - pool
        - abortedBecause
        - playerId
        - deadline
        - isNewTurn
        - players
        - result
        - ratingChanges
      properties:
        gameId: { type: string, format: uuid }
        seq:
          minimum: 0
          description: The game's `seq` after the write that caused this.
          type: integer
        ruleset: { type: string }
        createdBy:
          description: The nil UUID for a game that an admin key created alone.
          type: string
          format: uuid
        metadata:
          type: object
          additionalProperties: { type: string }
        pool:
          type: [ string, "null" ]
          description: The pool in whose stats and ratings the game counts, if any.
        abortedBecause:
          anyOf:
            - { $ref: "#/components/schemas/AbortCause" }
            - { type: "null" }
          description: With `game.aborted`.
        playerId:
          type: [ string, "null" ]
          format: uuid
          description: Who is invited, who is waited for, or who declined or aborted the game.
        deadline:
          type: [ string, "null" ]
          format: date-time
          description: "With `turn.waiting`, in a game with a clock: the turn's `deadline`."
        isNewTurn:
          type: [ boolean, "null" ]
          description: "With `turn.waiting`: false if that same player also made the last decision."
        players:
          description: Those who sit there or have a seat kept. Bots are left out.
          type: array
          items: { $ref: "#/components/schemas/EventPlayer" }
        result:
          anyOf:
            - { $ref: "#/components/schemas/GameResult" }
            - { type: "null" }
          description: With `game.finished`.
        ratingChanges:
          type: [ array, "null" ]
          items: { $ref: "#/components/schemas/SeatRatingChange" }
          description: With `game.finished`, if it changed any.
    GameEventPage:
      title: GameEventPage
      type: object
      required: [ items, nextCursor ]
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/GameEvent" }
        nextCursor:
          description: "Never null: send it to get whatever comes next."
          type: string
    GameOptions:
      title: GameOptions
      type: object
      required: [ firstSeat ]
      properties:
        beads:
          minimum: 1
          maximum: 5
          description: Beads for each seat. One makes a short game.
          type: integer
        firstSeat:
          minimum: 0
          maximum: 7
          type: [ integer, "null" ]
          description: "The seat that begins, which skips the opening throws. Null: throw for it."
        enterOnAny:
          type: boolean
          description: Whether any throw may enter a bead on space 1, and not only a 1. Entering still earns another
            throw. Whether any throw enters a mother to the village, and not only a 5.
        bearOffOnAny:
          type: boolean
          description: Whether any throw may bear off the bead on 30, and not only a 5. It makes a game much shorter.
        bridges:
          type: boolean
          description: Whether bridges lead from 6 to 20 and from 8 to 10. Without them, beads rest on 6 and 8 like
            anywhere else.
        guards:
          type: boolean
          description: Whether 10, 15, 20 and 25 are guard spaces. Without them, a bead there may be passed.
        hunt:
          description: Whether the winner goes on to hunt the others as the hyena. It is on by default with three seats
            or more.
          type: boolean
        hyenaEats:
          type: string
          enum: [ both-ways, homeward ]
          description: The legs on which the hyena eats.
        trackLength:
          type: integer
          enum: [ 20, 40, 80 ]
          description: The space of the well. 20 makes a short game.
        wellToll:
          minimum: 0
          maximum: 8
          type: integer
          description: The tabas that a mother pays to leave the well.
        hyenaVillageToll:
          minimum: 0
          maximum: 4
          type: integer
          description: The tabas that the hyena pays to leave the village.
        hyenaWellToll:
          minimum: 0
          maximum: 10
          type: integer
          description: The tabas that the hyena pays to leave the well.
      description: Those in the query, over the defaults. A house rule that has its default is left out.
    GameOptionsRequest:
      title: GameOptionsRequest
      additionalProperties: false
      type: object
      properties:
        beads:
          minimum: 1
          maximum: 5
          description: "For hounds-and-jackals, hounds-and-jackals-1912: Beads for each seat. One makes a short game.
            The default is `5`."
          type: integer
        firstSeat:
          minimum: 0
          maximum: 7
          type: [ integer, "null" ]
          description: "For hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925: The seat that begins, which
            skips the opening throws. Null: throw for it. The default is `null`."
        enterOnAny:
          type: boolean
          description: >-
            For hounds-and-jackals: Whether any throw may enter a bead on space 1, and not only a 1. Entering
            still earns another throw. The default is `false`.


            For hyena: Whether any throw enters a mother to the village, and not only a 5. The default is
            `false`.
        bearOffOnAny:
          type: boolean
          description: "For hounds-and-jackals: Whether any throw may bear off the bead on 30, and not only a 5. It
            makes a game much shorter. The default is `false`."
        bridges:
          type: boolean
          description: "For hounds-and-jackals: Whether bridges lead from 6 to 20 and from 8 to 10. Without them, beads
            rest on 6 and 8 like anywhere else. The default is `true`."
        guards:
          type: boolean
          description: "For hounds-and-jackals: Whether 10, 15, 20 and 25 are guard spaces. Without them, a bead there
            may be passed. The default is `true`."
        hunt:
          description: "For hyena, hyena-1925: Whether the winner goes on to hunt the others as the hyena. It is on by
            default with three seats or more."
          type: boolean
        hyenaEats:
          type: string
          enum: [ both-ways, homeward ]
          description: 'For hyena: The legs on which the hyena eats. The default is `"both-ways"`.'
        trackLength:
          type: integer
          enum: [ 20, 40, 80 ]
          description: "For hyena, hyena-1925: The space of the well. 20 makes a short game. The default is `80`."
        wellToll:
          minimum: 0
          maximum: 8
          type: integer
          description: "For hyena: The tabas that a mother pays to leave the well. The default is `4`."
        hyenaVillageToll:
          minimum: 0
          maximum: 4
          type: integer
          description: "For hyena: The tabas that the hyena pays to leave the village. The default is `2`."
        hyenaWellToll:
          minimum: 0
          maximum: 10
          type: integer
          description: "For hyena: The tabas that the hyena pays to leave the well. The default is `10`."
      description: Any of the ruleset's options. The rest take their defaults.
    GamePage:
      title: GamePage
      type: object
      required: [ items, nextCursor ]
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/Game" }
        nextCursor:
          type: [ string, "null" ]
          description: Null on the last page.
    GameRecord:
      title: GameRecord
      oneOf:
        - { $ref: "#/components/schemas/HoundsAndJackalsRecord" }
        - { $ref: "#/components/schemas/HyenaRecord" }
        - { $ref: "#/components/schemas/HoundsAndJackals1912Record" }
        - { $ref: "#/components/schemas/Hyena1925Record" }
      discriminator:
        propertyName: ruleset
        mapping:
          hounds-and-jackals: "#/components/schemas/HoundsAndJackalsRecord"
          hyena: "#/components/schemas/HyenaRecord"
          hounds-and-jackals-1912: "#/components/schemas/HoundsAndJackals1912Record"
          hyena-1925: "#/components/schemas/Hyena1925Record"
    GameResult:
      title: GameResult
      type: object
      required: [ reason, standings ]
      properties:
        reason:
          type: string
          enum: [ completed, resignation, timeout, draw ]
        standings:
          description: Best place first. Seats that tie share a place.
          type: array
          items: { $ref: "#/components/schemas/Standing" }
    GameUpdate:
      title: GameUpdate
      type: object
      required: [ moves, game ]
      properties:
        moves:
          description: The new entries, in order.
          type: array
          items: { $ref: "#/components/schemas/Entry" }
        frames:
          description: "With `?frames=true`: one for each of `moves`."
          type: array
          items: { $ref: "#/components/schemas/Frame" }
        game: { $ref: "#/components/schemas/Game" }
    Health:
      title: Health
      type: object
      required: [ status ]
      properties:
        status:
          type: string
          enum: [ ok ]
    HoundsAndJackals1912Advance:
      title: HoundsAndJackals1912Advance
      type: object
      required: [ type, from, to ]
      properties:
        type:
          type: string
          enum: [ advance ]
        from: { minimum: 1, maximum: 30, type: integer }
        to: { minimum: 1, maximum: 30, type: integer }
        via:
          minimum: 1
          maximum: 30
          description: The foot of the bridge that the bead crosses.
          type: integer
    HoundsAndJackals1912BearOff:
      title: HoundsAndJackals1912BearOff
      type: object
      required: [ type, from ]
      properties:
        type:
          type: string
          enum: [ bear-off ]
        from: { minimum: 26, maximum: 29, type: integer }
    HoundsAndJackals1912Enter:
      title: HoundsAndJackals1912Enter
      type: object
      required: [ type, to ]
      properties:
        type:
          type: string
          enum: [ enter ]
        to: { minimum: 1, maximum: 4, type: integer }
    HoundsAndJackals1912Game:
      title: HoundsAndJackals1912Game
      type: object
      required:
        - id
        - ruleset
        - rulesVersion
        - options
        - start
        - position
        - legalMoves
        - status
        - seq
        - visibility
        - rated
        - pool
        - clock
        - dice
        - metadata
        - seats
        - turn
        - lastThrow
        - winner
        - result
        - abortedBecause
        - expiresAt
        - ratingChanges
        - rematchId
        - rematchOf
        - fromMatchmaking
        - forkedFrom
        - imported
        - createdBy
        - createdAt
        - updatedAt
      properties:
        id: { type: string, format: uuid }
        ruleset:
          type: string
          enum: [ hounds-and-jackals-1912 ]
        rulesVersion: { minimum: 1, type: integer }
        options: { $ref: "#/components/schemas/HoundsAndJackals1912Options" }
        start:
          anyOf:
            - { $ref: "#/components/schemas/HoundsAndJackals1912Start" }
            - { type: "null" }
        position: { $ref: "#/components/schemas/HoundsAndJackals1912Position" }
        legalMoves:
          description: The moves that the seat in turn may make. Send one of them unchanged to `POST
            /v1/games/{id}/moves`. With manual dice, add `faces` to a throw.
          type: array
          items: { $ref: "#/components/schemas/HoundsAndJackals1912LegalMove" }
        status: { $ref: "#/components/schemas/Status" }
        seq:
          minimum: 0
          description: The number of the last entry in the log.
          type: integer
        visibility:
          type: string
          enum: [ public, private ]
        rated: { type: boolean }
        pool:
          type: [ string, "null" ]
          description: The pool in whose stats and ratings the game counts, if any.
        clock:
          anyOf:
            - { $ref: "#/components/schemas/GameClock" }
            - { type: "null" }
        dice: { $ref: "#/components/schemas/Dice" }
        metadata:
          type: object
          additionalProperties: { type: string }
          description: Your own labels, as they were given when the game was created.
        seats:
          type: array
          items: { $ref: "#/components/schemas/Seat" }
        turn:
          anyOf:
            - { $ref: "#/components/schemas/Turn" }
            - { type: "null" }
          description: Null unless the game is active.
        lastThrow:
          anyOf:
            - { $ref: "#/components/schemas/Throw" }
            - { type: "null" }
        winner:
          minimum: 0
          maximum: 7
          type: [ integer, "null" ]
          description: The seat that has won. It can be set before the game ends, since in Hyena the others play on.
        result:
          anyOf:
            - { $ref: "#/components/schemas/GameResult" }
            - { type: "null" }
          description: Set once the game is finished.
        abortedBecause:
          anyOf:
            - { $ref: "#/components/schemas/AbortCause" }
            - { type: "null" }
          description: Null unless the game is aborted, and the cause is known.
        expiresAt:
          type: [ string, "null" ]
          format: date-time
          description: When a waiting game will be aborted. Null for any other.
        ratingChanges:
          type: [ array, "null" ]
          items: { $ref: "#/components/schemas/SeatRatingChange" }
          description: For the seats whose ratings this game changed. Null if it changed none.
        rematchId:
          type: [ string, "null" ]
          format: uuid
          description: The id of the rematch, once someone has offered one.
        rematchOf:
          type: [ string, "null" ]
          format: uuid
          description: The id of the game of which this is the rematch.
        fromMatchmaking:
          description: True if matchmaking opened it.
          type: boolean
        forkedFrom:
          type: [ object, "null" ]
          required: [ gameId, at ]
          properties:
            gameId: { type: string, format: uuid }
            at: { minimum: 0, type: integer }
        imported:
          description: True if it was imported from a record. The server cannot then confirm who played it.
          type: boolean
        inviteCode:
          description: Lets anyone join, read or stream this private game. Shown to its creator and seated players.
          type: string
        watchCode:
          description: Lets anyone read or stream this private game. Shown to its creator and seated players.
          type: string
        createdBy: { type: string, format: uuid }
        createdAt: { type: string, format: date-time }
        updatedAt: { type: string, format: date-time }
    HoundsAndJackals1912LegalMove:
      title: HoundsAndJackals1912LegalMove
      oneOf:
        - { $ref: "#/components/schemas/ThrowMove" }
        - { $ref: "#/components/schemas/HoundsAndJackals1912Enter" }
        - { $ref: "#/components/schemas/HoundsAndJackals1912Advance" }
        - { $ref: "#/components/schemas/HoundsAndJackals1912BearOff" }
        - { $ref: "#/components/schemas/HoundsAndJackals1912Pass" }
      discriminator:
        propertyName: type
        mapping:
          throw: "#/components/schemas/ThrowMove"
          enter: "#/components/schemas/HoundsAndJackals1912Enter"
          advance: "#/components/schemas/HoundsAndJackals1912Advance"
          bear-off: "#/components/schemas/HoundsAndJackals1912BearOff"
          pass: "#/components/schemas/HoundsAndJackals1912Pass"
    HoundsAndJackals1912Options:
      title: HoundsAndJackals1912Options
      type: object
      required: [ beads, firstSeat ]
      properties:
        beads:
          minimum: 1
          maximum: 5
          description: Beads for each seat. One makes a short game.
          type: integer
        firstSeat:
          minimum: 0
          maximum: 1
          type: [ integer, "null" ]
          description: "The seat that begins, which skips the opening throws. Null: throw for it."
    HoundsAndJackals1912Pass:
      title: HoundsAndJackals1912Pass
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ pass ]
    HoundsAndJackals1912Position:
      title: HoundsAndJackals1912Position
      type: object
      required: [ sides ]
      properties:
        sides:
          minItems: 2
          maxItems: 2
          description: By seat.
          type: array
          items: { $ref: "#/components/schemas/HoundsAndJackalsSide" }
    HoundsAndJackals1912Record:
      title: HoundsAndJackals1912Record
      type: object
      required:
        - formatVersion
        - gameId
        - players
        - dice
        - clock
        - status
        - result
        - createdAt
        - ruleset
        - rulesVersion
        - options
        - start
        - seatCount
        - moves
      properties:
        formatVersion: { minimum: 1, maximum: 1, type: integer }
        gameId: { type: string, format: uuid }
        players:
          description: Everyone who ever took a seat.
          type: array
          items: { $ref: "#/components/schemas/PlayerRef" }
        dice: { $ref: "#/components/schemas/Dice" }
        clock:
          anyOf:
            - { $ref: "#/components/schemas/GameClock" }
            - { type: "null" }
        status: { $ref: "#/components/schemas/Status" }
        result:
          anyOf:
            - { $ref: "#/components/schemas/GameResult" }
            - { type: "null" }
        createdAt: { type: string, format: date-time }
        expiresInSeconds:
          minimum: 1
          maximum: 2592000
          description: How long it could wait for players, if that was set.
          type: integer
        metadata:
          type: object
          additionalProperties: { type: string }
          description: The game's own labels.
        visibility:
          type: string
          enum: [ public, private ]
          description: Written only for a private game. An import of it is then private by default.
        rated: { type: boolean }
        pool:
          type: [ string, "null" ]
          description: The pool in which the game counted, if any.
        imported:
          description: True if the game was imported. The server cannot then confirm who played it.
          type: boolean
        ruleset:
          type: string
          enum: [ hounds-and-jackals-1912 ]
        rulesVersion: { minimum: 1, type: integer }
        options: { $ref: "#/components/schemas/HoundsAndJackals1912Options" }
        start:
          anyOf:
            - { $ref: "#/components/schemas/HoundsAndJackals1912Start" }
            - { type: "null" }
        seatCount: { minimum: 2, maximum: 2, type: integer }
        moves:
          maxItems: 10000
          type: array
          items: { $ref: "#/components/schemas/Entry" }
    HoundsAndJackals1912Start:
      title: HoundsAndJackals1912Start
      description: The state from which a forked game begins.
      type: object
      required: [ position, turn, lastThrow, opening, home, fallen ]
      properties:
        position: { $ref: "#/components/schemas/HoundsAndJackals1912Position" }
        turn:
          type: object
          required: [ seat, phase ]
          properties:
            seat: { minimum: 0, maximum: 7, type: integer }
            phase: { $ref: "#/components/schemas/Phase" }
        lastThrow:
          anyOf:
            - { $ref: "#/components/schemas/Throw" }
            - { type: "null" }
        opening:
          maxItems: 8
          description: The seats in this round of opening throws; empty once someone has begun.
          type: array
          items:
            type: object
            required: [ seat, value ]
            properties:
              seat: { minimum: 0, maximum: 7, type: integer }
              value:
                minimum: 1
                maximum: 6
                type: [ integer, "null" ]
        home:
          maxItems: 8
          type: array
          items: { minimum: 0, maximum: 7, type: integer }
          description: Seats that came home, in that order.
        fallen:
          maxItems: 8
          description: The seats that are out of the game, in the order in which they went out.
          type: array
          items:
            type: object
            required: [ seats, outcome ]
            properties:
              seats:
                maxItems: 8
                type: array
                items: { minimum: 0, maximum: 7, type: integer }
                minItems: 1
              outcome:
                type: string
                enum: [ eaten, resigned, timed-out ]
    HoundsAndJackalsAdvance:
      title: HoundsAndJackalsAdvance
      type: object
      required: [ type, from, to ]
      properties:
        type:
          type: string
          enum: [ advance ]
        from: { minimum: 1, maximum: 30, type: integer }
        to: { minimum: 1, maximum: 30, type: integer }
        via:
          minimum: 1
          maximum: 30
          description: The foot of the bridge that the bead crosses.
          type: integer
    HoundsAndJackalsBearOff:
      title: HoundsAndJackalsBearOff
      type: object
      required: [ type, from ]
      properties:
        type:
          type: string
          enum: [ bear-off ]
        from: { minimum: 30, maximum: 30, type: integer }
    HoundsAndJackalsEnter:
      title: HoundsAndJackalsEnter
      type: object
      required: [ type, to ]
      properties:
        type:
          type: string
          enum: [ enter ]
        to: { minimum: 1, maximum: 1, type: integer }
    HoundsAndJackalsGame:
      title: HoundsAndJackalsGame
      type: object
      required:
        - id
        - ruleset
        - rulesVersion
        - options
        - start
        - position
        - legalMoves
        - status
        - seq
        - visibility
        - rated
        - pool
        - clock
        - dice
        - metadata
        - seats
        - turn
        - lastThrow
        - winner
        - result
        - abortedBecause
        - expiresAt
        - ratingChanges
        - rematchId
        - rematchOf
        - fromMatchmaking
        - forkedFrom
        - imported
        - createdBy
        - createdAt
        - updatedAt
      properties:
        id: { type: string, format: uuid }
        ruleset:
          type: string
          enum: [ hounds-and-jackals ]
        rulesVersion: { minimum: 1, type: integer }
        options: { $ref: "#/components/schemas/HoundsAndJackalsOptions" }
        start:
          anyOf:
            - { $ref: "#/components/schemas/HoundsAndJackalsStart" }
            - { type: "null" }
        position: { $ref: "#/components/schemas/HoundsAndJackalsPosition" }
        legalMoves:
          description: The moves that the seat in turn may make. Send one of them unchanged to `POST
            /v1/games/{id}/moves`. With manual dice, add `faces` to a throw.
          type: array
          items: { $ref: "#/components/schemas/HoundsAndJackalsLegalMove" }
        status: { $ref: "#/components/schemas/Status" }
        seq:
          minimum: 0
          description: The number of the last entry in the log.
          type: integer
        visibility:
          type: string
          enum: [ public, private ]
        rated: { type: boolean }
        pool:
          type: [ string, "null" ]
          description: The pool in whose stats and ratings the game counts, if any.
        clock:
          anyOf:
            - { $ref: "#/components/schemas/GameClock" }
            - { type: "null" }
        dice: { $ref: "#/components/schemas/Dice" }
        metadata:
          type: object
          additionalProperties: { type: string }
          description: Your own labels, as they were given when the game was created.
        seats:
          type: array
          items: { $ref: "#/components/schemas/Seat" }
        turn:
          anyOf:
            - { $ref: "#/components/schemas/Turn" }
            - { type: "null" }
          description: Null unless the game is active.
        lastThrow:
          anyOf:
            - { $ref: "#/components/schemas/Throw" }
            - { type: "null" }
        winner:
          minimum: 0
          maximum: 7
          type: [ integer, "null" ]
          description: The seat that has won. It can be set before the game ends, since in Hyena the others play on.
        result:
          anyOf:
            - { $ref: "#/components/schemas/GameResult" }
            - { type: "null" }
          description: Set once the game is finished.
        abortedBecause:
          anyOf:
            - { $ref: "#/components/schemas/AbortCause" }
            - { type: "null" }
          description: Null unless the game is aborted, and the cause is known.
        expiresAt:
          type: [ string, "null" ]
          format: date-time
          description: When a waiting game will be aborted. Null for any other.
        ratingChanges:
          type: [ array, "null" ]
          items: { $ref: "#/components/schemas/SeatRatingChange" }
          description: For the seats whose ratings this game changed. Null if it changed none.
        rematchId:
          type: [ string, "null" ]
          format: uuid
          description: The id of the rematch, once someone has offered one.
        rematchOf:
          type: [ string, "null" ]
          format: uuid
          description: The id of the game of which this is the rematch.
        fromMatchmaking:
          description: True if matchmaking opened it.
          type: boolean
        forkedFrom:
          type: [ object, "null" ]
          required: [ gameId, at ]
          properties:
            gameId: { type: string, format: uuid }
            at: { minimum: 0, type: integer }
        imported:
          description: True if it was imported from a record. The server cannot then confirm who played it.
          type: boolean
        inviteCode:
          description: Lets anyone join, read or stream this private game. Shown to its creator and seated players.
          type: string
        watchCode:
          description: Lets anyone read or stream this private game. Shown to its creator and seated players.
          type: string
        createdBy: { type: string, format: uuid }
        createdAt: { type: string, format: date-time }
        updatedAt: { type: string, format: date-time }
    HoundsAndJackalsLegalMove:
      title: HoundsAndJackalsLegalMove
      oneOf:
        - { $ref: "#/components/schemas/ThrowMove" }
        - { $ref: "#/components/schemas/HoundsAndJackalsEnter" }
        - { $ref: "#/components/schemas/HoundsAndJackalsAdvance" }
        - { $ref: "#/components/schemas/HoundsAndJackalsBearOff" }
        - { $ref: "#/components/schemas/HoundsAndJackalsPass" }
      discriminator:
        propertyName: type
        mapping:
          throw: "#/components/schemas/ThrowMove"
          enter: "#/components/schemas/HoundsAndJackalsEnter"
          advance: "#/components/schemas/HoundsAndJackalsAdvance"
          bear-off: "#/components/schemas/HoundsAndJackalsBearOff"
          pass: "#/components/schemas/HoundsAndJackalsPass"
    HoundsAndJackalsOptions:
      title: HoundsAndJackalsOptions
      type: object
      required: [ beads, firstSeat ]
      properties:
        beads:
          minimum: 1
          maximum: 5
          description: Beads for each seat. One makes a short game.
          type: integer
        firstSeat:
          minimum: 0
          maximum: 1
          type: [ integer, "null" ]
          description: "The seat that begins, which skips the opening throws. Null: throw for it."
        enterOnAny:
          type: boolean
          description: Whether any throw may enter a bead on space 1, and not only a 1. Entering still earns another
            throw.
        bearOffOnAny:
          type: boolean
          description: Whether any throw may bear off the bead on 30, and not only a 5. It makes a game much shorter.
        bridges:
          type: boolean
          description: Whether bridges lead from 6 to 20 and from 8 to 10. Without them, beads rest on 6 and 8 like
            anywhere else.
        guards:
          type: boolean
          description: Whether 10, 15, 20 and 25 are guard spaces. Without them, a bead there may be passed.
    HoundsAndJackalsPass:
      title: HoundsAndJackalsPass
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ pass ]
    HoundsAndJackalsPosition:
      title: HoundsAndJackalsPosition
      type: object
      required: [ sides ]
      properties:
        sides:
          minItems: 2
          maxItems: 2
          description: By seat.
          type: array
          items: { $ref: "#/components/schemas/HoundsAndJackalsSide" }
    HoundsAndJackalsRecord:
      title: HoundsAndJackalsRecord
      type: object
      required:
        - formatVersion
        - gameId
        - players
        - dice
        - clock
        - status
        - result
        - createdAt
        - ruleset
        - rulesVersion
        - options
        - start
        - seatCount
        - moves
      properties:
        formatVersion: { minimum: 1, maximum: 1, type: integer }
        gameId: { type: string, format: uuid }
        players:
          description: Everyone who ever took a seat.
          type: array
          items: { $ref: "#/components/schemas/PlayerRef" }
        dice: { $ref: "#/components/schemas/Dice" }
        clock:
          anyOf:
            - { $ref: "#/components/schemas/GameClock" }
            - { type: "null" }
        status: { $ref: "#/components/schemas/Status" }
        result:
          anyOf:
            - { $ref: "#/components/schemas/GameResult" }
            - { type: "null" }
        createdAt: { type: string, format: date-time }
        expiresInSeconds:
          minimum: 1
          maximum: 2592000
          description: How long it could wait for players, if that was set.
          type: integer
        metadata:
          type: object
          additionalProperties: { type: string }
          description: The game's own labels.
        visibility:
          type: string
          enum: [ public, private ]
          description: Written only for a private game. An import of it is then private by default.
        rated: { type: boolean }
        pool:
          type: [ string, "null" ]
          description: The pool in which the game counted, if any.
        imported:
          description: True if the game was imported. The server cannot then confirm who played it.
          type: boolean
        ruleset:
          type: string
          enum: [ hounds-and-jackals ]
        rulesVersion: { minimum: 1, type: integer }
        options: { $ref: "#/components/schemas/HoundsAndJackalsOptions" }
        start:
          anyOf:
            - { $ref: "#/components/schemas/HoundsAndJackalsStart" }
            - { type: "null" }
        seatCount: { minimum: 2, maximum: 2, type: integer }
        moves:
          maxItems: 10000
          type: array
          items: { $ref: "#/components/schemas/Entry" }
    HoundsAndJackalsSide:
      title: HoundsAndJackalsSide
      type: object
      required: [ waiting, track, "off" ]
      properties:
        waiting:
          minimum: 0
          maximum: 5
          description: Beads not yet entered.
          type: integer
        track:
          description: The spaces that hold a bead, ascending.
          type: array
          items: { minimum: 1, maximum: 30, type: integer }
        "off":
          minimum: 0
          maximum: 5
          description: Beads borne off.
          type: integer
    HoundsAndJackalsStart:
      title: HoundsAndJackalsStart
      description: The state from which a forked game begins.
      type: object
      required: [ position, turn, lastThrow, opening, home, fallen ]
      properties:
        position: { $ref: "#/components/schemas/HoundsAndJackalsPosition" }
        turn:
          type: object
          required: [ seat, phase ]
          properties:
            seat: { minimum: 0, maximum: 7, type: integer }
            phase: { $ref: "#/components/schemas/Phase" }
        lastThrow:
          anyOf:
            - { $ref: "#/components/schemas/Throw" }
            - { type: "null" }
        opening:
          maxItems: 8
          description: The seats in this round of opening throws; empty once someone has begun.
          type: array
          items:
            type: object
            required: [ seat, value ]
            properties:
              seat: { minimum: 0, maximum: 7, type: integer }
              value:
                minimum: 1
                maximum: 6
                type: [ integer, "null" ]
        home:
          maxItems: 8
          type: array
          items: { minimum: 0, maximum: 7, type: integer }
          description: Seats that came home, in that order.
        fallen:
          maxItems: 8
          description: The seats that are out of the game, in the order in which they went out.
          type: array
          items:
            type: object
            required: [ seats, outcome ]
            properties:
              seats:
                maxItems: 8
                type: array
                items: { minimum: 0, maximum: 7, type: integer }
                minItems: 1
              outcome:
                type: string
                enum: [ eaten, resigned, timed-out ]
    Hyena1925Advance:
      title: Hyena1925Advance
      type: object
      required: [ type, from, to ]
      properties:
        type:
          type: string
          enum: [ advance ]
        from: { minimum: 0, maximum: 80, type: integer }
        to: { minimum: 0, maximum: 80, type: integer }
        cost:
          minimum: 1
          maximum: 80
          description: Tabas paid.
          type: integer
        eats:
          maxItems: 8
          description: Seats eaten, in the order reached, then by seat.
          type: array
          items: { minimum: 0, maximum: 7, type: integer }
    Hyena1925CollectTaba:
      title: Hyena1925CollectTaba
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ collect-taba ]
    Hyena1925Enter:
      title: Hyena1925Enter
      type: object
      required: [ type, to ]
      properties:
        type:
          type: string
          enum: [ enter ]
        to: { minimum: 1, maximum: 1, type: integer }
    Hyena1925Game:
      title: Hyena1925Game
      type: object
      required:
        - id
        - ruleset
        - rulesVersion
        - options
        - start
        - position
        - legalMoves
        - status
        - seq
        - visibility
        - rated
        - pool
        - clock
        - dice
        - metadata
        - seats
        - turn
        - lastThrow
        - winner
        - result
        - abortedBecause
        - expiresAt
        - ratingChanges
        - rematchId
        - rematchOf
        - fromMatchmaking
        - forkedFrom
        - imported
        - createdBy
        - createdAt
        - updatedAt
      properties:
        id: { type: string, format: uuid }
        ruleset:
          type: string
          enum: [ hyena-1925 ]
        rulesVersion: { minimum: 1, type: integer }
        options: { $ref: "#/components/schemas/Hyena1925Options" }
        start:
          anyOf:
            - { $ref: "#/components/schemas/Hyena1925Start" }
            - { type: "null" }
        position: { $ref: "#/components/schemas/Hyena1925Position" }
        legalMoves:
          description: The moves that the seat in turn may make. Send one of them unchanged to `POST
            /v1/games/{id}/moves`. With manual dice, add `faces` to a throw.
          type: array
          items: { $ref: "#/components/schemas/Hyena1925LegalMove" }
        status: { $ref: "#/components/schemas/Status" }
        seq:
          minimum: 0
          description: The number of the last entry in the log.
          type: integer
        visibility:
          type: string
          enum: [ public, private ]
        rated: { type: boolean }
        pool:
          type: [ string, "null" ]
          description: The pool in whose stats and ratings the game counts, if any.
        clock:
          anyOf:
            - { $ref: "#/components/schemas/GameClock" }
            - { type: "null" }
        dice: { $ref: "#/components/schemas/Dice" }
        metadata:
          type: object
          additionalProperties: { type: string }
          description: Your own labels, as they were given when the game was created.
        seats:
          type: array
          items: { $ref: "#/components/schemas/Seat" }
        turn:
          anyOf:
            - { $ref: "#/components/schemas/Turn" }
            - { type: "null" }
          description: Null unless the game is active.
        lastThrow:
          anyOf:
            - { $ref: "#/components/schemas/Throw" }
            - { type: "null" }
        winner:
          minimum: 0
          maximum: 7
          type: [ integer, "null" ]
          description: The seat that has won. It can be set before the game ends, since in Hyena the others play on.
        result:
          anyOf:
            - { $ref: "#/components/schemas/GameResult" }
            - { type: "null" }
          description: Set once the game is finished.
        abortedBecause:
          anyOf:
            - { $ref: "#/components/schemas/AbortCause" }
            - { type: "null" }
          description: Null unless the game is aborted, and the cause is known.
        expiresAt:
          type: [ string, "null" ]
          format: date-time
          description: When a waiting game will be aborted. Null for any other.
        ratingChanges:
          type: [ array, "null" ]
          items: { $ref: "#/components/schemas/SeatRatingChange" }
          description: For the seats whose ratings this game changed. Null if it changed none.
        rematchId:
          type: [ string, "null" ]
          format: uuid
          description: The id of the rematch, once someone has offered one.
        rematchOf:
          type: [ string, "null" ]
          format: uuid
          description: The id of the game of which this is the rematch.
        fromMatchmaking:
          description: True if matchmaking opened it.
          type: boolean
        forkedFrom:
          type: [ object, "null" ]
          required: [ gameId, at ]
          properties:
            gameId: { type: string, format: uuid }
            at: { minimum: 0, type: integer }
        imported:
          description: True if it was imported from a record. The server cannot then confirm who played it.
          type: boolean
        inviteCode:
          description: Lets anyone join, read or stream this private game. Shown to its creator and seated players.
          type: string
        watchCode:
          description: Lets anyone read or stream this private game. Shown to its creator and seated players.
          type: string
        createdBy: { type: string, format: uuid }
        createdAt: { type: string, format: date-time }
        updatedAt: { type: string, format: date-time }
    Hyena1925LegalMove:
      title: Hyena1925LegalMove
      oneOf:
        - { $ref: "#/components/schemas/ThrowMove" }
        - { $ref: "#/components/schemas/Hyena1925Enter" }
        - { $ref: "#/components/schemas/Hyena1925CollectTaba" }
        - { $ref: "#/components/schemas/Hyena1925Advance" }
        - { $ref: "#/components/schemas/Hyena1925PayToWell" }
        - { $ref: "#/components/schemas/Hyena1925Pass" }
      discriminator:
        propertyName: type
        mapping:
          throw: "#/components/schemas/ThrowMove"
          enter: "#/components/schemas/Hyena1925Enter"
          collect-taba: "#/components/schemas/Hyena1925CollectTaba"
          advance: "#/components/schemas/Hyena1925Advance"
          pay-to-well: "#/components/schemas/Hyena1925PayToWell"
          pass: "#/components/schemas/Hyena1925Pass"
    Hyena1925Options:
      title: Hyena1925Options
      type: object
      required: [ hunt, trackLength, firstSeat ]
      properties:
        hunt:
          description: Whether the winner goes on to hunt the others as the hyena. It is on by default with three seats
            or more.
          type: boolean
        trackLength:
          type: integer
          enum: [ 20, 40, 80 ]
          description: The space of the well. 20 makes a short game.
        firstSeat:
          minimum: 0
          maximum: 7
          type: [ integer, "null" ]
          description: "The seat that begins, which skips the opening throws. Null: throw for it."
    Hyena1925Pass:
      title: Hyena1925Pass
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ pass ]
    Hyena1925PayToWell:
      title: Hyena1925PayToWell
      type: object
      required: [ type, from, to, cost ]
      properties:
        type:
          type: string
          enum: [ pay-to-well ]
        from: { minimum: 0, maximum: 80, type: integer }
        to: { minimum: 0, maximum: 80, type: integer }
        cost:
          minimum: 1
          maximum: 80
          description: Tabas paid.
          type: integer
    Hyena1925Position:
      title: Hyena1925Position
      type: object
      required: [ beads ]
      properties:
        beads:
          minItems: 2
          maxItems: 8
          description: By seat.
          type: array
          items: { $ref: "#/components/schemas/HyenaBead" }
    Hyena1925Record:
      title: Hyena1925Record
      type: object
      required:
        - formatVersion
        - gameId
        - players
        - dice
        - clock
        - status
        - result
        - createdAt
        - ruleset
        - rulesVersion
        - options
        - start
        - seatCount
        - moves
      properties:
        formatVersion: { minimum: 1, maximum: 1, type: integer }
        gameId: { type: string, format: uuid }
        players:
          description: Everyone who ever took a seat.
          type: array
          items: { $ref: "#/components/schemas/PlayerRef" }
        dice: { $ref: "#/components/schemas/Dice" }
        clock:
          anyOf:
            - { $ref: "#/components/schemas/GameClock" }
            - { type: "null" }
        status: { $ref: "#/components/schemas/Status" }
        result:
          anyOf:
            - { $ref: "#/components/schemas/GameResult" }
            - { type: "null" }
        createdAt: { type: string, format: date-time }
        expiresInSeconds:
          minimum: 1
          maximum: 2592000
          description: How long it could wait for players, if that was set.
          type: integer
        metadata:
          type: object
          additionalProperties: { type: string }
          description: The game's own labels.
        visibility:
          type: string
          enum: [ public, private ]
          description: Written only for a private game. An import of it is then private by default.
        rated: { type: boolean }
        pool:
          type: [ string, "null" ]
          description: The pool in which the game counted, if any.
        imported:
          description: True if the game was imported. The server cannot then confirm who played it.
          type: boolean
        ruleset:
          type: string
          enum: [ hyena-1925 ]
        rulesVersion: { minimum: 1, type: integer }
        options: { $ref: "#/components/schemas/Hyena1925Options" }
        start:
          anyOf:
            - { $ref: "#/components/schemas/Hyena1925Start" }
            - { type: "null" }
        seatCount: { minimum: 2, maximum: 8, type: integer }
        moves:
          maxItems: 10000
          type: array
          items: { $ref: "#/components/schemas/Entry" }
    Hyena1925Start:
      title: Hyena1925Start
      description: The state from which a forked game begins.
      type: object
      required: [ position, turn, lastThrow, opening, home, fallen ]
      properties:
        position: { $ref: "#/components/schemas/Hyena1925Position" }
        turn:
          type: object
          required: [ seat, phase ]
          properties:
            seat: { minimum: 0, maximum: 7, type: integer }
            phase: { $ref: "#/components/schemas/Phase" }
        lastThrow:
          anyOf:
            - { $ref: "#/components/schemas/Throw" }
            - { type: "null" }
        opening:
          maxItems: 8
          description: The seats in this round of opening throws; empty once someone has begun.
          type: array
          items:
            type: object
            required: [ seat, value ]
            properties:
              seat: { minimum: 0, maximum: 7, type: integer }
              value:
                minimum: 1
                maximum: 6
                type: [ integer, "null" ]
        home:
          maxItems: 8
          type: array
          items: { minimum: 0, maximum: 7, type: integer }
          description: Seats that came home, in that order.
        fallen:
          maxItems: 8
          description: The seats that are out of the game, in the order in which they went out.
          type: array
          items:
            type: object
            required: [ seats, outcome ]
            properties:
              seats:
                maxItems: 8
                type: array
                items: { minimum: 0, maximum: 7, type: integer }
                minItems: 1
              outcome:
                type: string
                enum: [ eaten, resigned, timed-out ]
    HyenaAdvance:
      title: HyenaAdvance
      type: object
      required: [ type, from, to ]
      properties:
        type:
          type: string
          enum: [ advance ]
        from: { minimum: 0, maximum: 80, type: integer }
        to: { minimum: 0, maximum: 80, type: integer }
        cost:
          minimum: 1
          maximum: 80
          description: Tabas paid.
          type: integer
        eats:
          maxItems: 8
          description: Seats eaten, in the order reached, then by seat.
          type: array
          items: { minimum: 0, maximum: 7, type: integer }
    HyenaBead:
      title: HyenaBead
      type: object
      required: [ role, leg, space, tabas ]
      properties:
        role:
          type: string
          enum: [ mother, hyena ]
        leg:
          type: string
          enum: [ waiting, outward, well, homeward, home, out ]
        space:
          minimum: 0
          maximum: 80
          type: [ integer, "null" ]
          description: The village is 0. Null when waiting or out.
        tabas: { minimum: 0, type: integer }
    HyenaCollectTaba:
      title: HyenaCollectTaba
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ collect-taba ]
    HyenaEnter:
      title: HyenaEnter
      type: object
      required: [ type, to ]
      properties:
        type:
          type: string
          enum: [ enter ]
        to: { minimum: 0, maximum: 0, type: integer }
    HyenaGame:
      title: HyenaGame
      type: object
      required:
        - id
        - ruleset
        - rulesVersion
        - options
        - start
        - position
        - legalMoves
        - status
        - seq
        - visibility
        - rated
        - pool
        - clock
        - dice
        - metadata
        - seats
        - turn
        - lastThrow
        - winner
        - result
        - abortedBecause
        - expiresAt
        - ratingChanges
        - rematchId
        - rematchOf
        - fromMatchmaking
        - forkedFrom
        - imported
        - createdBy
        - createdAt
        - updatedAt
      properties:
        id: { type: string, format: uuid }
        ruleset:
          type: string
          enum: [ hyena ]
        rulesVersion: { minimum: 1, type: integer }
        options: { $ref: "#/components/schemas/HyenaOptions" }
        start:
          anyOf:
            - { $ref: "#/components/schemas/HyenaStart" }
            - { type: "null" }
        position: { $ref: "#/components/schemas/HyenaPosition" }
        legalMoves:
          description: The moves that the seat in turn may make. Send one of them unchanged to `POST
            /v1/games/{id}/moves`. With manual dice, add `faces` to a throw.
          type: array
          items: { $ref: "#/components/schemas/HyenaLegalMove" }
        status: { $ref: "#/components/schemas/Status" }
        seq:
          minimum: 0
          description: The number of the last entry in the log.
          type: integer
        visibility:
          type: string
          enum: [ public, private ]
        rated: { type: boolean }
        pool:
          type: [ string, "null" ]
          description: The pool in whose stats and ratings the game counts, if any.
        clock:
          anyOf:
            - { $ref: "#/components/schemas/GameClock" }
            - { type: "null" }
        dice: { $ref: "#/components/schemas/Dice" }
        metadata:
          type: object
          additionalProperties: { type: string }
          description: Your own labels, as they were given when the game was created.
        seats:
          type: array
          items: { $ref: "#/components/schemas/Seat" }
        turn:
          anyOf:
            - { $ref: "#/components/schemas/Turn" }
            - { type: "null" }
          description: Null unless the game is active.
        lastThrow:
          anyOf:
            - { $ref: "#/components/schemas/Throw" }
            - { type: "null" }
        winner:
          minimum: 0
          maximum: 7
          type: [ integer, "null" ]
          description: The seat that has won. It can be set before the game ends, since in Hyena the others play on.
        result:
          anyOf:
            - { $ref: "#/components/schemas/GameResult" }
            - { type: "null" }
          description: Set once the game is finished.
        abortedBecause:
          anyOf:
            - { $ref: "#/components/schemas/AbortCause" }
            - { type: "null" }
          description: Null unless the game is aborted, and the cause is known.
        expiresAt:
          type: [ string, "null" ]
          format: date-time
          description: When a waiting game will be aborted. Null for any other.
        ratingChanges:
          type: [ array, "null" ]
          items: { $ref: "#/components/schemas/SeatRatingChange" }
          description: For the seats whose ratings this game changed. Null if it changed none.
        rematchId:
          type: [ string, "null" ]
          format: uuid
          description: The id of the rematch, once someone has offered one.
        rematchOf:
          type: [ string, "null" ]
          format: uuid
          description: The id of the game of which this is the rematch.
        fromMatchmaking:
          description: True if matchmaking opened it.
          type: boolean
        forkedFrom:
          type: [ object, "null" ]
          required: [ gameId, at ]
          properties:
            gameId: { type: string, format: uuid }
            at: { minimum: 0, type: integer }
        imported:
          description: True if it was imported from a record. The server cannot then confirm who played it.
          type: boolean
        inviteCode:
          description: Lets anyone join, read or stream this private game. Shown to its creator and seated players.
          type: string
        watchCode:
          description: Lets anyone read or stream this private game. Shown to its creator and seated players.
          type: string
        createdBy: { type: string, format: uuid }
        createdAt: { type: string, format: date-time }
        updatedAt: { type: string, format: date-time }
    HyenaLegalMove:
      title: HyenaLegalMove
      oneOf:
        - { $ref: "#/components/schemas/ThrowMove" }
        - { $ref: "#/components/schemas/HyenaEnter" }
        - { $ref: "#/components/schemas/HyenaCollectTaba" }
        - { $ref: "#/components/schemas/HyenaAdvance" }
        - { $ref: "#/components/schemas/HyenaPayToWell" }
        - { $ref: "#/components/schemas/HyenaPass" }
      discriminator:
        propertyName: type
        mapping:
          throw: "#/components/schemas/ThrowMove"
          enter: "#/components/schemas/HyenaEnter"
          collect-taba: "#/components/schemas/HyenaCollectTaba"
          advance: "#/components/schemas/HyenaAdvance"
          pay-to-well: "#/components/schemas/HyenaPayToWell"
          pass: "#/components/schemas/HyenaPass"
    HyenaOptions:
      title: HyenaOptions
      type: object
      required: [ hunt, hyenaEats, trackLength, firstSeat ]
      properties:
        hunt:
          description: Whether the winner goes on to hunt the others as the hyena. It is on by default with three seats
            or more.
          type: boolean
        hyenaEats:
          type: string
          enum: [ both-ways, homeward ]
          description: The legs on which the hyena eats.
        trackLength:
          type: integer
          enum: [ 20, 40, 80 ]
          description: The space of the well. 20 makes a short game.
        firstSeat:
          minimum: 0
          maximum: 7
          type: [ integer, "null" ]
          description: "The seat that begins, which skips the opening throws. Null: throw for it."
        enterOnAny:
          type: boolean
          description: Whether any throw enters a mother to the village, and not only a 5.
        wellToll:
          minimum: 0
          maximum: 8
          type: integer
          description: The tabas that a mother pays to leave the well.
        hyenaVillageToll:
          minimum: 0
          maximum: 4
          type: integer
          description: The tabas that the hyena pays to leave the village.
        hyenaWellToll:
          minimum: 0
          maximum: 10
          type: integer
          description: The tabas that the hyena pays to leave the well.
    HyenaPass:
      title: HyenaPass
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ pass ]
    HyenaPayToWell:
      title: HyenaPayToWell
      type: object
      required: [ type, from, to, cost ]
      properties:
        type:
          type: string
          enum: [ pay-to-well ]
        from: { minimum: 0, maximum: 80, type: integer }
        to: { minimum: 0, maximum: 80, type: integer }
        cost:
          minimum: 1
          maximum: 80
          description: Tabas paid.
          type: integer
    HyenaPosition:
      title: HyenaPosition
      type: object
      required: [ beads ]
      properties:
        beads:
          minItems: 2
          maxItems: 8
          description: By seat.
          type: array
          items: { $ref: "#/components/schemas/HyenaBead" }
    HyenaRecord:
      title: HyenaRecord
      type: object
      required:
        - formatVersion
        - gameId
        - players
        - dice
        - clock
        - status
        - result
        - createdAt
        - ruleset
        - rulesVersion
        - options
        - start
        - seatCount
        - moves
      properties:
        formatVersion: { minimum: 1, maximum: 1, type: integer }
        gameId: { type: string, format: uuid }
        players:
          description: Everyone who ever took a seat.
          type: array
          items: { $ref: "#/components/schemas/PlayerRef" }
        dice: { $ref: "#/components/schemas/Dice" }
        clock:
          anyOf:
            - { $ref: "#/components/schemas/GameClock" }
            - { type: "null" }
        status: { $ref: "#/components/schemas/Status" }
        result:
          anyOf:
            - { $ref: "#/components/schemas/GameResult" }
            - { type: "null" }
        createdAt: { type: string, format: date-time }
        expiresInSeconds:
          minimum: 1
          maximum: 2592000
          description: How long it could wait for players, if that was set.
          type: integer
        metadata:
          type: object
          additionalProperties: { type: string }
          description: The game's own labels.
        visibility:
          type: string
          enum: [ public, private ]
          description: Written only for a private game. An import of it is then private by default.
        rated: { type: boolean }
        pool:
          type: [ string, "null" ]
          description: The pool in which the game counted, if any.
        imported:
          description: True if the game was imported. The server cannot then confirm who played it.
          type: boolean
        ruleset:
          type: string
          enum: [ hyena ]
        rulesVersion: { minimum: 1, type: integer }
        options: { $ref: "#/components/schemas/HyenaOptions" }
        start:
          anyOf:
            - { $ref: "#/components/schemas/HyenaStart" }
            - { type: "null" }
        seatCount: { minimum: 2, maximum: 8, type: integer }
        moves:
          maxItems: 10000
          type: array
          items: { $ref: "#/components/schemas/Entry" }
    HyenaStart:
      title: HyenaStart
      description: The state from which a forked game begins.
      type: object
      required: [ position, turn, lastThrow, opening, home, fallen ]
      properties:
        position: { $ref: "#/components/schemas/HyenaPosition" }
        turn:
          type: object
          required: [ seat, phase ]
          properties:
            seat: { minimum: 0, maximum: 7, type: integer }
            phase: { $ref: "#/components/schemas/Phase" }
        lastThrow:
          anyOf:
            - { $ref: "#/components/schemas/Throw" }
            - { type: "null" }
        opening:
          maxItems: 8
          description: The seats in this round of opening throws; empty once someone has begun.
          type: array
          items:
            type: object
            required: [ seat, value ]
            properties:
              seat: { minimum: 0, maximum: 7, type: integer }
              value:
                minimum: 1
                maximum: 6
                type: [ integer, "null" ]
        home:
          maxItems: 8
          type: array
          items: { minimum: 0, maximum: 7, type: integer }
          description: Seats that came home, in that order.
        fallen:
          maxItems: 8
          description: The seats that are out of the game, in the order in which they went out.
          type: array
          items:
            type: object
            required: [ seats, outcome ]
            properties:
              seats:
                maxItems: 8
                type: array
                items: { minimum: 0, maximum: 7, type: integer }
                minItems: 1
              outcome:
                type: string
                enum: [ eaten, resigned, timed-out ]
    IdentityRequest:
      title: IdentityRequest
      additionalProperties: false
      type: object
      properties:
        name:
          minLength: 1
          maxLength: 50
          type: string
          description: Renames a player who exists, unless the name is locked. A new one is called `Player` without it.
        playerId:
          type: string
          format: uuid
          description: An existing guest, to link rather than create a player.
        isBot:
          type: boolean
          description: True marks the player as a bot, for good. Matchmaking then pairs it only with those who accept
            bots.
    InboxItem:
      title: InboxItem
      type: object
      required: [ state, game, players, lastMove ]
      properties:
        state: { $ref: "#/components/schemas/InboxState" }
        game: { $ref: "#/components/schemas/Game" }
        players:
          description: Each player who sits in the game or has a seat kept there, once.
          type: array
          items: { $ref: "#/components/schemas/InboxPlayer" }
        lastMove:
          anyOf:
            - { $ref: "#/components/schemas/LastMove" }
            - { type: "null" }
          description: The last of the ruleset's own moves, so never a throw.
    InboxPage:
      title: InboxPage
      type: object
      required: [ items, nextCursor ]
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/InboxItem" }
        nextCursor:
          type: [ string, "null" ]
          description: Null on the last page.
    InboxPlayer:
      title: InboxPlayer
      type: object
      required: [ id, name, isBot, online, points ]
      properties:
        id: { type: string, format: uuid }
        name:
          type: [ string, "null" ]
          description: Null once the player is deleted.
        isBot:
          description: "True if somebody's program plays as this player. A built-in bot is not a player: see a seat's
            `bot`."
          type: boolean
        online:
          description: True while the player has a stream or a long poll open, and for 30 seconds after their last
            request.
          type: boolean
        points:
          description: Their rating in the game's ruleset and pool.
          type: integer
    InboxState:
      title: InboxState
      type: string
      enum: [ your-turn, invited, their-turn, waiting, out, ended ]
      description: "`your-turn`: I must act. `invited`: a seat is kept for me. `their-turn`: another seat, or the
        server, must act. `waiting`: seats are still empty. `out`: I have no turns left, but others play on.
        `ended`: finished or aborted."
    JoinEntry:
      title: JoinEntry
      type: object
      required: [ seq, seat, type, color, by, at ]
      properties:
        seq: { minimum: 1, type: integer }
        seat: { minimum: 0, maximum: 7, type: integer }
        type:
          type: string
          enum: [ join ]
        playerId: { type: string, format: uuid }
        bot:
          type: string
          enum: [ random, casual, expert ]
        color: { $ref: "#/components/schemas/Color" }
        by: { $ref: "#/components/schemas/Actor" }
        at: { type: string, format: date-time }
        reserveUsedMs:
          minimum: 1
          description: Present if the decision drew on its seat's reserve of time.
          type: integer
    JoinGameRequest:
      title: JoinGameRequest
      additionalProperties: false
      type: object
      properties:
        seat:
          minimum: 0
          maximum: 7
          type: integer
          description: By default, the seats kept for you, else the first open one.
        color:
          type: string
          enum: [ red, blue, green, yellow, purple, orange, black, white ]
        bot:
          type: string
          enum: [ random, casual, expert ]
          description: "For the creator of an unrated game: fill an open seat with this bot, and take none yourself."
    Language:
      title: Language
      type: object
      required: [ id, name, direction ]
      properties:
        id:
          description: What to send as `lang`.
          type: string
        name:
          description: Its name for itself.
          type: string
        direction:
          type: string
          enum: [ ltr, rtl ]
          description: As in HTML's `dir`.
    LanguagePage:
      title: LanguagePage
      type: object
      required: [ items, nextCursor ]
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/Language" }
        nextCursor:
          type: [ string, "null" ]
          description: Null on the last page.
    LastMove:
      title: LastMove
      type: object
      required: [ seq, seat, at, text ]
      properties:
        seq: { minimum: 1, type: integer }
        seat: { minimum: 0, maximum: 7, type: integer }
        at: { type: string, format: date-time }
        text:
          description: The `text` of its frame.
          type: string
    Leader:
      title: Leader
      type: object
      required: [ rank, player, points, rating, mu, sigma, games, provisional ]
      properties:
        rank:
          minimum: 1
          description: One more than the number of players with a higher rating.
          type: integer
        player:
          type: object
          required: [ id, name, isBot ]
          properties:
            id: { type: string, format: uuid }
            name: { type: string }
            isBot: { type: boolean }
        points:
          description: "For display: 1000 plus 40 times `rating`, rounded."
          type: integer
        rating:
          description: "`mu` minus three times `sigma`: a level that the player very likely has. It starts at 0."
          type: number
        mu:
          description: OpenSkill's estimate of the player's skill.
          type: number
        sigma:
          description: How uncertain that estimate is.
          type: number
        games:
          minimum: 0
          description: How many games the rating is based on.
          type: integer
        provisional:
          description: True until the rating is based on 10 games and 5 different opponents.
          type: boolean
    Leaderboard:
      title: Leaderboard
      type: object
      required: [ items, nextCursor ]
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/Leader" }
        nextCursor:
          type: [ string, "null" ]
          description: Null on the last page.
    LeaveEntry:
      title: LeaveEntry
      type: object
      required: [ seq, seat, type, by, at ]
      properties:
        seq: { minimum: 1, type: integer }
        seat: { minimum: 0, maximum: 7, type: integer }
        type:
          type: string
          enum: [ leave ]
        by: { $ref: "#/components/schemas/Actor" }
        at: { type: string, format: date-time }
        reserveUsedMs:
          minimum: 1
          description: Present if the decision drew on its seat's reserve of time.
          type: integer
    LegalMove:
      title: LegalMove
      oneOf:
        - { $ref: "#/components/schemas/ThrowMove" }
        - { $ref: "#/components/schemas/EnterMove" }
        - { $ref: "#/components/schemas/AdvanceMove" }
        - { $ref: "#/components/schemas/BearOffMove" }
        - { $ref: "#/components/schemas/PassMove" }
        - { $ref: "#/components/schemas/CollectTabaMove" }
        - { $ref: "#/components/schemas/PayToWellMove" }
      discriminator:
        propertyName: type
        mapping:
          throw: "#/components/schemas/ThrowMove"
          enter: "#/components/schemas/EnterMove"
          advance: "#/components/schemas/AdvanceMove"
          bear-off: "#/components/schemas/BearOffMove"
          pass: "#/components/schemas/PassMove"
          collect-taba: "#/components/schemas/CollectTabaMove"
          pay-to-well: "#/components/schemas/PayToWellMove"
    MatchmakingRequest:
      title: MatchmakingRequest
      additionalProperties: false
      type: object
      required: [ ruleset ]
      properties:
        ruleset:
          type: string
          enum: [ hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925 ]
        seatCount: { minimum: 2, maximum: 8, type: integer, default: 2 }
        rated: { type: boolean, default: false }
        clock:
          $ref: "#/components/schemas/ClockRequest"
          description: The default is 60 seconds for each decision.
        options: { $ref: "#/components/schemas/GameOptionsRequest" }
        pointsWithin:
          minimum: 1
          maximum: 5000
          type: integer
          description: Pair me only with players whose `points` are this near to mine, in this ruleset and pool.
        acceptBots:
          type: boolean
          description: If true, I may also be paired with players who are marked `isBot`.
          default: false
        pool:
          pattern: ^[A-Za-z0-9_.:-]{1,64}$
          type: string
          description: "With an admin key only: the name of a chat server, a class or a season. The game counts only in
            its stats and ratings, and its open seats are taken only through an admin key."
        turnReminderSeconds:
          minimum: 0
          maximum: 604800
          type: integer
          description: "With an admin key only: how long a decision waits before the event `turn.waiting`, in place of
            the server's setting. With 0, every decision of a person brings one at once."
        expiresInSeconds:
          minimum: 1
          maximum: 2592000
          type: integer
          description: How long I wait, from this request. The default is a day.
    Message:
      title: Message
      type: object
      required: [ key, text, lang ]
      properties:
        key: { type: string }
        text:
          description: An ICU message.
          type: string
        lang:
          description: The language to format it in. It is another one where a translation is missing.
          type: string
    Messages:
      title: Messages
      type: object
      required: [ language, messages ]
      properties:
        language: { $ref: "#/components/schemas/Language" }
        messages:
          type: array
          items: { $ref: "#/components/schemas/Message" }
    Motion:
      title: Motion
      type: object
      required: [ seat, pieceId, path ]
      properties:
        seat: { minimum: 0, maximum: 7, type: integer }
        pieceId:
          description: The `id` of the piece that moves.
          type: string
        path:
          description: Every place that the piece passes, starting where it stood. Where two in a row are not
            neighbours, it crosses a bridge or leaps.
          type: array
          items: { $ref: "#/components/schemas/Stop" }
    Move:
      title: Move
      oneOf:
        - { $ref: "#/components/schemas/EnterMove" }
        - { $ref: "#/components/schemas/AdvanceMove" }
        - { $ref: "#/components/schemas/BearOffMove" }
        - { $ref: "#/components/schemas/PassMove" }
        - { $ref: "#/components/schemas/CollectTabaMove" }
        - { $ref: "#/components/schemas/PayToWellMove" }
      discriminator:
        propertyName: type
        mapping:
          enter: "#/components/schemas/EnterMove"
          advance: "#/components/schemas/AdvanceMove"
          bear-off: "#/components/schemas/BearOffMove"
          pass: "#/components/schemas/PassMove"
          collect-taba: "#/components/schemas/CollectTabaMove"
          pay-to-well: "#/components/schemas/PayToWellMove"
    MoveRequest:
      title: MoveRequest
      description: Send one of `legalMoves` whole, or only its `type`. If several beads could move, add `from`. Any
        other field that you send must match the legal move.
      oneOf:
        - { $ref: "#/components/schemas/ThrowRequest" }
        - { $ref: "#/components/schemas/EnterRequest" }
        - { $ref: "#/components/schemas/AdvanceRequest" }
        - { $ref: "#/components/schemas/BearOffRequest" }
        - { $ref: "#/components/schemas/PassRequest" }
        - { $ref: "#/components/schemas/CollectTabaRequest" }
        - { $ref: "#/components/schemas/PayToWellRequest" }
        - { $ref: "#/components/schemas/ResignRequest" }
        - { $ref: "#/components/schemas/AbortRequest" }
      discriminator:
        propertyName: type
        mapping:
          throw: "#/components/schemas/ThrowRequest"
          enter: "#/components/schemas/EnterRequest"
          advance: "#/components/schemas/AdvanceRequest"
          bear-off: "#/components/schemas/BearOffRequest"
          pass: "#/components/schemas/PassRequest"
          collect-taba: "#/components/schemas/CollectTabaRequest"
          pay-to-well: "#/components/schemas/PayToWellRequest"
          resign: "#/components/schemas/ResignRequest"
          abort: "#/components/schemas/AbortRequest"
    MyChangesRequest:
      title: MyChangesRequest
      additionalProperties: false
      type: object
      properties:
        name:
          minLength: 1
          maxLength: 50
          type: string
          description: In any script, with a visible character and no control character or direction override. It is
            trimmed, and need not be unique.
        isBot:
          type: boolean
          description: True marks the player as a bot, for good. Matchmaking then pairs it only with those who accept
            bots.
    NewPlayer:
      title: NewPlayer
      type: object
      required: [ id, name, isBot, createdAt, token ]
      properties:
        id: { type: string, format: uuid }
        name: { type: string }
        isBot:
          description: "True if somebody's program plays as this player. A built-in bot is not a player: see a seat's
            `bot`."
          type: boolean
        createdAt: { type: string, format: date-time }
        token:
          description: "Send it as `Authorization: Bearer TOKEN`. It is shown only this once."
          type: string
    NewToken:
      title: NewToken
      type: object
      required: [ id, token, label, expiresAt, replaceBy ]
      properties:
        id: { type: string, format: uuid }
        token:
          description: "Send it as `Authorization: Bearer TOKEN`. It is shown only this once."
          type: string
        label:
          type: [ string, "null" ]
        expiresAt:
          type: [ string, "null" ]
          format: date-time
          description: Null if it never expires.
        replaceBy:
          type: [ string, "null" ]
          format: date-time
          description: Set while the token is an unused sign-in link, which stops working at this time.
    NewTokenRequest:
      title: NewTokenRequest
      additionalProperties: false
      type: object
      properties:
        label:
          minLength: 1
          maxLength: 100
          type: string
          description: A name that tells it from your other tokens, such as that of a device.
        expiresInSeconds:
          minimum: 1
          maximum: 315360000
          type: integer
          description: By default it never expires. It cannot outlast the token that asks for it.
        replaceWithinSeconds:
          minimum: 1
          maximum: 315360000
          type: integer
          description: For a sign-in link. The token stops working after this time, unless the device that gets it has
            replaced it with `POST /v1/players/me/token` and used the new one. The new one lasts as
            `expiresInSeconds` says.
    NewWebhook:
      title: NewWebhook
      type: object
      required: [ id, url, types, enabled, pausedUntil, createdAt, secret ]
      properties:
        id: { type: string, format: uuid }
        url: { type: string }
        types:
          type: [ array, "null" ]
          items: { $ref: "#/components/schemas/EventType" }
          description: The types of event that are sent. Null means all of them.
        enabled:
          description: Whether events are sent. It turns false if the receiver answers 410.
          type: boolean
        pausedUntil:
          type: [ string, "null" ]
          format: date-time
          description: Nothing is sent before this time, because the receiver was overloaded. Usually null.
        createdAt: { type: string, format: date-time }
        secret:
          description: Give it to a Standard Webhooks library to check signatures. It is shown only this once.
          type: string
    OptionLabel:
      title: OptionLabel
      type: object
      required: [ name, label, isHouseRule, values ]
      properties:
        name:
          description: As in `options`.
          type: string
        label: { type: string }
        isHouseRule:
          description: A game's `options` hold a house rule only if it differs from its default.
          type: boolean
        values:
          type: array
          items: { $ref: "#/components/schemas/OptionValueLabel" }
    OptionValueLabel:
      title: OptionValueLabel
      type: object
      required: [ value, label ]
      properties:
        value:
          anyOf:
            - {}
            - { type: "null" }
        label: { type: string }
    OptionsSchema:
      title: OptionsSchema
      description: A JSON Schema for a new game's `options`, with their defaults.
      type: object
      required: [ title, type, properties, additionalProperties ]
      properties:
        title: { type: string }
        type:
          type: string
          enum: [ object ]
        properties: {}
        additionalProperties: { type: boolean }
    PassEntry:
      title: PassEntry
      type: object
      required: [ seq, seat, type, by, at ]
      properties:
        seq: { minimum: 1, type: integer }
        seat: { minimum: 0, maximum: 7, type: integer }
        type:
          type: string
          enum: [ pass ]
        until: { $ref: "#/components/schemas/Until" }
        by: { $ref: "#/components/schemas/Actor" }
        at: { type: string, format: date-time }
        reserveUsedMs:
          minimum: 1
          description: Present if the decision drew on its seat's reserve of time.
          type: integer
    PassMove:
      title: PassMove
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ pass ]
    PassRequest:
      title: PassRequest
      additionalProperties: false
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ pass ]
        until:
          type: string
          enum: [ choice ]
          description: The server keeps throwing for this seat, and stops when you have a choice of moves. Send it again
            with that move to carry on. The throws use the last nonce that you sent. It cannot be used with
            manual dice.
        expectedSeq:
          minimum: 0
          maximum: 2147483647
          type: integer
          description: Refuse with `stale-seq` unless this is still the game's `seq`.
        seat:
          minimum: 0
          maximum: 7
          type: integer
          description: Which of your seats acts. By default, the one in turn.
    PayToWellEntry:
      title: PayToWellEntry
      type: object
      required: [ seq, seat, type, from, to, cost, by, at ]
      properties:
        seq: { minimum: 1, type: integer }
        seat: { minimum: 0, maximum: 7, type: integer }
        type:
          type: string
          enum: [ pay-to-well ]
        from: { minimum: 0, maximum: 80, type: integer }
        to: { minimum: 0, maximum: 80, type: integer }
        cost:
          minimum: 1
          maximum: 80
          description: Tabas paid.
          type: integer
        until: { $ref: "#/components/schemas/Until" }
        by: { $ref: "#/components/schemas/Actor" }
        at: { type: string, format: date-time }
        reserveUsedMs:
          minimum: 1
          description: Present if the decision drew on its seat's reserve of time.
          type: integer
    PayToWellMove:
      title: PayToWellMove
      type: object
      required: [ type, from, to, cost ]
      properties:
        type:
          type: string
          enum: [ pay-to-well ]
        from: { minimum: 0, maximum: 80, type: integer }
        to: { minimum: 0, maximum: 80, type: integer }
        cost:
          minimum: 1
          maximum: 80
          description: Tabas paid.
          type: integer
    PayToWellRequest:
      title: PayToWellRequest
      additionalProperties: false
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ pay-to-well ]
        from: { minimum: 0, maximum: 80, type: integer }
        to: { minimum: 0, maximum: 80, type: integer }
        cost:
          minimum: 1
          maximum: 80
          description: Tabas paid.
          type: integer
        until:
          type: string
          enum: [ choice ]
          description: The server keeps throwing for this seat, and stops when you have a choice of moves. Send it again
            with that move to carry on. The throws use the last nonce that you sent. It cannot be used with
            manual dice.
        expectedSeq:
          minimum: 0
          maximum: 2147483647
          type: integer
          description: Refuse with `stale-seq` unless this is still the game's `seq`.
        seat:
          minimum: 0
          maximum: 7
          type: integer
          description: Which of your seats acts. By default, the one in turn.
    Phase:
      title: Phase
      type: string
      enum: [ opening, throw, choose ]
      description: "What the seat must do. `opening`: throw to decide who begins. `throw`: throw. `choose`: pick a
        move for `lastThrow`."
    PictureLink:
      title: PictureLink
      type: object
      required: [ id, png, svg, at, expiresAt ]
      properties:
        id:
          description: The signed part of both paths.
          type: string
        png:
          description: A path to put after this server's address. It takes `?width=`.
          type: string
        svg:
          description: The same picture as SVG.
          type: string
        at:
          minimum: 0
          description: The log entry after which it shows the game.
          type: integer
        expiresAt: { type: string, format: date-time }
    Piece:
      title: Piece
      type: object
      required: [ id, seat, kind, look, space, yard ]
      properties:
        id:
          description: Stays the same through the game, whichever frame you begin with.
          type: string
        seat: { minimum: 0, maximum: 7, type: integer }
        kind:
          description: What the rules call it, such as `bead`, `mother` or `hyena`.
          type: string
        look:
          type: string
          enum: [ plain, homeward, hyena ]
          description: How to draw it.
        space:
          minimum: 0
          type: [ integer, "null" ]
        yard:
          anyOf:
            - { $ref: "#/components/schemas/YardName" }
            - { type: "null" }
          description: Where it is when `space` is null.
    Player:
      title: Player
      type: object
      required: [ id, name, isBot, createdAt, online, stats, ratings ]
      properties:
        id: { type: string, format: uuid }
        name:
          type: [ string, "null" ]
          description: Null once the player is deleted.
        isBot:
          description: "True if somebody's program plays as this player. A built-in bot is not a player: see a seat's
            `bot`."
          type: boolean
        createdAt: { type: string, format: date-time }
        online:
          description: True while the player has a stream or a long poll open, and for 30 seconds after their last
            request.
          type: boolean
        stats:
          description: Results for each ruleset. A finished game counts if it had fair dice, and the player held one
            seat in it from the start.
          type: object
          required: [ hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925 ]
          properties:
            hounds-and-jackals: { $ref: "#/components/schemas/Stats" }
            hyena: { $ref: "#/components/schemas/Stats" }
            hounds-and-jackals-1912: { $ref: "#/components/schemas/Stats" }
            hyena-1925: { $ref: "#/components/schemas/Stats" }
        ratings:
          description: A rating for each ruleset.
          type: object
          required: [ hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925 ]
          properties:
            hounds-and-jackals: { $ref: "#/components/schemas/Rating" }
            hyena: { $ref: "#/components/schemas/Rating" }
            hounds-and-jackals-1912: { $ref: "#/components/schemas/Rating" }
            hyena-1925: { $ref: "#/components/schemas/Rating" }
        externalId:
          type: [ string, "null" ]
          description: The operator's own id for this player, shown only to the operator. Null if the player has none.
        banned:
          description: Shown only to the operator.
          type: boolean
        nameLocked:
          description: True while only the operator can change the name. Shown to the operator and to the player.
          type: boolean
    PlayerChangesRequest:
      title: PlayerChangesRequest
      additionalProperties: false
      type: object
      properties:
        name:
          minLength: 1
          maxLength: 50
          type: string
          description: In any script, with a visible character and no control character or direction override. It is
            trimmed, and need not be unique.
        nameLocked:
          type: boolean
          description: While it is true, only this request can change the name.
        banned:
          type: boolean
          description: A ban resigns live games, closes streams, hides the player from lists, and refuses their tokens.
        isBot:
          type: boolean
          description: True marks the player as a bot, for good. Matchmaking then pairs it only with those who accept
            bots.
    PlayerEvent:
      title: PlayerEvent
      type: object
      required: [ gameId, seq, status, myTurn, isMine ]
      properties:
        gameId: { type: string, format: uuid }
        seq: { minimum: 0, type: integer }
        status: { $ref: "#/components/schemas/Status" }
        myTurn: { type: boolean }
        isMine:
          description: False if I have left the game, or it has been removed. No more events about it will come.
          type: boolean
    PlayerExportLine:
      title: PlayerExportLine
      oneOf:
        - { $ref: "#/components/schemas/ExportedProfile" }
        - { $ref: "#/components/schemas/ExportedToken" }
        - { $ref: "#/components/schemas/ExportedBlock" }
        - { $ref: "#/components/schemas/ExportedPool" }
        - { $ref: "#/components/schemas/ExportedRating" }
        - { $ref: "#/components/schemas/ExportedGame" }
      discriminator:
        propertyName: type
        mapping:
          profile: "#/components/schemas/ExportedProfile"
          token: "#/components/schemas/ExportedToken"
          block: "#/components/schemas/ExportedBlock"
          pool: "#/components/schemas/ExportedPool"
          rating: "#/components/schemas/ExportedRating"
          game: "#/components/schemas/ExportedGame"
    PlayerPage:
      title: PlayerPage
      type: object
      required: [ items, nextCursor ]
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/Player" }
        nextCursor:
          type: [ string, "null" ]
          description: Null on the last page.
    PlayerRef:
      title: PlayerRef
      type: object
      required: [ id, name ]
      properties:
        id: { type: string, format: uuid }
        name:
          type: [ string, "null" ]
          description: Null once the player is deleted.
        isBot:
          description: "True if somebody's program plays as this player. A built-in bot is not a player: see a seat's
            `bot`."
          type: boolean
    PlayerRequest:
      title: PlayerRequest
      additionalProperties: false
      type: object
      required: [ name ]
      properties:
        name:
          minLength: 1
          maxLength: 50
          type: string
          description: In any script, with a visible character and no control character or direction override. It is
            trimmed, and need not be unique.
        isBot:
          type: boolean
          description: True marks the player as a bot, for good. Matchmaking then pairs it only with those who accept
            bots.
    Position:
      title: Position
      type: object
      properties:
        sides:
          minItems: 2
          maxItems: 2
          description: By seat.
          type: array
          items: { $ref: "#/components/schemas/HoundsAndJackalsSide" }
        beads:
          minItems: 2
          maxItems: 8
          description: By seat.
          type: array
          items: { $ref: "#/components/schemas/HyenaBead" }
      description: The fields of one ruleset's position, as in its games.
    Problem:
      title: Problem
      description: An error, as in RFC 9457.
      type: object
      required: [ type, title, status, detail, code, requestId ]
      properties:
        type:
          description: Names the kind of problem; it follows from `code`.
          type: string
        title: { type: string }
        status: { minimum: 400, maximum: 599, type: integer }
        detail:
          description: What is wrong, and how to correct the request.
          type: string
        code:
          type: string
          enum:
            - malformed-request
            - validation-failed
            - unauthenticated
            - not-seated
            - not-allowed
            - banned
            - not-found
            - method-not-allowed
            - game-not-active
            - stale-seq
            - not-your-turn
            - game-full
            - seat-taken
            - already-seated
            - color-taken
            - identity-taken
            - too-large
            - unsupported-media-type
            - illegal-move
            - ambiguous-move
            - idempotency-key-reused
            - invalid-record
            - invalid-position
            - rate-limited
            - internal
            - unavailable
          description: The kind of error. It never changes, so a program can rely on it.
        requestId:
          description: The id of this request in the server's log.
          type: string
        errors:
          description: "With `validation-failed`: each field or parameter that is wrong."
          type: array
          items: { $ref: "#/components/schemas/FieldError" }
        seq:
          minimum: 0
          description: The game's `seq`. With `invalid-record`, the first bad entry, or 0 for the header.
          type: integer
        reason:
          description: "With `illegal-move`: which rule forbids it, as a code from the ruleset's `reasons`."
          type: string
        legalMoves:
          description: "With `illegal-move` and `ambiguous-move`: the moves that can be sent."
          type: array
          items: { $ref: "#/components/schemas/LegalMove" }
        limit:
          minimum: 0
          description: "With `too-large`: the limit, in bytes."
          type: integer
        accepted:
          description: "With `unsupported-media-type`: the content types that are accepted."
          type: array
          items: { type: string }
        retryAfter:
          minimum: 1
          description: Seconds to wait, as in the Retry-After header.
          type: integer
    RatedMove:
      title: RatedMove
      type: object
      required: [ move, winProbability, expectedTurns ]
      properties:
        move: { $ref: "#/components/schemas/Move" }
        winProbability:
          description: The mover's chance of winning after this move.
          type: number
        expectedTurns:
          description: How many turns the mover then needs on average to get home, counting this one.
          type: number
    Rating:
      title: Rating
      type: object
      required: [ points, rating, mu, sigma, games, provisional ]
      properties:
        points:
          description: "For display: 1000 plus 40 times `rating`, rounded."
          type: integer
        rating:
          description: "`mu` minus three times `sigma`: a level that the player very likely has. It starts at 0."
          type: number
        mu:
          description: OpenSkill's estimate of the player's skill.
          type: number
        sigma:
          description: How uncertain that estimate is.
          type: number
        games:
          minimum: 0
          description: How many games the rating is based on.
          type: integer
        provisional:
          description: True until the rating is based on 10 games and 5 different opponents.
          type: boolean
    RatingChange:
      title: RatingChange
      type: object
      required: [ gameId, at, before, after ]
      properties:
        gameId:
          type: [ string, "null" ]
          format: uuid
          description: Null for a private game that you may not see, and for a removed game.
        at: { type: string, format: date-time }
        before: { $ref: "#/components/schemas/Rating" }
        after: { $ref: "#/components/schemas/Rating" }
    RatingHistory:
      title: RatingHistory
      type: object
      required: [ items, nextCursor ]
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/RatingChange" }
        nextCursor:
          type: [ string, "null" ]
          description: Null on the last page.
    ResignEntry:
      title: ResignEntry
      type: object
      required: [ seq, seat, type, by, at ]
      properties:
        seq: { minimum: 1, type: integer }
        seat: { minimum: 0, maximum: 7, type: integer }
        type:
          type: string
          enum: [ resign ]
        by: { $ref: "#/components/schemas/Actor" }
        at: { type: string, format: date-time }
        reserveUsedMs:
          minimum: 1
          description: Present if the decision drew on its seat's reserve of time.
          type: integer
    ResignRequest:
      title: ResignRequest
      additionalProperties: false
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ resign ]
        expectedSeq:
          minimum: 0
          maximum: 2147483647
          type: integer
          description: Refuse with `stale-seq` unless this is still the game's `seq`.
        seat:
          minimum: 0
          maximum: 7
          type: integer
          description: Which of your seats acts. By default, the one in turn.
    Review:
      title: Review
      type: object
      required: [ gameId, seats, moves ]
      properties:
        gameId: { type: string, format: uuid }
        seats:
          type: array
          items: { $ref: "#/components/schemas/SeatReview" }
        moves:
          description: One for each entry of the log.
          type: array
          items: { $ref: "#/components/schemas/ReviewedEntry" }
    ReviewedEntry:
      title: ReviewedEntry
      type: object
      required: [ seq, seat, type, winProbability ]
      properties:
        seq: { minimum: 1, type: integer }
        seat:
          minimum: 0
          maximum: 7
          type: [ integer, "null" ]
        type: { type: string }
        winProbability:
          description: Each seat's chance of winning, in seat order, if everyone plays like `bot:expert` from here.
          type: array
          items: { minimum: 0, maximum: 1, type: number }
        luck:
          description: "For a throw: how much it raised the thrower's chance of winning, compared with an average throw.
            Below 0 is bad luck."
          type: number
        choice: { $ref: "#/components/schemas/Choice" }
    RuleReason:
      title: RuleReason
      type: object
      required: [ code, text ]
      properties:
        code: { type: string }
        text: { type: string }
    RulesSection:
      title: RulesSection
      type: object
      required: [ id, title, rules, rulings ]
      properties:
        id:
          description: The same in every language.
          type: string
        title: { type: string }
        rules:
          type: array
          items: { type: string }
        rulings:
          description: How Taba settles what the sources leave open.
          type: array
          items: { type: string }
    Ruleset:
      title: Ruleset
      type: object
      required:
        - id
        - name
        - rulesVersion
        - formOf
        - hasSolver
        - summary
        - history
        - rules
        - reasons
        - seats
        - optionsSchema
        - optionLabels
        - options
        - colors
        - bots
        - throw
        - openingThrow
        - board
      properties:
        id:
          type: string
          enum: [ hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925 ]
        name: { type: string }
        rulesVersion: { minimum: 1, type: integer }
        formOf:
          type: [ string, "null" ]
          description: The id of the game of which this is a historical form.
        hasSolver:
          description: Without one, it has no analysis or review, and only the random bot.
          type: boolean
        summary: { type: string }
        history: { type: string }
        rules:
          type: array
          items: { $ref: "#/components/schemas/RulesSection" }
        reasons:
          description: Every `reason` that a frame or an `illegal-move` can give, with its text.
          type: array
          items: { $ref: "#/components/schemas/RuleReason" }
        seats:
          type: object
          required: [ min, max ]
          properties:
            min: { minimum: 2, type: integer }
            max: { minimum: 2, type: integer }
        optionsSchema: { $ref: "#/components/schemas/OptionsSchema" }
        optionLabels:
          description: "For a form: a label for each option, and for each value that it can have."
          type: array
          items: { $ref: "#/components/schemas/OptionLabel" }
        options: { $ref: "#/components/schemas/GameOptions" }
        colors:
          type: array
          items:
            type: string
            enum: [ red, blue, green, yellow, purple, orange, black, white ]
        bots:
          type: array
          items:
            type: string
            enum: [ random, casual, expert ]
        throw: { $ref: "#/components/schemas/Thrower" }
        openingThrow: { $ref: "#/components/schemas/Thrower" }
        board: { $ref: "#/components/schemas/Board" }
    RulesetPage:
      title: RulesetPage
      type: object
      required: [ items, nextCursor ]
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/Ruleset" }
        nextCursor:
          type: [ string, "null" ]
          description: Null on the last page.
    Seat:
      title: Seat
      type: object
      required:
        - seat
        - player
        - bot
        - reservedFor
        - reservedName
        - color
        - until
        - reserveLeftMs
      properties:
        seat: { minimum: 0, maximum: 7, type: integer }
        player:
          anyOf:
            - { $ref: "#/components/schemas/PlayerRef" }
            - { type: "null" }
        bot:
          anyOf:
            - type: string
              enum: [ random, casual, expert ]
            - { type: "null" }
        reservedFor:
          type: [ string, "null" ]
          format: uuid
          description: The player for whom this empty seat is kept.
        reservedName:
          type: [ string, "null" ]
          description: That player's name.
        color:
          anyOf:
            - { $ref: "#/components/schemas/Color" }
            - { type: "null" }
          description: Null while the seat is empty.
        until:
          anyOf:
            - { $ref: "#/components/schemas/Until" }
            - { type: "null" }
          description: Set while the server throws for this seat, because its player sent `until`.
        reserveLeftMs:
          minimum: 0
          type: [ integer, "null" ]
          description: Its reserve of time as of the last entry, or null if the clock has none.
    SeatRatingChange:
      title: SeatRatingChange
      type: object
      required: [ seat, before, after ]
      properties:
        seat: { minimum: 0, maximum: 7, type: integer }
        before: { $ref: "#/components/schemas/Rating" }
        after: { $ref: "#/components/schemas/Rating" }
    SeatReview:
      title: SeatReview
      type: object
      required: [ seat, luck, loss, choices, accuracy ]
      properties:
        seat: { minimum: 0, maximum: 7, type: integer }
        luck:
          description: The `luck` of all this seat's throws, added up.
          type: number
        loss:
          description: The `loss` of all this seat's choices, added up.
          type: number
        choices: { minimum: 0, type: integer }
        accuracy:
          type: [ number, "null" ]
          description: The share of its choices graded `best`. Null if it had none.
    ServerStats:
      title: ServerStats
      type: object
      required: [ countedAt, players, games, rulesets, days ]
      properties:
        countedAt:
          description: Up to a minute ago.
          type: string
          format: date-time
        players:
          minimum: 0
          description: With banned players, and without deleted ones.
          type: integer
        games: { $ref: "#/components/schemas/GameCounts" }
        rulesets:
          description: The games of each ruleset.
          type: object
          required: [ hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925 ]
          properties:
            hounds-and-jackals: { $ref: "#/components/schemas/GameCounts" }
            hyena: { $ref: "#/components/schemas/GameCounts" }
            hounds-and-jackals-1912: { $ref: "#/components/schemas/GameCounts" }
            hyena-1925: { $ref: "#/components/schemas/GameCounts" }
        days:
          description: The last 30 days, ending with today.
          type: array
          items: { $ref: "#/components/schemas/DayCounts" }
    Session:
      title: Session
      type: object
      required: [ player, token, expiresAt ]
      properties:
        player: { $ref: "#/components/schemas/Player" }
        token:
          description: "Send it as `Authorization: Bearer TOKEN`. It is shown only this once."
          type: string
        expiresAt: { type: string, format: date-time }
    SessionRequest:
      title: SessionRequest
      additionalProperties: false
      type: object
      required: [ idToken ]
      properties:
        idToken:
          minLength: 1
          maxLength: 15000
          type: string
          description: An OpenID Connect ID token from the operator's provider.
        name:
          minLength: 1
          maxLength: 50
          type: string
          description: For a new player. By default the token's `name` claim, or `Player` if that is missing or holds an
            email address.
    Shape:
      title: Shape
      type: object
      required: [ role, d, fill, stroke, strokeWidth ]
      properties:
        role:
          description: "What it shows, to theme it by. So far one of: ground, track, track-edge, trunk, bark, foliage,
            vein, fruit, wall, roof, door, stone."
          type: string
        d:
          description: SVG path data.
          type: string
        fill: { type: string }
        stroke: { type: string }
        strokeWidth: { type: number }
    Space:
      title: Space
      type: object
      required: [ seat, space, x, "y", radius, marks ]
      properties:
        seat:
          minimum: 0
          maximum: 7
          type: [ integer, "null" ]
          description: The seat that it belongs to, or null if all share it.
        space:
          minimum: 0
          description: Its number, as in positions and moves.
          type: integer
        x: { type: number }
        "y": { type: number }
        radius: { type: number }
        marks:
          type: array
          items:
            type: string
            enum:
              - start
              - guard
              - bridge-foot
              - bridge-end
              - extra-throw
              - goal
              - village
              - well
    Standing:
      title: Standing
      type: object
      required: [ seat, place, outcome ]
      properties:
        seat: { minimum: 0, maximum: 7, type: integer }
        place: { minimum: 1, maximum: 8, type: integer }
        outcome:
          type: string
          enum: [ home, unfinished, eaten, resigned, timed-out ]
    Stats:
      title: Stats
      type: object
      required: [ played, won, lost, drawn ]
      properties:
        played: { minimum: 0, type: integer }
        won: { minimum: 0, type: integer }
        lost: { minimum: 0, type: integer }
        drawn: { minimum: 0, type: integer }
    Status:
      title: Status
      type: string
      enum: [ waiting, active, finished, aborted ]
    Stop:
      title: Stop
      type: object
      properties:
        space: { minimum: 0, type: integer }
        yard: { $ref: "#/components/schemas/YardName" }
    StreamedUpdate:
      title: StreamedUpdate
      type: object
      required: [ moves, game ]
      properties:
        moves:
          description: The new entries, in order.
          type: array
          items: { $ref: "#/components/schemas/Entry" }
        frames:
          description: "With `?frames=true`: one for each of `moves`."
          type: array
          items: { $ref: "#/components/schemas/Frame" }
        game: { $ref: "#/components/schemas/Game" }
        rewound:
          description: "True if the database has lost entries that this stream sent, as in a failover. Drop the entries
            that you have: `moves` begins again at the first."
          type: boolean
    Throw:
      title: Throw
      type: object
      required: [ seat, faces, value ]
      properties:
        seat: { minimum: 0, maximum: 7, type: integer }
        faces:
          minItems: 1
          maxItems: 4
          description: One die, or each of the ruleset's sticks.
          type: array
          items: { minimum: 0, maximum: 6, type: integer }
        value: { minimum: 0, maximum: 6, type: integer }
    ThrowEntry:
      title: ThrowEntry
      type: object
      required: [ seq, seat, type, faces, value, by, at ]
      properties:
        seq: { minimum: 1, type: integer }
        seat: { minimum: 0, maximum: 7, type: integer }
        type:
          type: string
          enum: [ throw ]
        faces:
          minItems: 1
          maxItems: 4
          description: One die, or each of the ruleset's sticks.
          type: array
          items: { minimum: 0, maximum: 6, type: integer }
        value: { minimum: 0, maximum: 6, type: integer }
        opening:
          description: True for a throw that decides who begins.
          type: boolean
        nonce:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: If the player sent one with this throw.
          type: string
        until: { $ref: "#/components/schemas/Until" }
        auto:
          description: True if the server threw for the player, who had sent `until`.
          type: boolean
        by: { $ref: "#/components/schemas/Actor" }
        at: { type: string, format: date-time }
        reserveUsedMs:
          minimum: 1
          description: Present if the decision drew on its seat's reserve of time.
          type: integer
    ThrowMove:
      title: ThrowMove
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ throw ]
    ThrowRequest:
      title: ThrowRequest
      additionalProperties: false
      type: object
      required: [ type ]
      properties:
        type:
          type: string
          enum: [ throw ]
        faces:
          minItems: 1
          maxItems: 4
          description: "With manual dice only: one die, or a face for each stick, of which an odd one is the marked side."
          type: array
          items: { minimum: 0, maximum: 6, type: integer }
        nonce:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          type: string
          description: Random text of your own, which is mixed into this throw and later ones. The server cannot know it
            beforehand, so it cannot have chosen the throw.
        until:
          type: string
          enum: [ choice ]
          description: The server keeps throwing for this seat, and stops when you have a choice of moves. Send it again
            with that move to carry on. The throws use the last nonce that you sent. It cannot be used with
            manual dice.
        expectedSeq:
          minimum: 0
          maximum: 2147483647
          type: integer
          description: Refuse with `stale-seq` unless this is still the game's `seq`.
        seat:
          minimum: 0
          maximum: 7
          type: integer
          description: Which of your seats acts. By default, the one in turn.
    Thrower:
      title: Thrower
      type: object
      required: [ kind, count, values, odds ]
      properties:
        kind:
          type: string
          enum: [ die, sticks ]
          description: One six-sided die, or two-sided sticks.
        count:
          minimum: 1
          description: How many `faces` a throw has.
          type: integer
        values:
          description: A throw's value, by the die's face less one, or by the number of sticks that show an odd face.
          type: array
          items: { minimum: 0, type: integer }
        odds:
          type: array
          items:
            type: object
            required: [ value, ways, outOf, probability ]
            properties:
              value: { minimum: 0, maximum: 6, type: integer }
              ways: { minimum: 1, type: integer }
              outOf: { minimum: 1, type: integer }
              probability: { type: number }
    Ticket:
      title: Ticket
      type: object
      required: [ ticket, expiresAt ]
      properties:
        ticket:
          description: Send it as `?ticket=` when opening a stream.
          type: string
        expiresAt:
          description: The ticket opens no stream after this time. A stream that is already open stays open.
          type: string
          format: date-time
    TimeoutEntry:
      title: TimeoutEntry
      type: object
      required: [ seq, seat, type, by, at ]
      properties:
        seq: { minimum: 1, type: integer }
        seat: { minimum: 0, maximum: 7, type: integer }
        type:
          type: string
          enum: [ timeout ]
        by: { $ref: "#/components/schemas/Actor" }
        at: { type: string, format: date-time }
        reserveUsedMs:
          minimum: 1
          description: Present if the decision drew on its seat's reserve of time.
          type: integer
    Token:
      title: Token
      type: object
      required: [ token ]
      properties:
        token:
          description: "Send it as `Authorization: Bearer TOKEN`. It is shown only this once."
          type: string
    TokenInfo:
      title: TokenInfo
      type: object
      required: [ id, label, expiresAt, replaceBy, createdAt, current ]
      properties:
        id: { type: string, format: uuid }
        label:
          type: [ string, "null" ]
        expiresAt:
          type: [ string, "null" ]
          format: date-time
          description: Null if it never expires.
        replaceBy:
          type: [ string, "null" ]
          format: date-time
          description: Set while the token is an unused sign-in link, which stops working at this time.
        createdAt: { type: string, format: date-time }
        current:
          description: True for the token that this request was sent with.
          type: boolean
    TokenLabelRequest:
      title: TokenLabelRequest
      additionalProperties: false
      type: object
      required: [ label ]
      properties:
        label:
          minLength: 1
          maxLength: 100
          type: string
          description: A name that tells it from your other tokens, such as that of a device.
    TokenPage:
      title: TokenPage
      type: object
      required: [ items, nextCursor ]
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/TokenInfo" }
        nextCursor:
          type: [ string, "null" ]
          description: Null on the last page.
    Turn:
      title: Turn
      type: object
      required: [ seat, phase, deadline, reserveFrom ]
      properties:
        seat: { minimum: 0, maximum: 7, type: integer }
        phase: { $ref: "#/components/schemas/Phase" }
        deadline:
          type: [ string, "null" ]
          format: date-time
          description: When the seat times out, with its reserve spent. It is null while no clock runs, and is extended
            after an outage of the service.
        reserveFrom:
          type: [ string, "null" ]
          format: date-time
          description: When the seat's reserve starts to run. Null if the clock has none, or does not run.
    Until:
      title: Until
      type: string
      enum: [ choice ]
      description: Present if the player sent `until` with this move.
    Verdict:
      title: Verdict
      type: object
      required:
        - valid
        - diceVerified
        - gameId
        - ruleset
        - status
        - seq
        - throws
        - winner
        - result
      properties:
        valid:
          description: "Always true: a bad record gets `invalid-record`."
          type: boolean
        diceVerified:
          description: "False where there is no seed to check: manual dice, or a fair game that is still live."
          type: boolean
        gameId: { type: string, format: uuid }
        ruleset: { type: string }
        status: { $ref: "#/components/schemas/Status" }
        seq: { minimum: 0, type: integer }
        throws: { minimum: 0, type: integer }
        winner:
          minimum: 0
          maximum: 7
          type: [ integer, "null" ]
        result:
          anyOf:
            - { $ref: "#/components/schemas/GameResult" }
            - { type: "null" }
    Versus:
      title: Versus
      type: object
      required: [ games, ahead, behind, level ]
      properties:
        games: { minimum: 0, type: integer }
        ahead:
          minimum: 0
          description: The games in which the first player got the better place.
          type: integer
        behind:
          minimum: 0
          description: Those in which the other did.
          type: integer
        level:
          minimum: 0
          description: Those in which they shared a place.
          type: integer
    Webhook:
      title: Webhook
      type: object
      required: [ id, url, types, enabled, pausedUntil, createdAt ]
      properties:
        id: { type: string, format: uuid }
        url: { type: string }
        types:
          type: [ array, "null" ]
          items: { $ref: "#/components/schemas/EventType" }
          description: The types of event that are sent. Null means all of them.
        enabled:
          description: Whether events are sent. It turns false if the receiver answers 410.
          type: boolean
        pausedUntil:
          type: [ string, "null" ]
          format: date-time
          description: Nothing is sent before this time, because the receiver was overloaded. Usually null.
        createdAt: { type: string, format: date-time }
    WebhookChangesRequest:
      title: WebhookChangesRequest
      additionalProperties: false
      type: object
      properties:
        url:
          maxLength: 2000
          pattern: ^[Hh][Tt][Tt][Pp][Ss]?://
          type: string
          description: "Any address that this server can reach: none is filtered."
        types:
          minItems: 1
          type: [ array, "null" ]
          items: { $ref: "#/components/schemas/EventType" }
          description: The types to queue from now on. Null means every type.
        enabled:
          type: boolean
          description: While it is off, nothing new is queued for it, and what is pending waits.
    WebhookPage:
      title: WebhookPage
      type: object
      required: [ items, nextCursor ]
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/Webhook" }
        nextCursor:
          type: [ string, "null" ]
          description: Null on the last page.
    WebhookRequest:
      title: WebhookRequest
      additionalProperties: false
      type: object
      required: [ url ]
      properties:
        url:
          maxLength: 2000
          pattern: ^[Hh][Tt][Tt][Pp][Ss]?://
          type: string
          description: "Any address that this server can reach: none is filtered."
        types:
          minItems: 1
          type: array
          items: { $ref: "#/components/schemas/EventType" }
          description: By default every type, later ones too.
    Yard:
      title: Yard
      description: A place for beads that are not on the track. `x` and `y` are its top left corner.
      type: object
      required: [ seat, holds, x, "y", width, height ]
      properties:
        seat:
          minimum: 0
          maximum: 7
          type: [ integer, "null" ]
          description: The seat that it belongs to, or null if all share it.
        holds:
          type: string
          enum: [ waiting, "off", out ]
        x: { type: number }
        "y": { type: number }
        width: { type: number }
        height: { type: number }
    YardName:
      title: YardName
      type: string
      enum: [ waiting, "off", out ]
      description: A place beside the track, where pieces wait or end up.
  examples:
    abortGame:
      summary: A waiting game, aborted
      description: The answer to `POST /v1/admin/games/3b5449be-c68b-4679-a9d9-e0db23a73e3a/abort`.
      value:
        id: 3b5449be-c68b-4679-a9d9-e0db23a73e3a
        ruleset: hyena
        rulesVersion: 1
        options: { hunt: false, hyenaEats: both-ways, trackLength: 80, firstSeat: null }
        status: aborted
        seq: 2
        visibility: public
        rated: false
        pool: null
        clock: null
        dice:
          mode: fair
          commitment: fee89a70f696534822a5dd8c1181162789c1a86ef7f16eee6eb9e13f6f2b71c4
          seed: 3efbe47d1d7cfcce2f8dce0f18aa9c9c0650f32fabfc172c1ad8300ad80d3dad
        metadata: {}
        seats:
          - seat: 0
            player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: أميرة, isBot: false }
            bot: null
            reservedFor: null
            reservedName: null
            color: red
            until: null
            reserveLeftMs: null
          - seat: 1
            player: null
            bot: null
            reservedFor: null
            reservedName: null
            color: null
            until: null
            reserveLeftMs: null
        turn: null
        lastThrow: null
        position:
          beads:
            - { role: mother, leg: waiting, space: null, tabas: 0 }
            - { role: mother, leg: waiting, space: null, tabas: 0 }
        legalMoves: []
        winner: null
        result: null
        abortedBecause: operator
        expiresAt: null
        ratingChanges: null
        rematchId: null
        rematchOf: null
        fromMatchmaking: false
        forkedFrom: null
        start: null
        imported: false
        createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
        createdAt: "2026-12-01T12:00:01.080Z"
        updatedAt: "2026-12-01T12:00:01.270Z"
    already-seated:
      summary: already-seated
      value:
        type: urn:taba:problem:already-seated
        title: You already have a seat
        status: 409
        detail: you already have a seat in this game
        code: already-seated
        requestId: ad36ddb2-27d8-433b-afd3-a54642c6202f
        seq: 1
    ambiguous-move:
      summary: ambiguous-move
      value:
        type: urn:taba:problem:ambiguous-move
        title: Several legal moves fit
        status: 422
        detail: 'several moves fit: add "from" (1 or 4)'
        code: ambiguous-move
        requestId: e4ec99eb-a9cb-41f7-a0fe-ce952d22655b
        seq: 23
        legalMoves:
          - { type: advance, from: 1, to: 2 }
          - { type: advance, from: 4, to: 5 }
    analyseGame:
      summary: What each choice is worth
      description: The answer to `GET /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92/analysis`.
      value:
        winProbability: [ 0.612248, 0.387752 ]
        expectedTurns: [ 21.23346, 24.300127 ]
        moves:
          - move: { type: advance, from: 16, to: 18 }
            winProbability: 0.612248
            expectedTurns: 21.23346
          - move: { type: pay-to-well, from: 16, to: 20, cost: 2 }
            winProbability: 0.319561
            expectedTurns: 31.300127
    analysePosition:
      summary: Which bead should take a 2?
      description: The answer to `POST /v1/rulesets/hounds-and-jackals/analysis` with
        `{"position":{"sides":[{"waiting":3,"track":[4,15],"off":0},{"waiting":2,"track":[1,10,25],"off":0}]},"seat":0,"value":2}`.
      value:
        winProbability: [ 0.482233, 0.517767 ]
        expectedTurns: [ 96.238915, 93.847835 ]
        moves:
          - move: { type: advance, from: 4, to: 20, via: 6 }
            winProbability: 0.482233
            expectedTurns: 96.238915
          - move: { type: advance, from: 15, to: 17 }
            winProbability: 0.473009
            expectedTurns: 97.241463
    banned:
      summary: banned
      value:
        type: urn:taba:problem:banned
        title: The player is banned
        status: 403
        detail: player d6892645-9d73-4299-a0a9-57feb7ca3642 is banned by the operator of this server
        code: banned
        requestId: d3f35396-b4a4-4bf0-af91-fd966c879d23
    checkLive:
      summary: Running
      description: The answer to `GET /health/live`.
      value: { status: ok }
    checkReady:
      summary: Ready
      description: The answer to `GET /health/ready`.
      value: { status: ok }
    color-taken:
      summary: color-taken
      value:
        type: urn:taba:problem:color-taken
        title: That colour is taken
        status: 409
        detail: "red is taken: choose another colour, or leave it out"
        code: color-taken
        requestId: 93782cbc-1f74-427c-a98e-23f6396d1fd0
        seq: 1
    createGame:
      summary: "Against a bot: it starts at once"
      description: The answer to `POST /v1/games` with `{"ruleset":"hyena","seats":["me","bot:casual"]}`.
      value:
        id: ae5af4a0-e666-4039-a269-d44652bf34c1
        ruleset: hyena
        rulesVersion: 1
        options: { hunt: false, hyenaEats: both-ways, trackLength: 80, firstSeat: null }
        status: active
        seq: 2
        visibility: public
        rated: false
        pool: null
        clock: null
        dice:
          mode: fair
          commitment: e179f177f5a9499bfa99a43857de80a5cb152098f502a39a1f53a178c0961a99
          seed: null
        metadata: {}
        seats:
          - seat: 0
            player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
            bot: null
            reservedFor: null
            reservedName: null
            color: red
            until: null
            reserveLeftMs: null
          - seat: 1
            player: null
            bot: casual
            reservedFor: null
            reservedName: null
            color: blue
            until: null
            reserveLeftMs: null
        turn: { seat: 0, phase: opening, deadline: null, reserveFrom: null }
        lastThrow: null
        position:
          beads:
            - { role: mother, leg: waiting, space: null, tabas: 0 }
            - { role: mother, leg: waiting, space: null, tabas: 0 }
        legalMoves:
          - { type: throw }
        winner: null
        result: null
        abortedBecause: null
        expiresAt: null
        ratingChanges: null
        rematchId: null
        rematchOf: null
        fromMatchmaking: false
        forkedFrom: null
        start: null
        imported: false
        createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
        createdAt: "2026-12-01T12:00:00.040Z"
        updatedAt: "2026-12-01T12:00:00.040Z"
    createGame.2:
      summary: "With an open seat: it waits"
      description: The answer to `POST /v1/games` with
        `{"ruleset":"hyena","options":{"trackLength":20},"dice":{"mode":"seeded","seed":"nile"}}`.
      value:
        id: fc3c5ab0-6275-40eb-a409-5a569d781d92
        ruleset: hyena
        rulesVersion: 1
        options: { hunt: false, hyenaEats: both-ways, trackLength: 20, firstSeat: null }
        status: waiting
        seq: 1
        visibility: public
        rated: false
        pool: null
        clock: null
        dice: { mode: seeded, commitment: null, seed: nile }
        metadata: {}
        seats:
          - seat: 0
            player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
            bot: null
            reservedFor: null
            reservedName: null
            color: red
            until: null
            reserveLeftMs: null
          - seat: 1
            player: null
            bot: null
            reservedFor: null
            reservedName: null
            color: null
            until: null
            reserveLeftMs: null
        turn: null
        lastThrow: null
        position:
          beads:
            - { role: mother, leg: waiting, space: null, tabas: 0 }
            - { role: mother, leg: waiting, space: null, tabas: 0 }
        legalMoves: []
        winner: null
        result: null
        abortedBecause: null
        expiresAt: "2026-12-02T12:00:00.050Z"
        ratingChanges: null
        rematchId: null
        rematchOf: null
        fromMatchmaking: false
        forkedFrom: null
        start: null
        imported: false
        createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
        createdAt: "2026-12-01T12:00:00.050Z"
        updatedAt: "2026-12-01T12:00:00.050Z"
    createPictureLink:
      summary: For a week
      description: The answer to `POST /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92/picture-links` with `{}`.
      value:
        id: fc3c5ab0-6275-40eb-a409-5a569d781d92.162.en.1796731201420.7a190ae299deb89dd49d2d829adfea41
        png: /v1/picture-links/fc3c5ab0-6275-40eb-a409-5a569d781d92.162.en.1796731201420.7a190ae299deb89dd49d2d829adfea41/board.png
        svg: /v1/picture-links/fc3c5ab0-6275-40eb-a409-5a569d781d92.162.en.1796731201420.7a190ae299deb89dd49d2d829adfea41/board.svg
        at: 162
        expiresAt: "2026-12-08T12:00:01.420Z"
    createPlayer:
      summary: A new player, with the token
      description: The answer to `POST /v1/players` with `{"name":"Amira"}`.
      value:
        id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
        name: Amira
        isBot: false
        createdAt: "2026-12-01T12:00:00.010Z"
        token: taba_VH1R3PtemdtEH3JvpxWMBjS5im_Zy7z7hR1ELatlzDg
    createPlayerToken:
      summary: For an hour
      description: The answer to `POST /v1/admin/players/d6892645-9d73-4299-a0a9-57feb7ca3642/tokens` with
        `{"label":"Kiosk","expiresInSeconds":3600}`.
      value:
        id: 9636c407-d89e-4ce7-a393-b6cd874d3123
        token: taba_eQFDuFyWnQ9nV5UmEiHSkLLJC3jfKGWXyJMMMSfM6B8
        label: Kiosk
        expiresAt: "2026-12-01T13:00:01.260Z"
        replaceBy: null
    createSession:
      summary: A first sign-in
      description: The answer to `POST /v1/sessions`.
      value:
        player:
          id: 2cff9237-8cd1-4a3c-a7b1-3a66f71c8c8e
          name: Dalia
          isBot: false
          createdAt: "2026-12-01T12:00:01.210Z"
          online: true
          stats:
            hounds-and-jackals: { played: 0, won: 0, lost: 0, drawn: 0 }
            hyena: { played: 0, won: 0, lost: 0, drawn: 0 }
            hounds-and-jackals-1912: { played: 0, won: 0, lost: 0, drawn: 0 }
            hyena-1925: { played: 0, won: 0, lost: 0, drawn: 0 }
          ratings:
            hounds-and-jackals:
              points: 1000
              rating: 0
              mu: 25
              sigma: 8.333333333333334
              games: 0
              provisional: true
            hyena:
              points: 1000
              rating: 0
              mu: 25
              sigma: 8.333333333333334
              games: 0
              provisional: true
            hounds-and-jackals-1912:
              points: 1000
              rating: 0
              mu: 25
              sigma: 8.333333333333334
              games: 0
              provisional: true
            hyena-1925:
              points: 1000
              rating: 0
              mu: 25
              sigma: 8.333333333333334
              games: 0
              provisional: true
        token: taba_0N7rTgdytsT2cBO9HL-gOMXO5SwCJEMegyvlvIy78R4
        expiresAt: "2026-12-02T12:00:01.210Z"
    createTicket:
      summary: A ticket
      description: The answer to `POST /v1/players/me/tickets`.
      value:
        ticket: d87530e5-317f-4d1f-af5f-7e34441dbd4d.1796126701180.LQIfC2whjcrroZhn7dJzUG8dbcGHcJrz0kTOobFO2Jo
        expiresAt: "2026-12-01T12:05:01.180Z"
    createToken:
      summary: For another device
      description: The answer to `POST /v1/players/me/tokens` with `{"label":"Phone"}`.
      value:
        id: 8af3c48f-f1ee-4ffa-a824-c488671e570c
        token: taba_7HLZ9N1juQNcspWdlPpzjLFHmPgatgjxQU5cjuc9hLw
        label: Phone
        expiresAt: null
        replaceBy: null
    createWebhook:
      summary: For results
      description: The answer to `POST /v1/admin/webhooks` with
        `{"url":"http://127.0.0.1:4000/taba","types":["game.finished"]}`.
      value:
        id: a5542c82-4954-44fd-a718-62fa2ce629fb
        url: http://127.0.0.1:4000/taba
        types: [ game.finished ]
        enabled: true
        pausedUntil: null
        createdAt: "2026-12-01T12:00:01.280Z"
        secret: whsec_GR2hWDxNS5q/sDKR62DbKlusyRSI09R6ZoSEtgMbuq0=
    exportMe:
      summary: The first line of the file
      description: The answer to `GET /v1/players/me/export`.
      value:
        type: profile
        player:
          id: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e
          name: Badr
          isBot: false
          createdAt: "2026-12-01T12:00:00.020Z"
          online: true
          stats:
            hounds-and-jackals: { played: 1, won: 0, lost: 1, drawn: 0 }
            hyena: { played: 0, won: 0, lost: 0, drawn: 0 }
            hounds-and-jackals-1912: { played: 0, won: 0, lost: 0, drawn: 0 }
            hyena-1925: { played: 0, won: 0, lost: 0, drawn: 0 }
          ratings:
            hounds-and-jackals:
              points: 927
              rating: -1.8317503324442903
              mu: 22.36476861652635
              sigma: 8.065506316323548
              games: 1
              provisional: true
            hyena:
              points: 1000
              rating: 0
              mu: 25
              sigma: 8.333333333333334
              games: 0
              provisional: true
            hounds-and-jackals-1912:
              points: 1000
              rating: 0
              mu: 25
              sigma: 8.333333333333334
              games: 0
              provisional: true
            hyena-1925:
              points: 1000
              rating: 0
              mu: 25
              sigma: 8.333333333333334
              games: 0
              provisional: true
          nameLocked: false
        seenAt: "2026-12-01T12:00:00.020Z"
    exportPlayer:
      summary: The first line of the file
      description: The answer to `GET /v1/admin/players/9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e/export`.
      value:
        type: profile
        player:
          id: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e
          name: Badr
          isBot: false
          createdAt: "2026-12-01T12:00:00.020Z"
          online: true
          stats:
            hounds-and-jackals: { played: 1, won: 0, lost: 1, drawn: 0 }
            hyena: { played: 0, won: 0, lost: 0, drawn: 0 }
            hounds-and-jackals-1912: { played: 0, won: 0, lost: 0, drawn: 0 }
            hyena-1925: { played: 0, won: 0, lost: 0, drawn: 0 }
          ratings:
            hounds-and-jackals:
              points: 927
              rating: -1.8317503324442903
              mu: 22.36476861652635
              sigma: 8.065506316323548
              games: 1
              provisional: true
            hyena:
              points: 1000
              rating: 0
              mu: 25
              sigma: 8.333333333333334
              games: 0
              provisional: true
            hounds-and-jackals-1912:
              points: 1000
              rating: 0
              mu: 25
              sigma: 8.333333333333334
              games: 0
              provisional: true
            hyena-1925:
              points: 1000
              rating: 0
              mu: 25
              sigma: 8.333333333333334
              games: 0
              provisional: true
          externalId: null
          banned: false
          nameLocked: false
        seenAt: "2026-12-01T12:00:00.020Z"
    exportRecord:
      summary: A short game, with its seed now shown
      description: The answer to `GET /v1/games/97b29faf-1828-420a-abeb-6b7dff24dc43/record`.
      value:
        formatVersion: 1
        gameId: 97b29faf-1828-420a-abeb-6b7dff24dc43
        ruleset: hounds-and-jackals
        rulesVersion: 1
        options: { beads: 5, firstSeat: null }
        seatCount: 2
        players:
          - { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
        dice:
          mode: fair
          commitment: 8df62d73060cdd449b3cbc1714a2317bb929f53fa6a2598002900113d0db2749
          seed: e4f3f2363a2f0f174502923fd47a36a89745e1fa067648de9ca99c8834c1e34a
        clock: null
        start: null
        status: finished
        result:
          reason: resignation
          standings:
            - { seat: 1, place: 1, outcome: unfinished }
            - { seat: 0, place: 2, outcome: resigned }
        createdAt: "2026-12-01T12:00:01.110Z"
        metadata: {}
        rated: false
        pool: null
        imported: false
        moves:
          - seq: 1
            seat: 0
            type: join
            playerId: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
            color: red
            by: player
            at: "2026-12-01T12:00:01.110Z"
          - seq: 2
            seat: 1
            type: join
            bot: casual
            color: blue
            by: bot
            at: "2026-12-01T12:00:01.110Z"
          - seq: 3
            seat: 0
            type: throw
            faces: [ 2 ]
            value: 2
            opening: true
            nonce: k3Jx9
            by: player
            at: "2026-12-01T12:00:01.120Z"
          - seq: 4
            seat: 1
            type: throw
            faces: [ 3 ]
            value: 3
            opening: true
            by: bot
            at: "2026-12-01T12:00:01.120Z"
          - seq: 5
            seat: 1
            type: throw
            faces: [ 1, 1, 1, 0 ]
            value: 3
            by: bot
            at: "2026-12-01T12:00:01.120Z"
          - { seq: 6, seat: 1, type: pass, by: rules, at: "2026-12-01T12:00:01.120Z" }
          - { seq: 7, seat: 0, type: resign, by: player, at: "2026-12-01T12:00:01.130Z" }
    exportRecords:
      summary: One line of the file
      description: The answer to `GET /v1/records?since=2026-12-01T12%3A00%3A01.110Z`.
      value:
        formatVersion: 1
        gameId: 97b29faf-1828-420a-abeb-6b7dff24dc43
        ruleset: hounds-and-jackals
        rulesVersion: 1
        options: { beads: 5, firstSeat: null }
        seatCount: 2
        players:
          - { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
        dice:
          mode: fair
          commitment: 8df62d73060cdd449b3cbc1714a2317bb929f53fa6a2598002900113d0db2749
          seed: e4f3f2363a2f0f174502923fd47a36a89745e1fa067648de9ca99c8834c1e34a
        clock: null
        start: null
        status: finished
        result:
          reason: resignation
          standings:
            - { seat: 1, place: 1, outcome: unfinished }
            - { seat: 0, place: 2, outcome: resigned }
        createdAt: "2026-12-01T12:00:01.110Z"
        metadata: {}
        rated: false
        pool: null
        imported: false
        moves:
          - seq: 1
            seat: 0
            type: join
            playerId: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
            color: red
            by: player
            at: "2026-12-01T12:00:01.110Z"
          - seq: 2
            seat: 1
            type: join
            bot: casual
            color: blue
            by: bot
            at: "2026-12-01T12:00:01.110Z"
          - seq: 3
            seat: 0
            type: throw
            faces: [ 2 ]
            value: 2
            opening: true
            nonce: k3Jx9
            by: player
            at: "2026-12-01T12:00:01.120Z"
          - seq: 4
            seat: 1
            type: throw
            faces: [ 3 ]
            value: 3
            opening: true
            by: bot
            at: "2026-12-01T12:00:01.120Z"
          - seq: 5
            seat: 1
            type: throw
            faces: [ 1, 1, 1, 0 ]
            value: 3
            by: bot
            at: "2026-12-01T12:00:01.120Z"
          - { seq: 6, seat: 1, type: pass, by: rules, at: "2026-12-01T12:00:01.120Z" }
          - { seq: 7, seat: 0, type: resign, by: player, at: "2026-12-01T12:00:01.130Z" }
    findMatch:
      summary: Nobody else is waiting yet
      description: The answer to `POST /v1/matchmaking` with `{"ruleset":"hounds-and-jackals","rated":true}`.
      value:
        id: 0332d54c-f249-4728-a5cf-5cb9805201ff
        ruleset: hounds-and-jackals
        rulesVersion: 1
        options: { beads: 5, firstSeat: null }
        status: waiting
        seq: 1
        visibility: public
        rated: true
        pool: null
        clock: { turnSeconds: 60, onTimeout: forfeit }
        dice:
          mode: fair
          commitment: 1c509a05c2c344fc040e41fa62e316a75db2c581d7370be170cdc5677f8a321c
          seed: null
        metadata: {}
        seats:
          - seat: 0
            player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
            bot: null
            reservedFor: null
            reservedName: null
            color: red
            until: null
            reserveLeftMs: null
          - seat: 1
            player: null
            bot: null
            reservedFor: null
            reservedName: null
            color: null
            until: null
            reserveLeftMs: null
        turn: null
        lastThrow: null
        position:
          sides:
            - waiting: 5
              track: []
              "off": 0
            - waiting: 5
              track: []
              "off": 0
        legalMoves: []
        winner: null
        result: null
        abortedBecause: null
        expiresAt: "2026-12-02T12:00:00.920Z"
        ratingChanges: null
        rematchId: null
        rematchOf: null
        fromMatchmaking: true
        forkedFrom: null
        start: null
        imported: false
        createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
        createdAt: "2026-12-01T12:00:00.920Z"
        updatedAt: "2026-12-01T12:00:00.920Z"
    forkGame:
      summary: Back at the choice
      description: The answer to `POST /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92/fork` with `{"at":61}`.
      value:
        id: 7037aaf3-63bb-4842-a785-efe6fdd44a78
        ruleset: hyena
        rulesVersion: 1
        options: { hunt: false, hyenaEats: both-ways, trackLength: 20, firstSeat: null }
        status: active
        seq: 2
        visibility: public
        rated: false
        pool: null
        clock: null
        dice:
          mode: fair
          commitment: 743674ce3333988a37d4afc061938056974ebc4b84e63a2a8e5524edc684a1fa
          seed: null
        metadata: {}
        seats:
          - seat: 0
            player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
            bot: null
            reservedFor: null
            reservedName: null
            color: red
            until: null
            reserveLeftMs: null
          - seat: 1
            player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
            bot: null
            reservedFor: null
            reservedName: null
            color: blue
            until: null
            reserveLeftMs: null
        turn: { seat: 0, phase: choose, deadline: null, reserveFrom: null }
        lastThrow:
          seat: 0
          faces: [ 2 ]
          value: 2
        position:
          beads:
            - { role: mother, leg: outward, space: 16, tabas: 3 }
            - { role: mother, leg: well, space: 20, tabas: 2 }
        legalMoves:
          - { type: advance, from: 16, to: 18 }
          - { type: pay-to-well, from: 16, to: 20, cost: 2 }
        winner: null
        result: null
        abortedBecause: null
        expiresAt: null
        ratingChanges: null
        rematchId: null
        rematchOf: null
        fromMatchmaking: false
        forkedFrom: { gameId: fc3c5ab0-6275-40eb-a409-5a569d781d92, at: 61 }
        start:
          position:
            beads:
              - { role: mother, leg: outward, space: 16, tabas: 3 }
              - { role: mother, leg: well, space: 20, tabas: 2 }
          turn: { seat: 0, phase: choose }
          lastThrow:
            seat: 0
            faces: [ 2 ]
            value: 2
          opening: []
          home: []
          fallen: []
        imported: false
        createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
        createdAt: "2026-12-01T12:00:00.890Z"
        updatedAt: "2026-12-01T12:00:00.890Z"
    game-full:
      summary: game-full
      value:
        type: urn:taba:problem:game-full
        title: No seat is open to you
        status: 409
        detail: every seat is taken
        code: game-full
        requestId: 2bbae92f-9648-42b9-addf-f40da200787c
        seq: 2
    game-not-active:
      summary: game-not-active
      value:
        type: urn:taba:problem:game-not-active
        title: The game has not started, or has ended
        status: 409
        detail: the game starts when its last seat is filled
        code: game-not-active
        requestId: 1c3ece96-c315-433d-a3a1-c66119a76e38
        seq: 1
    game-not-active.2:
      summary: game-not-active
      value:
        type: urn:taba:problem:game-not-active
        title: The game has not started, or has ended
        status: 409
        detail: "the game was over after entry 162: fork it at an earlier one"
        code: game-not-active
        requestId: 0029d5d4-5ea0-46cc-a78a-596ebaa4e0c0
        seq: 162
    game-not-active.3:
      summary: game-not-active
      value:
        type: urn:taba:problem:game-not-active
        title: The game has not started, or has ended
        status: 409
        detail: the game is finished, so nothing more can happen in it
        code: game-not-active
        requestId: c66eb828-2a11-4866-ada7-a24717a82cde
        seq: 162
    getBoardPng:
      summary: A game of Hyena
      description: An excerpt from the answer to `GET /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92/board.png?width=400`.
      value: (the bytes of a PNG file)
    getBoardSvg:
      summary: A choice in Hyena
      description: An excerpt from the answer to `GET /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92/board.svg`.
      value: >-
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1238 892" width="1238" height="892" role="img"
        fill="#2b2118" font-family="system-ui, sans-serif" stroke-linecap="round"
        stroke-linejoin="round"><title>Hyena: A to choose a move</title>

        <!-- ... -->

        </svg>
    getBoardText:
      summary: A choice in Hyena
      description: The answer to `GET /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92/board.txt`.
      value: |
        Hyena, at seq 61

          0  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20
          ^  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  A  .  .  .  B

        ^ village   ~ well

        A  seat 0  outward on 16, 3 tabas                Amira
        B  seat 1  at the well, 2 tabas                  Badr

        A threw 2.
        A to choose a move.
        POST to /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92/moves, adding "until":"choice" to play on:
          {"type":"advance","from":16,"to":18}
          {"type":"pay-to-well","from":16,"to":20,"cost":2}
    getGame:
      summary: A game that waits for a choice
      description: The answer to `GET /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92`.
      value:
        id: fc3c5ab0-6275-40eb-a409-5a569d781d92
        ruleset: hyena
        rulesVersion: 1
        options: { hunt: false, hyenaEats: both-ways, trackLength: 20, firstSeat: null }
        status: active
        seq: 61
        visibility: public
        rated: false
        pool: null
        clock: null
        dice: { mode: seeded, commitment: null, seed: nile }
        metadata: {}
        seats:
          - seat: 0
            player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
            bot: null
            reservedFor: null
            reservedName: null
            color: red
            until: null
            reserveLeftMs: null
          - seat: 1
            player: { id: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e, name: Badr, isBot: false }
            bot: null
            reservedFor: null
            reservedName: null
            color: blue
            until: null
            reserveLeftMs: null
        turn: { seat: 0, phase: choose, deadline: null, reserveFrom: null }
        lastThrow:
          seat: 0
          faces: [ 2 ]
          value: 2
        position:
          beads:
            - { role: mother, leg: outward, space: 16, tabas: 3 }
            - { role: mother, leg: well, space: 20, tabas: 2 }
        legalMoves:
          - { type: advance, from: 16, to: 18 }
          - { type: pay-to-well, from: 16, to: 20, cost: 2 }
        winner: null
        result: null
        abortedBecause: null
        expiresAt: null
        ratingChanges: null
        rematchId: null
        rematchOf: null
        fromMatchmaking: false
        forkedFrom: null
        start: null
        imported: false
        createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
        createdAt: "2026-12-01T12:00:00.050Z"
        updatedAt: "2026-12-01T12:00:00.370Z"
    getGame.2:
      summary: The same game, finished
      description: The answer to `GET /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92`.
      value:
        id: fc3c5ab0-6275-40eb-a409-5a569d781d92
        ruleset: hyena
        rulesVersion: 1
        options: { hunt: false, hyenaEats: both-ways, trackLength: 20, firstSeat: null }
        status: finished
        seq: 162
        visibility: public
        rated: false
        pool: null
        clock: null
        dice: { mode: seeded, commitment: null, seed: nile }
        metadata: {}
        seats:
          - seat: 0
            player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
            bot: null
            reservedFor: null
            reservedName: null
            color: red
            until: null
            reserveLeftMs: null
          - seat: 1
            player: { id: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e, name: Badr, isBot: false }
            bot: null
            reservedFor: null
            reservedName: null
            color: blue
            until: null
            reserveLeftMs: null
        turn: null
        lastThrow:
          seat: 0
          faces: [ 1 ]
          value: 1
        position:
          beads:
            - { role: mother, leg: home, space: 0, tabas: 2 }
            - { role: mother, leg: homeward, space: 19, tabas: 2 }
        legalMoves: []
        winner: 0
        result:
          reason: completed
          standings:
            - { seat: 0, place: 1, outcome: home }
            - { seat: 1, place: 2, outcome: unfinished }
        abortedBecause: null
        expiresAt: null
        ratingChanges: null
        rematchId: null
        rematchOf: null
        fromMatchmaking: false
        forkedFrom: null
        start: null
        imported: false
        createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
        createdAt: "2026-12-01T12:00:00.050Z"
        updatedAt: "2026-12-01T12:00:00.880Z"
    getIdentity:
      summary: One of my users
      description: The answer to `GET /v1/admin/identities/u-17`.
      value:
        id: d6892645-9d73-4299-a0a9-57feb7ca3642
        name: Farid
        isBot: false
        createdAt: "2026-12-01T12:00:01.240Z"
        online: false
        stats:
          hounds-and-jackals: { played: 0, won: 0, lost: 0, drawn: 0 }
          hyena: { played: 0, won: 0, lost: 0, drawn: 0 }
          hounds-and-jackals-1912: { played: 0, won: 0, lost: 0, drawn: 0 }
          hyena-1925: { played: 0, won: 0, lost: 0, drawn: 0 }
        ratings:
          hounds-and-jackals:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hyena:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hounds-and-jackals-1912:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hyena-1925:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
        externalId: u-17
        banned: false
        nameLocked: false
    getIndex:
      summary: The index
      description: The answer to `GET /v1`.
      value:
        version: 0.4.0
        paths:
          docs: /docs
          contract: /openapi.json
          postman: /postman.json
          play: /play
          rulesets: /v1/rulesets
          players: /v1/players
          games: /v1/games
          matchmaking: /v1/matchmaking
          records: /v1/records
        firstGame:
          - description: Create a player, if this server lets anyone sign up. Use the token in the answer as {token}.
            method: POST
            path: /v1/players
            headers: { Content-Type: application/json }
            body: { name: Amira }
          - description: "Start a game of Hyena against a bot. The seed makes it the same every time: leave dice out for
              fair ones. Use the id in the answer as {id}."
            method: POST
            path: /v1/games
            headers: { Content-Type: application/json, Authorization: "Bearer {token}" }
            body:
              ruleset: hyena
              seats: [ me, bot:expert ]
              dice: { mode: seeded, seed: sand }
          - description: Throw until you have a choice. While game.status is active, send one of game.legalMoves to the
              same path.
            method: POST
            path: /v1/games/{id}/moves
            headers: { Content-Type: application/json, Authorization: "Bearer {token}" }
            body: { type: throw, until: choice }
    getLeaderboard:
      summary: After one rated game
      description: The answer to `GET /v1/rulesets/hounds-and-jackals/leaderboard`.
      value:
        items:
          - rank: 1
            player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
            points: 1138
            rating: 3.4387124345030067
            mu: 27.63523138347365
            sigma: 8.065506316323548
            games: 1
            provisional: true
          - rank: 2
            player: { id: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e, name: Badr, isBot: false }
            points: 927
            rating: -1.8317503324442903
            mu: 22.36476861652635
            sigma: 8.065506316323548
            games: 1
            provisional: true
        nextCursor: null
    getLinkedPng:
      summary: With no token
      description: An excerpt from the answer to `GET
        /v1/picture-links/fc3c5ab0-6275-40eb-a409-5a569d781d92.162.en.1796731201420.7a190ae299deb89dd49d2d829adfea41/board.png?width=400`.
      value: (the bytes of a PNG file)
    getLinkedSvg:
      summary: With no token
      description: An excerpt from the answer to `GET
        /v1/picture-links/fc3c5ab0-6275-40eb-a409-5a569d781d92.162.en.1796731201420.7a190ae299deb89dd49d2d829adfea41/board.svg`.
      value: >-
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1238 892" width="1238" height="892" role="img"
        fill="#2b2118" font-family="system-ui, sans-serif" stroke-linecap="round"
        stroke-linejoin="round"><title>Hyena: A has won</title>

        <!-- ... -->

        </svg>
    getMe:
      summary: After a few games
      description: The answer to `GET /v1/players/me`.
      value:
        id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
        name: Amira
        isBot: false
        createdAt: "2026-12-01T12:00:00.010Z"
        online: true
        stats:
          hounds-and-jackals: { played: 2, won: 1, lost: 1, drawn: 0 }
          hyena: { played: 0, won: 0, lost: 0, drawn: 0 }
          hounds-and-jackals-1912: { played: 0, won: 0, lost: 0, drawn: 0 }
          hyena-1925: { played: 0, won: 0, lost: 0, drawn: 0 }
        ratings:
          hounds-and-jackals:
            points: 1138
            rating: 3.4387124345030067
            mu: 27.63523138347365
            sigma: 8.065506316323548
            games: 1
            provisional: true
          hyena:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hounds-and-jackals-1912:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hyena-1925:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
        nameLocked: false
    getMessages:
      summary: The bots' names in French
      description: The answer to `GET /v1/languages/messages?lang=fr&prefix=name.bot.`.
      value:
        language: { id: fr, name: Français, direction: ltr }
        messages:
          - { key: name.bot.random, text: Robot aléatoire, lang: fr }
          - { key: name.bot.casual, text: Robot amateur, lang: fr }
          - { key: name.bot.expert, text: Robot expert, lang: fr }
    getMetrics:
      summary: One of the metrics
      description: An excerpt from the answer to `GET /metrics`.
      value: |
        # HELP taba_log_entries_total Log entries committed.
        # TYPE taba_log_entries_total counter
        taba_log_entries_total 211
    getMove:
      summary: A move that a player chose
      description: The answer to `GET /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92/moves/62`.
      value:
        seq: 62
        seat: 0
        type: advance
        from: 16
        to: 18
        by: player
        at: "2026-12-01T12:00:00.380Z"
    getPlayer:
      summary: After a few games
      description: The answer to `GET /v1/players/9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e`.
      value:
        id: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e
        name: Badr
        isBot: false
        createdAt: "2026-12-01T12:00:00.020Z"
        online: true
        stats:
          hounds-and-jackals: { played: 1, won: 0, lost: 1, drawn: 0 }
          hyena: { played: 0, won: 0, lost: 0, drawn: 0 }
          hounds-and-jackals-1912: { played: 0, won: 0, lost: 0, drawn: 0 }
          hyena-1925: { played: 0, won: 0, lost: 0, drawn: 0 }
        ratings:
          hounds-and-jackals:
            points: 927
            rating: -1.8317503324442903
            mu: 22.36476861652635
            sigma: 8.065506316323548
            games: 1
            provisional: true
          hyena:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hounds-and-jackals-1912:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hyena-1925:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
    getStats:
      summary: On the first day
      description: An excerpt from the answer to `GET /v1/admin/stats`.
      value:
        countedAt: "2026-12-01T12:00:01.320Z"
        players: 4
        games: { total: 10, waiting: 1, active: 3, finished: 4, aborted: 2 }
        rulesets:
          hounds-and-jackals: { total: 3, waiting: 0, active: 0, finished: 3, aborted: 0 }
          hyena: { total: 7, waiting: 1, active: 3, finished: 1, aborted: 2 }
          hounds-and-jackals-1912: { total: 0, waiting: 0, active: 0, finished: 0, aborted: 0 }
          hyena-1925: { total: 0, waiting: 0, active: 0, finished: 0, aborted: 0 }
        days:
          - { date: "2026-11-30", players: 0, games: 0 }
          - { date: "2026-12-01", players: 4, games: 10 }
    getVersus:
      summary: Amira against Badr
      description: The answer to `GET
        /v1/players/511f8fda-bdd4-4f13-a4f8-ef49b03be945/versus/9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e`.
      value: { games: 2, ahead: 2, behind: 0, level: 0 }
    getWebhook:
      summary: A webhook
      description: The answer to `GET /v1/admin/webhooks/a5542c82-4954-44fd-a718-62fa2ce629fb`.
      value:
        id: a5542c82-4954-44fd-a718-62fa2ce629fb
        url: http://127.0.0.1:4000/taba
        types: [ game.finished ]
        enabled: true
        pausedUntil: null
        createdAt: "2026-12-01T12:00:01.280Z"
    hounds-and-jackals:
      summary: Hounds and Jackals
      description: An excerpt from the answer to `GET /v1/rulesets/hounds-and-jackals`.
      value:
        id: hounds-and-jackals
        name: Hounds and Jackals
        rulesVersion: 1
        formOf: null
        hasSolver: true
        summary: Two seats race five beads each around a palm tree, over bridges and past guard spaces, with four
          throwing sticks.
        history: Egyptians played this game around 2000 BC. It also goes by Dogs and Jackals, the palm tree game and
          58 Holes. Neither its own name nor its rules have survived, so Taba plays one modern reconstruction.
        rules:
          - id: board
            title: The board
            rules:
              - "Each of the two seats has its own track, so rival beads never meet. The tracks are mirror
                images: down the trunk of the palm, out to the edge, and up to the treetop."
              - Bridges join 6 to 20 and 8 to 10. Spaces 10, 15, 20 and 25 are guard spaces, and 30 is the
                goal.
              - A seat starts with five beads waiting off the board.
            rulings:
              - A track runs from 1 to 30, which matches the 29 holes and the goal of the excavated boards.
        reasons:
          - { code: needs-entering-throw, text: A bead enters only on a 1. }
          - code: needs-bearing-off-throw
            text: A bead bears off only from 30, and on a 5.
          - { code: none-waiting, text: No bead is waiting. }
          - { code: overshoot, text: The goal takes an exact throw. }
          - { code: guard, text: A bead on a guard space may not be passed. }
          - { code: occupied, text: A bead may not end on another of its own. }
          - { code: all-blocked, text: No bead can use that throw. }
          - { code: must-throw, text: Throw before you move. }
          - code: must-choose
            text: Play the throw that you have before you throw again.
          - { code: must-move, text: A seat that has a move must make one. }
          - { code: no-such-move, text: The rules have no such move for this throw. }
          - { code: no-such-piece, text: You have no piece there. }
          - { code: wrong-detail, text: "That move exists, but not as it was described." }
          - code: wrong-faces
            text: The dice or sticks of this throw cannot show those faces.
          - { code: server-throws, text: In this game the server throws. }
          - { code: players-throw, text: In this game the players throw for themselves. }
          - { code: no-turns-left, text: That seat takes no more turns. }
        seats: { min: 2, max: 2 }
        optionsSchema:
          title: HoundsAndJackalsOptionsRequest
          type: object
          properties:
            beads:
              minimum: 1
              maximum: 5
              description: Beads for each seat. One makes a short game.
              type: integer
              default: 5
            firstSeat:
              minimum: 0
              maximum: 1
              type: [ integer, "null" ]
              description: "The seat that begins, which skips the opening throws. Null: throw for it."
              default: null
            enterOnAny:
              type: boolean
              description: Whether any throw may enter a bead on space 1, and not only a 1. Entering still earns another
                throw.
              default: false
            bearOffOnAny:
              type: boolean
              description: Whether any throw may bear off the bead on 30, and not only a 5. It makes a game much shorter.
              default: false
            bridges:
              type: boolean
              description: Whether bridges lead from 6 to 20 and from 8 to 10. Without them, beads rest on 6 and 8 like
                anywhere else.
              default: true
            guards:
              type: boolean
              description: Whether 10, 15, 20 and 25 are guard spaces. Without them, a bead there may be passed.
              default: true
          additionalProperties: false
        optionLabels:
          - name: beads
            label: Beads
            isHouseRule: false
            values:
              - { value: 1, label: 1 bead }
        options: { beads: 5, firstSeat: null }
        colors: [ red, blue, green, yellow, purple, orange, black, white ]
        bots: [ random, casual, expert ]
        throw:
          kind: sticks
          count: 4
          values: [ 5, 1, 2, 3, 4 ]
          odds:
            - { value: 1, ways: 4, outOf: 16, probability: 0.25 }
            - { value: 2, ways: 6, outOf: 16, probability: 0.375 }
            - { value: 3, ways: 4, outOf: 16, probability: 0.25 }
            - { value: 4, ways: 1, outOf: 16, probability: 0.0625 }
            - { value: 5, ways: 1, outOf: 16, probability: 0.0625 }
        openingThrow:
          kind: die
          count: 1
          values: [ 1, 2, 3, 4, 5, 6 ]
          odds:
            - { value: 1, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 2, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 3, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 4, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 5, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 6, ways: 1, outOf: 6, probability: 0.16666666666666666 }
        board:
          width: 640
          height: 880
          scenery:
            - role: ground
              d: M32 790V250C32 100 150 28 320 28S608 100 608 250V790Q608 868 520 868H120Q32 868 32 790Z
              fill: "#f3e6c8"
              stroke: "#6f4722"
              strokeWidth: 8
            - role: trunk
              d: M308 215L300 790Q296 822 276 832H364Q344 822 340 790L332 215Z
              fill: "#9a6a3a"
              stroke: none
              strokeWidth: 0
            - role: bark
              d: M307 255l13 9l13 -9M307 279l13 9l13 -9M307 303l13 9l13 -9M307 327l13 9l13 -9M307 351l13 9l13 -9M307 375l13
                9l13 -9M307 399l13 9l13 -9M307 423l13 9l13 -9M307 447l13 9l13 -9M307 471l13 9l13 -9M307 495l13
                9l13 -9M307 519l13 9l13 -9M307 543l13 9l13 -9M307 567l13 9l13 -9M307 591l13 9l13 -9M307 615l13
                9l13 -9M307 639l13 9l13 -9M307 663l13 9l13 -9M307 687l13 9l13 -9M307 711l13 9l13 -9M307 735l13
                9l13 -9M307 759l13 9l13 -9M307 783l13 9l13 -9
              fill: none
              stroke: "#6f4722"
              strokeWidth: 2
            - role: foliage
              d: M320 215Q246 197.5 200 330Q270 257.5 320 215Z
              fill: "#56a05a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q258 227.5 200 330
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q394 197.5 440 330Q370 257.5 320 215Z
              fill: "#56a05a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q382 227.5 440 330
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q205 137.5 135 270Q242 197.5 320 215Z
              fill: "#3f8a4a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q224 167.5 135 270
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q435 137.5 505 270Q398 197.5 320 215Z
              fill: "#3f8a4a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q416 167.5 505 270
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q212 117.5 145 190Q247 177.5 320 215Z
              fill: "#56a05a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q229 147.5 145 190
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q429 117.5 495 190Q394 177.5 320 215Z
              fill: "#56a05a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q411 147.5 495 190
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q249 112.5 205 130Q272 172.5 320 215Z
              fill: "#3f8a4a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q260 142.5 205 130
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q391 112.5 435 130Q368 172.5 320 215Z
              fill: "#3f8a4a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q380 142.5 435 130
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q298 122.5 285 110Q305 182.5 320 215Z
              fill: "#56a05a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q302 152.5 285 110
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q342 122.5 355 110Q335 182.5 320 215Z
              fill: "#56a05a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q338 152.5 355 110
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: fruit
              d: M297 229a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#c9772b"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: fruit
              d: M323 229a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#c9772b"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: fruit
              d: M310 243a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#c9772b"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: track
              d: M266 385L266 428L266 471L266 514L266 557L266 600L266 643L266 686L266 729L266 772L242 810L199 826L153
                826L110 810L76 772L76 718L76 664L76 610L76 556L76 502L76 448L76 394L76 340L76 286L76 232L90
                179L119 133L161 98L213 77L278 72
              fill: none
              stroke: "#d3bb8a"
              strokeWidth: 9
            - role: track
              d: M374 385L374 428L374 471L374 514L374 557L374 600L374 643L374 686L374 729L374 772L398 810L441 826L487
                826L530 810L564 772L564 718L564 664L564 610L564 556L564 502L564 448L564 394L564 340L564
                286L564 232L550 179L521 133L479 98L427 77L362 72
              fill: none
              stroke: "#d3bb8a"
              strokeWidth: 9
          spaces:
            - seat: 0
              space: 1
              x: 266
              "y": 385
              radius: 17
              marks: [ start ]
            - seat: 0
              space: 2
              x: 266
              "y": 428
              radius: 17
              marks: []
            - seat: 0
              space: 3
              x: 266
              "y": 471
              radius: 17
              marks: []
            - seat: 0
              space: 4
              x: 266
              "y": 514
              radius: 17
              marks: []
            - seat: 0
              space: 5
              x: 266
              "y": 557
              radius: 17
              marks: []
            - seat: 0
              space: 6
              x: 266
              "y": 600
              radius: 17
              marks: [ bridge-foot ]
            - seat: 0
              space: 7
              x: 266
              "y": 643
              radius: 17
              marks: []
            - seat: 0
              space: 8
              x: 266
              "y": 686
              radius: 17
              marks: [ bridge-foot ]
            - seat: 0
              space: 9
              x: 266
              "y": 729
              radius: 17
              marks: []
            - seat: 0
              space: 10
              x: 266
              "y": 772
              radius: 17
              marks: [ bridge-end, guard ]
            - seat: 0
              space: 11
              x: 242
              "y": 810
              radius: 17
              marks: []
            - seat: 0
              space: 12
              x: 199
              "y": 826
              radius: 17
              marks: []
            - seat: 0
              space: 13
              x: 153
              "y": 826
              radius: 17
              marks: []
            - seat: 0
              space: 14
              x: 110
              "y": 810
              radius: 17
              marks: []
            - seat: 0
              space: 15
              x: 76
              "y": 772
              radius: 17
              marks: [ guard ]
            - seat: 0
              space: 16
              x: 76
              "y": 718
              radius: 17
              marks: []
            - seat: 0
              space: 17
              x: 76
              "y": 664
              radius: 17
              marks: []
            - seat: 0
              space: 18
              x: 76
              "y": 610
              radius: 17
              marks: []
            - seat: 0
              space: 19
              x: 76
              "y": 556
              radius: 17
              marks: []
            - seat: 0
              space: 20
              x: 76
              "y": 502
              radius: 17
              marks: [ bridge-end, guard ]
            - seat: 0
              space: 21
              x: 76
              "y": 448
              radius: 17
              marks: []
            - seat: 0
              space: 22
              x: 76
              "y": 394
              radius: 17
              marks: []
            - seat: 0
              space: 23
              x: 76
              "y": 340
              radius: 17
              marks: []
            - seat: 0
              space: 24
              x: 76
              "y": 286
              radius: 17
              marks: []
            - seat: 0
              space: 25
              x: 76
              "y": 232
              radius: 17
              marks: [ guard ]
            - seat: 0
              space: 26
              x: 90
              "y": 179
              radius: 17
              marks: []
            - seat: 0
              space: 27
              x: 119
              "y": 133
              radius: 17
              marks: []
            - seat: 0
              space: 28
              x: 161
              "y": 98
              radius: 17
              marks: []
            - seat: 0
              space: 29
              x: 213
              "y": 77
              radius: 17
              marks: []
            - seat: 0
              space: 30
              x: 278
              "y": 72
              radius: 26
              marks: [ goal ]
            - seat: 1
              space: 1
              x: 374
              "y": 385
              radius: 17
              marks: [ start ]
            - seat: 1
              space: 2
              x: 374
              "y": 428
              radius: 17
              marks: []
            - seat: 1
              space: 3
              x: 374
              "y": 471
              radius: 17
              marks: []
            - seat: 1
              space: 4
              x: 374
              "y": 514
              radius: 17
              marks: []
            - seat: 1
              space: 5
              x: 374
              "y": 557
              radius: 17
              marks: []
            - seat: 1
              space: 6
              x: 374
              "y": 600
              radius: 17
              marks: [ bridge-foot ]
            - seat: 1
              space: 7
              x: 374
              "y": 643
              radius: 17
              marks: []
            - seat: 1
              space: 8
              x: 374
              "y": 686
              radius: 17
              marks: [ bridge-foot ]
            - seat: 1
              space: 9
              x: 374
              "y": 729
              radius: 17
              marks: []
            - seat: 1
              space: 10
              x: 374
              "y": 772
              radius: 17
              marks: [ bridge-end, guard ]
            - seat: 1
              space: 11
              x: 398
              "y": 810
              radius: 17
              marks: []
            - seat: 1
              space: 12
              x: 441
              "y": 826
              radius: 17
              marks: []
            - seat: 1
              space: 13
              x: 487
              "y": 826
              radius: 17
              marks: []
            - seat: 1
              space: 14
              x: 530
              "y": 810
              radius: 17
              marks: []
            - seat: 1
              space: 15
              x: 564
              "y": 772
              radius: 17
              marks: [ guard ]
            - seat: 1
              space: 16
              x: 564
              "y": 718
              radius: 17
              marks: []
            - seat: 1
              space: 17
              x: 564
              "y": 664
              radius: 17
              marks: []
            - seat: 1
              space: 18
              x: 564
              "y": 610
              radius: 17
              marks: []
            - seat: 1
              space: 19
              x: 564
              "y": 556
              radius: 17
              marks: []
            - seat: 1
              space: 20
              x: 564
              "y": 502
              radius: 17
              marks: [ bridge-end, guard ]
            - seat: 1
              space: 21
              x: 564
              "y": 448
              radius: 17
              marks: []
            - seat: 1
              space: 22
              x: 564
              "y": 394
              radius: 17
              marks: []
            - seat: 1
              space: 23
              x: 564
              "y": 340
              radius: 17
              marks: []
            - seat: 1
              space: 24
              x: 564
              "y": 286
              radius: 17
              marks: []
            - seat: 1
              space: 25
              x: 564
              "y": 232
              radius: 17
              marks: [ guard ]
            - seat: 1
              space: 26
              x: 550
              "y": 179
              radius: 17
              marks: []
            - seat: 1
              space: 27
              x: 521
              "y": 133
              radius: 17
              marks: []
            - seat: 1
              space: 28
              x: 479
              "y": 98
              radius: 17
              marks: []
            - seat: 1
              space: 29
              x: 427
              "y": 77
              radius: 17
              marks: []
            - seat: 1
              space: 30
              x: 362
              "y": 72
              radius: 26
              marks: [ goal ]
          bridges:
            - seat: 0
              from: 6
              to: 20
              d: M266 600Q161 610 76 502
              arrow: M147 571L186 575L171 583L173 600Z
            - seat: 0
              from: 8
              to: 10
              d: M266 686Q151 729 266 772
              arrow: M209 750L195 714L209 723L223 714Z
            - seat: 1
              from: 6
              to: 20
              d: M374 600Q479 610 564 502
              arrow: M493 571L467 600L469 583L454 575Z
            - seat: 1
              from: 8
              to: 10
              d: M374 686Q489 729 374 772
              arrow: M432 750L418 714L432 723L446 714Z
          yards:
            - { seat: 0, holds: waiting, x: 118, "y": 362, width: 112, height: 96 }
            - { seat: 0, holds: "off", x: 0, "y": 0, width: 112, height: 84 }
            - { seat: 1, holds: waiting, x: 410, "y": 362, width: 112, height: 96 }
            - { seat: 1, holds: "off", x: 528, "y": 0, width: 112, height: 84 }
    hounds-and-jackals-1912:
      summary: Hounds and Jackals (1912)
      description: An excerpt from the answer to `GET /v1/rulesets/hounds-and-jackals-1912`.
      value:
        id: hounds-and-jackals-1912
        name: Hounds and Jackals (1912)
        rulesVersion: 1
        formOf: hounds-and-jackals
        hasSolver: true
        summary: "Carnarvon and Carter's rules: five beads each, links that lead backward, and two spaces that earn
          another throw."
        history: Lord Carnarvon and Howard Carter found a board in a tomb at Thebes, and in 1912 published their
          reconstruction of how it was played. Taba knows it only at second hand, through the Ludii project's
          description.
        rules:
          - id: board
            title: The board
            rules:
              - Each of the two seats has its own track from 1 to 30, so rival beads never meet.
              - "Two links, drawn as bridges, lead backward: from 20 to 6, and from 10 to 8. There are no
                guard spaces."
              - A seat starts with five beads waiting off the board.
            rulings: []
        reasons:
          - { code: empty-throw, text: A throw of 0 moves nothing. }
          - code: needs-bearing-off-throw
            text: A bead bears off by landing exactly on 30.
          - { code: none-waiting, text: No bead is waiting. }
          - { code: overshoot, text: The goal takes an exact throw. }
          - { code: occupied, text: A bead may not land on another of its own. }
          - { code: all-blocked, text: No bead can use that throw. }
          - { code: must-throw, text: Throw before you move. }
          - code: must-choose
            text: Play the throw that you have before you throw again.
          - { code: must-move, text: A seat that has a move must make one. }
          - { code: no-such-move, text: The rules have no such move for this throw. }
          - { code: no-such-piece, text: You have no piece there. }
          - { code: wrong-detail, text: "That move exists, but not as it was described." }
          - code: wrong-faces
            text: The dice or sticks of this throw cannot show those faces.
          - { code: server-throws, text: In this game the server throws. }
          - { code: players-throw, text: In this game the players throw for themselves. }
          - { code: no-turns-left, text: That seat takes no more turns. }
        seats: { min: 2, max: 2 }
        optionsSchema:
          type: object
          properties:
            beads:
              minimum: 1
              maximum: 5
              description: Beads for each seat. One makes a short game.
              type: integer
              default: 5
            firstSeat:
              minimum: 0
              maximum: 1
              type: [ integer, "null" ]
              description: "The seat that begins, which skips the opening throws. Null: throw for it."
              default: null
          title: HoundsAndJackals1912OptionsRequest
          additionalProperties: false
        optionLabels:
          - name: beads
            label: Beads
            isHouseRule: false
            values:
              - { value: 1, label: 1 bead }
        options: { beads: 5, firstSeat: null }
        colors: [ red, blue, green, yellow, purple, orange, black, white ]
        bots: [ random, casual, expert ]
        throw:
          kind: sticks
          count: 4
          values: [ 0, 1, 2, 3, 4 ]
          odds:
            - { value: 0, ways: 1, outOf: 16, probability: 0.0625 }
            - { value: 1, ways: 4, outOf: 16, probability: 0.25 }
            - { value: 2, ways: 6, outOf: 16, probability: 0.375 }
            - { value: 3, ways: 4, outOf: 16, probability: 0.25 }
            - { value: 4, ways: 1, outOf: 16, probability: 0.0625 }
        openingThrow:
          kind: die
          count: 1
          values: [ 1, 2, 3, 4, 5, 6 ]
          odds:
            - { value: 1, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 2, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 3, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 4, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 5, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 6, ways: 1, outOf: 6, probability: 0.16666666666666666 }
        board:
          width: 640
          height: 880
          scenery:
            - role: ground
              d: M32 790V250C32 100 150 28 320 28S608 100 608 250V790Q608 868 520 868H120Q32 868 32 790Z
              fill: "#f3e6c8"
              stroke: "#6f4722"
              strokeWidth: 8
            - role: trunk
              d: M308 215L300 790Q296 822 276 832H364Q344 822 340 790L332 215Z
              fill: "#9a6a3a"
              stroke: none
              strokeWidth: 0
            - role: bark
              d: M307 255l13 9l13 -9M307 279l13 9l13 -9M307 303l13 9l13 -9M307 327l13 9l13 -9M307 351l13 9l13 -9M307 375l13
                9l13 -9M307 399l13 9l13 -9M307 423l13 9l13 -9M307 447l13 9l13 -9M307 471l13 9l13 -9M307 495l13
                9l13 -9M307 519l13 9l13 -9M307 543l13 9l13 -9M307 567l13 9l13 -9M307 591l13 9l13 -9M307 615l13
                9l13 -9M307 639l13 9l13 -9M307 663l13 9l13 -9M307 687l13 9l13 -9M307 711l13 9l13 -9M307 735l13
                9l13 -9M307 759l13 9l13 -9M307 783l13 9l13 -9
              fill: none
              stroke: "#6f4722"
              strokeWidth: 2
            - role: foliage
              d: M320 215Q246 197.5 200 330Q270 257.5 320 215Z
              fill: "#56a05a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q258 227.5 200 330
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q394 197.5 440 330Q370 257.5 320 215Z
              fill: "#56a05a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q382 227.5 440 330
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q205 137.5 135 270Q242 197.5 320 215Z
              fill: "#3f8a4a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q224 167.5 135 270
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q435 137.5 505 270Q398 197.5 320 215Z
              fill: "#3f8a4a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q416 167.5 505 270
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q212 117.5 145 190Q247 177.5 320 215Z
              fill: "#56a05a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q229 147.5 145 190
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q429 117.5 495 190Q394 177.5 320 215Z
              fill: "#56a05a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q411 147.5 495 190
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q249 112.5 205 130Q272 172.5 320 215Z
              fill: "#3f8a4a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q260 142.5 205 130
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q391 112.5 435 130Q368 172.5 320 215Z
              fill: "#3f8a4a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q380 142.5 435 130
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q298 122.5 285 110Q305 182.5 320 215Z
              fill: "#56a05a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q302 152.5 285 110
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: foliage
              d: M320 215Q342 122.5 355 110Q335 182.5 320 215Z
              fill: "#56a05a"
              stroke: none
              strokeWidth: 0
            - role: vein
              d: M320 215Q338 152.5 355 110
              fill: none
              stroke: "#24552c"
              strokeWidth: 1.5
            - role: fruit
              d: M297 229a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#c9772b"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: fruit
              d: M323 229a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#c9772b"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: fruit
              d: M310 243a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#c9772b"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: track
              d: M266 385L266 428L266 471L266 514L266 557L266 600L266 643L266 686L266 729L266 772L242 810L199 826L153
                826L110 810L76 772L76 718L76 664L76 610L76 556L76 502L76 448L76 394L76 340L76 286L76 232L90
                179L119 133L161 98L213 77L278 72
              fill: none
              stroke: "#d3bb8a"
              strokeWidth: 9
            - role: track
              d: M374 385L374 428L374 471L374 514L374 557L374 600L374 643L374 686L374 729L374 772L398 810L441 826L487
                826L530 810L564 772L564 718L564 664L564 610L564 556L564 502L564 448L564 394L564 340L564
                286L564 232L550 179L521 133L479 98L427 77L362 72
              fill: none
              stroke: "#d3bb8a"
              strokeWidth: 9
          spaces:
            - seat: 0
              space: 1
              x: 266
              "y": 385
              radius: 17
              marks: []
            - seat: 0
              space: 2
              x: 266
              "y": 428
              radius: 17
              marks: []
            - seat: 0
              space: 3
              x: 266
              "y": 471
              radius: 17
              marks: []
            - seat: 0
              space: 4
              x: 266
              "y": 514
              radius: 17
              marks: []
            - seat: 0
              space: 5
              x: 266
              "y": 557
              radius: 17
              marks: []
            - seat: 0
              space: 6
              x: 266
              "y": 600
              radius: 17
              marks: [ bridge-end ]
            - seat: 0
              space: 7
              x: 266
              "y": 643
              radius: 17
              marks: []
            - seat: 0
              space: 8
              x: 266
              "y": 686
              radius: 17
              marks: [ bridge-end ]
            - seat: 0
              space: 9
              x: 266
              "y": 729
              radius: 17
              marks: []
            - seat: 0
              space: 10
              x: 266
              "y": 772
              radius: 17
              marks: [ bridge-foot ]
            - seat: 0
              space: 11
              x: 242
              "y": 810
              radius: 17
              marks: []
            - seat: 0
              space: 12
              x: 199
              "y": 826
              radius: 17
              marks: []
            - seat: 0
              space: 13
              x: 153
              "y": 826
              radius: 17
              marks: []
            - seat: 0
              space: 14
              x: 110
              "y": 810
              radius: 17
              marks: []
            - seat: 0
              space: 15
              x: 76
              "y": 772
              radius: 17
              marks: [ extra-throw ]
            - seat: 0
              space: 16
              x: 76
              "y": 718
              radius: 17
              marks: []
            - seat: 0
              space: 17
              x: 76
              "y": 664
              radius: 17
              marks: []
            - seat: 0
              space: 18
              x: 76
              "y": 610
              radius: 17
              marks: []
            - seat: 0
              space: 19
              x: 76
              "y": 556
              radius: 17
              marks: []
            - seat: 0
              space: 20
              x: 76
              "y": 502
              radius: 17
              marks: [ bridge-foot ]
            - seat: 0
              space: 21
              x: 76
              "y": 448
              radius: 17
              marks: []
            - seat: 0
              space: 22
              x: 76
              "y": 394
              radius: 17
              marks: []
            - seat: 0
              space: 23
              x: 76
              "y": 340
              radius: 17
              marks: []
            - seat: 0
              space: 24
              x: 76
              "y": 286
              radius: 17
              marks: []
            - seat: 0
              space: 25
              x: 76
              "y": 232
              radius: 17
              marks: [ extra-throw ]
            - seat: 0
              space: 26
              x: 90
              "y": 179
              radius: 17
              marks: []
            - seat: 0
              space: 27
              x: 119
              "y": 133
              radius: 17
              marks: []
            - seat: 0
              space: 28
              x: 161
              "y": 98
              radius: 17
              marks: []
            - seat: 0
              space: 29
              x: 213
              "y": 77
              radius: 17
              marks: []
            - seat: 0
              space: 30
              x: 278
              "y": 72
              radius: 26
              marks: [ goal ]
            - seat: 1
              space: 1
              x: 374
              "y": 385
              radius: 17
              marks: []
            - seat: 1
              space: 2
              x: 374
              "y": 428
              radius: 17
              marks: []
            - seat: 1
              space: 3
              x: 374
              "y": 471
              radius: 17
              marks: []
            - seat: 1
              space: 4
              x: 374
              "y": 514
              radius: 17
              marks: []
            - seat: 1
              space: 5
              x: 374
              "y": 557
              radius: 17
              marks: []
            - seat: 1
              space: 6
              x: 374
              "y": 600
              radius: 17
              marks: [ bridge-end ]
            - seat: 1
              space: 7
              x: 374
              "y": 643
              radius: 17
              marks: []
            - seat: 1
              space: 8
              x: 374
              "y": 686
              radius: 17
              marks: [ bridge-end ]
            - seat: 1
              space: 9
              x: 374
              "y": 729
              radius: 17
              marks: []
            - seat: 1
              space: 10
              x: 374
              "y": 772
              radius: 17
              marks: [ bridge-foot ]
            - seat: 1
              space: 11
              x: 398
              "y": 810
              radius: 17
              marks: []
            - seat: 1
              space: 12
              x: 441
              "y": 826
              radius: 17
              marks: []
            - seat: 1
              space: 13
              x: 487
              "y": 826
              radius: 17
              marks: []
            - seat: 1
              space: 14
              x: 530
              "y": 810
              radius: 17
              marks: []
            - seat: 1
              space: 15
              x: 564
              "y": 772
              radius: 17
              marks: [ extra-throw ]
            - seat: 1
              space: 16
              x: 564
              "y": 718
              radius: 17
              marks: []
            - seat: 1
              space: 17
              x: 564
              "y": 664
              radius: 17
              marks: []
            - seat: 1
              space: 18
              x: 564
              "y": 610
              radius: 17
              marks: []
            - seat: 1
              space: 19
              x: 564
              "y": 556
              radius: 17
              marks: []
            - seat: 1
              space: 20
              x: 564
              "y": 502
              radius: 17
              marks: [ bridge-foot ]
            - seat: 1
              space: 21
              x: 564
              "y": 448
              radius: 17
              marks: []
            - seat: 1
              space: 22
              x: 564
              "y": 394
              radius: 17
              marks: []
            - seat: 1
              space: 23
              x: 564
              "y": 340
              radius: 17
              marks: []
            - seat: 1
              space: 24
              x: 564
              "y": 286
              radius: 17
              marks: []
            - seat: 1
              space: 25
              x: 564
              "y": 232
              radius: 17
              marks: [ extra-throw ]
            - seat: 1
              space: 26
              x: 550
              "y": 179
              radius: 17
              marks: []
            - seat: 1
              space: 27
              x: 521
              "y": 133
              radius: 17
              marks: []
            - seat: 1
              space: 28
              x: 479
              "y": 98
              radius: 17
              marks: []
            - seat: 1
              space: 29
              x: 427
              "y": 77
              radius: 17
              marks: []
            - seat: 1
              space: 30
              x: 362
              "y": 72
              radius: 26
              marks: [ goal ]
          bridges:
            - seat: 0
              from: 20
              to: 6
              d: M76 502Q161 610 266 600
              arrow: M185 590L146 586L161 578L159 561Z
            - seat: 0
              from: 10
              to: 8
              d: M266 772Q151 729 266 686
              arrow: M209 708L223 744L209 735L195 744Z
            - seat: 1
              from: 20
              to: 6
              d: M564 502Q479 610 374 600
              arrow: M455 590L481 561L479 578L494 586Z
            - seat: 1
              from: 10
              to: 8
              d: M374 772Q489 729 374 686
              arrow: M432 708L446 744L432 735L418 744Z
          yards:
            - { seat: 0, holds: waiting, x: 118, "y": 362, width: 112, height: 96 }
            - { seat: 0, holds: "off", x: 0, "y": 0, width: 112, height: 84 }
            - { seat: 1, holds: waiting, x: 410, "y": 362, width: 112, height: 96 }
            - { seat: 1, holds: "off", x: 528, "y": 0, width: 112, height: 84 }
    hyena:
      summary: Hyena
      description: An excerpt from the answer to `GET /v1/rulesets/hyena`.
      value:
        id: hyena
        name: Hyena
        rulesVersion: 1
        formOf: null
        hasSolver: true
        summary: Two to eight mothers race along a spiral to the well and back. The first one home sets a hyena on the
          rest.
        history: In Sudan this game, li'b el merafib, is drawn in the sand; R. Davies wrote it down in 1925. Its story
          is of mothers who leave the village to wash clothes at the well, and of the hyena that follows the
          slow ones. Taba plays a modern form with one die.
        rules:
          - id: board
            title: The board
            rules:
              - All seats share one spiral of 80 spaces, and a space holds any number of beads.
              - A seat has one bead, its mother, who starts off the board. It also collects and spends
                counters called tabas, which never run out.
            rulings:
              - The village is space 0, just outside the spiral, and the well is space 80. Mothers walk home
                along the track they came by.
        reasons:
          - { code: needs-entering-throw, text: A mother enters only on a 5. }
          - { code: already-entered, text: The mother is already on the board. }
          - { code: needs-taba-throw, text: Only a 5 collects a taba. }
          - { code: overshoot, text: The well takes an exact throw. }
          - { code: overshoot-home, text: The village takes an exact throw. }
          - { code: well-toll, text: A mother needs 4 tabas to leave the well. }
          - code: hyena-village-toll
            text: The hyena needs 2 tabas to leave the village.
          - { code: hyena-well-toll, text: The hyena needs 10 tabas to leave the well. }
          - { code: must-throw, text: Throw before you move. }
          - code: must-choose
            text: Play the throw that you have before you throw again.
          - { code: must-move, text: A seat that has a move must make one. }
          - { code: no-such-move, text: The rules have no such move for this throw. }
          - { code: no-such-piece, text: You have no piece there. }
          - { code: wrong-detail, text: "That move exists, but not as it was described." }
          - code: wrong-faces
            text: The dice or sticks of this throw cannot show those faces.
          - { code: server-throws, text: In this game the server throws. }
          - { code: players-throw, text: In this game the players throw for themselves. }
          - { code: no-turns-left, text: That seat takes no more turns. }
        seats: { min: 2, max: 8 }
        optionsSchema:
          title: HyenaOptionsRequest
          type: object
          properties:
            hunt:
              description: Whether the winner goes on to hunt the others as the hyena. It is on by default with three seats
                or more.
              type: boolean
            hyenaEats:
              type: string
              enum: [ both-ways, homeward ]
              default: both-ways
              description: The legs on which the hyena eats.
            trackLength:
              type: integer
              enum: [ 20, 40, 80 ]
              default: 80
              description: The space of the well. 20 makes a short game.
            firstSeat:
              minimum: 0
              maximum: 7
              type: [ integer, "null" ]
              description: "The seat that begins, which skips the opening throws. Null: throw for it."
              default: null
            enterOnAny:
              type: boolean
              description: Whether any throw enters a mother to the village, and not only a 5.
              default: false
            wellToll:
              minimum: 0
              maximum: 8
              type: integer
              description: The tabas that a mother pays to leave the well.
              default: 4
            hyenaVillageToll:
              minimum: 0
              maximum: 4
              type: integer
              description: The tabas that the hyena pays to leave the village.
              default: 2
            hyenaWellToll:
              minimum: 0
              maximum: 10
              type: integer
              description: The tabas that the hyena pays to leave the well.
              default: 10
          additionalProperties: false
        optionLabels:
          - name: hunt
            label: Hunt
            isHouseRule: false
            values:
              - { value: true, label: "On" }
        options: { hunt: false, hyenaEats: both-ways, trackLength: 80, firstSeat: null }
        colors: [ red, blue, green, yellow, purple, orange, black, white ]
        bots: [ random, casual, expert ]
        throw:
          kind: die
          count: 1
          values: [ 1, 2, 3, 4, 5, 6 ]
          odds:
            - { value: 1, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 2, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 3, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 4, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 5, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 6, ways: 1, outOf: 6, probability: 0.16666666666666666 }
        openingThrow:
          kind: die
          count: 1
          values: [ 1, 2, 3, 4, 5, 6 ]
          odds:
            - { value: 1, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 2, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 3, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 4, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 5, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 6, ways: 1, outOf: 6, probability: 0.16666666666666666 }
        board:
          width: 860
          height: 860
          scenery:
            - role: ground
              d: M24 0H836q24 0 24 24V836q0 24 -24 24H24q-24 0 -24 -24V24q0 -24 24 -24Z
              fill: "#ecd3a0"
              stroke: none
              strokeWidth: 0
            - role: track-edge
              d: M92 764L171 684L160 671L150 657L140 643L131 629L123 614L115 599L108 583L101 568L96 552L91 535L87 519L83
                502L80 486L78 469L77 452L77 435L77 418L78 401L80 384L82 367L86 350L90 334L95 318L100 302L107
                286L114 270L122 255L130 241L139 226L149 212L159 199L170 186L182 174L194 162L207 150L220
                140L234 130L248 120L263 112L278 104L293 96L309 90L325 84L341 79L357 75L374 71L391 68L408
                66L425 65L442 65L459 66L476 67L492 69L509 72L526 76L542 80L558 86L574 92L590 99L605 106L620
                115L634 124L648 134L661 144L674 155L686 167L698 179L709 192L720 206L729 219L739 234L747
                249L754 264L761 279L767 295L773 311L777 328L781 345L783 361L785 378L786 395L786 412L786
                429L784 446L782 463L778 480L774 496L769 512L764 528L757 544L750 559L741 574L732 589L723
                603L712 616L701 629L689 641L677 653L664 664L650 674L636 684L622 692L607 700L591 708L576
                714L560 719L543 724L527 728L510 731L493 733L476 734L459 734L442 733L425 731L408 729L392
                725L375 721L359 716L343 709L328 702L313 694L298 686L284 676L271 666L258 655L245 643L234
                631L223 618L213 604L203 590L195 575L187 560L180 544L174 528L169 512L165 496L162 479L160
                462L159 445L159 428L159 411L161 394L164 377L168 361L172 345L178 328L184 313L192 298L200
                283L210 268L220 255L230 242L242 229L254 218L267 207L281 197L295 187L310 179L325 171L341
                165L357 159L374 155L390 151L407 149L424 147L441 147L458 148L475 149L492 152L508 156L525
                161L541 167L556 174L571 181L586 190L600 200L613 210L626 222L637 234L648 247L659 261L668
                275L676 290L683 305L690 321L695 337L699 354L702 370L704 387L705 404L704 421L703 438L700
                455L696 472L691 488L685 504L678 519L670 534L661 549L651 562L639 575L627 587L615 598L601
                609L587 618L572 626L557 633L541 640L524 644L508 648L491 651L474 652L457 652L440 651L423
                648L407 645L390 640L374 634L359 626L344 618L330 608L317 598L304 586L293 574L282 560L273
                546L264 532L257 516L251 500L246 484L243 467L241 450L240 433L241 416L243 399L246 383L251
                366L257 351L265 335L273 320L283 307L294 294L306 281L319 270L333 261L347 252L363 244L379
                238L395 234L412 231L429 229L446 229L463 230L479 233L496 237L512 243L527 251L542 259L556
                269L568 280L580 293L591 306L600 321L607 336L614 352L618 368L621 385L623 402L622 419L620
                436L617 452L611 468L604 484L596 499L586 512L574 525L561 536L548 546L533 555L517 561L501
                566L484 569L467 570L450 570L433 567L417 562L401 556L386 548L372 538L360 526L349 513L339
                499L332 483L327 467L323 450L322 433L323 416L326 400L332 384L340 368L349 354L361 342L374
                331L389 322L405 316L421 312L438 310L455 312L472 315L488 322L502 331L515 342L452 420
              fill: none
              stroke: "#f5e3bb"
              strokeWidth: 22
            - role: track
              d: M92 764L171 684L160 671L150 657L140 643L131 629L123 614L115 599L108 583L101 568L96 552L91 535L87 519L83
                502L80 486L78 469L77 452L77 435L77 418L78 401L80 384L82 367L86 350L90 334L95 318L100 302L107
                286L114 270L122 255L130 241L139 226L149 212L159 199L170 186L182 174L194 162L207 150L220
                140L234 130L248 120L263 112L278 104L293 96L309 90L325 84L341 79L357 75L374 71L391 68L408
                66L425 65L442 65L459 66L476 67L492 69L509 72L526 76L542 80L558 86L574 92L590 99L605 106L620
                115L634 124L648 134L661 144L674 155L686 167L698 179L709 192L720 206L729 219L739 234L747
                249L754 264L761 279L767 295L773 311L777 328L781 345L783 361L785 378L786 395L786 412L786
                429L784 446L782 463L778 480L774 496L769 512L764 528L757 544L750 559L741 574L732 589L723
                603L712 616L701 629L689 641L677 653L664 664L650 674L636 684L622 692L607 700L591 708L576
                714L560 719L543 724L527 728L510 731L493 733L476 734L459 734L442 733L425 731L408 729L392
                725L375 721L359 716L343 709L328 702L313 694L298 686L284 676L271 666L258 655L245 643L234
                631L223 618L213 604L203 590L195 575L187 560L180 544L174 528L169 512L165 496L162 479L160
                462L159 445L159 428L159 411L161 394L164 377L168 361L172 345L178 328L184 313L192 298L200
                283L210 268L220 255L230 242L242 229L254 218L267 207L281 197L295 187L310 179L325 171L341
                165L357 159L374 155L390 151L407 149L424 147L441 147L458 148L475 149L492 152L508 156L525
                161L541 167L556 174L571 181L586 190L600 200L613 210L626 222L637 234L648 247L659 261L668
                275L676 290L683 305L690 321L695 337L699 354L702 370L704 387L705 404L704 421L703 438L700
                455L696 472L691 488L685 504L678 519L670 534L661 549L651 562L639 575L627 587L615 598L601
                609L587 618L572 626L557 633L541 640L524 644L508 648L491 651L474 652L457 652L440 651L423
                648L407 645L390 640L374 634L359 626L344 618L330 608L317 598L304 586L293 574L282 560L273
                546L264 532L257 516L251 500L246 484L243 467L241 450L240 433L241 416L243 399L246 383L251
                366L257 351L265 335L273 320L283 307L294 294L306 281L319 270L333 261L347 252L363 244L379
                238L395 234L412 231L429 229L446 229L463 230L479 233L496 237L512 243L527 251L542 259L556
                269L568 280L580 293L591 306L600 321L607 336L614 352L618 368L621 385L623 402L622 419L620
                436L617 452L611 468L604 484L596 499L586 512L574 525L561 536L548 546L533 555L517 561L501
                566L484 569L467 570L450 570L433 567L417 562L401 556L386 548L372 538L360 526L349 513L339
                499L332 483L327 467L323 450L322 433L323 416L326 400L332 384L340 368L349 354L361 342L374
                331L389 322L405 316L421 312L438 310L455 312L472 315L488 322L502 331L515 342L452 420
              fill: none
              stroke: "#c9a565"
              strokeWidth: 12
            - role: trunk
              d: M84 118V90L62 56M84 94L108 56M84 90V56
              fill: none
              stroke: "#6f4722"
              strokeWidth: 5
            - role: foliage
              d: M26 60Q44 32 84 34Q126 30 142 60Z
              fill: "#7d9447"
              stroke: none
              strokeWidth: 0
            - role: trunk
              d: M776 826V798L754 764M776 802L800 764M776 798V764
              fill: none
              stroke: "#6f4722"
              strokeWidth: 5
            - role: foliage
              d: M718 768Q736 740 776 742Q818 738 834 768Z
              fill: "#7d9447"
              stroke: none
              strokeWidth: 0
            - role: wall
              d: M16 706h32v20h-32Z
              fill: "#b9824a"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: roof
              d: M9 708L32 680L55 708Z
              fill: "#e3c069"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: door
              d: M27 726v-8a5 5 0 0 1 10 0v8Z
              fill: "#4a2f16"
              stroke: none
              strokeWidth: 0
            - role: wall
              d: M66 682h32v20h-32Z
              fill: "#b9824a"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: roof
              d: M59 684L82 656L105 684Z
              fill: "#e3c069"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: door
              d: M77 702v-8a5 5 0 0 1 10 0v8Z
              fill: "#4a2f16"
              stroke: none
              strokeWidth: 0
            - role: wall
              d: M20 826h32v20h-32Z
              fill: "#b9824a"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: roof
              d: M13 828L36 800L59 828Z
              fill: "#e3c069"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: door
              d: M31 846v-8a5 5 0 0 1 10 0v8Z
              fill: "#4a2f16"
              stroke: none
              strokeWidth: 0
            - role: stone
              d: M494 420a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M490 440a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M479 457a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M462 468a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M442 472a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M422 468a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M405 457a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M394 440a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M390 420a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M394 400a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M405 383a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M422 372a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M442 368a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M462 372a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M479 383a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M490 400a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
          spaces:
            - seat: null
              space: 0
              x: 92
              "y": 764
              radius: 46
              marks: [ village ]
            - seat: null
              space: 1
              x: 171
              "y": 684
              radius: 23
              marks: []
            - seat: null
              space: 2
              x: 131
              "y": 629
              radius: 23
              marks: []
            - seat: null
              space: 3
              x: 101
              "y": 568
              radius: 23
              marks: []
            - seat: null
              space: 4
              x: 83
              "y": 502
              radius: 23
              marks: []
            - seat: null
              space: 5
              x: 77
              "y": 435
              radius: 23
              marks: []
            - seat: null
              space: 6
              x: 82
              "y": 367
              radius: 23
              marks: []
            - seat: null
              space: 7
              x: 100
              "y": 302
              radius: 23
              marks: []
            - seat: null
              space: 8
              x: 130
              "y": 241
              radius: 23
              marks: []
            - seat: null
              space: 9
              x: 170
              "y": 186
              radius: 23
              marks: []
            - seat: null
              space: 10
              x: 220
              "y": 140
              radius: 23
              marks: []
            - seat: null
              space: 11
              x: 278
              "y": 104
              radius: 23
              marks: []
            - seat: null
              space: 12
              x: 341
              "y": 79
              radius: 23
              marks: []
            - seat: null
              space: 13
              x: 408
              "y": 66
              radius: 23
              marks: []
            - seat: null
              space: 14
              x: 476
              "y": 67
              radius: 23
              marks: []
            - seat: null
              space: 15
              x: 542
              "y": 80
              radius: 23
              marks: []
            - seat: null
              space: 16
              x: 605
              "y": 106
              radius: 23
              marks: []
            - seat: null
              space: 17
              x: 661
              "y": 144
              radius: 23
              marks: []
            - seat: null
              space: 18
              x: 709
              "y": 192
              radius: 23
              marks: []
            - seat: null
              space: 19
              x: 747
              "y": 249
              radius: 23
              marks: []
            - seat: null
              space: 20
              x: 773
              "y": 311
              radius: 23
              marks: []
            - seat: null
              space: 21
              x: 785
              "y": 378
              radius: 23
              marks: []
            - seat: null
              space: 22
              x: 784
              "y": 446
              radius: 23
              marks: []
            - seat: null
              space: 23
              x: 769
              "y": 512
              radius: 23
              marks: []
            - seat: null
              space: 24
              x: 741
              "y": 574
              radius: 23
              marks: []
            - seat: null
              space: 25
              x: 701
              "y": 629
              radius: 23
              marks: []
            - seat: null
              space: 26
              x: 650
              "y": 674
              radius: 23
              marks: []
            - seat: null
              space: 27
              x: 591
              "y": 708
              radius: 23
              marks: []
            - seat: null
              space: 28
              x: 527
              "y": 728
              radius: 23
              marks: []
            - seat: null
              space: 29
              x: 459
              "y": 734
              radius: 23
              marks: []
            - seat: null
              space: 30
              x: 392
              "y": 725
              radius: 23
              marks: []
            - seat: null
              space: 31
              x: 328
              "y": 702
              radius: 23
              marks: []
            - seat: null
              space: 32
              x: 271
              "y": 666
              radius: 23
              marks: []
            - seat: null
              space: 33
              x: 223
              "y": 618
              radius: 23
              marks: []
            - seat: null
              space: 34
              x: 187
              "y": 560
              radius: 23
              marks: []
            - seat: null
              space: 35
              x: 165
              "y": 496
              radius: 23
              marks: []
            - seat: null
              space: 36
              x: 159
              "y": 428
              radius: 23
              marks: []
            - seat: null
              space: 37
              x: 168
              "y": 361
              radius: 23
              marks: []
            - seat: null
              space: 38
              x: 192
              "y": 298
              radius: 23
              marks: []
            - seat: null
              space: 39
              x: 230
              "y": 242
              radius: 23
              marks: []
            - seat: null
              space: 40
              x: 281
              "y": 197
              radius: 23
              marks: []
            - seat: null
              space: 41
              x: 341
              "y": 165
              radius: 23
              marks: []
            - seat: null
              space: 42
              x: 407
              "y": 149
              radius: 23
              marks: []
            - seat: null
              space: 43
              x: 475
              "y": 149
              radius: 23
              marks: []
            - seat: null
              space: 44
              x: 541
              "y": 167
              radius: 23
              marks: []
            - seat: null
              space: 45
              x: 600
              "y": 200
              radius: 23
              marks: []
            - seat: null
              space: 46
              x: 648
              "y": 247
              radius: 23
              marks: []
            - seat: null
              space: 47
              x: 683
              "y": 305
              radius: 23
              marks: []
            - seat: null
              space: 48
              x: 702
              "y": 370
              radius: 23
              marks: []
            - seat: null
              space: 49
              x: 703
              "y": 438
              radius: 23
              marks: []
            - seat: null
              space: 50
              x: 685
              "y": 504
              radius: 23
              marks: []
            - seat: null
              space: 51
              x: 651
              "y": 562
              radius: 23
              marks: []
            - seat: null
              space: 52
              x: 601
              "y": 609
              radius: 23
              marks: []
            - seat: null
              space: 53
              x: 541
              "y": 640
              radius: 23
              marks: []
            - seat: null
              space: 54
              x: 474
              "y": 652
              radius: 23
              marks: []
            - seat: null
              space: 55
              x: 407
              "y": 645
              radius: 23
              marks: []
            - seat: null
              space: 56
              x: 344
              "y": 618
              radius: 23
              marks: []
            - seat: null
              space: 57
              x: 293
              "y": 574
              radius: 23
              marks: []
            - seat: null
              space: 58
              x: 257
              "y": 516
              radius: 23
              marks: []
            - seat: null
              space: 59
              x: 241
              "y": 450
              radius: 23
              marks: []
            - seat: null
              space: 60
              x: 246
              "y": 383
              radius: 23
              marks: []
            - seat: null
              space: 61
              x: 273
              "y": 320
              radius: 23
              marks: []
            - seat: null
              space: 62
              x: 319
              "y": 270
              radius: 23
              marks: []
            - seat: null
              space: 63
              x: 379
              "y": 238
              radius: 23
              marks: []
            - seat: null
              space: 64
              x: 446
              "y": 229
              radius: 23
              marks: []
            - seat: null
              space: 65
              x: 512
              "y": 243
              radius: 23
              marks: []
            - seat: null
              space: 66
              x: 568
              "y": 280
              radius: 23
              marks: []
            - seat: null
              space: 67
              x: 607
              "y": 336
              radius: 23
              marks: []
            - seat: null
              space: 68
              x: 623
              "y": 402
              radius: 23
              marks: []
            - seat: null
              space: 69
              x: 611
              "y": 468
              radius: 23
              marks: []
            - seat: null
              space: 70
              x: 574
              "y": 525
              radius: 23
              marks: []
            - seat: null
              space: 71
              x: 517
              "y": 561
              radius: 23
              marks: []
            - seat: null
              space: 72
              x: 450
              "y": 570
              radius: 23
              marks: []
            - seat: null
              space: 73
              x: 386
              "y": 548
              radius: 23
              marks: []
            - seat: null
              space: 74
              x: 339
              "y": 499
              radius: 23
              marks: []
            - seat: null
              space: 75
              x: 322
              "y": 433
              radius: 23
              marks: []
            - seat: null
              space: 76
              x: 340
              "y": 368
              radius: 23
              marks: []
            - seat: null
              space: 77
              x: 389
              "y": 322
              radius: 23
              marks: []
            - seat: null
              space: 78
              x: 455
              "y": 312
              radius: 23
              marks: []
            - seat: null
              space: 79
              x: 515
              "y": 342
              radius: 23
              marks: []
            - seat: null
              space: 80
              x: 452
              "y": 420
              radius: 46
              marks: [ well ]
          bridges: []
          yards:
            - { seat: null, holds: waiting, x: 158, "y": 756, width: 150, height: 96 }
            - { seat: null, holds: out, x: 702, "y": 10, width: 150, height: 96 }
    hyena-1925:
      summary: Hyena (1925)
      description: An excerpt from the answer to `GET /v1/rulesets/hyena-1925`.
      value:
        id: hyena-1925
        name: Hyena (1925)
        rulesVersion: 1
        formOf: hyena
        hasSolver: true
        summary: "After Davies's account: three sticks, a taba in three throws of eight, and turns that go on until a
          2."
        history: R. Davies wrote the Sudanese game down in 1925. Taba knows his account only at second hand, through
          the Ludii project's description.
        rules:
          - id: board
            title: The board
            rules:
              - All seats share one spiral of 80 spaces, and a space holds any number of beads.
              - A seat has one bead, its mother, who starts off the board. It also collects and spends
                counters called tabas, which never run out.
            rulings:
              - The village is space 0, just outside the spiral, and the well is space 80. Mothers walk home
                along the track they came by.
        reasons:
          - { code: needs-entering-throw, text: A mother enters only on a 1. }
          - { code: already-entered, text: The mother is already on the board. }
          - { code: needs-taba-throw, text: Only a 1 collects a taba. }
          - { code: overshoot, text: The well takes an exact throw. }
          - { code: overshoot-home, text: The village takes an exact throw. }
          - { code: well-toll, text: A mother needs 5 tabas to leave the well. }
          - { code: hyena-well-toll, text: The hyena needs 10 tabas to leave the well. }
          - { code: must-throw, text: Throw before you move. }
          - code: must-choose
            text: Play the throw that you have before you throw again.
          - { code: must-move, text: A seat that has a move must make one. }
          - { code: no-such-move, text: The rules have no such move for this throw. }
          - { code: no-such-piece, text: You have no piece there. }
          - { code: wrong-detail, text: "That move exists, but not as it was described." }
          - code: wrong-faces
            text: The dice or sticks of this throw cannot show those faces.
          - { code: server-throws, text: In this game the server throws. }
          - { code: players-throw, text: In this game the players throw for themselves. }
          - { code: no-turns-left, text: That seat takes no more turns. }
        seats: { min: 2, max: 8 }
        optionsSchema:
          type: object
          properties:
            hunt:
              description: Whether the winner goes on to hunt the others as the hyena. It is on by default with three seats
                or more.
              type: boolean
            trackLength:
              type: integer
              enum: [ 20, 40, 80 ]
              default: 80
              description: The space of the well. 20 makes a short game.
            firstSeat:
              minimum: 0
              maximum: 7
              type: [ integer, "null" ]
              description: "The seat that begins, which skips the opening throws. Null: throw for it."
              default: null
          title: Hyena1925OptionsRequest
          additionalProperties: false
        optionLabels:
          - name: hunt
            label: Hunt
            isHouseRule: false
            values:
              - { value: true, label: "On" }
        options: { hunt: false, trackLength: 80, firstSeat: null }
        colors: [ red, blue, green, yellow, purple, orange, black, white ]
        bots: [ random, casual, expert ]
        throw:
          kind: sticks
          count: 3
          values: [ 6, 1, 2, 4 ]
          odds:
            - { value: 1, ways: 3, outOf: 8, probability: 0.375 }
            - { value: 2, ways: 3, outOf: 8, probability: 0.375 }
            - { value: 4, ways: 1, outOf: 8, probability: 0.125 }
            - { value: 6, ways: 1, outOf: 8, probability: 0.125 }
        openingThrow:
          kind: die
          count: 1
          values: [ 1, 2, 3, 4, 5, 6 ]
          odds:
            - { value: 1, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 2, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 3, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 4, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 5, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            - { value: 6, ways: 1, outOf: 6, probability: 0.16666666666666666 }
        board:
          width: 860
          height: 860
          scenery:
            - role: ground
              d: M24 0H836q24 0 24 24V836q0 24 -24 24H24q-24 0 -24 -24V24q0 -24 24 -24Z
              fill: "#ecd3a0"
              stroke: none
              strokeWidth: 0
            - role: track-edge
              d: M92 764L171 684L160 671L150 657L140 643L131 629L123 614L115 599L108 583L101 568L96 552L91 535L87 519L83
                502L80 486L78 469L77 452L77 435L77 418L78 401L80 384L82 367L86 350L90 334L95 318L100 302L107
                286L114 270L122 255L130 241L139 226L149 212L159 199L170 186L182 174L194 162L207 150L220
                140L234 130L248 120L263 112L278 104L293 96L309 90L325 84L341 79L357 75L374 71L391 68L408
                66L425 65L442 65L459 66L476 67L492 69L509 72L526 76L542 80L558 86L574 92L590 99L605 106L620
                115L634 124L648 134L661 144L674 155L686 167L698 179L709 192L720 206L729 219L739 234L747
                249L754 264L761 279L767 295L773 311L777 328L781 345L783 361L785 378L786 395L786 412L786
                429L784 446L782 463L778 480L774 496L769 512L764 528L757 544L750 559L741 574L732 589L723
                603L712 616L701 629L689 641L677 653L664 664L650 674L636 684L622 692L607 700L591 708L576
                714L560 719L543 724L527 728L510 731L493 733L476 734L459 734L442 733L425 731L408 729L392
                725L375 721L359 716L343 709L328 702L313 694L298 686L284 676L271 666L258 655L245 643L234
                631L223 618L213 604L203 590L195 575L187 560L180 544L174 528L169 512L165 496L162 479L160
                462L159 445L159 428L159 411L161 394L164 377L168 361L172 345L178 328L184 313L192 298L200
                283L210 268L220 255L230 242L242 229L254 218L267 207L281 197L295 187L310 179L325 171L341
                165L357 159L374 155L390 151L407 149L424 147L441 147L458 148L475 149L492 152L508 156L525
                161L541 167L556 174L571 181L586 190L600 200L613 210L626 222L637 234L648 247L659 261L668
                275L676 290L683 305L690 321L695 337L699 354L702 370L704 387L705 404L704 421L703 438L700
                455L696 472L691 488L685 504L678 519L670 534L661 549L651 562L639 575L627 587L615 598L601
                609L587 618L572 626L557 633L541 640L524 644L508 648L491 651L474 652L457 652L440 651L423
                648L407 645L390 640L374 634L359 626L344 618L330 608L317 598L304 586L293 574L282 560L273
                546L264 532L257 516L251 500L246 484L243 467L241 450L240 433L241 416L243 399L246 383L251
                366L257 351L265 335L273 320L283 307L294 294L306 281L319 270L333 261L347 252L363 244L379
                238L395 234L412 231L429 229L446 229L463 230L479 233L496 237L512 243L527 251L542 259L556
                269L568 280L580 293L591 306L600 321L607 336L614 352L618 368L621 385L623 402L622 419L620
                436L617 452L611 468L604 484L596 499L586 512L574 525L561 536L548 546L533 555L517 561L501
                566L484 569L467 570L450 570L433 567L417 562L401 556L386 548L372 538L360 526L349 513L339
                499L332 483L327 467L323 450L322 433L323 416L326 400L332 384L340 368L349 354L361 342L374
                331L389 322L405 316L421 312L438 310L455 312L472 315L488 322L502 331L515 342L452 420
              fill: none
              stroke: "#f5e3bb"
              strokeWidth: 22
            - role: track
              d: M92 764L171 684L160 671L150 657L140 643L131 629L123 614L115 599L108 583L101 568L96 552L91 535L87 519L83
                502L80 486L78 469L77 452L77 435L77 418L78 401L80 384L82 367L86 350L90 334L95 318L100 302L107
                286L114 270L122 255L130 241L139 226L149 212L159 199L170 186L182 174L194 162L207 150L220
                140L234 130L248 120L263 112L278 104L293 96L309 90L325 84L341 79L357 75L374 71L391 68L408
                66L425 65L442 65L459 66L476 67L492 69L509 72L526 76L542 80L558 86L574 92L590 99L605 106L620
                115L634 124L648 134L661 144L674 155L686 167L698 179L709 192L720 206L729 219L739 234L747
                249L754 264L761 279L767 295L773 311L777 328L781 345L783 361L785 378L786 395L786 412L786
                429L784 446L782 463L778 480L774 496L769 512L764 528L757 544L750 559L741 574L732 589L723
                603L712 616L701 629L689 641L677 653L664 664L650 674L636 684L622 692L607 700L591 708L576
                714L560 719L543 724L527 728L510 731L493 733L476 734L459 734L442 733L425 731L408 729L392
                725L375 721L359 716L343 709L328 702L313 694L298 686L284 676L271 666L258 655L245 643L234
                631L223 618L213 604L203 590L195 575L187 560L180 544L174 528L169 512L165 496L162 479L160
                462L159 445L159 428L159 411L161 394L164 377L168 361L172 345L178 328L184 313L192 298L200
                283L210 268L220 255L230 242L242 229L254 218L267 207L281 197L295 187L310 179L325 171L341
                165L357 159L374 155L390 151L407 149L424 147L441 147L458 148L475 149L492 152L508 156L525
                161L541 167L556 174L571 181L586 190L600 200L613 210L626 222L637 234L648 247L659 261L668
                275L676 290L683 305L690 321L695 337L699 354L702 370L704 387L705 404L704 421L703 438L700
                455L696 472L691 488L685 504L678 519L670 534L661 549L651 562L639 575L627 587L615 598L601
                609L587 618L572 626L557 633L541 640L524 644L508 648L491 651L474 652L457 652L440 651L423
                648L407 645L390 640L374 634L359 626L344 618L330 608L317 598L304 586L293 574L282 560L273
                546L264 532L257 516L251 500L246 484L243 467L241 450L240 433L241 416L243 399L246 383L251
                366L257 351L265 335L273 320L283 307L294 294L306 281L319 270L333 261L347 252L363 244L379
                238L395 234L412 231L429 229L446 229L463 230L479 233L496 237L512 243L527 251L542 259L556
                269L568 280L580 293L591 306L600 321L607 336L614 352L618 368L621 385L623 402L622 419L620
                436L617 452L611 468L604 484L596 499L586 512L574 525L561 536L548 546L533 555L517 561L501
                566L484 569L467 570L450 570L433 567L417 562L401 556L386 548L372 538L360 526L349 513L339
                499L332 483L327 467L323 450L322 433L323 416L326 400L332 384L340 368L349 354L361 342L374
                331L389 322L405 316L421 312L438 310L455 312L472 315L488 322L502 331L515 342L452 420
              fill: none
              stroke: "#c9a565"
              strokeWidth: 12
            - role: trunk
              d: M84 118V90L62 56M84 94L108 56M84 90V56
              fill: none
              stroke: "#6f4722"
              strokeWidth: 5
            - role: foliage
              d: M26 60Q44 32 84 34Q126 30 142 60Z
              fill: "#7d9447"
              stroke: none
              strokeWidth: 0
            - role: trunk
              d: M776 826V798L754 764M776 802L800 764M776 798V764
              fill: none
              stroke: "#6f4722"
              strokeWidth: 5
            - role: foliage
              d: M718 768Q736 740 776 742Q818 738 834 768Z
              fill: "#7d9447"
              stroke: none
              strokeWidth: 0
            - role: wall
              d: M16 706h32v20h-32Z
              fill: "#b9824a"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: roof
              d: M9 708L32 680L55 708Z
              fill: "#e3c069"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: door
              d: M27 726v-8a5 5 0 0 1 10 0v8Z
              fill: "#4a2f16"
              stroke: none
              strokeWidth: 0
            - role: wall
              d: M66 682h32v20h-32Z
              fill: "#b9824a"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: roof
              d: M59 684L82 656L105 684Z
              fill: "#e3c069"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: door
              d: M77 702v-8a5 5 0 0 1 10 0v8Z
              fill: "#4a2f16"
              stroke: none
              strokeWidth: 0
            - role: wall
              d: M20 826h32v20h-32Z
              fill: "#b9824a"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: roof
              d: M13 828L36 800L59 828Z
              fill: "#e3c069"
              stroke: "#6f4722"
              strokeWidth: 1.5
            - role: door
              d: M31 846v-8a5 5 0 0 1 10 0v8Z
              fill: "#4a2f16"
              stroke: none
              strokeWidth: 0
            - role: stone
              d: M494 420a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M490 440a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M479 457a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M462 468a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M442 472a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M422 468a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M405 457a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M394 440a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M390 420a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M394 400a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M405 383a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M422 372a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M442 368a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M462 372a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M479 383a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
            - role: stone
              d: M490 400a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z
              fill: "#a39a8c"
              stroke: "#6b6358"
              strokeWidth: 1.5
          spaces:
            - seat: null
              space: 0
              x: 92
              "y": 764
              radius: 46
              marks: [ village ]
            - seat: null
              space: 1
              x: 171
              "y": 684
              radius: 23
              marks: []
            - seat: null
              space: 2
              x: 131
              "y": 629
              radius: 23
              marks: []
            - seat: null
              space: 3
              x: 101
              "y": 568
              radius: 23
              marks: []
            - seat: null
              space: 4
              x: 83
              "y": 502
              radius: 23
              marks: []
            - seat: null
              space: 5
              x: 77
              "y": 435
              radius: 23
              marks: []
            - seat: null
              space: 6
              x: 82
              "y": 367
              radius: 23
              marks: []
            - seat: null
              space: 7
              x: 100
              "y": 302
              radius: 23
              marks: []
            - seat: null
              space: 8
              x: 130
              "y": 241
              radius: 23
              marks: []
            - seat: null
              space: 9
              x: 170
              "y": 186
              radius: 23
              marks: []
            - seat: null
              space: 10
              x: 220
              "y": 140
              radius: 23
              marks: []
            - seat: null
              space: 11
              x: 278
              "y": 104
              radius: 23
              marks: []
            - seat: null
              space: 12
              x: 341
              "y": 79
              radius: 23
              marks: []
            - seat: null
              space: 13
              x: 408
              "y": 66
              radius: 23
              marks: []
            - seat: null
              space: 14
              x: 476
              "y": 67
              radius: 23
              marks: []
            - seat: null
              space: 15
              x: 542
              "y": 80
              radius: 23
              marks: []
            - seat: null
              space: 16
              x: 605
              "y": 106
              radius: 23
              marks: []
            - seat: null
              space: 17
              x: 661
              "y": 144
              radius: 23
              marks: []
            - seat: null
              space: 18
              x: 709
              "y": 192
              radius: 23
              marks: []
            - seat: null
              space: 19
              x: 747
              "y": 249
              radius: 23
              marks: []
            - seat: null
              space: 20
              x: 773
              "y": 311
              radius: 23
              marks: []
            - seat: null
              space: 21
              x: 785
              "y": 378
              radius: 23
              marks: []
            - seat: null
              space: 22
              x: 784
              "y": 446
              radius: 23
              marks: []
            - seat: null
              space: 23
              x: 769
              "y": 512
              radius: 23
              marks: []
            - seat: null
              space: 24
              x: 741
              "y": 574
              radius: 23
              marks: []
            - seat: null
              space: 25
              x: 701
              "y": 629
              radius: 23
              marks: []
            - seat: null
              space: 26
              x: 650
              "y": 674
              radius: 23
              marks: []
            - seat: null
              space: 27
              x: 591
              "y": 708
              radius: 23
              marks: []
            - seat: null
              space: 28
              x: 527
              "y": 728
              radius: 23
              marks: []
            - seat: null
              space: 29
              x: 459
              "y": 734
              radius: 23
              marks: []
            - seat: null
              space: 30
              x: 392
              "y": 725
              radius: 23
              marks: []
            - seat: null
              space: 31
              x: 328
              "y": 702
              radius: 23
              marks: []
            - seat: null
              space: 32
              x: 271
              "y": 666
              radius: 23
              marks: []
            - seat: null
              space: 33
              x: 223
              "y": 618
              radius: 23
              marks: []
            - seat: null
              space: 34
              x: 187
              "y": 560
              radius: 23
              marks: []
            - seat: null
              space: 35
              x: 165
              "y": 496
              radius: 23
              marks: []
            - seat: null
              space: 36
              x: 159
              "y": 428
              radius: 23
              marks: []
            - seat: null
              space: 37
              x: 168
              "y": 361
              radius: 23
              marks: []
            - seat: null
              space: 38
              x: 192
              "y": 298
              radius: 23
              marks: []
            - seat: null
              space: 39
              x: 230
              "y": 242
              radius: 23
              marks: []
            - seat: null
              space: 40
              x: 281
              "y": 197
              radius: 23
              marks: []
            - seat: null
              space: 41
              x: 341
              "y": 165
              radius: 23
              marks: []
            - seat: null
              space: 42
              x: 407
              "y": 149
              radius: 23
              marks: []
            - seat: null
              space: 43
              x: 475
              "y": 149
              radius: 23
              marks: []
            - seat: null
              space: 44
              x: 541
              "y": 167
              radius: 23
              marks: []
            - seat: null
              space: 45
              x: 600
              "y": 200
              radius: 23
              marks: []
            - seat: null
              space: 46
              x: 648
              "y": 247
              radius: 23
              marks: []
            - seat: null
              space: 47
              x: 683
              "y": 305
              radius: 23
              marks: []
            - seat: null
              space: 48
              x: 702
              "y": 370
              radius: 23
              marks: []
            - seat: null
              space: 49
              x: 703
              "y": 438
              radius: 23
              marks: []
            - seat: null
              space: 50
              x: 685
              "y": 504
              radius: 23
              marks: []
            - seat: null
              space: 51
              x: 651
              "y": 562
              radius: 23
              marks: []
            - seat: null
              space: 52
              x: 601
              "y": 609
              radius: 23
              marks: []
            - seat: null
              space: 53
              x: 541
              "y": 640
              radius: 23
              marks: []
            - seat: null
              space: 54
              x: 474
              "y": 652
              radius: 23
              marks: []
            - seat: null
              space: 55
              x: 407
              "y": 645
              radius: 23
              marks: []
            - seat: null
              space: 56
              x: 344
              "y": 618
              radius: 23
              marks: []
            - seat: null
              space: 57
              x: 293
              "y": 574
              radius: 23
              marks: []
            - seat: null
              space: 58
              x: 257
              "y": 516
              radius: 23
              marks: []
            - seat: null
              space: 59
              x: 241
              "y": 450
              radius: 23
              marks: []
            - seat: null
              space: 60
              x: 246
              "y": 383
              radius: 23
              marks: []
            - seat: null
              space: 61
              x: 273
              "y": 320
              radius: 23
              marks: []
            - seat: null
              space: 62
              x: 319
              "y": 270
              radius: 23
              marks: []
            - seat: null
              space: 63
              x: 379
              "y": 238
              radius: 23
              marks: []
            - seat: null
              space: 64
              x: 446
              "y": 229
              radius: 23
              marks: []
            - seat: null
              space: 65
              x: 512
              "y": 243
              radius: 23
              marks: []
            - seat: null
              space: 66
              x: 568
              "y": 280
              radius: 23
              marks: []
            - seat: null
              space: 67
              x: 607
              "y": 336
              radius: 23
              marks: []
            - seat: null
              space: 68
              x: 623
              "y": 402
              radius: 23
              marks: []
            - seat: null
              space: 69
              x: 611
              "y": 468
              radius: 23
              marks: []
            - seat: null
              space: 70
              x: 574
              "y": 525
              radius: 23
              marks: []
            - seat: null
              space: 71
              x: 517
              "y": 561
              radius: 23
              marks: []
            - seat: null
              space: 72
              x: 450
              "y": 570
              radius: 23
              marks: []
            - seat: null
              space: 73
              x: 386
              "y": 548
              radius: 23
              marks: []
            - seat: null
              space: 74
              x: 339
              "y": 499
              radius: 23
              marks: []
            - seat: null
              space: 75
              x: 322
              "y": 433
              radius: 23
              marks: []
            - seat: null
              space: 76
              x: 340
              "y": 368
              radius: 23
              marks: []
            - seat: null
              space: 77
              x: 389
              "y": 322
              radius: 23
              marks: []
            - seat: null
              space: 78
              x: 455
              "y": 312
              radius: 23
              marks: []
            - seat: null
              space: 79
              x: 515
              "y": 342
              radius: 23
              marks: []
            - seat: null
              space: 80
              x: 452
              "y": 420
              radius: 46
              marks: [ well ]
          bridges: []
          yards:
            - { seat: null, holds: waiting, x: 158, "y": 756, width: 150, height: 96 }
            - { seat: null, holds: out, x: 702, "y": 10, width: 150, height: 96 }
    idempotency-key-reused:
      summary: idempotency-key-reused
      value:
        type: urn:taba:problem:idempotency-key-reused
        title: The key belongs to a different request
        status: 422
        detail: "that Idempotency-Key was used with another path, query or body: use a new key for each new request"
        code: idempotency-key-reused
        requestId: fda42e1d-05b1-4002-aac6-a75c59a05773
    identity-taken:
      summary: identity-taken
      value:
        type: urn:taba:problem:identity-taken
        title: That identity and that player cannot be linked
        status: 409
        detail: that identity already belongs to another player
        code: identity-taken
        requestId: 477e7e50-eaab-4285-a370-65995b290bd4
    illegal-move:
      summary: illegal-move
      value:
        type: urn:taba:problem:illegal-move
        title: The rules forbid that move
        status: 422
        detail: you have thrown a 2, and must now play it
        code: illegal-move
        requestId: 0b8cf3a6-a785-4592-a136-952e3d95e39e
        seq: 61
        reason: must-choose
        legalMoves:
          - { type: advance, from: 16, to: 18 }
          - { type: pay-to-well, from: 16, to: 20, cost: 2 }
    importRecord:
      summary: A finished game, imported
      description: The answer to `POST /v1/games/import`.
      value:
        id: b1780c29-2195-4e1c-a06a-9b1bd552fe4d
        ruleset: hounds-and-jackals
        rulesVersion: 1
        options: { beads: 5, firstSeat: null }
        status: finished
        seq: 7
        visibility: public
        rated: false
        pool: null
        clock: null
        dice:
          mode: fair
          commitment: 8df62d73060cdd449b3cbc1714a2317bb929f53fa6a2598002900113d0db2749
          seed: e4f3f2363a2f0f174502923fd47a36a89745e1fa067648de9ca99c8834c1e34a
        metadata: {}
        seats:
          - seat: 0
            player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
            bot: null
            reservedFor: null
            reservedName: null
            color: red
            until: null
            reserveLeftMs: null
          - seat: 1
            player: null
            bot: casual
            reservedFor: null
            reservedName: null
            color: blue
            until: null
            reserveLeftMs: null
        turn: null
        lastThrow:
          seat: 1
          faces: [ 1, 1, 1, 0 ]
          value: 3
        position:
          sides:
            - waiting: 5
              track: []
              "off": 0
            - waiting: 5
              track: []
              "off": 0
        legalMoves: []
        winner: 1
        result:
          reason: resignation
          standings:
            - { seat: 1, place: 1, outcome: unfinished }
            - { seat: 0, place: 2, outcome: resigned }
        abortedBecause: null
        expiresAt: null
        ratingChanges: null
        rematchId: null
        rematchOf: null
        fromMatchmaking: false
        forkedFrom: null
        start: null
        imported: true
        createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
        createdAt: "2026-12-01T12:00:01.150Z"
        updatedAt: "2026-12-01T12:00:01.130Z"
    internal:
      summary: internal
      value:
        type: urn:taba:problem:internal
        title: The server has a fault
        status: 500
        detail: "something went wrong on the server: report request 1ede03bf-33be-4535-a95d-e6b7099498d4"
        code: internal
        requestId: 1ede03bf-33be-4535-a95d-e6b7099498d4
    invalid-position:
      summary: invalid-position
      value:
        type: urn:taba:problem:invalid-position
        title: No game can reach that position
        status: 422
        detail: seat 0 has 6 beads in all, but the option "beads" is 5
        code: invalid-position
        requestId: 58a5fa19-f122-4af3-a343-483e6c4a0560
    invalid-record:
      summary: invalid-record
      value:
        type: urn:taba:problem:invalid-record
        title: The record is not that of a legal game
        status: 422
        detail: "the header: dice.seed is not the seed that dice.commitment commits to"
        code: invalid-record
        requestId: f74268b1-b393-4d0d-af0d-a735e18b9ef6
        seq: 0
    joinGame:
      summary: The last seat is taken, so the game starts
      description: The answer to `POST /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92/players` with `{}`.
      value:
        id: fc3c5ab0-6275-40eb-a409-5a569d781d92
        ruleset: hyena
        rulesVersion: 1
        options: { hunt: false, hyenaEats: both-ways, trackLength: 20, firstSeat: null }
        status: active
        seq: 2
        visibility: public
        rated: false
        pool: null
        clock: null
        dice: { mode: seeded, commitment: null, seed: nile }
        metadata: {}
        seats:
          - seat: 0
            player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
            bot: null
            reservedFor: null
            reservedName: null
            color: red
            until: null
            reserveLeftMs: null
          - seat: 1
            player: { id: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e, name: Badr, isBot: false }
            bot: null
            reservedFor: null
            reservedName: null
            color: blue
            until: null
            reserveLeftMs: null
        turn: { seat: 0, phase: opening, deadline: null, reserveFrom: null }
        lastThrow: null
        position:
          beads:
            - { role: mother, leg: waiting, space: null, tabas: 0 }
            - { role: mother, leg: waiting, space: null, tabas: 0 }
        legalMoves:
          - { type: throw }
        winner: null
        result: null
        abortedBecause: null
        expiresAt: null
        ratingChanges: null
        rematchId: null
        rematchOf: null
        fromMatchmaking: false
        forkedFrom: null
        start: null
        imported: false
        createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
        createdAt: "2026-12-01T12:00:00.050Z"
        updatedAt: "2026-12-01T12:00:00.060Z"
    leaveGame:
      summary: Badr declines, which aborts the game
      description: The answer to `DELETE /v1/games/1f8ece18-e86c-4341-a50a-f06d3ebc6b5d/players/me`.
      value:
        id: 1f8ece18-e86c-4341-a50a-f06d3ebc6b5d
        ruleset: hyena
        rulesVersion: 1
        options: { hunt: false, hyenaEats: both-ways, trackLength: 20, firstSeat: null }
        status: aborted
        seq: 2
        visibility: public
        rated: false
        pool: null
        clock: null
        dice: { mode: seeded, commitment: null, seed: nile }
        metadata: {}
        seats:
          - seat: 0
            player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
            bot: null
            reservedFor: null
            reservedName: null
            color: red
            until: null
            reserveLeftMs: null
          - seat: 1
            player: null
            bot: null
            reservedFor: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e
            reservedName: Badr
            color: null
            until: null
            reserveLeftMs: null
        turn: null
        lastThrow: null
        position:
          beads:
            - { role: mother, leg: waiting, space: null, tabas: 0 }
            - { role: mother, leg: waiting, space: null, tabas: 0 }
        legalMoves: []
        winner: null
        result: null
        abortedBecause: declined
        expiresAt: null
        ratingChanges: null
        rematchId: null
        rematchOf: fc3c5ab0-6275-40eb-a409-5a569d781d92
        fromMatchmaking: false
        forkedFrom: null
        start: null
        imported: false
        createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
        createdAt: "2026-12-01T12:00:00.900Z"
        updatedAt: "2026-12-01T12:00:00.910Z"
    listBlocks:
      summary: One blocked player
      description: The answer to `GET /v1/players/me/blocks`.
      value:
        items:
          - id: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e
            name: Badr
            isBot: false
            blockedAt: "2026-12-01T12:00:01.200Z"
        nextCursor: null
    listDeliveries:
      summary: Delivered at the first attempt
      description: The answer to `GET /v1/admin/webhooks/a5542c82-4954-44fd-a718-62fa2ce629fb/deliveries`.
      value:
        items:
          - eventId: 1af483a6-cf77-4a13-ad37-e435e46dc879
            type: game.finished
            status: delivered
            nextAttemptAt: null
            attempts:
              - { at: "2026-12-01T12:00:01.290Z", ms: 0, error: null, status: 200 }
        nextCursor: null
    listEvents:
      summary: The first event
      description: The answer to `GET /v1/admin/events?limit=1`.
      value:
        items:
          - id: ae0efef2-47b7-4a8b-a033-96489529dfa1
            type: game.created
            timestamp: "2026-12-01T12:00:00.040Z"
            data:
              gameId: ae5af4a0-e666-4039-a269-d44652bf34c1
              seq: 2
              ruleset: hyena
              createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
              metadata: {}
              pool: null
              abortedBecause: null
              playerId: null
              players:
                - seat: 0
                  id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
                  externalId: null
                  isBot: false
              result: null
              ratingChanges: null
              deadline: null
              isNewTurn: null
        nextCursor: ZXZlbnQgMSBmOTkyMjYwMmEzMzI
    listFrames:
      summary: A throw, and the choice after it
      description: The answer to `GET /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92/frames?after=60&limit=2`.
      value:
        items:
          - seq: 61
            seat: 0
            type: throw
            entry:
              seq: 61
              seat: 0
              type: throw
              faces: [ 2 ]
              value: 2
              by: player
              at: "2026-12-01T12:00:00.370Z"
            text: Amira throws 2.
            reason: null
            status: active
            turn: { seat: 0, phase: choose }
            lastThrow:
              seat: 0
              faces: [ 2 ]
              value: 2
            winner: null
            result: null
            position:
              beads:
                - { role: mother, leg: outward, space: 16, tabas: 3 }
                - { role: mother, leg: well, space: 20, tabas: 2 }
            pieces:
              - { id: A1, seat: 0, kind: mother, look: plain, space: 16, yard: null }
              - { id: B1, seat: 1, kind: mother, look: plain, space: 20, yard: null }
            names: [ Amira, Badr ]
            captions: [ "outward on 16, 3 tabas", "at the well, 2 tabas" ]
            counters: [ 3, 2 ]
            outcomes: [ null, null ]
            playing: [ true, true ]
            motions: []
            choices:
              - move: { type: advance, from: 16, to: 18 }
                label: Move 16 to 18
                motions:
                  - seat: 0
                    pieceId: A1
                    path:
                      - { space: 16 }
                      - { space: 17 }
                      - { space: 18 }
              - move: { type: pay-to-well, from: 16, to: 20, cost: 2 }
                label: Go to the well, paying 2 tabas
                motions:
                  - seat: 0
                    pieceId: A1
                    path:
                      - { space: 16 }
                      - { space: 17 }
                      - { space: 18 }
                      - { space: 19 }
                      - { space: 20 }
          - seq: 62
            seat: 0
            type: advance
            entry:
              seq: 62
              seat: 0
              type: advance
              from: 16
              to: 18
              by: player
              at: "2026-12-01T12:00:00.380Z"
            text: Amira moves 16 to 18.
            reason: null
            status: active
            turn: { seat: 1, phase: throw }
            lastThrow:
              seat: 0
              faces: [ 2 ]
              value: 2
            winner: null
            result: null
            position:
              beads:
                - { role: mother, leg: outward, space: 18, tabas: 3 }
                - { role: mother, leg: well, space: 20, tabas: 2 }
            pieces:
              - { id: A1, seat: 0, kind: mother, look: plain, space: 18, yard: null }
              - { id: B1, seat: 1, kind: mother, look: plain, space: 20, yard: null }
            names: [ Amira, Badr ]
            captions: [ "outward on 18, 3 tabas", "at the well, 2 tabas" ]
            counters: [ 3, 2 ]
            outcomes: [ null, null ]
            playing: [ true, true ]
            motions:
              - seat: 0
                pieceId: A1
                path:
                  - { space: 16 }
                  - { space: 17 }
                  - { space: 18 }
            choices: []
        nextCursor: c2VxIDYy
    listGames:
      summary: Games with a seat for me
      description: The answer to `GET /v1/games?joinable=true`.
      value:
        items:
          - id: fc3c5ab0-6275-40eb-a409-5a569d781d92
            ruleset: hyena
            rulesVersion: 1
            options: { hunt: false, hyenaEats: both-ways, trackLength: 20, firstSeat: null }
            status: waiting
            seq: 1
            visibility: public
            rated: false
            pool: null
            clock: null
            dice: { mode: seeded, commitment: null, seed: nile }
            metadata: {}
            seats:
              - seat: 0
                player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
                bot: null
                reservedFor: null
                reservedName: null
                color: red
                until: null
                reserveLeftMs: null
              - seat: 1
                player: null
                bot: null
                reservedFor: null
                reservedName: null
                color: null
                until: null
                reserveLeftMs: null
            turn: null
            lastThrow: null
            position:
              beads:
                - { role: mother, leg: waiting, space: null, tabas: 0 }
                - { role: mother, leg: waiting, space: null, tabas: 0 }
            legalMoves: []
            winner: null
            result: null
            abortedBecause: null
            expiresAt: "2026-12-02T12:00:00.050Z"
            ratingChanges: null
            rematchId: null
            rematchOf: null
            fromMatchmaking: false
            forkedFrom: null
            start: null
            imported: false
            createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
            createdAt: "2026-12-01T12:00:00.050Z"
            updatedAt: "2026-12-01T12:00:00.050Z"
        nextCursor: null
    listGames.2:
      summary: My live games whose players are all online
      description: The answer to `GET /v1/games?playerId=me&status=waiting%2Cactive&online=true`.
      value:
        items:
          - id: fc3c5ab0-6275-40eb-a409-5a569d781d92
            ruleset: hyena
            rulesVersion: 1
            options: { hunt: false, hyenaEats: both-ways, trackLength: 20, firstSeat: null }
            status: active
            seq: 61
            visibility: public
            rated: false
            pool: null
            clock: null
            dice: { mode: seeded, commitment: null, seed: nile }
            metadata: {}
            seats:
              - seat: 0
                player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
                bot: null
                reservedFor: null
                reservedName: null
                color: red
                until: null
                reserveLeftMs: null
              - seat: 1
                player: { id: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e, name: Badr, isBot: false }
                bot: null
                reservedFor: null
                reservedName: null
                color: blue
                until: null
                reserveLeftMs: null
            turn: { seat: 0, phase: choose, deadline: null, reserveFrom: null }
            lastThrow:
              seat: 0
              faces: [ 2 ]
              value: 2
            position:
              beads:
                - { role: mother, leg: outward, space: 16, tabas: 3 }
                - { role: mother, leg: well, space: 20, tabas: 2 }
            legalMoves:
              - { type: advance, from: 16, to: 18 }
              - { type: pay-to-well, from: 16, to: 20, cost: 2 }
            winner: null
            result: null
            abortedBecause: null
            expiresAt: null
            ratingChanges: null
            rematchId: null
            rematchOf: null
            fromMatchmaking: false
            forkedFrom: null
            start: null
            imported: false
            createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
            createdAt: "2026-12-01T12:00:00.050Z"
            updatedAt: "2026-12-01T12:00:00.370Z"
        nextCursor: null
    listLanguages:
      summary: The languages that Taba comes with
      description: The answer to `GET /v1/languages`.
      value:
        items:
          - { id: en, name: English, direction: ltr }
          - { id: fr, name: Français, direction: ltr }
          - { id: ar, name: العربية, direction: rtl }
        nextCursor: null
    listMoves:
      summary: How a game begins
      description: The answer to `GET /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92/moves?limit=5`.
      value:
        items:
          - seq: 1
            seat: 0
            type: join
            playerId: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
            color: red
            by: player
            at: "2026-12-01T12:00:00.050Z"
          - seq: 2
            seat: 1
            type: join
            playerId: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e
            color: blue
            by: player
            at: "2026-12-01T12:00:00.060Z"
          - seq: 3
            seat: 0
            type: throw
            faces: [ 2 ]
            value: 2
            opening: true
            by: player
            at: "2026-12-01T12:00:00.070Z"
          - seq: 4
            seat: 1
            type: throw
            faces: [ 1 ]
            value: 1
            opening: true
            by: player
            at: "2026-12-01T12:00:00.080Z"
          - seq: 5
            seat: 0
            type: throw
            faces: [ 4 ]
            value: 4
            by: player
            at: "2026-12-01T12:00:00.090Z"
        nextCursor: c2VxIDU
    listMyGames:
      summary: A game that waits for my choice
      description: The answer to `GET /v1/players/me/games?limit=1`.
      value:
        items:
          - state: your-turn
            game:
              id: ae5af4a0-e666-4039-a269-d44652bf34c1
              ruleset: hyena
              rulesVersion: 1
              options: { hunt: false, hyenaEats: both-ways, trackLength: 80, firstSeat: null }
              status: active
              seq: 2
              visibility: public
              rated: false
              pool: null
              clock: null
              dice:
                mode: fair
                commitment: e179f177f5a9499bfa99a43857de80a5cb152098f502a39a1f53a178c0961a99
                seed: null
              metadata: {}
              seats:
                - seat: 0
                  player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
                  bot: null
                  reservedFor: null
                  reservedName: null
                  color: red
                  until: null
                  reserveLeftMs: null
                - seat: 1
                  player: null
                  bot: casual
                  reservedFor: null
                  reservedName: null
                  color: blue
                  until: null
                  reserveLeftMs: null
              turn: { seat: 0, phase: opening, deadline: null, reserveFrom: null }
              lastThrow: null
              position:
                beads:
                  - { role: mother, leg: waiting, space: null, tabas: 0 }
                  - { role: mother, leg: waiting, space: null, tabas: 0 }
              legalMoves:
                - { type: throw }
              winner: null
              result: null
              abortedBecause: null
              expiresAt: null
              ratingChanges: null
              rematchId: null
              rematchOf: null
              fromMatchmaking: false
              forkedFrom: null
              start: null
              imported: false
              createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
              createdAt: "2026-12-01T12:00:00.040Z"
              updatedAt: "2026-12-01T12:00:00.040Z"
            players:
              - id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
                name: Amira
                isBot: false
                online: true
                points: 1000
            lastMove: null
        nextCursor: MCA5OTk5OTk5OTk5OTk5OSAxNzk2MTI2NDAwMDQwIGFlNWFmNGEwLWU2NjYtNDAzOS1hMjY5LWQ0NDY1MmJmMzRjMSAxNzk2MTI2NDAwMzcw
    listPlayers:
      summary: The newest player
      description: The answer to `GET /v1/players?limit=1`.
      value:
        items:
          - id: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e
            name: Badr
            isBot: false
            createdAt: "2026-12-01T12:00:00.020Z"
            online: true
            stats:
              hounds-and-jackals: { played: 1, won: 0, lost: 1, drawn: 0 }
              hyena: { played: 0, won: 0, lost: 0, drawn: 0 }
              hounds-and-jackals-1912: { played: 0, won: 0, lost: 0, drawn: 0 }
              hyena-1925: { played: 0, won: 0, lost: 0, drawn: 0 }
            ratings:
              hounds-and-jackals:
                points: 927
                rating: -1.8317503324442903
                mu: 22.36476861652635
                sigma: 8.065506316323548
                games: 1
                provisional: true
              hyena:
                points: 1000
                rating: 0
                mu: 25
                sigma: 8.333333333333334
                games: 0
                provisional: true
              hounds-and-jackals-1912:
                points: 1000
                rating: 0
                mu: 25
                sigma: 8.333333333333334
                games: 0
                provisional: true
              hyena-1925:
                points: 1000
                rating: 0
                mu: 25
                sigma: 8.333333333333334
                games: 0
                provisional: true
        nextCursor: MTc5NjEyNjQwMDAyMCA5YzYzZjZhZC1hNTZkLTQyYzQtYTZhOC1jMzNhMDRiNmU4MWU
    listPlayers.2:
      summary: Two players, by id
      description: The answer to `GET /v1/players?ids=me%2C9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e`.
      value:
        items:
          - id: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e
            name: Badr
            isBot: false
            createdAt: "2026-12-01T12:00:00.020Z"
            online: true
            stats:
              hounds-and-jackals: { played: 1, won: 0, lost: 1, drawn: 0 }
              hyena: { played: 0, won: 0, lost: 0, drawn: 0 }
              hounds-and-jackals-1912: { played: 0, won: 0, lost: 0, drawn: 0 }
              hyena-1925: { played: 0, won: 0, lost: 0, drawn: 0 }
            ratings:
              hounds-and-jackals:
                points: 927
                rating: -1.8317503324442903
                mu: 22.36476861652635
                sigma: 8.065506316323548
                games: 1
                provisional: true
              hyena:
                points: 1000
                rating: 0
                mu: 25
                sigma: 8.333333333333334
                games: 0
                provisional: true
              hounds-and-jackals-1912:
                points: 1000
                rating: 0
                mu: 25
                sigma: 8.333333333333334
                games: 0
                provisional: true
              hyena-1925:
                points: 1000
                rating: 0
                mu: 25
                sigma: 8.333333333333334
                games: 0
                provisional: true
          - id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
            name: Amira
            isBot: false
            createdAt: "2026-12-01T12:00:00.010Z"
            online: true
            stats:
              hounds-and-jackals: { played: 2, won: 1, lost: 1, drawn: 0 }
              hyena: { played: 0, won: 0, lost: 0, drawn: 0 }
              hounds-and-jackals-1912: { played: 0, won: 0, lost: 0, drawn: 0 }
              hyena-1925: { played: 0, won: 0, lost: 0, drawn: 0 }
            ratings:
              hounds-and-jackals:
                points: 1138
                rating: 3.4387124345030067
                mu: 27.63523138347365
                sigma: 8.065506316323548
                games: 1
                provisional: true
              hyena:
                points: 1000
                rating: 0
                mu: 25
                sigma: 8.333333333333334
                games: 0
                provisional: true
              hounds-and-jackals-1912:
                points: 1000
                rating: 0
                mu: 25
                sigma: 8.333333333333334
                games: 0
                provisional: true
              hyena-1925:
                points: 1000
                rating: 0
                mu: 25
                sigma: 8.333333333333334
                games: 0
                provisional: true
            nameLocked: false
        nextCursor: null
    listPlayers.3:
      summary: Names that start with "far"
      description: The answer to `GET /v1/players?q=far`.
      value:
        items:
          - id: d6892645-9d73-4299-a0a9-57feb7ca3642
            name: Farid
            isBot: false
            createdAt: "2026-12-01T12:00:01.240Z"
            online: false
            stats:
              hounds-and-jackals: { played: 0, won: 0, lost: 0, drawn: 0 }
              hyena: { played: 0, won: 0, lost: 0, drawn: 0 }
              hounds-and-jackals-1912: { played: 0, won: 0, lost: 0, drawn: 0 }
              hyena-1925: { played: 0, won: 0, lost: 0, drawn: 0 }
            ratings:
              hounds-and-jackals:
                points: 1000
                rating: 0
                mu: 25
                sigma: 8.333333333333334
                games: 0
                provisional: true
              hyena:
                points: 1000
                rating: 0
                mu: 25
                sigma: 8.333333333333334
                games: 0
                provisional: true
              hounds-and-jackals-1912:
                points: 1000
                rating: 0
                mu: 25
                sigma: 8.333333333333334
                games: 0
                provisional: true
              hyena-1925:
                points: 1000
                rating: 0
                mu: 25
                sigma: 8.333333333333334
                games: 0
                provisional: true
            externalId: u-17
            banned: true
            nameLocked: false
        nextCursor: null
    listRatingChanges:
      summary: After one win
      description: The answer to `GET /v1/players/511f8fda-bdd4-4f13-a4f8-ef49b03be945/ratings/hounds-and-jackals`.
      value:
        items:
          - gameId: 0332d54c-f249-4728-a5cf-5cb9805201ff
            at: "2026-12-01T12:00:01.070Z"
            before:
              points: 1000
              rating: 0
              mu: 25
              sigma: 8.333333333333334
              games: 0
              provisional: true
            after:
              points: 1138
              rating: 3.4387124345030067
              mu: 27.63523138347365
              sigma: 8.065506316323548
              games: 1
              provisional: true
        nextCursor: null
    listRulesets:
      summary: The first ruleset
      description: An excerpt from the answer to `GET /v1/rulesets?limit=1`.
      value:
        items:
          - id: hounds-and-jackals
            name: Hounds and Jackals
            rulesVersion: 1
            formOf: null
            hasSolver: true
            summary: Two seats race five beads each around a palm tree, over bridges and past guard spaces, with four
              throwing sticks.
            history: Egyptians played this game around 2000 BC. It also goes by Dogs and Jackals, the palm tree game and
              58 Holes. Neither its own name nor its rules have survived, so Taba plays one modern
              reconstruction.
            rules:
              - id: board
                title: The board
                rules:
                  - "Each of the two seats has its own track, so rival beads never meet. The tracks are mirror
                    images: down the trunk of the palm, out to the edge, and up to the treetop."
                  - Bridges join 6 to 20 and 8 to 10. Spaces 10, 15, 20 and 25 are guard spaces, and 30 is the
                    goal.
                  - A seat starts with five beads waiting off the board.
                rulings:
                  - A track runs from 1 to 30, which matches the 29 holes and the goal of the excavated boards.
            reasons:
              - { code: needs-entering-throw, text: A bead enters only on a 1. }
            seats: { min: 2, max: 2 }
            optionsSchema:
              title: HoundsAndJackalsOptionsRequest
              type: object
              properties:
                beads:
                  minimum: 1
                  maximum: 5
                  description: Beads for each seat. One makes a short game.
                  type: integer
                  default: 5
                firstSeat:
                  minimum: 0
                  maximum: 1
                  type: [ integer, "null" ]
                  description: "The seat that begins, which skips the opening throws. Null: throw for it."
                  default: null
                enterOnAny:
                  type: boolean
                  description: Whether any throw may enter a bead on space 1, and not only a 1. Entering still earns another
                    throw.
                  default: false
                bearOffOnAny:
                  type: boolean
                  description: Whether any throw may bear off the bead on 30, and not only a 5. It makes a game much shorter.
                  default: false
                bridges:
                  type: boolean
                  description: Whether bridges lead from 6 to 20 and from 8 to 10. Without them, beads rest on 6 and 8 like
                    anywhere else.
                  default: true
                guards:
                  type: boolean
                  description: Whether 10, 15, 20 and 25 are guard spaces. Without them, a bead there may be passed.
                  default: true
              additionalProperties: false
            optionLabels:
              - name: beads
                label: Beads
                isHouseRule: false
                values:
                  - { value: 1, label: 1 bead }
            options: { beads: 5, firstSeat: null }
            colors: [ red, blue, green, yellow, purple, orange, black, white ]
            bots: [ random, casual, expert ]
            throw:
              kind: sticks
              count: 4
              values: [ 5, 1, 2, 3, 4 ]
              odds:
                - { value: 1, ways: 4, outOf: 16, probability: 0.25 }
            openingThrow:
              kind: die
              count: 1
              values: [ 1, 2, 3, 4, 5, 6 ]
              odds:
                - { value: 1, ways: 1, outOf: 6, probability: 0.16666666666666666 }
            board:
              width: 640
              height: 880
              scenery:
                - role: ground
                  d: M32 790V250C32 100 150 28 320 28S608 100 608 250V790Q608 868 520 868H120Q32 868 32 790Z
                  fill: "#f3e6c8"
                  stroke: "#6f4722"
                  strokeWidth: 8
              spaces:
                - seat: 0
                  space: 1
                  x: 266
                  "y": 385
                  radius: 17
                  marks: [ start ]
              bridges:
                - seat: 0
                  from: 6
                  to: 20
                  d: M266 600Q161 610 76 502
                  arrow: M147 571L186 575L171 583L173 600Z
              yards:
                - { seat: 0, holds: waiting, x: 118, "y": 362, width: 112, height: 96 }
        nextCursor: cnVsZXNldCBob3VuZHMtYW5kLWphY2thbHM
    listTokens:
      summary: Two devices
      description: The answer to `GET /v1/players/me/tokens`.
      value:
        items:
          - id: 8af3c48f-f1ee-4ffa-a824-c488671e570c
            label: Phone
            expiresAt: null
            replaceBy: null
            createdAt: "2026-12-01T12:00:01.170Z"
            current: false
          - id: d87530e5-317f-4d1f-af5f-7e34441dbd4d
            label: null
            expiresAt: null
            replaceBy: null
            createdAt: "2026-12-01T12:00:00.010Z"
            current: true
        nextCursor: null
    listWebhooks:
      summary: One webhook
      description: The answer to `GET /v1/admin/webhooks`.
      value:
        items:
          - id: a5542c82-4954-44fd-a718-62fa2ce629fb
            url: http://127.0.0.1:4000/taba
            types: [ game.finished ]
            enabled: true
            pausedUntil: null
            createdAt: "2026-12-01T12:00:01.280Z"
        nextCursor: null
    makeMove:
      summary: A throw that leaves a choice, in game.legalMoves
      description: The answer to `POST /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92/moves` with `{"type":"throw"}`.
      value:
        moves:
          - seq: 61
            seat: 0
            type: throw
            faces: [ 2 ]
            value: 2
            by: player
            at: "2026-12-01T12:00:00.370Z"
        game:
          id: fc3c5ab0-6275-40eb-a409-5a569d781d92
          ruleset: hyena
          rulesVersion: 1
          options: { hunt: false, hyenaEats: both-ways, trackLength: 20, firstSeat: null }
          status: active
          seq: 61
          visibility: public
          rated: false
          pool: null
          clock: null
          dice: { mode: seeded, commitment: null, seed: nile }
          metadata: {}
          seats:
            - seat: 0
              player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
              bot: null
              reservedFor: null
              reservedName: null
              color: red
              until: null
              reserveLeftMs: null
            - seat: 1
              player: { id: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e, name: Badr, isBot: false }
              bot: null
              reservedFor: null
              reservedName: null
              color: blue
              until: null
              reserveLeftMs: null
          turn: { seat: 0, phase: choose, deadline: null, reserveFrom: null }
          lastThrow:
            seat: 0
            faces: [ 2 ]
            value: 2
          position:
            beads:
              - { role: mother, leg: outward, space: 16, tabas: 3 }
              - { role: mother, leg: well, space: 20, tabas: 2 }
          legalMoves:
            - { type: advance, from: 16, to: 18 }
            - { type: pay-to-well, from: 16, to: 20, cost: 2 }
          winner: null
          result: null
          abortedBecause: null
          expiresAt: null
          ratingChanges: null
          rematchId: null
          rematchOf: null
          fromMatchmaking: false
          forkedFrom: null
          start: null
          imported: false
          createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
          createdAt: "2026-12-01T12:00:00.050Z"
          updatedAt: "2026-12-01T12:00:00.370Z"
    makeMove.2:
      summary: The choice is made
      description: The answer to `POST /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92/moves` with
        `{"type":"advance","from":16,"to":18}`.
      value:
        moves:
          - seq: 62
            seat: 0
            type: advance
            from: 16
            to: 18
            by: player
            at: "2026-12-01T12:00:00.380Z"
        game:
          id: fc3c5ab0-6275-40eb-a409-5a569d781d92
          ruleset: hyena
          rulesVersion: 1
          options: { hunt: false, hyenaEats: both-ways, trackLength: 20, firstSeat: null }
          status: active
          seq: 62
          visibility: public
          rated: false
          pool: null
          clock: null
          dice: { mode: seeded, commitment: null, seed: nile }
          metadata: {}
          seats:
            - seat: 0
              player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
              bot: null
              reservedFor: null
              reservedName: null
              color: red
              until: null
              reserveLeftMs: null
            - seat: 1
              player: { id: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e, name: Badr, isBot: false }
              bot: null
              reservedFor: null
              reservedName: null
              color: blue
              until: null
              reserveLeftMs: null
          turn: { seat: 1, phase: throw, deadline: null, reserveFrom: null }
          lastThrow:
            seat: 0
            faces: [ 2 ]
            value: 2
          position:
            beads:
              - { role: mother, leg: outward, space: 18, tabas: 3 }
              - { role: mother, leg: well, space: 20, tabas: 2 }
          legalMoves:
            - { type: throw }
          winner: null
          result: null
          abortedBecause: null
          expiresAt: null
          ratingChanges: null
          rematchId: null
          rematchOf: null
          fromMatchmaking: false
          forkedFrom: null
          start: null
          imported: false
          createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
          createdAt: "2026-12-01T12:00:00.050Z"
          updatedAt: "2026-12-01T12:00:00.380Z"
    makeMove.3:
      summary: A resignation ends a rated game of Hounds and Jackals
      description: The answer to `POST /v1/games/0332d54c-f249-4728-a5cf-5cb9805201ff/moves` with `{"type":"resign"}`.
      value:
        moves:
          - seq: 24
            seat: 1
            type: resign
            by: player
            at: "2026-12-01T12:00:01.070Z"
        game:
          id: 0332d54c-f249-4728-a5cf-5cb9805201ff
          ruleset: hounds-and-jackals
          rulesVersion: 1
          options: { beads: 5, firstSeat: null }
          status: finished
          seq: 24
          visibility: public
          rated: true
          pool: null
          clock: { turnSeconds: 60, onTimeout: forfeit }
          dice:
            mode: fair
            commitment: 1c509a05c2c344fc040e41fa62e316a75db2c581d7370be170cdc5677f8a321c
            seed: 64869ab3432edcf81df7aae1f478a65554ced7ad37b03dd346693a769281c354
          metadata: {}
          seats:
            - seat: 0
              player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
              bot: null
              reservedFor: null
              reservedName: null
              color: red
              until: null
              reserveLeftMs: null
            - seat: 1
              player: { id: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e, name: Badr, isBot: false }
              bot: null
              reservedFor: null
              reservedName: null
              color: blue
              until: null
              reserveLeftMs: null
          turn: null
          lastThrow:
            seat: 0
            faces: [ 0, 0, 1, 0 ]
            value: 1
          position:
            sides:
              - waiting: 3
                track: [ 1, 4 ]
                "off": 0
              - waiting: 4
                track: [ 7 ]
                "off": 0
          legalMoves: []
          winner: 0
          result:
            reason: resignation
            standings:
              - { seat: 0, place: 1, outcome: unfinished }
              - { seat: 1, place: 2, outcome: resigned }
          abortedBecause: null
          expiresAt: null
          ratingChanges:
            - seat: 0
              before:
                points: 1000
                rating: 0
                mu: 25
                sigma: 8.333333333333334
                games: 0
                provisional: true
              after:
                points: 1138
                rating: 3.4387124345030067
                mu: 27.63523138347365
                sigma: 8.065506316323548
                games: 1
                provisional: true
            - seat: 1
              before:
                points: 1000
                rating: 0
                mu: 25
                sigma: 8.333333333333334
                games: 0
                provisional: true
              after:
                points: 927
                rating: -1.8317503324442903
                mu: 22.36476861652635
                sigma: 8.065506316323548
                games: 1
                provisional: true
          rematchId: null
          rematchOf: null
          fromMatchmaking: true
          forkedFrom: null
          start: null
          imported: false
          createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
          createdAt: "2026-12-01T12:00:00.920Z"
          updatedAt: "2026-12-01T12:00:01.070Z"
    malformed-request:
      summary: malformed-request
      value:
        type: urn:taba:problem:malformed-request
        title: The request cannot be read
        status: 400
        detail: that is not valid HTTP
        code: malformed-request
        requestId: ea7a7eca-8778-40fe-ae8a-4411b1d8f34a
    malformed-request.2:
      summary: malformed-request
      value:
        type: urn:taba:problem:malformed-request
        title: The request cannot be read
        status: 400
        detail: "the body must be a JSON object, not an array: send one record or request at a time"
        code: malformed-request
        requestId: 293eb84c-6107-4619-a3d1-93e3c9804d04
    malformed-request.3:
      summary: malformed-request
      value:
        type: urn:taba:problem:malformed-request
        title: The request cannot be read
        status: 400
        detail: "the URL or a header cannot be read: check its encoding"
        code: malformed-request
        requestId: e834cd09-bf04-4b0b-a56a-f57cfc146284
    not-allowed:
      summary: not-allowed
      value:
        type: urn:taba:problem:not-allowed
        title: That is not allowed
        status: 403
        detail: only its creator may abort a rated game, and only while it waits
        code: not-allowed
        requestId: 630e96fc-e855-40ac-ab9b-395eb2d00d38
        seq: 23
    not-allowed.2:
      summary: not-allowed
      value:
        type: urn:taba:problem:not-allowed
        title: That is not allowed
        status: 403
        detail: "this game is not over yet: finish, resign or abort it first"
        code: not-allowed
        requestId: 387038a4-35d9-4d8f-a334-27ebe0bffe13
    not-allowed.3:
      summary: not-allowed
      value:
        type: urn:taba:problem:not-allowed
        title: That is not allowed
        status: 403
        detail: a rated game gives no analysis, review or fork until it is over
        code: not-allowed
        requestId: f2d81f38-96fb-44cf-ae18-e08b46f0a8df
    not-allowed.4:
      summary: not-allowed
      value:
        type: urn:taba:problem:not-allowed
        title: That is not allowed
        status: 403
        detail: player 511f8fda-bdd4-4f13-a4f8-ef49b03be945 takes no invitations from you, or cannot play
        code: not-allowed
        requestId: e70c30b7-f8c1-460b-a68f-c1044c02d20f
    not-allowed.5:
      summary: not-allowed
      value:
        type: urn:taba:problem:not-allowed
        title: That is not allowed
        status: 403
        detail: the operator of this server has locked your name
        code: not-allowed
        requestId: 7568a907-9e7f-43b4-ad48-b22f198dc669
    not-allowed.6:
      summary: not-allowed
      value:
        type: urn:taba:problem:not-allowed
        title: That is not allowed
        status: 403
        detail: you may remove only a game that you imported. To end this one, send POST /v1/games/{id}/moves with
          {"type":"abort"} before the race begins, or {"type":"resign"} after. To leave it while it waits,
          send DELETE /v1/games/{id}/players/me
        code: not-allowed
        requestId: f98f5611-ba99-4575-aed7-a170a43c2149
    not-allowed.7:
      summary: not-allowed
      value:
        type: urn:taba:problem:not-allowed
        title: That is not allowed
        status: 403
        detail: the header Taba-Player takes an admin key, not a player's token
        code: not-allowed
        requestId: f6d901ff-44a0-4113-a9c2-463e338420b3
    not-allowed.8:
      summary: not-allowed
      value:
        type: urn:taba:problem:not-allowed
        title: That is not allowed
        status: 403
        detail: 'from a public address, a proxy or a web page, this takes "Authorization: Bearer KEY", with one of
          ADMIN_KEYS'
        code: not-allowed
        requestId: 452e1b20-574c-4bf2-a211-53471ce765a5
    not-allowed.9:
      summary: not-allowed
      value:
        type: urn:taba:problem:not-allowed
        title: That is not allowed
        status: 403
        detail: 'this is for a player: add the header "Taba-Player: ID" to act as one'
        code: not-allowed
        requestId: 8b909321-743d-4b3d-a204-ec6c89f2ece5
    not-allowed.10:
      summary: not-allowed
      value:
        type: urn:taba:problem:not-allowed
        title: That is not allowed
        status: 403
        detail: this takes an admin key, without Taba-Player
        code: not-allowed
        requestId: f8d46739-8faa-48b1-ae49-c55845b37d62
    not-found:
      summary: not-found
      value:
        type: urn:taba:problem:not-found
        title: There is no such thing, or you may not see it
        status: 404
        detail: "there is no route DELETE /v1/players/me/blocks/players/9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e: the
          nearest is DELETE /v1/players/me/blocks/{playerId}"
        code: not-found
        requestId: 99b980ae-1556-4d26-aacf-e9b8cbac498c
    not-found.2:
      summary: not-found
      value:
        type: urn:taba:problem:not-found
        title: There is no such thing, or you may not see it
        status: 404
        detail: "there is no route PUT /v1/admin/identities/staff/17: the nearest is GET
          /v1/admin/identities/{externalId}"
        code: not-found
        requestId: 25d44714-25bb-4232-ae9d-ef0731cd18c0
    not-found.3:
      summary: not-found
      value:
        type: urn:taba:problem:not-found
        title: There is no such thing, or you may not see it
        status: 404
        detail: this request was already done, and game 388f25bb-04b2-4288-ab58-6c89361cb3bb has been removed since
        code: not-found
        requestId: 2646d958-3bf0-4cec-a37f-9627fc9c2010
    not-found.4:
      summary: not-found
      value:
        type: urn:taba:problem:not-found
        title: There is no such thing, or you may not see it
        status: 404
        detail: this request was already done, and game 0f198966-1c41-4d87-a65f-f9e91672eb2d has been removed since
        code: not-found
        requestId: e7d26351-c640-4978-ad57-392ece9afeee
    not-found.5:
      summary: not-found
      value:
        type: urn:taba:problem:not-found
        title: There is no such thing, or you may not see it
        status: 404
        detail: this request was already done, and game 2d549f22-44ff-41ae-a1b3-659406a0c507 has been removed since
        code: not-found
        requestId: 7c898c0d-07b7-4b9b-a785-82bf2b96f132
    not-found.6:
      summary: not-found
      value:
        type: urn:taba:problem:not-found
        title: There is no such thing, or you may not see it
        status: 404
        detail: that picture link has been altered, or its game has been removed
        code: not-found
        requestId: 7c8633fe-af44-4da7-a873-51ba4ab071c7
    not-found.7:
      summary: not-found
      value:
        type: urn:taba:problem:not-found
        title: There is no such thing, or you may not see it
        status: 404
        detail: there is no game 5f0c2b1e-8d47-4a39-b6e2-91c7d3a0f458 that you may see. A private game needs a
          player's token, or ?invite=CODE
        code: not-found
        requestId: 21cc8cd8-efd9-4333-af74-df63998c43da
    not-found.8:
      summary: not-found
      value:
        type: urn:taba:problem:not-found
        title: There is no such thing, or you may not see it
        status: 404
        detail: there is no player 5f0c2b1e-8d47-4a39-b6e2-91c7d3a0f458
        code: not-found
        requestId: 305f1fbf-a93b-4344-abd8-3d7a181db12f
    not-found.9:
      summary: not-found
      value:
        type: urn:taba:problem:not-found
        title: There is no such thing, or you may not see it
        status: 404
        detail: you have no token 5f0c2b1e-8d47-4a39-b6e2-91c7d3a0f458
        code: not-found
        requestId: 50bc3abc-c978-4411-a58a-8fc37eab6140
    not-found.10:
      summary: not-found
      value:
        type: urn:taba:problem:not-found
        title: There is no such thing, or you may not see it
        status: 404
        detail: "there is no such ruleset: the rulesets are hounds-and-jackals, hyena, hounds-and-jackals-1912,
          hyena-1925"
        code: not-found
        requestId: 216690a5-1445-4ad4-ac72-aaae56f1af05
    not-found.11:
      summary: not-found
      value:
        type: urn:taba:problem:not-found
        title: There is no such thing, or you may not see it
        status: 404
        detail: no player has that external id
        code: not-found
        requestId: 4edfddac-5bfe-41f1-a660-421ab7891498
    not-found.12:
      summary: not-found
      value:
        type: urn:taba:problem:not-found
        title: There is no such thing, or you may not see it
        status: 404
        detail: there is no player 5f0c2b1e-8d47-4a39-b6e2-91c7d3a0f458, or they have been deleted
        code: not-found
        requestId: 0f1f46e2-ef0b-4c28-aa09-36fb072259dd
    not-found.13:
      summary: not-found
      value:
        type: urn:taba:problem:not-found
        title: There is no such thing, or you may not see it
        status: 404
        detail: there is no webhook 5f0c2b1e-8d47-4a39-b6e2-91c7d3a0f458
        code: not-found
        requestId: 06f6d55d-db42-4747-aa51-934549f4e50c
    not-seated:
      summary: not-seated
      value:
        type: urn:taba:problem:not-seated
        title: You have no such seat in this game
        status: 403
        detail: you have no seat in this game
        code: not-seated
        requestId: 5afdf59c-52ee-4ffa-a71b-f77432d57f98
        seq: 1
    not-seated.2:
      summary: not-seated
      value:
        type: urn:taba:problem:not-seated
        title: You have no such seat in this game
        status: 403
        detail: you have no seat in this game
        code: not-seated
        requestId: dc4e5c7a-aa23-4c39-af1f-e81bafa69196
        seq: 2
    not-seated.3:
      summary: not-seated
      value:
        type: urn:taba:problem:not-seated
        title: You have no such seat in this game
        status: 403
        detail: only those who played a game can ask for its rematch
        code: not-seated
        requestId: 9e85d987-2044-49e0-a08c-8e7d59819c3a
    not-your-turn:
      summary: not-your-turn
      value:
        type: urn:taba:problem:not-your-turn
        title: It is not your turn
        status: 409
        detail: it is the turn of seat 0, not of seat 1
        code: not-your-turn
        requestId: e320ab02-8379-44aa-aa40-19e8ac340d74
        seq: 2
    plotReview:
      summary: A game of Hyena
      description: An excerpt from the answer to `GET /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92/review.svg`.
      value: >-
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 860 572" width="860" height="572" role="img"
        fill="#2b2118" font-family="system-ui, sans-serif" stroke-linecap="round"
        stroke-linejoin="round"><title>Hyena: win chances</title>

        <!-- ... -->

        </svg>
    putIdentity:
      summary: A new player
      description: The answer to `PUT /v1/admin/identities/u-17` with `{"name":"Farid"}`.
      value:
        id: d6892645-9d73-4299-a0a9-57feb7ca3642
        name: Farid
        isBot: false
        createdAt: "2026-12-01T12:00:01.240Z"
        online: false
        stats:
          hounds-and-jackals: { played: 0, won: 0, lost: 0, drawn: 0 }
          hyena: { played: 0, won: 0, lost: 0, drawn: 0 }
          hounds-and-jackals-1912: { played: 0, won: 0, lost: 0, drawn: 0 }
          hyena-1925: { played: 0, won: 0, lost: 0, drawn: 0 }
        ratings:
          hounds-and-jackals:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hyena:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hounds-and-jackals-1912:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hyena-1925:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
        externalId: u-17
        banned: false
        nameLocked: false
    putIdentity.2:
      summary: The same player again
      description: The answer to `PUT /v1/admin/identities/u-17` with `{}`.
      value:
        id: d6892645-9d73-4299-a0a9-57feb7ca3642
        name: Farid
        isBot: false
        createdAt: "2026-12-01T12:00:01.240Z"
        online: false
        stats:
          hounds-and-jackals: { played: 0, won: 0, lost: 0, drawn: 0 }
          hyena: { played: 0, won: 0, lost: 0, drawn: 0 }
          hounds-and-jackals-1912: { played: 0, won: 0, lost: 0, drawn: 0 }
          hyena-1925: { played: 0, won: 0, lost: 0, drawn: 0 }
        ratings:
          hounds-and-jackals:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hyena:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hounds-and-jackals-1912:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hyena-1925:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
        externalId: u-17
        banned: false
        nameLocked: false
    rate-limited:
      summary: rate-limited
      value:
        type: urn:taba:problem:rate-limited
        title: Too many requests or open streams
        status: 429
        detail: "the limit is 60000 requests from one address a minute: try again in 60 s"
        code: rate-limited
        requestId: e2be1921-7112-4236-a35b-c4f56768c95e
        retryAfter: 60
    relabelToken:
      summary: A new label
      description: The answer to `PATCH /v1/players/me/tokens/eda31dcd-310f-4fb5-aea0-7f7488d33de7` with
        `{"label":"Old phone"}`.
      value:
        id: eda31dcd-310f-4fb5-aea0-7f7488d33de7
        label: Old phone
        expiresAt: null
        replaceBy: null
        createdAt: "2026-12-01T12:00:01.220Z"
        current: false
    rematch:
      summary: Badr's seat is kept for him
      description: The answer to `POST /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92/rematch`.
      value:
        id: 1f8ece18-e86c-4341-a50a-f06d3ebc6b5d
        ruleset: hyena
        rulesVersion: 1
        options: { hunt: false, hyenaEats: both-ways, trackLength: 20, firstSeat: null }
        status: waiting
        seq: 1
        visibility: public
        rated: false
        pool: null
        clock: null
        dice: { mode: seeded, commitment: null, seed: nile }
        metadata: {}
        seats:
          - seat: 0
            player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
            bot: null
            reservedFor: null
            reservedName: null
            color: red
            until: null
            reserveLeftMs: null
          - seat: 1
            player: null
            bot: null
            reservedFor: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e
            reservedName: Badr
            color: null
            until: null
            reserveLeftMs: null
        turn: null
        lastThrow: null
        position:
          beads:
            - { role: mother, leg: waiting, space: null, tabas: 0 }
            - { role: mother, leg: waiting, space: null, tabas: 0 }
        legalMoves: []
        winner: null
        result: null
        abortedBecause: null
        expiresAt: "2026-12-02T12:00:00.900Z"
        ratingChanges: null
        rematchId: null
        rematchOf: fc3c5ab0-6275-40eb-a409-5a569d781d92
        fromMatchmaking: false
        forkedFrom: null
        start: null
        imported: false
        createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
        createdAt: "2026-12-01T12:00:00.900Z"
        updatedAt: "2026-12-01T12:00:00.900Z"
    renameMe:
      summary: A name in Arabic
      description: The answer to `PATCH /v1/players/me` with `{"name":"أميرة"}`.
      value:
        id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
        name: أميرة
        isBot: false
        createdAt: "2026-12-01T12:00:00.010Z"
        online: true
        stats:
          hounds-and-jackals: { played: 2, won: 1, lost: 1, drawn: 0 }
          hyena: { played: 0, won: 0, lost: 0, drawn: 0 }
          hounds-and-jackals-1912: { played: 0, won: 0, lost: 0, drawn: 0 }
          hyena-1925: { played: 0, won: 0, lost: 0, drawn: 0 }
        ratings:
          hounds-and-jackals:
            points: 1138
            rating: 3.4387124345030067
            mu: 27.63523138347365
            sigma: 8.065506316323548
            games: 1
            provisional: true
          hyena:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hounds-and-jackals-1912:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hyena-1925:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
        nameLocked: false
    replaceWebhookSecret:
      summary: The new secret
      description: The answer to `POST /v1/admin/webhooks/a5542c82-4954-44fd-a718-62fa2ce629fb/secret`.
      value:
        id: a5542c82-4954-44fd-a718-62fa2ce629fb
        url: http://127.0.0.1:4000/taba
        types: [ game.finished ]
        enabled: true
        pausedUntil: null
        createdAt: "2026-12-01T12:00:01.280Z"
        secret: whsec_P9RR1mKq89rbGEHFcgamae4b5BKjDVOVpf2ZLYvnUjY=
    retryDelivery:
      summary: Due now
      description: The answer to `POST
        /v1/admin/webhooks/a5542c82-4954-44fd-a718-62fa2ce629fb/deliveries/1af483a6-cf77-4a13-ad37-e435e46dc879/retry`.
      value:
        eventId: 1af483a6-cf77-4a13-ad37-e435e46dc879
        type: game.finished
        status: pending
        nextAttemptAt: "2026-12-01T12:00:01.290Z"
        attempts: []
    reviewGame:
      summary: A throw, and the choice after it
      description: An excerpt from the answer to `GET /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92/review`.
      value:
        gameId: fc3c5ab0-6275-40eb-a409-5a569d781d92
        seats:
          - { seat: 0, luck: 0.102086, loss: 0, choices: 1, accuracy: 1 }
          - { seat: 1, luck: -0.397919, loss: 0, choices: 0, accuracy: null }
        moves:
          - seq: 61
            seat: 0
            type: throw
            winProbability: [ 0.612248, 0.387752 ]
            luck: -0.035264
          - seq: 62
            seat: 0
            type: advance
            winProbability: [ 0.612248, 0.387752 ]
            choice:
              played: { type: advance, from: 16, to: 18 }
              best: { type: advance, from: 16, to: 18 }
              loss: 0
              grade: best
    rotateToken:
      summary: The new token
      description: The answer to `POST /v1/players/me/token`.
      value: { token: taba_IGoc36DOPO5tmuLX6KsF546I8yKiZU8jgyRHWQbawOk }
    seat-taken:
      summary: seat-taken
      value:
        type: urn:taba:problem:seat-taken
        title: That seat is taken or kept
        status: 409
        detail: seat 0 is taken
        code: seat-taken
        requestId: 826abf0a-20be-4584-ab96-ecfe81fd4f08
        seq: 1
    stale-seq:
      summary: stale-seq
      value:
        type: urn:taba:problem:stale-seq
        title: The game is not at expectedSeq
        status: 409
        detail: "the game is at seq 2, not 1: read it again before you move"
        code: stale-seq
        requestId: f6988200-528f-4910-a899-d9b5333118e7
        seq: 2
    streamGame:
      summary: One event's data
      description: The answer to `GET /v1/games/fc3c5ab0-6275-40eb-a409-5a569d781d92/events?after=60`.
      value:
        moves:
          - seq: 61
            seat: 0
            type: throw
            faces: [ 2 ]
            value: 2
            by: player
            at: "2026-12-01T12:00:00.370Z"
        game:
          id: fc3c5ab0-6275-40eb-a409-5a569d781d92
          ruleset: hyena
          rulesVersion: 1
          options: { hunt: false, hyenaEats: both-ways, trackLength: 20, firstSeat: null }
          status: active
          seq: 61
          visibility: public
          rated: false
          pool: null
          clock: null
          dice: { mode: seeded, commitment: null, seed: nile }
          metadata: {}
          seats:
            - seat: 0
              player: { id: 511f8fda-bdd4-4f13-a4f8-ef49b03be945, name: Amira, isBot: false }
              bot: null
              reservedFor: null
              reservedName: null
              color: red
              until: null
              reserveLeftMs: null
            - seat: 1
              player: { id: 9c63f6ad-a56d-42c4-a6a8-c33a04b6e81e, name: Badr, isBot: false }
              bot: null
              reservedFor: null
              reservedName: null
              color: blue
              until: null
              reserveLeftMs: null
          turn: { seat: 0, phase: choose, deadline: null, reserveFrom: null }
          lastThrow:
            seat: 0
            faces: [ 2 ]
            value: 2
          position:
            beads:
              - { role: mother, leg: outward, space: 16, tabas: 3 }
              - { role: mother, leg: well, space: 20, tabas: 2 }
          legalMoves:
            - { type: advance, from: 16, to: 18 }
            - { type: pay-to-well, from: 16, to: 20, cost: 2 }
          winner: null
          result: null
          abortedBecause: null
          expiresAt: null
          ratingChanges: null
          rematchId: null
          rematchOf: null
          fromMatchmaking: false
          forkedFrom: null
          start: null
          imported: false
          createdBy: 511f8fda-bdd4-4f13-a4f8-ef49b03be945
          createdAt: "2026-12-01T12:00:00.050Z"
          updatedAt: "2026-12-01T12:00:00.370Z"
    streamMyGames:
      summary: One event's data
      description: The answer to `GET /v1/players/me/events`.
      value:
        gameId: fc3c5ab0-6275-40eb-a409-5a569d781d92
        seq: 2
        status: active
        myTurn: false
        isMine: true
    too-large:
      summary: too-large
      value:
        type: urn:taba:problem:too-large
        title: The request is too large
        status: 413
        detail: "the body is too large: the limit is 16384 bytes"
        code: too-large
        requestId: 2c027172-067b-4a6d-a0e7-1348ab85341a
        limit: 16384
    too-large.2:
      summary: too-large
      value:
        type: urn:taba:problem:too-large
        title: The request is too large
        status: 413
        detail: "the body is too large: the limit is 131072 bytes"
        code: too-large
        requestId: 36b2c6ce-3562-45da-a583-ef8a2f970e85
        limit: 131072
    too-large.3:
      summary: too-large
      value:
        type: urn:taba:problem:too-large
        title: The request is too large
        status: 413
        detail: "the body is too large: the limit is 4194304 bytes"
        code: too-large
        requestId: 91457f4d-f6ec-4e3a-a63a-6f8df3f7ada5
        limit: 4194304
    unauthenticated:
      summary: unauthenticated
      value:
        type: urn:taba:problem:unauthenticated
        title: The token is missing or wrong
        status: 401
        detail: "that token or key is not known: it is mistyped, was replaced, or its player was deleted"
        code: unauthenticated
        requestId: 8c453e7f-5f78-435d-aa31-08ab7b269619
    unauthenticated.2:
      summary: unauthenticated
      value:
        type: urn:taba:problem:unauthenticated
        title: The token is missing or wrong
        status: 401
        detail: 'send "Authorization: Bearer TOKEN", with the token from POST /v1/players'
        code: unauthenticated
        requestId: 13715e21-bd83-456a-aa3b-8ae4118f5a89
    unauthenticated.3:
      summary: unauthenticated
      value:
        type: urn:taba:problem:unauthenticated
        title: The token is missing or wrong
        status: 401
        detail: 'send "Authorization: Bearer KEY", with one of ADMIN_KEYS'
        code: unauthenticated
        requestId: eec10153-b2cf-44a2-aae5-0f22e3e1344f
    unavailable:
      summary: unavailable
      value:
        type: urn:taba:problem:unavailable
        title: The service is away for the moment
        status: 503
        detail: "the database is not answering, or takes no writes. A write may or may not have been stored: retry it
          with the same Idempotency-Key"
        code: unavailable
        requestId: 2decc4c4-c0af-47c1-aa2c-11450e4b9dc3
        retryAfter: 1
    unsupported-media-type:
      summary: unsupported-media-type
      value:
        type: urn:taba:problem:unsupported-media-type
        title: The body is not JSON
        status: 415
        detail: 'Content-Type "application/xml" is not supported: send UTF-8 JSON as application/json'
        code: unsupported-media-type
        requestId: 7490b21f-7aac-4cf6-af00-bbc3342b7dd6
        accepted: [ application/json, application/x-www-form-urlencoded, text/plain ]
    updatePlayer:
      summary: Banned
      description: The answer to `PATCH /v1/admin/players/d6892645-9d73-4299-a0a9-57feb7ca3642` with `{"banned":true}`.
      value:
        id: d6892645-9d73-4299-a0a9-57feb7ca3642
        name: Farid
        isBot: false
        createdAt: "2026-12-01T12:00:01.240Z"
        online: false
        stats:
          hounds-and-jackals: { played: 0, won: 0, lost: 0, drawn: 0 }
          hyena: { played: 0, won: 0, lost: 0, drawn: 0 }
          hounds-and-jackals-1912: { played: 0, won: 0, lost: 0, drawn: 0 }
          hyena-1925: { played: 0, won: 0, lost: 0, drawn: 0 }
        ratings:
          hounds-and-jackals:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hyena:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hounds-and-jackals-1912:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
          hyena-1925:
            points: 1000
            rating: 0
            mu: 25
            sigma: 8.333333333333334
            games: 0
            provisional: true
        externalId: u-17
        banned: true
        nameLocked: false
    updateWebhook:
      summary: Turned off
      description: The answer to `PATCH /v1/admin/webhooks/a5542c82-4954-44fd-a718-62fa2ce629fb` with `{"enabled":false}`.
      value:
        id: a5542c82-4954-44fd-a718-62fa2ce629fb
        url: http://127.0.0.1:4000/taba
        types: [ game.finished ]
        enabled: false
        pausedUntil: null
        createdAt: "2026-12-01T12:00:01.280Z"
    validation-failed:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: trackLength must be one of 20, 40, 80
        code: validation-failed
        requestId: e30e202b-15d3-4627-aa37-bc651ea87f99
        errors:
          - { parameter: trackLength, detail: "trackLength must be one of 20, 40, 80" }
    validation-failed.2:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: "visibility is not known here, where the names are: none"
        code: validation-failed
        requestId: c483987f-5789-46b8-a282-2025d1a13330
        errors:
          - parameter: visibility
            detail: "visibility is not known here, where the names are: none"
    validation-failed.3:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: visibility must be one of public, private
        code: validation-failed
        requestId: 09337db8-c755-400d-a024-0af9c8e8ac83
        errors:
          - { parameter: visibility, detail: "visibility must be one of public, private" }
    validation-failed.4:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: width must be a whole number from 200 to 2000
        code: validation-failed
        requestId: 89477878-edfa-4be0-a126-83f78a03dc90
        errors:
          - { parameter: width, detail: width must be a whole number from 200 to 2000 }
    validation-failed.5:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: expiresInSeconds must be a whole number from 1 to 31536000
        code: validation-failed
        requestId: b25d51cd-49d1-4345-a4fb-541c6f006ad7
        errors:
          - pointer: /expiresInSeconds
            detail: expiresInSeconds must be a whole number from 1 to 31536000
    validation-failed.6:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: "id is not that of a picture link: it may have been cut short"
        code: validation-failed
        requestId: e7773fbb-105a-4520-a59e-dd897b1a087c
        errors:
          - parameter: id
            detail: "id is not that of a picture link: it may have been cut short"
    validation-failed.7:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: "page is not known here, where the names are: none"
        code: validation-failed
        requestId: e9cd8651-8742-49fe-ab5f-7580a4b6a201
        errors:
          - parameter: page
            detail: "page is not known here, where the names are: none"
    validation-failed.8:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: type is required, and may not be null
        code: validation-failed
        requestId: 36a2bbdc-458b-4222-a3c1-c9210ba71a0d
        errors:
          - { pointer: /type, detail: "type is required, and may not be null" }
    validation-failed.9:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: limit must be a whole number from 1 to 1000
        code: validation-failed
        requestId: 0d283246-57f1-406c-a4b7-9c44df3229e9
        errors:
          - { parameter: limit, detail: limit must be a whole number from 1 to 1000 }
    validation-failed.10:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: id must be a UUID
        code: validation-failed
        requestId: b1c4d90f-b426-44c2-ad74-2eae8b3a7d13
        errors:
          - { parameter: id, detail: id must be a UUID }
    validation-failed.11:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: "page is not known here, where the names are: after, heartbeat, ticket"
        code: validation-failed
        requestId: 51f7b630-f51a-42dd-a8fa-6881ce98a5d1
        errors:
          - parameter: page
            detail: "page is not known here, where the names are: after, heartbeat, ticket"
    validation-failed.12:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: ruleset is required, and may not be null
        code: validation-failed
        requestId: 47a096cf-5a87-4a5f-a780-6a7c167dcfda
        errors:
          - { pointer: /ruleset, detail: "ruleset is required, and may not be null" }
    validation-failed.13:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: name is required, and may not be null
        code: validation-failed
        requestId: 9249735c-14e6-470c-af00-868cc30f8491
        errors:
          - { pointer: /name, detail: "name is required, and may not be null" }
    validation-failed.14:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: "page is not known here, where the names are: pool"
        code: validation-failed
        requestId: bc38f4f1-b8a9-4ce9-aa37-04e2b5c209b8
        errors:
          - parameter: page
            detail: "page is not known here, where the names are: pool"
    validation-failed.15:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: "page is not known here, where the names are: games"
        code: validation-failed
        requestId: 86be6efa-b86f-4406-ad6f-192e790c1d69
        errors:
          - parameter: page
            detail: "page is not known here, where the names are: games"
    validation-failed.16:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: label is required, and may not be null
        code: validation-failed
        requestId: 3ada7816-bc46-4da7-a55a-988a84e541cc
        errors:
          - { pointer: /label, detail: "label is required, and may not be null" }
    validation-failed.17:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: idToken is required, and may not be null
        code: validation-failed
        requestId: a402e416-d0a9-45cd-a5bd-0fdc579596c4
        errors:
          - { pointer: /idToken, detail: "idToken is required, and may not be null" }
    validation-failed.18:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: playerId must be a UUID
        code: validation-failed
        requestId: 3c9975e2-0676-4da4-a29d-2a50fafaa6a3
        errors:
          - { parameter: playerId, detail: playerId must be a UUID }
    validation-failed.19:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: "page is not known here, where the names are: lang, prefix"
        code: validation-failed
        requestId: 409fd0c8-7cff-423d-a145-eaa97794d3f0
        errors:
          - parameter: page
            detail: "page is not known here, where the names are: lang, prefix"
    validation-failed.20:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: position is required, and may not be null; seat is required, and may not be null
        code: validation-failed
        requestId: a75e52cf-3b21-42fd-ac76-f5f33a217083
        errors:
          - { pointer: /position, detail: "position is required, and may not be null" }
          - { pointer: /seat, detail: "seat is required, and may not be null" }
    validation-failed.21:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: "page is not known here, where the names are: status, ruleset, playerId, opponentId, pool, createdBy,
          imported, myTurn, mine, joinable, invited, rated, metadata, since, until, endedSince, endedUntil"
        code: validation-failed
        requestId: 02dadec5-c257-4d0a-ae60-b33262259aae
        errors:
          - parameter: page
            detail: "page is not known here, where the names are: status, ruleset, playerId, opponentId, pool, createdBy,
              imported, myTurn, mine, joinable, invited, rated, metadata, since, until, endedSince,
              endedUntil"
    validation-failed.22:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: at is required, and may not be null
        code: validation-failed
        requestId: 730cc21c-1625-41cd-adf4-f783eae8f8ab
        errors:
          - { pointer: /at, detail: "at is required, and may not be null" }
    validation-failed.23:
      summary: validation-failed
      value:
        type: urn:taba:problem:validation-failed
        title: A field or parameter is not valid
        status: 400
        detail: url is required, and may not be null
        code: validation-failed
        requestId: 8106b21f-d03e-40fe-a5b9-14dd8b410691
        errors:
          - { pointer: /url, detail: "url is required, and may not be null" }
    verifyRecord:
      summary: A sound record
      description: The answer to `POST /v1/records/verify`.
      value:
        valid: true
        diceVerified: true
        gameId: 97b29faf-1828-420a-abeb-6b7dff24dc43
        ruleset: hounds-and-jackals
        status: finished
        seq: 7
        throws: 3
        winner: 1
        result:
          reason: resignation
          standings:
            - { seat: 1, place: 1, outcome: unfinished }
            - { seat: 0, place: 2, outcome: resigned }
