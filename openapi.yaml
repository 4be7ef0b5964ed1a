openapi: 3.1.0
info:
  title: Taba
  description: >-
    Game state for two ancient race games, Hyena and Hounds and Jackals, each in a modern and a historical
    form. To see what can be built on it, [play them](../play).


    **A first game, on this page**

    1. `POST /v1/players`. This page then uses the new `token`.

    2. `POST /v1/games`. It then fills in the new game's `id`.

    3. `POST /v1/games/{id}/moves` with the first example, which plays on until you have a choice.

    4. Send one of the game's `legalMoves` with `"until": "choice"`, and repeat until its `status` is
    `finished`. Hyena takes only a few.


    **Conventions**

    - Ignore fields, entry types, rulesets and enum values that you do not know: later releases add them.

    - Seats count from 0, times are UTC, and lengths count code points.

    - Public games can be read without a token, unless the operator has turned that off, but a wrong token is
    always refused.

    - Every error is `application/problem+json` with a stable `code`, and a refused request stores nothing.

    - To retry a POST that creates or changes a game, send an `Idempotency-Key` and repeat the same request
    after a lost answer or a 503.

    - A body may be 16 KiB, a new game with its metadata 128 KiB, and a record 4 MiB.
  version: 0.3.0
  contact: {}
tags:
  - name: Players
    description: Accounts and their tokens.
  - name: Games
    description: Create, find and join games.
  - name: Moves
    description: Play, and read a game's append-only log.
  - name: Live updates
    description: Server-Sent Events. For long polling, see `wait` on the log.
  - name: Boards
    description: A game as a picture, or as text.
  - name: Analysis
    description: Win chances, best moves and reviews, from the solution of each game.
  - name: Records
    description: Carry a game away, check it, bring it back, or branch from it.
  - name: Rulesets
    description: Rules, options, odds, boards and ratings.
  - name: Admin
    description: "For the operator, with an admin key: identities, bans and aborts."
  - name: Events and webhooks
    description: "For the operator: what happens in every game, pulled or pushed."
  - name: Operations
    description: For load balancers and monitoring.
servers:
  - url: /
paths:
  /v1/games/{id}/moves:
    post:
      description: >-
        Send any element of the game's `legalMoves`. All that follows is stored with it, atomically, and
        returned: a move that was the only one, and the bots' turns, up to a person's next decision.


        Add `"until": "choice"`, and the server throws for your seat whenever its turn comes, until you have
        more than one legal move.


        You may `resign` in or out of turn. The creator may `abort` a waiting game, and any player an unrated
        one until the first throw after the opening. Nobody may abort a game that matchmaking opened while
        others wait in it.
      operationId: makeMove
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: frames
          required: false
          in: query
          description: If true, `frames` stands beside `moves`, with one for each.
          schema:
            type: boolean
        - name: Idempotency-Key
          in: header
          description: Any text new to you, such as a UUID. For 24 hours, the same request with the same key gets the
            first answer and changes nothing.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MoveRequest"
            examples:
              onward:
                summary: Throw, and play on until I have a choice
                value:
                  type: throw
                  until: choice
              pay:
                summary: "Choose, and play on: pay to reach the well (Hyena)"
                value:
                  type: pay-to-well
                  until: choice
              walk:
                summary: "Choose, and play on: walk rather than pay (Hyena)"
                value:
                  type: advance
                  until: choice
              enter:
                summary: "Choose, and play on: enter a bead (Hounds and Jackals)"
                value:
                  type: enter
                  until: choice
              advance:
                summary: "Choose, and play on: advance the bead on 1 (Hounds and Jackals)"
                value:
                  type: advance
                  from: 1
                  until: choice
              throw:
                summary: Throw once
                value:
                  type: throw
              nonce:
                summary: Throw once, with a nonce of my own
                value:
                  type: throw
                  nonce: k3Jx9
              manual:
                summary: "Manual dice: one die"
                value:
                  type: throw
                  faces:
                    - 5
              resign:
                summary: Resign
                value:
                  type: resign
              abort:
                summary: Abort, before the race begins
                value:
                  type: abort
      responses:
        "201":
          description: The new entries, and the game after them.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameUpdate"
          headers:
            Location:
              description: Where to read it again.
              schema:
                type: string
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-seated`: You have no such seat in this game.

            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `game-not-active`: The game has not started, or has ended.

            `stale-seq`: The game is not at expectedSeq.

            `not-your-turn`: It is not your turn.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `illegal-move`: The rules forbid that move.

            `ambiguous-move`: Several legal moves fit.

            `idempotency-key-reused`: The key belongs to a different request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: Throw, choose a move, resign or abort
      tags:
        - Moves
    get:
      operationId: listMoves
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
            default: 50
        - name: after
          required: false
          in: query
          description: Begin with the entry after this one.
          schema:
            minimum: 0
            maximum: 2147483647
            type: integer
        - name: wait
          required: false
          in: query
          description: In a live game, hold an empty answer for up to this many seconds, until an entry comes.
          schema:
            minimum: 0
            maximum: 60
            type: integer
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: If-None-Match
          in: header
          description: The `ETag` of the body that you already have.
          required: false
          schema:
            type: string
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Entries in order.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EntryPage"
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema:
                type: string
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Read the log, or wait for its next entry
      tags:
        - Moves
  /v1/games/{id}/moves/{seq}:
    get:
      operationId: getMove
      parameters:
        - name: seq
          required: true
          in: path
          schema:
            minimum: 0
            maximum: 2147483647
            type: integer
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: The entry.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entry"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Read one entry of the log
      tags:
        - Moves
  /v1/games/{id}/frames:
    get:
      description: A frontend that draws these needs to know no rule. A move and the stream bring new ones with
        `?frames=true`.
      operationId: listFrames
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
            default: 50
        - name: after
          required: false
          in: query
          description: Begin with the frame after this one, and not with frame 0.
          schema:
            minimum: 0
            maximum: 2147483647
            type: integer
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: If-None-Match
          in: header
          description: The `ETag` of the body that you already have.
          required: false
          schema:
            type: string
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Frames in order.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FramePage"
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema:
                type: string
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Read the table after each entry
      tags:
        - Moves
  /v1/games:
    post:
      description: It starts when its last seat fills. Bots play at once, up to the first decision of a person.
      operationId: createGame
      parameters:
        - name: Idempotency-Key
          in: header
          description: Any text new to you, such as a UUID. For 24 hours, the same request with the same key gets the
            first answer and changes nothing.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CreateGameRequest"
            examples:
              bot:
                summary: Hyena against a bot
                value:
                  ruleset: hyena
                  seats:
                    - me
                    - bot:casual
              hounds:
                summary: Hounds and Jackals against a bot
                value:
                  ruleset: hounds-and-jackals
                  seats:
                    - me
                    - bot:casual
              short:
                summary: A short game of Hounds and Jackals against a bot
                value:
                  ruleset: hounds-and-jackals
                  seats:
                    - me
                    - bot:random
                  options:
                    beads: 1
              hyena:
                summary: Hyena against three bots, on a short track
                value:
                  ruleset: hyena
                  seats:
                    - me
                    - bot:random
                    - bot:casual
                    - bot:expert
                  options:
                    trackLength: 20
                  color: green
              open:
                summary: Wait for anyone to join
                value:
                  ruleset: hyena
              friend:
                summary: A private game with a clock, for whoever gets the invite code
                value:
                  ruleset: hounds-and-jackals
                  visibility: private
                  clock:
                    turnSeconds: 300
                    onTimeout: auto
              seeded:
                summary: Both seats mine, with repeatable dice
                value:
                  ruleset: hyena
                  seats:
                    - me
                    - me
                  color:
                    - red
                    - white
                  dice:
                    mode: seeded
                    seed: nile
              manual:
                summary: Record a game played on a real board
                value:
                  ruleset: hounds-and-jackals
                  seats:
                    - me
                    - me
                  dice:
                    mode: manual
              bots:
                summary: "Bots only: it is played out at once"
                value:
                  ruleset: hyena
                  seats:
                    - bot:random
                    - bot:random
                    - bot:random
      responses:
        "201":
          description: The game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
          headers:
            Location:
              description: Where to read it again.
              schema:
                type: string
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-key-reused`: The key belongs to a different request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
      summary: Create a game
      tags:
        - Games
    get:
      operationId: listGames
      parameters:
        - name: status
          required: false
          in: query
          schema:
            type: string
            enum:
              - waiting
              - active
              - finished
              - aborted
        - name: ruleset
          required: false
          in: query
          schema:
            type: string
            enum:
              - hounds-and-jackals
              - hyena
              - hounds-and-jackals-1912
              - hyena-1925
        - name: playerId
          required: false
          in: query
          description: Only games in which this player sits, or has a seat kept.
          schema:
            type: string
            format: uuid
        - name: myTurn
          required: false
          in: query
          description: If true, only games that wait for my move. Needs a token.
          schema:
            type: boolean
        - name: mine
          required: false
          in: query
          description: If true, only games that I play, am invited to, created or imported. Needs a token.
          schema:
            type: boolean
        - name: joinable
          required: false
          in: query
          description: "If true, only waiting games with a seat that I could take: a lobby."
          schema:
            type: boolean
        - name: invited
          required: false
          in: query
          description: If true, only waiting games that keep a seat for me, in which I have taken none. Needs a token.
          schema:
            type: boolean
        - name: rated
          required: false
          in: query
          description: Only rated games, or only unrated ones.
          schema:
            type: boolean
        - name: metadata
          required: false
          in: query
          description: Only games with this `KEY:VALUE` in their metadata.
          schema:
            pattern: "^[^:]+:"
            examples:
              - round:2
            type: string
        - name: since
          required: false
          in: query
          description: Only games created at this time or later.
          schema:
            type: string
            format: date-time
        - name: until
          required: false
          in: query
          description: Only games created before this time. To include a whole day, give the next day.
          schema:
            type: string
            format: date-time
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
            default: 50
        - name: If-None-Match
          in: header
          description: The `ETag` of the body that you already have.
          required: false
          schema:
            type: string
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Public games, and with a token your private ones too.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamePage"
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema:
                type: string
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: List games, newest first
      tags:
        - Games
  /v1/games/{id}:
    get:
      operationId: getGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: at
          required: false
          in: query
          description: Replay the game up to this log entry, from 0 to its `seq`.
          schema:
            minimum: 0
            maximum: 2147483647
            type: integer
        - name: If-None-Match
          in: header
          description: The `ETag` of the body that you already have.
          required: false
          schema:
            type: string
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: The game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema:
                type: string
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Read a game, now or at any move
      tags:
        - Games
  /v1/games/{id}/players:
    post:
      operationId: joinGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: Idempotency-Key
          in: header
          description: Any text new to you, such as a UUID. For 24 hours, the same request with the same key gets the
            first answer and changes nothing.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/JoinGameRequest"
            examples:
              any:
                summary: Any seat and colour
                value: {}
              chosen:
                summary: A seat and colour of my choice
                value:
                  seat: 1
                  color: purple
      responses:
        "201":
          description: The game, started if that was the last seat.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
          headers:
            Location:
              description: Where to read it again.
              schema:
                type: string
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `game-not-active`: The game has not started, or has ended.

            `game-full`: No seat is open to you.

            `seat-taken`: That seat is taken or kept.

            `already-seated`: You already have a seat.

            `color-taken`: That colour is taken.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-key-reused`: The key belongs to a different request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: Take a seat
      tags:
        - Games
  /v1/games/{id}/players/me:
    delete:
      description: If you have taken no seat and one is kept for you, this declines it, which aborts the game; a
        seat that an organiser gave you with `autoJoin` cannot be declined. A rematch is aborted too when the
        one who offered it leaves.
      operationId: leaveGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: Idempotency-Key
          in: header
          description: Any text new to you, such as a UUID. For 24 hours, the same request with the same key gets the
            first answer and changes nothing.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: The game, with your seats empty.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-seated`: You have no such seat in this game.

            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`game-not-active`: The game has not started, or has ended."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-key-reused`: The key belongs to a different request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: Leave a waiting game, or decline an invitation
      tags:
        - Games
  /v1/games/{id}/rematch:
    post:
      description: "The first to ask creates a game with the same settings and the others' seats kept for them; that
        of a deleted or banned player is open. Whoever asks later joins it. The old game names it in
        `rematchId`, unless it is aborted: then a new one can be offered."
      operationId: rematch
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: Idempotency-Key
          in: header
          description: Any text new to you, such as a UUID. For 24 hours, the same request with the same key gets the
            first answer and changes nothing.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "201":
          description: The new game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
          headers:
            Location:
              description: Where to read it again.
              schema:
                type: string
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-seated`: You have no such seat in this game.

            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`game-not-active`: The game has not started, or has ended."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-key-reused`: The key belongs to a different request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: Play the same table again
      tags:
        - Games
  /v1/matchmaking:
    post:
      description: "Joins the game that matchmaking opened for the same request, or opens one: fair dice, default
        options, 60 seconds a decision. Asking again while you wait gives the same game. Keep reading or
        streaming it: a seeker who has been away for 30 seconds loses the seat when the next one comes."
      operationId: findMatch
      parameters:
        - name: Idempotency-Key
          in: header
          description: Any text new to you, such as a UUID. For 24 hours, the same request with the same key gets the
            first answer and changes nothing.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MatchmakingRequest"
            examples:
              two:
                summary: A rated game for two
                value:
                  ruleset: hounds-and-jackals
                  rated: true
              four:
                summary: Hyena for four
                value:
                  ruleset: hyena
                  seatCount: 4
      responses:
        "201":
          description: The game, waiting or started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
          headers:
            Location:
              description: Where to read it again.
              schema:
                type: string
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-key-reused`: The key belongs to a different request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: Find opponents
      tags:
        - Games
  /v1/players:
    post:
      description: "Start here. Keep the `token`: only its hash is stored. Swagger UI authorizes itself with it.
        Where sign-up is closed, this is `not-allowed`."
      operationId: createPlayer
      parameters:
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayerRequest"
            examples:
              player:
                summary: A player
                value:
                  name: Amira
      responses:
        "201":
          description: The player, with the token.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewPlayer"
          headers:
            Location:
              description: Where to read it again.
              schema:
                type: string
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Create a player
      tags:
        - Players
    get:
      operationId: listPlayers
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
            default: 50
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: A page of players. Deleted ones are left out, and banned ones for all but the operator.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayerPage"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: List players, newest first
      tags:
        - Players
  /v1/players/me:
    get:
      operationId: getMe
      parameters:
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: The player whose token was sent.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: Read my player
      tags:
        - Players
    patch:
      operationId: renameMe
      parameters:
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayerRequest"
            examples:
              name:
                summary: A new name
                value:
                  name: أميرة
      responses:
        "200":
          description: The renamed player.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: Change my name
      tags:
        - Players
    delete:
      description: Erases the name, tokens and identity, resigns active games, leaves waiting ones and declines
        invitations. Logs stay whole, and show the player with a null name.
      operationId: deleteMe
      parameters:
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "204":
          description: Deleted.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: Delete my player
      tags:
        - Players
  /v1/players/{id}:
    get:
      operationId: getPlayer
      parameters:
        - name: id
          required: true
          in: path
          description: The player's id.
          schema:
            type: string
            format: uuid
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: The player, with stats and ratings by ruleset.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Read a player
      tags:
        - Players
  /v1/players/me/tokens:
    post:
      operationId: createToken
      parameters:
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewTokenRequest"
            examples:
              device:
                summary: For another device
                value:
                  label: Phone
              brief:
                summary: For an hour
                value:
                  label: Kiosk
                  expiresInSeconds: 3600
      responses:
        "201":
          description: The token. The others keep working.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewToken"
          headers:
            Location:
              description: Where to read it again.
              schema:
                type: string
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: Get a token for another device
      tags:
        - Players
    get:
      operationId: listTokens
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
            default: 50
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Those that still work, without their secrets.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TokenPage"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: List my tokens, newest first
      tags:
        - Players
  /v1/players/me/tokens/{id}:
    delete:
      description: It stops working at once, with its tickets and streams. A guest who revokes their last token
        cannot get back in.
      operationId: revokeToken
      parameters:
        - name: id
          required: true
          in: path
          description: The token's id.
          schema:
            type: string
            format: uuid
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "204":
          description: Revoked.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: Revoke one of my tokens
      tags:
        - Players
  /v1/players/me/token:
    post:
      description: The old token works until the new one is first used, so a lost answer loses no account. The new
        one keeps its id, label and expiry. An admin key that acts as a player has none to replace, and gets a
        new one.
      operationId: rotateToken
      parameters:
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "201":
          description: The new token.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Token"
          headers:
            Location:
              description: Where to read it again.
              schema:
                type: string
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: Replace the token that I am using
      tags:
        - Players
  /v1/players/me/tickets:
    post:
      description: "`EventSource` cannot send a header. A ticket stands in for the token in the URL of a stream, for
        five minutes."
      operationId: createTicket
      parameters:
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "201":
          description: The ticket.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ticket"
          headers:
            Location:
              description: Where to read it again.
              schema:
                type: string
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: Get a ticket for a stream
      tags:
        - Players
  /v1/sessions:
    post:
      description: The player is created on first sight, even where sign-up is closed. Sent with a guest's token, it
        links that guest instead, unless the token expires. A bad ID token is `unauthenticated`, and keys that
        cannot be fetched are `unavailable`.
      operationId: createSession
      parameters:
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SessionRequest"
            examples:
              signIn:
                summary: With an ID token from your provider
                value:
                  idToken: HEADER.CLAIMS.SIGNATURE
      responses:
        "201":
          description: The player, and a token that expires.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Session"
          headers:
            Location:
              description: Where to read it again.
              schema:
                type: string
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`identity-taken`: That identity and that player cannot be linked."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Sign in with an ID token
      tags:
        - Players
  /v1/players/me/blocks:
    get:
      operationId: listBlocks
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
            default: 50
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: A page of players.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BlockedPlayerPage"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: List the players that I block, newest first
      tags:
        - Players
  /v1/players/me/blocks/{playerId}:
    put:
      description: Declines their open invitations and rematch offers, and refuses later ones. Games under way go
        on, and open seats and matchmaking are not affected.
      operationId: blockPlayer
      parameters:
        - name: playerId
          required: true
          in: path
          description: The other player's id.
          schema:
            type: string
            format: uuid
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "204":
          description: Blocked, now or already.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: Block a player
      tags:
        - Players
    delete:
      operationId: unblockPlayer
      parameters:
        - name: playerId
          required: true
          in: path
          description: The other player's id.
          schema:
            type: string
            format: uuid
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "204":
          description: Not blocked.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: Stop blocking a player
      tags:
        - Players
  /v1/rulesets:
    get:
      operationId: listRulesets
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
            default: 50
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Each ruleset, with its default options.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RulesetPage"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: List the games that can be played
      tags:
        - Rulesets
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
            enum:
              - hounds-and-jackals
              - hyena
              - hounds-and-jackals-1912
              - hyena-1925
        - name: seatCount
          required: false
          in: query
          description: The number of seats, on which some defaults depend. By default, the fewest that the ruleset takes.
          schema:
            minimum: 2
            maximum: 8
            type: integer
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
        - name: firstSeat
          required: false
          in: query
          description: "For hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925: The seat that begins, which
            skips the opening throws. Null: throw for it. The default is `null`."
          schema:
            minimum: 0
            maximum: 7
            type:
              - integer
              - "null"
            description: "For hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925: The seat that begins, which
              skips the opening throws. Null: throw for it. The default is `null`."
        - name: hunt
          required: false
          in: query
          description: "For hyena, hyena-1925: Whether the winner goes on to hunt the others as the hyena. The default
            is true with three seats or more."
          schema:
            description: "For hyena, hyena-1925: Whether the winner goes on to hunt the others as the hyena. The default
              is true with three seats or more."
            type: boolean
        - name: hyenaEats
          required: false
          in: query
          description: 'For hyena: The legs on which the hyena eats. The default is `"both-ways"`.'
          schema:
            type: string
            enum:
              - both-ways
              - homeward
            description: 'For hyena: The legs on which the hyena eats. The default is `"both-ways"`.'
        - name: trackLength
          required: false
          in: query
          description: "For hyena, hyena-1925: The space of the well. 20 makes a short game. The default is `80`."
          schema:
            type: integer
            enum:
              - 20
              - 40
              - 80
            description: "For hyena, hyena-1925: The space of the well. 20 makes a short game. The default is `80`."
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: All that a frontend needs to draw and explain the game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruleset"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Read a game's rules, options, odds and board
      tags:
        - Rulesets
  /v1/players/{id}/ratings/{ruleset}:
    get:
      operationId: listRatingChanges
      parameters:
        - name: ruleset
          required: true
          in: path
          description: The ruleset's id.
          schema:
            type: string
            enum:
              - hounds-and-jackals
              - hyena
              - hounds-and-jackals-1912
              - hyena-1925
        - name: id
          required: true
          in: path
          description: The player's id.
          schema:
            type: string
            format: uuid
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
            default: 50
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: One for each game that changed it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RatingHistory"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: List the changes of a player's rating, newest first
      tags:
        - Rulesets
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
            enum:
              - hounds-and-jackals
              - hyena
              - hounds-and-jackals-1912
              - hyena-1925
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
            default: 50
        - name: provisional
          required: false
          in: query
          description: If false, only established ratings, ranked among themselves. If true, only the others.
          schema:
            type: boolean
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Everyone whom a game of this ruleset has rated.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Leaderboard"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: List ratings, best first
      tags:
        - Rulesets
  /v1/games/{id}/events:
    get:
      description: >-
        Server-Sent Events, unnamed, with the game's `seq` as their id. The stream starts after
        `Last-Event-ID`, else after `after`, else with the current game and no moves. No entry is skipped or
        repeated. If an outage moves the deadline, an event brings the game again, with no moves. With
        `frames`, a long backlog comes as several events, each with the game as it then was. It closes after
        the game's last entry.


        Swagger UI shows a stream only once it closes: try it with `curl -N`.
      operationId: streamGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: after
          required: false
          in: query
          description: Begin with the entries after this `seq`. `Last-Event-ID` takes precedence.
          schema:
            minimum: 0
            maximum: 2147483647
            type: integer
        - name: ticket
          required: false
          in: query
          description: From `POST /v1/players/me/tickets`, in place of the token.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: frames
          required: false
          in: query
          description: If true, `frames` stands beside `moves`, with one for each.
          schema:
            type: boolean
        - name: heartbeat
          required: false
          in: query
          description: Send an event named `heartbeat` at most this many seconds apart, in place of the comments that
            `EventSource` hides.
          schema:
            minimum: 1
            maximum: 300
            type: integer
        - name: Last-Event-ID
          in: header
          description: "`EventSource` sends this when it reconnects."
          required: false
          schema:
            type: string
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Each event's data has this schema.
          content:
            text/event-stream:
              schema:
                $ref: "#/components/schemas/GameUpdate"
        "204":
          description: The game is over, and you have its last entry.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - ticket: []
        - adminKey: []
        - {}
      summary: Follow a game
      tags:
        - Live updates
  /v1/players/me/events:
    get:
      description: >-
        Server-Sent Events: one for each of my waiting or active games on connecting, then one when a game is
        offered to me, starts, waits for me or ends. A resumed stream first tells the games that ended in
        between.


        Swagger UI shows a stream only once it closes: try it with `curl -N`.
      operationId: streamMyGames
      parameters:
        - name: after
          required: false
          in: query
          description: The id of the last event that you got. `Last-Event-ID` takes precedence.
          schema:
            minimum: 0
            maximum: 9999999999999
            type: integer
        - name: heartbeat
          required: false
          in: query
          description: Send an event named `heartbeat` at most this many seconds apart, in place of the comments that
            `EventSource` hides.
          schema:
            minimum: 1
            maximum: 300
            type: integer
        - name: ticket
          required: false
          in: query
          description: From `POST /v1/players/me/tickets`, in place of the token.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: Last-Event-ID
          in: header
          description: "`EventSource` sends this when it reconnects."
          required: false
          schema:
            type: string
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Each event's data has this schema.
          content:
            text/event-stream:
              schema:
                $ref: "#/components/schemas/PlayerEvent"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - ticket: []
      summary: Hear when a game needs me
      tags:
        - Live updates
  /v1/games/{id}/board.svg:
    get:
      operationId: getBoardSvg
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: at
          required: false
          in: query
          description: Replay the game up to this log entry, from 0 to its `seq`.
          schema:
            minimum: 0
            maximum: 2147483647
            type: integer
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: A picture, in which letters tell the seats apart.
          content:
            image/svg+xml:
              schema:
                type: string
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema:
                type: string
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: See the board
      tags:
        - Boards
  /v1/games/{id}/board.txt:
    get:
      operationId: getBoardText
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: at
          required: false
          in: query
          description: Replay the game up to this log entry, from 0 to its `seq`.
          schema:
            minimum: 0
            maximum: 2147483647
            type: integer
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: The board, the seats, and the moves that can be sent.
          content:
            text/plain:
              schema:
                type: string
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema:
                type: string
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: See the board in a terminal
      tags:
        - Boards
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
            enum:
              - hounds-and-jackals
              - hyena
              - hounds-and-jackals-1912
              - hyena-1925
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AnalysisRequest"
            examples:
              hounds-and-jackals:
                summary: "For hounds-and-jackals: which bead should take a 2?"
                value:
                  position:
                    sides:
                      - waiting: 3
                        track:
                          - 4
                          - 15
                        off: 0
                      - waiting: 2
                        track:
                          - 1
                          - 10
                          - 25
                        off: 0
                  seat: 0
                  value: 2
              hyena:
                summary: "For hyena: is the well worth paying for?"
                value:
                  position:
                    beads:
                      - role: mother
                        leg: outward
                        space: 74
                        tabas: 3
                      - role: mother
                        leg: well
                        space: 80
                        tabas: 1
                  seat: 0
                  value: 4
      responses:
        "200":
          description: Win chances, and once thrown the moves, best first.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Analysis"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-position`: No game can reach that position."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Analyse any position
      tags:
        - Analysis
  /v1/games/{id}/analysis:
    get:
      description: Not for a rated game until it is over, nor for a ruleset without `hasSolver`.
      operationId: analyseGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: at
          required: false
          in: query
          description: Replay the game up to this log entry, from 0 to its `seq`.
          schema:
            minimum: 0
            maximum: 2147483647
            type: integer
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Win chances, and once thrown the moves, best first.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Analysis"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-position`: No game can reach that position."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Analyse a game, now or at any move
      tags:
        - Analysis
  /v1/games/{id}/review:
    get:
      description: Not for a rated game until it is over, nor for a ruleset without `hasSolver`.
      operationId: reviewGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: If-None-Match
          in: header
          description: The `ETag` of the body that you already have.
          required: false
          schema:
            type: string
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Win chances after every entry, and what each throw and choice did to them.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Review"
          headers:
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema:
                type: string
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-position`: No game can reach that position."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Review a game's luck and choices
      tags:
        - Analysis
  /v1/games/{id}/review.svg:
    get:
      description: Not for a rated game until it is over, nor for a ruleset without `hasSolver`.
      operationId: plotReview
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Win chances over the game, with the mistakes marked.
          content:
            image/svg+xml:
              schema:
                type: string
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-position`: No game can reach that position."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: See the review as a graph
      tags:
        - Analysis
  /v1/records:
    get:
      description: It takes the filters of `GET /v1/games`, and counts as an open stream. `taba verify` reads the file.
      operationId: exportRecords
      parameters:
        - name: status
          required: false
          in: query
          schema:
            type: string
            enum:
              - waiting
              - active
              - finished
              - aborted
        - name: ruleset
          required: false
          in: query
          schema:
            type: string
            enum:
              - hounds-and-jackals
              - hyena
              - hounds-and-jackals-1912
              - hyena-1925
        - name: playerId
          required: false
          in: query
          description: Only games in which this player sits, or has a seat kept.
          schema:
            type: string
            format: uuid
        - name: myTurn
          required: false
          in: query
          description: If true, only games that wait for my move. Needs a token.
          schema:
            type: boolean
        - name: mine
          required: false
          in: query
          description: If true, only games that I play, am invited to, created or imported. Needs a token.
          schema:
            type: boolean
        - name: joinable
          required: false
          in: query
          description: "If true, only waiting games with a seat that I could take: a lobby."
          schema:
            type: boolean
        - name: invited
          required: false
          in: query
          description: If true, only waiting games that keep a seat for me, in which I have taken none. Needs a token.
          schema:
            type: boolean
        - name: rated
          required: false
          in: query
          description: Only rated games, or only unrated ones.
          schema:
            type: boolean
        - name: metadata
          required: false
          in: query
          description: Only games with this `KEY:VALUE` in their metadata.
          schema:
            pattern: "^[^:]+:"
            examples:
              - round:2
            type: string
        - name: since
          required: false
          in: query
          description: Only games created at this time or later.
          schema:
            type: string
            format: date-time
        - name: until
          required: false
          in: query
          description: Only games created before this time. To include a whole day, give the next day.
          schema:
            type: string
            format: date-time
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: One record on each line. If the export fails halfway, the connection is cut.
          content:
            application/x-ndjson:
              schema:
                $ref: "#/components/schemas/GameRecord"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Download the records of ended games, oldest first
      tags:
        - Records
  /v1/games/{id}/record:
    get:
      operationId: exportRecord
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: If-None-Match
          in: header
          description: The `ETag` of the body that you already have.
          required: false
          schema:
            type: string
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: The record so far. A fair seed is in it only once the game is over.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameRecord"
          headers:
            Content-Disposition:
              description: A file name for it.
              schema:
                type: string
            ETag:
              description: Changes whenever the body does. Send it back as `If-None-Match`.
              schema:
                type: string
        "304":
          description: The body has not changed since the `ETag` that you sent as `If-None-Match`.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Download a game's record
      tags:
        - Records
  /v1/records/verify:
    post:
      description: Replays the rules, recomputes every throw, and checks the commitment and the result. Stores
        nothing, and needs no token.
      operationId: verifyRecord
      parameters:
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GameRecord"
            examples:
              short:
                summary: One throw and a resignation
                value:
                  formatVersion: 1
                  gameId: 7d9f3a60-21c4-4f57-8b0a-5e6c4d3b2a19
                  ruleset: hounds-and-jackals
                  rulesVersion: 1
                  options:
                    beads: 5
                    firstSeat: 0
                  seatCount: 2
                  players:
                    - id: 0b5c1c52-6f0e-4b8e-9a43-3f1d2a7c9e10
                      name: Amira
                  dice:
                    mode: seeded
                    commitment: null
                    seed: nile
                  clock: null
                  start: null
                  status: finished
                  result:
                    reason: resignation
                    standings:
                      - seat: 0
                        place: 1
                        outcome: unfinished
                      - seat: 1
                        place: 2
                        outcome: resigned
                  createdAt: 2026-12-01T12:00:00.000Z
                  moves:
                    - seq: 1
                      seat: 0
                      type: join
                      playerId: 0b5c1c52-6f0e-4b8e-9a43-3f1d2a7c9e10
                      color: red
                      by: player
                      at: 2026-12-01T12:00:00.000Z
                    - seq: 2
                      seat: 1
                      type: join
                      playerId: 0b5c1c52-6f0e-4b8e-9a43-3f1d2a7c9e10
                      color: blue
                      by: player
                      at: 2026-12-01T12:00:00.000Z
                    - seq: 3
                      seat: 0
                      type: throw
                      faces:
                        - 0
                        - 1
                        - 1
                        - 0
                      value: 2
                      by: player
                      at: 2026-12-01T12:00:00.000Z
                    - seq: 4
                      seat: 0
                      type: pass
                      by: rules
                      at: 2026-12-01T12:00:00.000Z
                    - seq: 5
                      seat: 1
                      type: resign
                      by: player
                      at: 2026-12-01T12:00:00.000Z
      responses:
        "200":
          description: It is the record of a legal game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Verdict"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-record`: The record is not that of a legal game."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Check a record
      tags:
        - Records
  /v1/games/import:
    post:
      description: It becomes a read-only game of yours, aborted if it was unfinished, and counts for no player.
        Fork it to play on.
      operationId: importRecord
      parameters:
        - name: visibility
          required: false
          in: query
          description: By default public, unless the record is of a private game of yours.
          schema:
            type: string
            enum:
              - public
              - private
        - name: Idempotency-Key
          in: header
          description: Any text new to you, such as a UUID. For 24 hours, the same request with the same key gets the
            first answer and changes nothing.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GameRecord"
            examples:
              short:
                summary: One throw and a resignation
                value:
                  formatVersion: 1
                  gameId: 7d9f3a60-21c4-4f57-8b0a-5e6c4d3b2a19
                  ruleset: hounds-and-jackals
                  rulesVersion: 1
                  options:
                    beads: 5
                    firstSeat: 0
                  seatCount: 2
                  players:
                    - id: 0b5c1c52-6f0e-4b8e-9a43-3f1d2a7c9e10
                      name: Amira
                  dice:
                    mode: seeded
                    commitment: null
                    seed: nile
                  clock: null
                  start: null
                  status: finished
                  result:
                    reason: resignation
                    standings:
                      - seat: 0
                        place: 1
                        outcome: unfinished
                      - seat: 1
                        place: 2
                        outcome: resigned
                  createdAt: 2026-12-01T12:00:00.000Z
                  moves:
                    - seq: 1
                      seat: 0
                      type: join
                      playerId: 0b5c1c52-6f0e-4b8e-9a43-3f1d2a7c9e10
                      color: red
                      by: player
                      at: 2026-12-01T12:00:00.000Z
                    - seq: 2
                      seat: 1
                      type: join
                      playerId: 0b5c1c52-6f0e-4b8e-9a43-3f1d2a7c9e10
                      color: blue
                      by: player
                      at: 2026-12-01T12:00:00.000Z
                    - seq: 3
                      seat: 0
                      type: throw
                      faces:
                        - 0
                        - 1
                        - 1
                        - 0
                      value: 2
                      by: player
                      at: 2026-12-01T12:00:00.000Z
                    - seq: 4
                      seat: 0
                      type: pass
                      by: rules
                      at: 2026-12-01T12:00:00.000Z
                    - seq: 5
                      seat: 1
                      type: resign
                      by: player
                      at: 2026-12-01T12:00:00.000Z
      responses:
        "201":
          description: The imported game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
          headers:
            Location:
              description: Where to read it again.
              schema:
                type: string
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-record`: The record is not that of a legal game.

            `idempotency-key-reused`: The key belongs to a different request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: Import a record
      tags:
        - Records
  /v1/games/{id}/fork:
    post:
      description: The fork is unrated, with new dice, no clock and a fresh log. A private game's fork is private. A
        rated game cannot be forked until it is over.
      operationId: forkGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: invite
          required: false
          in: query
          description: A private game's `inviteCode` or `watchCode`.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: Idempotency-Key
          in: header
          description: Any text new to you, such as a UUID. For 24 hours, the same request with the same key gets the
            first answer and changes nothing.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ForkRequest"
            examples:
              same:
                summary: Play on from entry 2
                value:
                  at: 2
              expert:
                summary: The same, against the expert (two seats)
                value:
                  at: 2
                  seats:
                    - me
                    - bot:expert
      responses:
        "201":
          description: The new game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
          headers:
            Location:
              description: Where to read it again.
              schema:
                type: string
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`game-not-active`: The game has not started, or has ended."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: |-
            `invalid-position`: No game can reach that position.

            `idempotency-key-reused`: The key belongs to a different request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
      summary: Start a new game from any move of this one
      tags:
        - Records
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
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/IdentityRequest"
            examples:
              named:
                summary: A user, with a name
                value:
                  name: Amira
      responses:
        "200":
          description: The player, who already had this identity.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
        "201":
          description: The player, new or newly linked.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
          headers:
            Location:
              description: Where to read it again.
              schema:
                type: string
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`identity-taken`: That identity and that player cannot be linked."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - adminKey: []
      summary: Get or create the player for one of my users
      tags:
        - Admin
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
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - adminKey: []
      summary: Find the player for one of my users
      tags:
        - Admin
  /v1/admin/players/{id}/tokens:
    post:
      description: To list or revoke their tokens, act as the player on `/v1/players/me/tokens`.
      operationId: createPlayerToken
      parameters:
        - name: id
          required: true
          in: path
          description: The player's id.
          schema:
            type: string
            format: uuid
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewTokenRequest"
            examples:
              device:
                summary: For another device
                value:
                  label: Phone
              brief:
                summary: For an hour
                value:
                  label: Kiosk
                  expiresInSeconds: 3600
      responses:
        "201":
          description: The token. The others keep working.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewToken"
          headers:
            Location:
              description: Where to read it again.
              schema:
                type: string
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - adminKey: []
      summary: Make a token for a player
      tags:
        - Admin
  /v1/admin/players/{id}:
    patch:
      operationId: updatePlayer
      parameters:
        - name: id
          required: true
          in: path
          description: The player's id.
          schema:
            type: string
            format: uuid
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayerChangesRequest"
            examples:
              rename:
                summary: Rename
                value:
                  name: Badr
              ban:
                summary: Ban
                value:
                  banned: true
              lift:
                summary: Lift a ban
                value:
                  banned: false
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - adminKey: []
      summary: Rename, ban or unban a player
      tags:
        - Admin
    delete:
      description: Ends their part in live games, and erases their name, tokens and identity, in stored events too.
      operationId: deletePlayer
      parameters:
        - name: id
          required: true
          in: path
          description: The player's id.
          schema:
            type: string
            format: uuid
      responses:
        "204":
          description: Erased, now or already.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - adminKey: []
      summary: Erase a player
      tags:
        - Admin
  /v1/admin/games/{id}/abort:
    post:
      description: "It changes no rating, and its record still verifies: the last entry is an `abort` by `rules`."
      operationId: abortGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: Idempotency-Key
          in: header
          description: Any text new to you, such as a UUID. For 24 hours, the same request with the same key gets the
            first answer and changes nothing.
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 255
      responses:
        "200":
          description: The aborted game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`game-not-active`: The game has not started, or has ended."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency-key-reused`: The key belongs to a different request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - adminKey: []
      summary: Abort any live game
      tags:
        - Admin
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
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
            default: 50
        - name: wait
          required: false
          in: query
          description: Hold an empty answer for up to this many seconds, until an event comes.
          schema:
            minimum: 0
            maximum: 60
            type: integer
      responses:
        "200":
          description: The events after the cursor.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameEventPage"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - adminKey: []
      summary: Read events, oldest first, or wait for the next
      tags:
        - Events and webhooks
  /v1/admin/webhooks:
    post:
      description: "Each event from now on is POSTed at least once, signed as Standard Webhooks are: at once, after
        5 seconds, then at growing gaps for over a day. Only a 2xx succeeds, redirects are not followed, and a
        410 turns the webhook off."
      operationId: createWebhook
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookRequest"
            examples:
              results:
                summary: Results, to a local port
                value:
                  url: http://127.0.0.1:4000/taba
                  types:
                    - game.finished
      responses:
        "201":
          description: The webhook, with its secret.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewWebhook"
          headers:
            Location:
              description: Where to read it again.
              schema:
                type: string
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - adminKey: []
      summary: Have events sent to a URL
      tags:
        - Events and webhooks
    get:
      operationId: listWebhooks
      parameters:
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
            default: 50
      responses:
        "200":
          description: A page of webhooks.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookPage"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - adminKey: []
      summary: List webhooks, newest first
      tags:
        - Events and webhooks
  /v1/admin/webhooks/{id}:
    get:
      operationId: getWebhook
      parameters:
        - name: id
          required: true
          in: path
          description: The webhook's id.
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: The webhook.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - adminKey: []
      summary: Read a webhook
      tags:
        - Events and webhooks
    patch:
      operationId: updateWebhook
      parameters:
        - name: id
          required: true
          in: path
          description: The webhook's id.
          schema:
            type: string
            format: uuid
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookChangesRequest"
            examples:
              on:
                summary: On again
                value:
                  enabled: true
      responses:
        "200":
          description: The webhook.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - adminKey: []
      summary: Turn a webhook on or off
      tags:
        - Events and webhooks
    delete:
      operationId: deleteWebhook
      parameters:
        - name: id
          required: true
          in: path
          description: The webhook's id.
          schema:
            type: string
            format: uuid
      responses:
        "204":
          description: Deleted, with its deliveries.
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - adminKey: []
      summary: Delete a webhook
      tags:
        - Events and webhooks
  /v1/admin/webhooks/{id}/deliveries:
    get:
      operationId: listDeliveries
      parameters:
        - name: id
          required: true
          in: path
          description: The webhook's id.
          schema:
            type: string
            format: uuid
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to return.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
            default: 50
      responses:
        "200":
          description: One for each event, with its attempts.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveryPage"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - adminKey: []
      summary: List a webhook's deliveries, newest first
      tags:
        - Events and webhooks
  /v1/admin/webhooks/{id}/deliveries/{eventId}/retry:
    post:
      description: It may be any stored event, even one from before this webhook or from while it was off.
      operationId: retryDelivery
      parameters:
        - name: eventId
          required: true
          in: path
          description: The event's id.
          schema:
            type: string
            format: uuid
        - name: id
          required: true
          in: path
          description: The webhook's id.
          schema:
            type: string
            format: uuid
      responses:
        "202":
          description: It is due now.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`: There is no such thing, or you may not see it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too-large`: The request is too large."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported-media-type`: The body is not JSON."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - adminKey: []
      summary: Send an event again
      tags:
        - Events and webhooks
  /v1:
    get:
      description: It needs no token, even on a server that is closed to anonymous callers.
      operationId: getIndex
      parameters:
        - name: Taba-Player
          in: header
          description: "Only for the operator, with an admin key as the bearer token: the player to act as."
          required: false
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: The version, the main paths, and the three requests of a first game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ApiIndex"
        "400":
          description: |-
            `malformed-request`: The request cannot be read.

            `validation-failed`: A field or parameter is not valid.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`unauthenticated`: The token is missing or wrong."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            WWW-Authenticate:
              schema:
                type: string
        "403":
          description: |-
            `not-allowed`: That is not allowed in this game.

            `banned`: The player is banned.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security:
        - token: []
        - adminKey: []
        - {}
      summary: Find your way around the API
      tags:
        - Operations
  /health/live:
    get:
      operationId: checkLive
      parameters: []
      responses:
        "200":
          description: It is, whatever the state of the database.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
        "400":
          description: "`malformed-request`: The request cannot be read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security: []
      summary: Is the process working?
      tags:
        - Operations
  /health/ready:
    get:
      operationId: checkReady
      parameters: []
      responses:
        "200":
          description: The database answers, and takes writes.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
        "400":
          description: "`malformed-request`: The request cannot be read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`unavailable`: The service is away for the moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
      security: []
      summary: Can it serve games?
      tags:
        - Operations
  /metrics:
    get:
      operationId: getMetrics
      parameters: []
      responses:
        "200":
          description: In the Prometheus text format.
          content:
            text/plain:
              schema:
                type: string
        "400":
          description: "`malformed-request`: The request cannot be read."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate-limited`: Too many requests or open streams."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                minimum: 1
                type: integer
        "500":
          description: "`internal`: The server has a fault."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      security: []
      summary: Read this instance's Prometheus metrics
      tags:
        - Operations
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
      description: For streams only, in place of the token.
    adminKey:
      type: http
      scheme: bearer
      description: One of the operator's `ADMIN_KEYS`, in place of the token.
  schemas:
    AbortEntry:
      type: object
      required:
        - seq
        - seat
        - type
        - by
        - at
      properties:
        seq:
          minimum: 1
          type: integer
        seat:
          minimum: 0
          maximum: 7
          type:
            - integer
            - "null"
        type:
          type: string
          enum:
            - abort
        by:
          $ref: "#/components/schemas/Actor"
        at:
          type: string
          format: date-time
    AbortRequest:
      additionalProperties: false
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - abort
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
      type: string
      enum:
        - player
        - rules
        - bot
        - clock
      description: "`player`: a request, or the order that one gave. `rules`: the only legal move, a limit, or
        matchmaking. `bot`: a bot. `clock`: time ran out."
    AdvanceEntry:
      type: object
      required:
        - seq
        - seat
        - type
        - from
        - to
        - by
        - at
      properties:
        seq:
          minimum: 1
          type: integer
        seat:
          minimum: 0
          maximum: 7
          type: integer
        type:
          type: string
          enum:
            - advance
        from:
          minimum: 0
          maximum: 80
          type: integer
        to:
          minimum: 0
          maximum: 80
          type: integer
        via:
          minimum: 1
          maximum: 30
          description: The foot of the bridge that the bead crosses.
          type: integer
        until:
          $ref: "#/components/schemas/Until"
        by:
          $ref: "#/components/schemas/Actor"
        at:
          type: string
          format: date-time
        cost:
          minimum: 1
          maximum: 80
          description: Tabas paid.
          type: integer
        eats:
          maxItems: 8
          description: Seats eaten, in the order reached, then by seat.
          type: array
          items:
            minimum: 0
            maximum: 7
            type: integer
    AdvanceMove:
      type: object
      required:
        - type
        - from
        - to
      properties:
        type:
          type: string
          enum:
            - advance
        from:
          minimum: 0
          maximum: 80
          type: integer
        to:
          minimum: 0
          maximum: 80
          type: integer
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
          items:
            minimum: 0
            maximum: 7
            type: integer
    AdvanceRequest:
      additionalProperties: false
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - advance
        from:
          minimum: 0
          maximum: 80
          type: integer
        to:
          minimum: 0
          maximum: 80
          type: integer
        via:
          minimum: 1
          maximum: 30
          description: The foot of the bridge that the bead crosses.
          type: integer
        until:
          type: string
          enum:
            - choice
          description: From here on the server throws for this seat, with the last nonce sent, until it has more than
            one legal move. Not with manual dice.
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
          items:
            minimum: 0
            maximum: 7
            type: integer
    Analysis:
      type: object
      required:
        - winProbability
        - expectedTurns
        - moves
      properties:
        winProbability:
          description: By seat, if everyone plays like `bot:expert` from here.
          type: array
          items:
            minimum: 0
            maximum: 1
            type: number
        expectedTurns:
          description: By seat, the turns to get home, counting one under way. 0 once home, and null once out.
          type: array
          items:
            type:
              - number
              - "null"
        moves:
          description: Empty before the throw. Then every legal move, best first; the figures by seat assume the first.
          type: array
          items:
            $ref: "#/components/schemas/RatedMove"
    AnalysisRequest:
      additionalProperties: false
      type: object
      required:
        - position
        - seat
      properties:
        options:
          $ref: "#/components/schemas/GameOptionsRequest"
        position:
          $ref: "#/components/schemas/Position"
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
      type: object
      required:
        - version
        - paths
        - firstGame
      properties:
        version:
          description: This server's release.
          type: string
        paths:
          type: object
          additionalProperties:
            type: string
          description: The docs, the contract and the main resources, under a proxy's prefix if there is one.
        firstGame:
          description: Requests to send in order.
          type: array
          items:
            $ref: "#/components/schemas/FirstGameStep"
    BearOffEntry:
      type: object
      required:
        - seq
        - seat
        - type
        - from
        - by
        - at
      properties:
        seq:
          minimum: 1
          type: integer
        seat:
          minimum: 0
          maximum: 7
          type: integer
        type:
          type: string
          enum:
            - bear-off
        from:
          minimum: 26
          maximum: 30
          type: integer
        until:
          $ref: "#/components/schemas/Until"
        by:
          $ref: "#/components/schemas/Actor"
        at:
          type: string
          format: date-time
    BearOffMove:
      type: object
      required:
        - type
        - from
      properties:
        type:
          type: string
          enum:
            - bear-off
        from:
          minimum: 26
          maximum: 30
          type: integer
    BearOffRequest:
      additionalProperties: false
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - bear-off
        from:
          minimum: 26
          maximum: 30
          type: integer
        until:
          type: string
          enum:
            - choice
          description: From here on the server throws for this seat, with the last nonce sent, until it has more than
            one legal move. Not with manual dice.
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
      type: object
      required:
        - id
        - name
        - blockedAt
      properties:
        id:
          type: string
          format: uuid
        name:
          type:
            - string
            - "null"
          description: Null once the player is deleted.
        blockedAt:
          type: string
          format: date-time
    BlockedPlayerPage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/BlockedPlayer"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page.
    Board:
      description: "Coordinates are as in SVG: from the top left, with `y` downwards."
      type: object
      required:
        - width
        - height
        - scenery
        - spaces
        - bridges
        - yards
      properties:
        width:
          type: number
        height:
          type: number
        scenery:
          description: Decoration, to draw first and in this order.
          type: array
          items:
            $ref: "#/components/schemas/Shape"
        spaces:
          type: array
          items:
            $ref: "#/components/schemas/Space"
        bridges:
          type: array
          items:
            $ref: "#/components/schemas/Bridge"
        yards:
          type: array
          items:
            $ref: "#/components/schemas/Yard"
    Bridge:
      type: object
      required:
        - seat
        - from
        - to
        - d
        - arrow
      properties:
        seat:
          minimum: 0
          maximum: 7
          type:
            - integer
            - "null"
          description: The seat that it belongs to, or null if all share it.
        from:
          minimum: 0
          type: integer
        to:
          minimum: 0
          type: integer
        d:
          description: SVG path data.
          type: string
        arrow:
          description: "SVG path data: an arrowhead to fill, which shows the way that it leads."
          type: string
    Choice:
      description: Present where there was more than one legal move, and no winner yet.
      type: object
      required:
        - played
        - best
        - loss
        - grade
      properties:
        played:
          $ref: "#/components/schemas/Move"
        best:
          $ref: "#/components/schemas/Move"
        loss:
          description: The best move's win chance less the played one's.
          type: number
        grade:
          type: string
          enum:
            - best
            - good
            - inaccuracy
            - mistake
            - blunder
    ClockRequest:
      additionalProperties: false
      type: object
      required:
        - turnSeconds
      properties:
        turnSeconds:
          minimum: 1
          maximum: 604800
          type: integer
          description: The time allowed for each decision.
        onTimeout:
          type: string
          enum:
            - forfeit
            - auto
          description: "`forfeit` puts the seat out. `auto` plays that turn at random."
          default: forfeit
    CollectTabaEntry:
      type: object
      required:
        - seq
        - seat
        - type
        - by
        - at
      properties:
        seq:
          minimum: 1
          type: integer
        seat:
          minimum: 0
          maximum: 7
          type: integer
        type:
          type: string
          enum:
            - collect-taba
        until:
          $ref: "#/components/schemas/Until"
        by:
          $ref: "#/components/schemas/Actor"
        at:
          type: string
          format: date-time
    CollectTabaMove:
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - collect-taba
    CollectTabaRequest:
      additionalProperties: false
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - collect-taba
        until:
          type: string
          enum:
            - choice
          description: From here on the server throws for this seat, with the last nonce sent, until it has more than
            one legal move. Not with manual dice.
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
      type: string
      enum:
        - red
        - blue
        - green
        - yellow
        - purple
        - orange
        - black
        - white
    CreateGameRequest:
      additionalProperties: false
      type: object
      required:
        - ruleset
      properties:
        ruleset:
          type: string
          enum:
            - hounds-and-jackals
            - hyena
            - hounds-and-jackals-1912
            - hyena-1925
        seats:
          minItems: 2
          maxItems: 8
          type: array
          items:
            pattern: ^(me|open|bot:random|bot:casual|bot:expert|player:[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})$
            examples:
              - me
            type: string
          description: 'Each is `me` (which may repeat), `open`, `player:ID` (kept for that player) or a bot:
            `bot:random`, `bot:casual`, `bot:expert`. The default is `["me","open"]`.'
        options:
          $ref: "#/components/schemas/GameOptionsRequest"
        color:
          anyOf:
            - $ref: "#/components/schemas/Color"
            - maxItems: 8
              type: array
              items:
                $ref: "#/components/schemas/Color"
          description: Your colour, or a list for your seats in order. Colours not chosen are assigned.
        dice:
          $ref: "#/components/schemas/DiceRequest"
        visibility:
          type: string
          enum:
            - public
            - private
          default: public
        rated:
          type: boolean
          description: Needs fair dice, default options, a `forfeit` clock and a different player in every seat.
          default: false
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockRequest"
            - type: "null"
          description: None by default, except that a rated game gets the standard clock.
        metadata:
          type: object
          maxProperties: 16
          additionalProperties:
            maxLength: 500
            type: string
          description: Your own texts, under keys of up to 40 characters without a colon. Whoever sees the game sees
            them, and a rematch keeps them.
        autoJoin:
          type: boolean
          description: "With an admin key only: seats every `player:ID` at once, so that clocks start whether or not
            they come. They cannot abort the game."
    Delivery:
      type: object
      required:
        - eventId
        - type
        - status
        - nextAttemptAt
        - attempts
      properties:
        eventId:
          type: string
          format: uuid
        type:
          $ref: "#/components/schemas/EventType"
        status:
          type: string
          enum:
            - pending
            - delivered
            - failed
        nextAttemptAt:
          type:
            - string
            - "null"
          format: date-time
          description: Null unless pending.
        attempts:
          type: array
          items:
            $ref: "#/components/schemas/DeliveryAttempt"
    DeliveryAttempt:
      type: object
      required:
        - at
        - status
        - error
        - ms
      properties:
        at:
          type: string
          format: date-time
        status:
          minimum: 0
          type:
            - integer
            - "null"
          description: The HTTP status, or null if there was no answer.
        error:
          type:
            - string
            - "null"
          description: Why there was none.
        ms:
          minimum: 0
          type: integer
    DeliveryPage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Delivery"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page.
    Dice:
      type: object
      required:
        - mode
        - commitment
        - seed
      properties:
        mode:
          type: string
          enum:
            - fair
            - seeded
            - manual
        commitment:
          type:
            - string
            - "null"
          description: For fair dice, the hex SHA-256 of the seed.
        seed:
          type:
            - string
            - "null"
          description: For fair dice, null until the game is finished or aborted.
    DiceRequest:
      additionalProperties: false
      type: object
      properties:
        mode:
          type: string
          enum:
            - fair
            - seeded
            - manual
          description: "`fair`: from a secret seed that is shown at the end. `seeded`: from your `seed`. `manual`: each
            throw brings its `faces`."
          default: fair
        seed:
          minLength: 1
          maxLength: 256
          type: string
          description: For `seeded` dice only. Everyone can see it.
    EnterEntry:
      type: object
      required:
        - seq
        - seat
        - type
        - to
        - by
        - at
      properties:
        seq:
          minimum: 1
          type: integer
        seat:
          minimum: 0
          maximum: 7
          type: integer
        type:
          type: string
          enum:
            - enter
        to:
          minimum: 0
          maximum: 4
          type: integer
        until:
          $ref: "#/components/schemas/Until"
        by:
          $ref: "#/components/schemas/Actor"
        at:
          type: string
          format: date-time
    EnterMove:
      type: object
      required:
        - type
        - to
      properties:
        type:
          type: string
          enum:
            - enter
        to:
          minimum: 0
          maximum: 4
          type: integer
    EnterRequest:
      additionalProperties: false
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - enter
        to:
          minimum: 0
          maximum: 4
          type: integer
        until:
          type: string
          enum:
            - choice
          description: From here on the server throws for this seat, with the last nonce sent, until it has more than
            one legal move. Not with manual dice.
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
      description: One thing that happened in a game. Entries are numbered from 1 without gaps, and never change.
      oneOf:
        - $ref: "#/components/schemas/JoinEntry"
        - $ref: "#/components/schemas/ThrowEntry"
        - $ref: "#/components/schemas/LeaveEntry"
        - $ref: "#/components/schemas/ResignEntry"
        - $ref: "#/components/schemas/TimeoutEntry"
        - $ref: "#/components/schemas/AbortEntry"
        - $ref: "#/components/schemas/EnterEntry"
        - $ref: "#/components/schemas/AdvanceEntry"
        - $ref: "#/components/schemas/BearOffEntry"
        - $ref: "#/components/schemas/PassEntry"
        - $ref: "#/components/schemas/CollectTabaEntry"
        - $ref: "#/components/schemas/PayToWellEntry"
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
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Entry"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page.
    EventPlayer:
      type: object
      required:
        - seat
        - id
        - externalId
      properties:
        seat:
          minimum: 0
          maximum: 7
          type: integer
        id:
          type: string
          format: uuid
        externalId:
          type:
            - string
            - "null"
          description: Null for a guest, or once erased.
    EventType:
      type: string
      enum:
        - game.created
        - game.started
        - game.finished
        - game.aborted
        - invitation.created
        - turn.waiting
    FieldError:
      type: object
      required:
        - detail
      properties:
        pointer:
          description: A JSON Pointer into the body.
          type: string
        parameter:
          description: A path, query or header parameter.
          type: string
        detail:
          type: string
    FirstGameStep:
      type: object
      required:
        - description
        - method
        - path
        - headers
        - body
      properties:
        description:
          type: string
        method:
          type: string
        path:
          type: string
        headers:
          type: object
          additionalProperties:
            type: string
          description: The headers to send.
        body:
          type: object
          additionalProperties: true
    ForkRequest:
      additionalProperties: false
      type: object
      required:
        - at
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
            examples:
              - me
            type: string
          description: As when creating a game, and as many as this one has. By default bots keep their seats, and the
            rest are `me`.
        dice:
          $ref: "#/components/schemas/DiceRequest"
    Frame:
      description: The table after one entry, with all that it takes to draw it.
      type: object
      required:
        - seq
        - seat
        - type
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
          description: That of its entry. Frame 0 is the start.
          type: integer
        seat:
          minimum: 0
          maximum: 7
          type:
            - integer
            - "null"
          description: The entry's seat.
        type:
          type:
            - string
            - "null"
          description: The entry's type.
        text:
          description: What happened, in English. A name in it may stand between U+2068 and U+2069, which keep its
            direction to itself.
          type: string
        reason:
          type:
            - string
            - "null"
          description: "Why the seat had to pass: a code among the ruleset's `reasons`."
        status:
          $ref: "#/components/schemas/Status"
        turn:
          anyOf:
            - $ref: "#/components/schemas/FrameTurn"
            - type: "null"
        lastThrow:
          anyOf:
            - $ref: "#/components/schemas/Throw"
            - type: "null"
        winner:
          minimum: 0
          maximum: 7
          type:
            - integer
            - "null"
        result:
          anyOf:
            - $ref: "#/components/schemas/GameResult"
            - type: "null"
        position:
          $ref: "#/components/schemas/Position"
        pieces:
          type: array
          items:
            $ref: "#/components/schemas/Piece"
        names:
          description: By seat. As in `text`, and no two alike. Null for an empty seat.
          type: array
          items:
            type:
              - string
              - "null"
        captions:
          description: By seat. Its state in a few words.
          type: array
          items:
            type: string
        counters:
          description: By seat. How many it holds, such as tabas.
          type: array
          items:
            minimum: 0
            type: integer
        outcomes:
          description: By seat. Null until it is home or out.
          type: array
          items:
            anyOf:
              - type: string
                enum:
                  - home
                  - unfinished
                  - eaten
                  - resigned
                  - timed-out
              - type: "null"
        playing:
          description: By seat. Whether it still takes turns.
          type: array
          items:
            type: boolean
        motions:
          description: "Every piece that moves: the mover's first, and then any that it catches."
          type: array
          items:
            $ref: "#/components/schemas/Motion"
        choices:
          description: The legal moves, where the seat in turn has more than one.
          type: array
          items:
            $ref: "#/components/schemas/FrameChoice"
    FrameChoice:
      type: object
      required:
        - move
        - label
        - motions
      properties:
        move:
          $ref: "#/components/schemas/Move"
        label:
          type: string
        motions:
          description: "Every piece that moves: the mover's first, and then any that it catches."
          type: array
          items:
            $ref: "#/components/schemas/Motion"
    FramePage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Frame"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page.
    FrameTurn:
      type: object
      required:
        - seat
        - phase
      properties:
        seat:
          minimum: 0
          maximum: 7
          type: integer
        phase:
          $ref: "#/components/schemas/Phase"
    Game:
      oneOf:
        - $ref: "#/components/schemas/HoundsAndJackalsGame"
        - $ref: "#/components/schemas/HyenaGame"
        - $ref: "#/components/schemas/HoundsAndJackals1912Game"
        - $ref: "#/components/schemas/Hyena1925Game"
      discriminator:
        propertyName: ruleset
        mapping:
          hounds-and-jackals: "#/components/schemas/HoundsAndJackalsGame"
          hyena: "#/components/schemas/HyenaGame"
          hounds-and-jackals-1912: "#/components/schemas/HoundsAndJackals1912Game"
          hyena-1925: "#/components/schemas/Hyena1925Game"
    GameClock:
      type: object
      required:
        - turnSeconds
        - onTimeout
      properties:
        turnSeconds:
          minimum: 1
          maximum: 604800
          type: integer
        onTimeout:
          type: string
          enum:
            - forfeit
            - auto
    GameEvent:
      type: object
      required:
        - id
        - type
        - timestamp
        - data
      properties:
        id:
          description: "The same in the feed and in every delivery: use it to drop repeats."
          type: string
          format: uuid
        type:
          $ref: "#/components/schemas/EventType"
        timestamp:
          type: string
          format: date-time
        data:
          $ref: "#/components/schemas/GameEventData"
    GameEventData:
      type: object
      required:
        - gameId
        - seq
        - ruleset
        - createdBy
        - metadata
        - playerId
        - players
        - result
        - ratingChanges
      properties:
        gameId:
          type: string
          format: uuid
        seq:
          minimum: 0
          description: The game's `seq` after the write that caused this.
          type: integer
        ruleset:
          type: string
        createdBy:
          description: The nil UUID for a game that an admin key created alone.
          type: string
          format: uuid
        metadata:
          type: object
          additionalProperties:
            type: string
        playerId:
          type:
            - string
            - "null"
          format: uuid
          description: Who is invited, or waited for.
        players:
          description: Those who sit there or have a seat kept. Bots are left out.
          type: array
          items:
            $ref: "#/components/schemas/EventPlayer"
        result:
          anyOf:
            - $ref: "#/components/schemas/GameResult"
            - type: "null"
          description: With `game.finished`.
        ratingChanges:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/SeatRatingChange"
          description: With `game.finished`, if it changed any.
    GameEventPage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/GameEvent"
        nextCursor:
          description: "Never null: send it to get whatever comes next."
          type: string
    GameOptions:
      type: object
      required:
        - firstSeat
      properties:
        beads:
          minimum: 1
          maximum: 5
          description: Beads for each seat. One makes a short game.
          type: integer
        firstSeat:
          minimum: 0
          maximum: 7
          type:
            - integer
            - "null"
          description: "The seat that begins, which skips the opening throws. Null: throw for it."
        hunt:
          description: Whether the winner goes on to hunt the others as the hyena. The default is true with three seats
            or more.
          type: boolean
        hyenaEats:
          type: string
          enum:
            - both-ways
            - homeward
          description: The legs on which the hyena eats.
        trackLength:
          type: integer
          enum:
            - 20
            - 40
            - 80
          description: The space of the well. 20 makes a short game.
      description: Those in the query, over the defaults.
    GameOptionsRequest:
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
          type:
            - integer
            - "null"
          description: "For hounds-and-jackals, hyena, hounds-and-jackals-1912, hyena-1925: The seat that begins, which
            skips the opening throws. Null: throw for it. The default is `null`."
        hunt:
          description: "For hyena, hyena-1925: Whether the winner goes on to hunt the others as the hyena. The default
            is true with three seats or more."
          type: boolean
        hyenaEats:
          type: string
          enum:
            - both-ways
            - homeward
          description: 'For hyena: The legs on which the hyena eats. The default is `"both-ways"`.'
        trackLength:
          type: integer
          enum:
            - 20
            - 40
            - 80
          description: "For hyena, hyena-1925: The space of the well. 20 makes a short game. The default is `80`."
      description: Any of the ruleset's options. The rest take their defaults.
    GamePage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Game"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page.
    GameRecord:
      oneOf:
        - $ref: "#/components/schemas/HoundsAndJackalsRecord"
        - $ref: "#/components/schemas/HyenaRecord"
        - $ref: "#/components/schemas/HoundsAndJackals1912Record"
        - $ref: "#/components/schemas/Hyena1925Record"
      discriminator:
        propertyName: ruleset
        mapping:
          hounds-and-jackals: "#/components/schemas/HoundsAndJackalsRecord"
          hyena: "#/components/schemas/HyenaRecord"
          hounds-and-jackals-1912: "#/components/schemas/HoundsAndJackals1912Record"
          hyena-1925: "#/components/schemas/Hyena1925Record"
    GameResult:
      type: object
      required:
        - reason
        - standings
      properties:
        reason:
          type: string
          enum:
            - completed
            - resignation
            - timeout
            - draw
        standings:
          description: Best place first. Seats that tie share a place.
          type: array
          items:
            $ref: "#/components/schemas/Standing"
    GameUpdate:
      type: object
      required:
        - moves
        - game
      properties:
        moves:
          description: The new entries, in order.
          type: array
          items:
            $ref: "#/components/schemas/Entry"
        frames:
          description: "With `?frames=true`: one for each of `moves`."
          type: array
          items:
            $ref: "#/components/schemas/Frame"
        game:
          $ref: "#/components/schemas/Game"
    Health:
      type: object
      required:
        - status
      properties:
        status:
          type: string
          enum:
            - ok
    HoundsAndJackals1912Advance:
      type: object
      required:
        - type
        - from
        - to
      properties:
        type:
          type: string
          enum:
            - advance
        from:
          minimum: 1
          maximum: 30
          type: integer
        to:
          minimum: 1
          maximum: 30
          type: integer
        via:
          minimum: 1
          maximum: 30
          description: The foot of the bridge that the bead crosses.
          type: integer
    HoundsAndJackals1912BearOff:
      type: object
      required:
        - type
        - from
      properties:
        type:
          type: string
          enum:
            - bear-off
        from:
          minimum: 26
          maximum: 29
          type: integer
    HoundsAndJackals1912Enter:
      type: object
      required:
        - type
        - to
      properties:
        type:
          type: string
          enum:
            - enter
        to:
          minimum: 1
          maximum: 4
          type: integer
    HoundsAndJackals1912Game:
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
        - clock
        - dice
        - metadata
        - seats
        - turn
        - lastThrow
        - winner
        - result
        - ratingChanges
        - rematchId
        - forkedFrom
        - imported
        - createdBy
        - createdAt
        - updatedAt
      properties:
        id:
          type: string
          format: uuid
        ruleset:
          type: string
          enum:
            - hounds-and-jackals-1912
        rulesVersion:
          minimum: 1
          type: integer
        options:
          $ref: "#/components/schemas/HoundsAndJackals1912Options"
        start:
          anyOf:
            - $ref: "#/components/schemas/HoundsAndJackals1912Start"
            - type: "null"
        position:
          $ref: "#/components/schemas/HoundsAndJackals1912Position"
        legalMoves:
          description: For the seat in turn. Each, sent back unchanged, is a valid move; manual dice add `faces` to a
            throw.
          type: array
          items:
            $ref: "#/components/schemas/HoundsAndJackals1912LegalMove"
        status:
          $ref: "#/components/schemas/Status"
        seq:
          minimum: 0
          description: The number of the last entry in the log.
          type: integer
        visibility:
          type: string
          enum:
            - public
            - private
        rated:
          type: boolean
        clock:
          anyOf:
            - $ref: "#/components/schemas/GameClock"
            - type: "null"
        dice:
          $ref: "#/components/schemas/Dice"
        metadata:
          type: object
          additionalProperties:
            type: string
          description: As given at creation.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        turn:
          anyOf:
            - $ref: "#/components/schemas/Turn"
            - type: "null"
          description: Null unless the game is active.
        lastThrow:
          anyOf:
            - $ref: "#/components/schemas/Throw"
            - type: "null"
        winner:
          minimum: 0
          maximum: 7
          type:
            - integer
            - "null"
          description: "Set as soon as it is known: a hunt goes on after it."
        result:
          anyOf:
            - $ref: "#/components/schemas/GameResult"
            - type: "null"
          description: Set once the game is finished.
        ratingChanges:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/SeatRatingChange"
          description: For the seats whose ratings this game changed. Null if it changed none.
        rematchId:
          type:
            - string
            - "null"
          format: uuid
        forkedFrom:
          type:
            - object
            - "null"
          required:
            - gameId
            - at
          properties:
            gameId:
              type: string
              format: uuid
            at:
              minimum: 0
              type: integer
        imported:
          description: True if it came from a record. Who played is then only that record's word.
          type: boolean
        inviteCode:
          description: Lets anyone join, read or stream this private game. Shown to its creator and seated players.
          type: string
        watchCode:
          description: Lets anyone read or stream this private game. Shown to its creator and seated players.
          type: string
        createdBy:
          type: string
          format: uuid
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
    HoundsAndJackals1912LegalMove:
      oneOf:
        - $ref: "#/components/schemas/ThrowMove"
        - $ref: "#/components/schemas/HoundsAndJackals1912Enter"
        - $ref: "#/components/schemas/HoundsAndJackals1912Advance"
        - $ref: "#/components/schemas/HoundsAndJackals1912BearOff"
        - $ref: "#/components/schemas/HoundsAndJackals1912Pass"
      discriminator:
        propertyName: type
        mapping:
          throw: "#/components/schemas/ThrowMove"
          enter: "#/components/schemas/HoundsAndJackals1912Enter"
          advance: "#/components/schemas/HoundsAndJackals1912Advance"
          bear-off: "#/components/schemas/HoundsAndJackals1912BearOff"
          pass: "#/components/schemas/HoundsAndJackals1912Pass"
    HoundsAndJackals1912Options:
      type: object
      required:
        - beads
        - firstSeat
      properties:
        beads:
          minimum: 1
          maximum: 5
          description: Beads for each seat. One makes a short game.
          type: integer
        firstSeat:
          minimum: 0
          maximum: 1
          type:
            - integer
            - "null"
          description: "The seat that begins, which skips the opening throws. Null: throw for it."
    HoundsAndJackals1912Pass:
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - pass
    HoundsAndJackals1912Position:
      type: object
      required:
        - sides
      properties:
        sides:
          minItems: 2
          maxItems: 2
          description: By seat.
          type: array
          items:
            $ref: "#/components/schemas/HoundsAndJackalsSide"
    HoundsAndJackals1912Record:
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
        formatVersion:
          minimum: 1
          maximum: 1
          type: integer
        gameId:
          type: string
          format: uuid
        players:
          description: Everyone who ever took a seat.
          type: array
          items:
            $ref: "#/components/schemas/PlayerRef"
        dice:
          $ref: "#/components/schemas/Dice"
        clock:
          anyOf:
            - $ref: "#/components/schemas/GameClock"
            - type: "null"
        status:
          $ref: "#/components/schemas/Status"
        result:
          anyOf:
            - $ref: "#/components/schemas/GameResult"
            - type: "null"
        createdAt:
          type: string
          format: date-time
        ruleset:
          type: string
          enum:
            - hounds-and-jackals-1912
        rulesVersion:
          minimum: 1
          type: integer
        options:
          $ref: "#/components/schemas/HoundsAndJackals1912Options"
        start:
          anyOf:
            - $ref: "#/components/schemas/HoundsAndJackals1912Start"
            - type: "null"
        seatCount:
          minimum: 2
          maximum: 2
          type: integer
        moves:
          maxItems: 10000
          type: array
          items:
            $ref: "#/components/schemas/Entry"
    HoundsAndJackals1912Start:
      description: The state from which a forked game begins.
      type: object
      required:
        - position
        - turn
        - lastThrow
        - opening
        - home
        - fallen
      properties:
        position:
          $ref: "#/components/schemas/HoundsAndJackals1912Position"
        turn:
          type: object
          required:
            - seat
            - phase
          properties:
            seat:
              minimum: 0
              maximum: 7
              type: integer
            phase:
              $ref: "#/components/schemas/Phase"
        lastThrow:
          anyOf:
            - $ref: "#/components/schemas/Throw"
            - type: "null"
        opening:
          maxItems: 8
          description: The seats in this round of opening throws; empty once someone has begun.
          type: array
          items:
            type: object
            required:
              - seat
              - value
            properties:
              seat:
                minimum: 0
                maximum: 7
                type: integer
              value:
                minimum: 1
                maximum: 6
                type:
                  - integer
                  - "null"
        home:
          maxItems: 8
          type: array
          items:
            minimum: 0
            maximum: 7
            type: integer
          description: Seats that came home, in that order.
        fallen:
          maxItems: 8
          description: Seats that are out, the first to fall first.
          type: array
          items:
            type: object
            required:
              - seats
              - outcome
            properties:
              seats:
                maxItems: 8
                type: array
                items:
                  minimum: 0
                  maximum: 7
                  type: integer
                minItems: 1
              outcome:
                type: string
                enum:
                  - eaten
                  - resigned
                  - timed-out
    HoundsAndJackalsAdvance:
      type: object
      required:
        - type
        - from
        - to
      properties:
        type:
          type: string
          enum:
            - advance
        from:
          minimum: 1
          maximum: 30
          type: integer
        to:
          minimum: 1
          maximum: 30
          type: integer
        via:
          minimum: 1
          maximum: 30
          description: The foot of the bridge that the bead crosses.
          type: integer
    HoundsAndJackalsBearOff:
      type: object
      required:
        - type
        - from
      properties:
        type:
          type: string
          enum:
            - bear-off
        from:
          minimum: 30
          maximum: 30
          type: integer
    HoundsAndJackalsEnter:
      type: object
      required:
        - type
        - to
      properties:
        type:
          type: string
          enum:
            - enter
        to:
          minimum: 1
          maximum: 1
          type: integer
    HoundsAndJackalsGame:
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
        - clock
        - dice
        - metadata
        - seats
        - turn
        - lastThrow
        - winner
        - result
        - ratingChanges
        - rematchId
        - forkedFrom
        - imported
        - createdBy
        - createdAt
        - updatedAt
      properties:
        id:
          type: string
          format: uuid
        ruleset:
          type: string
          enum:
            - hounds-and-jackals
        rulesVersion:
          minimum: 1
          type: integer
        options:
          $ref: "#/components/schemas/HoundsAndJackalsOptions"
        start:
          anyOf:
            - $ref: "#/components/schemas/HoundsAndJackalsStart"
            - type: "null"
        position:
          $ref: "#/components/schemas/HoundsAndJackalsPosition"
        legalMoves:
          description: For the seat in turn. Each, sent back unchanged, is a valid move; manual dice add `faces` to a
            throw.
          type: array
          items:
            $ref: "#/components/schemas/HoundsAndJackalsLegalMove"
        status:
          $ref: "#/components/schemas/Status"
        seq:
          minimum: 0
          description: The number of the last entry in the log.
          type: integer
        visibility:
          type: string
          enum:
            - public
            - private
        rated:
          type: boolean
        clock:
          anyOf:
            - $ref: "#/components/schemas/GameClock"
            - type: "null"
        dice:
          $ref: "#/components/schemas/Dice"
        metadata:
          type: object
          additionalProperties:
            type: string
          description: As given at creation.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        turn:
          anyOf:
            - $ref: "#/components/schemas/Turn"
            - type: "null"
          description: Null unless the game is active.
        lastThrow:
          anyOf:
            - $ref: "#/components/schemas/Throw"
            - type: "null"
        winner:
          minimum: 0
          maximum: 7
          type:
            - integer
            - "null"
          description: "Set as soon as it is known: a hunt goes on after it."
        result:
          anyOf:
            - $ref: "#/components/schemas/GameResult"
            - type: "null"
          description: Set once the game is finished.
        ratingChanges:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/SeatRatingChange"
          description: For the seats whose ratings this game changed. Null if it changed none.
        rematchId:
          type:
            - string
            - "null"
          format: uuid
        forkedFrom:
          type:
            - object
            - "null"
          required:
            - gameId
            - at
          properties:
            gameId:
              type: string
              format: uuid
            at:
              minimum: 0
              type: integer
        imported:
          description: True if it came from a record. Who played is then only that record's word.
          type: boolean
        inviteCode:
          description: Lets anyone join, read or stream this private game. Shown to its creator and seated players.
          type: string
        watchCode:
          description: Lets anyone read or stream this private game. Shown to its creator and seated players.
          type: string
        createdBy:
          type: string
          format: uuid
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
    HoundsAndJackalsLegalMove:
      oneOf:
        - $ref: "#/components/schemas/ThrowMove"
        - $ref: "#/components/schemas/HoundsAndJackalsEnter"
        - $ref: "#/components/schemas/HoundsAndJackalsAdvance"
        - $ref: "#/components/schemas/HoundsAndJackalsBearOff"
        - $ref: "#/components/schemas/HoundsAndJackalsPass"
      discriminator:
        propertyName: type
        mapping:
          throw: "#/components/schemas/ThrowMove"
          enter: "#/components/schemas/HoundsAndJackalsEnter"
          advance: "#/components/schemas/HoundsAndJackalsAdvance"
          bear-off: "#/components/schemas/HoundsAndJackalsBearOff"
          pass: "#/components/schemas/HoundsAndJackalsPass"
    HoundsAndJackalsOptions:
      type: object
      required:
        - beads
        - firstSeat
      properties:
        beads:
          minimum: 1
          maximum: 5
          description: Beads for each seat. One makes a short game.
          type: integer
        firstSeat:
          minimum: 0
          maximum: 1
          type:
            - integer
            - "null"
          description: "The seat that begins, which skips the opening throws. Null: throw for it."
    HoundsAndJackalsPass:
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - pass
    HoundsAndJackalsPosition:
      type: object
      required:
        - sides
      properties:
        sides:
          minItems: 2
          maxItems: 2
          description: By seat.
          type: array
          items:
            $ref: "#/components/schemas/HoundsAndJackalsSide"
    HoundsAndJackalsRecord:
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
        formatVersion:
          minimum: 1
          maximum: 1
          type: integer
        gameId:
          type: string
          format: uuid
        players:
          description: Everyone who ever took a seat.
          type: array
          items:
            $ref: "#/components/schemas/PlayerRef"
        dice:
          $ref: "#/components/schemas/Dice"
        clock:
          anyOf:
            - $ref: "#/components/schemas/GameClock"
            - type: "null"
        status:
          $ref: "#/components/schemas/Status"
        result:
          anyOf:
            - $ref: "#/components/schemas/GameResult"
            - type: "null"
        createdAt:
          type: string
          format: date-time
        ruleset:
          type: string
          enum:
            - hounds-and-jackals
        rulesVersion:
          minimum: 1
          type: integer
        options:
          $ref: "#/components/schemas/HoundsAndJackalsOptions"
        start:
          anyOf:
            - $ref: "#/components/schemas/HoundsAndJackalsStart"
            - type: "null"
        seatCount:
          minimum: 2
          maximum: 2
          type: integer
        moves:
          maxItems: 10000
          type: array
          items:
            $ref: "#/components/schemas/Entry"
    HoundsAndJackalsSide:
      type: object
      required:
        - waiting
        - track
        - off
      properties:
        waiting:
          minimum: 0
          maximum: 5
          description: Beads not yet entered.
          type: integer
        track:
          description: The spaces that hold a bead, ascending.
          type: array
          items:
            minimum: 1
            maximum: 30
            type: integer
        off:
          minimum: 0
          maximum: 5
          description: Beads borne off.
          type: integer
    HoundsAndJackalsStart:
      description: The state from which a forked game begins.
      type: object
      required:
        - position
        - turn
        - lastThrow
        - opening
        - home
        - fallen
      properties:
        position:
          $ref: "#/components/schemas/HoundsAndJackalsPosition"
        turn:
          type: object
          required:
            - seat
            - phase
          properties:
            seat:
              minimum: 0
              maximum: 7
              type: integer
            phase:
              $ref: "#/components/schemas/Phase"
        lastThrow:
          anyOf:
            - $ref: "#/components/schemas/Throw"
            - type: "null"
        opening:
          maxItems: 8
          description: The seats in this round of opening throws; empty once someone has begun.
          type: array
          items:
            type: object
            required:
              - seat
              - value
            properties:
              seat:
                minimum: 0
                maximum: 7
                type: integer
              value:
                minimum: 1
                maximum: 6
                type:
                  - integer
                  - "null"
        home:
          maxItems: 8
          type: array
          items:
            minimum: 0
            maximum: 7
            type: integer
          description: Seats that came home, in that order.
        fallen:
          maxItems: 8
          description: Seats that are out, the first to fall first.
          type: array
          items:
            type: object
            required:
              - seats
              - outcome
            properties:
              seats:
                maxItems: 8
                type: array
                items:
                  minimum: 0
                  maximum: 7
                  type: integer
                minItems: 1
              outcome:
                type: string
                enum:
                  - eaten
                  - resigned
                  - timed-out
    Hyena1925Advance:
      type: object
      required:
        - type
        - from
        - to
      properties:
        type:
          type: string
          enum:
            - advance
        from:
          minimum: 0
          maximum: 80
          type: integer
        to:
          minimum: 0
          maximum: 80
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
          items:
            minimum: 0
            maximum: 7
            type: integer
    Hyena1925CollectTaba:
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - collect-taba
    Hyena1925Enter:
      type: object
      required:
        - type
        - to
      properties:
        type:
          type: string
          enum:
            - enter
        to:
          minimum: 1
          maximum: 1
          type: integer
    Hyena1925Game:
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
        - clock
        - dice
        - metadata
        - seats
        - turn
        - lastThrow
        - winner
        - result
        - ratingChanges
        - rematchId
        - forkedFrom
        - imported
        - createdBy
        - createdAt
        - updatedAt
      properties:
        id:
          type: string
          format: uuid
        ruleset:
          type: string
          enum:
            - hyena-1925
        rulesVersion:
          minimum: 1
          type: integer
        options:
          $ref: "#/components/schemas/Hyena1925Options"
        start:
          anyOf:
            - $ref: "#/components/schemas/Hyena1925Start"
            - type: "null"
        position:
          $ref: "#/components/schemas/Hyena1925Position"
        legalMoves:
          description: For the seat in turn. Each, sent back unchanged, is a valid move; manual dice add `faces` to a
            throw.
          type: array
          items:
            $ref: "#/components/schemas/Hyena1925LegalMove"
        status:
          $ref: "#/components/schemas/Status"
        seq:
          minimum: 0
          description: The number of the last entry in the log.
          type: integer
        visibility:
          type: string
          enum:
            - public
            - private
        rated:
          type: boolean
        clock:
          anyOf:
            - $ref: "#/components/schemas/GameClock"
            - type: "null"
        dice:
          $ref: "#/components/schemas/Dice"
        metadata:
          type: object
          additionalProperties:
            type: string
          description: As given at creation.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        turn:
          anyOf:
            - $ref: "#/components/schemas/Turn"
            - type: "null"
          description: Null unless the game is active.
        lastThrow:
          anyOf:
            - $ref: "#/components/schemas/Throw"
            - type: "null"
        winner:
          minimum: 0
          maximum: 7
          type:
            - integer
            - "null"
          description: "Set as soon as it is known: a hunt goes on after it."
        result:
          anyOf:
            - $ref: "#/components/schemas/GameResult"
            - type: "null"
          description: Set once the game is finished.
        ratingChanges:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/SeatRatingChange"
          description: For the seats whose ratings this game changed. Null if it changed none.
        rematchId:
          type:
            - string
            - "null"
          format: uuid
        forkedFrom:
          type:
            - object
            - "null"
          required:
            - gameId
            - at
          properties:
            gameId:
              type: string
              format: uuid
            at:
              minimum: 0
              type: integer
        imported:
          description: True if it came from a record. Who played is then only that record's word.
          type: boolean
        inviteCode:
          description: Lets anyone join, read or stream this private game. Shown to its creator and seated players.
          type: string
        watchCode:
          description: Lets anyone read or stream this private game. Shown to its creator and seated players.
          type: string
        createdBy:
          type: string
          format: uuid
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
    Hyena1925LegalMove:
      oneOf:
        - $ref: "#/components/schemas/ThrowMove"
        - $ref: "#/components/schemas/Hyena1925Enter"
        - $ref: "#/components/schemas/Hyena1925CollectTaba"
        - $ref: "#/components/schemas/Hyena1925Advance"
        - $ref: "#/components/schemas/Hyena1925PayToWell"
        - $ref: "#/components/schemas/Hyena1925Pass"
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
      type: object
      required:
        - hunt
        - trackLength
        - firstSeat
      properties:
        hunt:
          description: Whether the winner goes on to hunt the others as the hyena. The default is true with three seats
            or more.
          type: boolean
        trackLength:
          type: integer
          enum:
            - 20
            - 40
            - 80
          description: The space of the well. 20 makes a short game.
        firstSeat:
          minimum: 0
          maximum: 7
          type:
            - integer
            - "null"
          description: "The seat that begins, which skips the opening throws. Null: throw for it."
    Hyena1925Pass:
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - pass
    Hyena1925PayToWell:
      type: object
      required:
        - type
        - from
        - to
        - cost
      properties:
        type:
          type: string
          enum:
            - pay-to-well
        from:
          minimum: 0
          maximum: 80
          type: integer
        to:
          minimum: 0
          maximum: 80
          type: integer
        cost:
          minimum: 1
          maximum: 80
          description: Tabas paid.
          type: integer
    Hyena1925Position:
      type: object
      required:
        - beads
      properties:
        beads:
          minItems: 2
          maxItems: 8
          description: By seat.
          type: array
          items:
            $ref: "#/components/schemas/HyenaBead"
    Hyena1925Record:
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
        formatVersion:
          minimum: 1
          maximum: 1
          type: integer
        gameId:
          type: string
          format: uuid
        players:
          description: Everyone who ever took a seat.
          type: array
          items:
            $ref: "#/components/schemas/PlayerRef"
        dice:
          $ref: "#/components/schemas/Dice"
        clock:
          anyOf:
            - $ref: "#/components/schemas/GameClock"
            - type: "null"
        status:
          $ref: "#/components/schemas/Status"
        result:
          anyOf:
            - $ref: "#/components/schemas/GameResult"
            - type: "null"
        createdAt:
          type: string
          format: date-time
        ruleset:
          type: string
          enum:
            - hyena-1925
        rulesVersion:
          minimum: 1
          type: integer
        options:
          $ref: "#/components/schemas/Hyena1925Options"
        start:
          anyOf:
            - $ref: "#/components/schemas/Hyena1925Start"
            - type: "null"
        seatCount:
          minimum: 2
          maximum: 8
          type: integer
        moves:
          maxItems: 10000
          type: array
          items:
            $ref: "#/components/schemas/Entry"
    Hyena1925Start:
      description: The state from which a forked game begins.
      type: object
      required:
        - position
        - turn
        - lastThrow
        - opening
        - home
        - fallen
      properties:
        position:
          $ref: "#/components/schemas/Hyena1925Position"
        turn:
          type: object
          required:
            - seat
            - phase
          properties:
            seat:
              minimum: 0
              maximum: 7
              type: integer
            phase:
              $ref: "#/components/schemas/Phase"
        lastThrow:
          anyOf:
            - $ref: "#/components/schemas/Throw"
            - type: "null"
        opening:
          maxItems: 8
          description: The seats in this round of opening throws; empty once someone has begun.
          type: array
          items:
            type: object
            required:
              - seat
              - value
            properties:
              seat:
                minimum: 0
                maximum: 7
                type: integer
              value:
                minimum: 1
                maximum: 6
                type:
                  - integer
                  - "null"
        home:
          maxItems: 8
          type: array
          items:
            minimum: 0
            maximum: 7
            type: integer
          description: Seats that came home, in that order.
        fallen:
          maxItems: 8
          description: Seats that are out, the first to fall first.
          type: array
          items:
            type: object
            required:
              - seats
              - outcome
            properties:
              seats:
                maxItems: 8
                type: array
                items:
                  minimum: 0
                  maximum: 7
                  type: integer
                minItems: 1
              outcome:
                type: string
                enum:
                  - eaten
                  - resigned
                  - timed-out
    HyenaAdvance:
      type: object
      required:
        - type
        - from
        - to
      properties:
        type:
          type: string
          enum:
            - advance
        from:
          minimum: 0
          maximum: 80
          type: integer
        to:
          minimum: 0
          maximum: 80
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
          items:
            minimum: 0
            maximum: 7
            type: integer
    HyenaBead:
      type: object
      required:
        - role
        - leg
        - space
        - tabas
      properties:
        role:
          type: string
          enum:
            - mother
            - hyena
        leg:
          type: string
          enum:
            - waiting
            - outward
            - well
            - homeward
            - home
            - out
        space:
          minimum: 0
          maximum: 80
          type:
            - integer
            - "null"
          description: The village is 0. Null when waiting or out.
        tabas:
          minimum: 0
          type: integer
    HyenaCollectTaba:
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - collect-taba
    HyenaEnter:
      type: object
      required:
        - type
        - to
      properties:
        type:
          type: string
          enum:
            - enter
        to:
          minimum: 0
          maximum: 0
          type: integer
    HyenaGame:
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
        - clock
        - dice
        - metadata
        - seats
        - turn
        - lastThrow
        - winner
        - result
        - ratingChanges
        - rematchId
        - forkedFrom
        - imported
        - createdBy
        - createdAt
        - updatedAt
      properties:
        id:
          type: string
          format: uuid
        ruleset:
          type: string
          enum:
            - hyena
        rulesVersion:
          minimum: 1
          type: integer
        options:
          $ref: "#/components/schemas/HyenaOptions"
        start:
          anyOf:
            - $ref: "#/components/schemas/HyenaStart"
            - type: "null"
        position:
          $ref: "#/components/schemas/HyenaPosition"
        legalMoves:
          description: For the seat in turn. Each, sent back unchanged, is a valid move; manual dice add `faces` to a
            throw.
          type: array
          items:
            $ref: "#/components/schemas/HyenaLegalMove"
        status:
          $ref: "#/components/schemas/Status"
        seq:
          minimum: 0
          description: The number of the last entry in the log.
          type: integer
        visibility:
          type: string
          enum:
            - public
            - private
        rated:
          type: boolean
        clock:
          anyOf:
            - $ref: "#/components/schemas/GameClock"
            - type: "null"
        dice:
          $ref: "#/components/schemas/Dice"
        metadata:
          type: object
          additionalProperties:
            type: string
          description: As given at creation.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        turn:
          anyOf:
            - $ref: "#/components/schemas/Turn"
            - type: "null"
          description: Null unless the game is active.
        lastThrow:
          anyOf:
            - $ref: "#/components/schemas/Throw"
            - type: "null"
        winner:
          minimum: 0
          maximum: 7
          type:
            - integer
            - "null"
          description: "Set as soon as it is known: a hunt goes on after it."
        result:
          anyOf:
            - $ref: "#/components/schemas/GameResult"
            - type: "null"
          description: Set once the game is finished.
        ratingChanges:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/SeatRatingChange"
          description: For the seats whose ratings this game changed. Null if it changed none.
        rematchId:
          type:
            - string
            - "null"
          format: uuid
        forkedFrom:
          type:
            - object
            - "null"
          required:
            - gameId
            - at
          properties:
            gameId:
              type: string
              format: uuid
            at:
              minimum: 0
              type: integer
        imported:
          description: True if it came from a record. Who played is then only that record's word.
          type: boolean
        inviteCode:
          description: Lets anyone join, read or stream this private game. Shown to its creator and seated players.
          type: string
        watchCode:
          description: Lets anyone read or stream this private game. Shown to its creator and seated players.
          type: string
        createdBy:
          type: string
          format: uuid
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
    HyenaLegalMove:
      oneOf:
        - $ref: "#/components/schemas/ThrowMove"
        - $ref: "#/components/schemas/HyenaEnter"
        - $ref: "#/components/schemas/HyenaCollectTaba"
        - $ref: "#/components/schemas/HyenaAdvance"
        - $ref: "#/components/schemas/HyenaPayToWell"
        - $ref: "#/components/schemas/HyenaPass"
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
      type: object
      required:
        - hunt
        - hyenaEats
        - trackLength
        - firstSeat
      properties:
        hunt:
          description: Whether the winner goes on to hunt the others as the hyena. The default is true with three seats
            or more.
          type: boolean
        hyenaEats:
          type: string
          enum:
            - both-ways
            - homeward
          description: The legs on which the hyena eats.
        trackLength:
          type: integer
          enum:
            - 20
            - 40
            - 80
          description: The space of the well. 20 makes a short game.
        firstSeat:
          minimum: 0
          maximum: 7
          type:
            - integer
            - "null"
          description: "The seat that begins, which skips the opening throws. Null: throw for it."
    HyenaPass:
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - pass
    HyenaPayToWell:
      type: object
      required:
        - type
        - from
        - to
        - cost
      properties:
        type:
          type: string
          enum:
            - pay-to-well
        from:
          minimum: 0
          maximum: 80
          type: integer
        to:
          minimum: 0
          maximum: 80
          type: integer
        cost:
          minimum: 1
          maximum: 80
          description: Tabas paid.
          type: integer
    HyenaPosition:
      type: object
      required:
        - beads
      properties:
        beads:
          minItems: 2
          maxItems: 8
          description: By seat.
          type: array
          items:
            $ref: "#/components/schemas/HyenaBead"
    HyenaRecord:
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
        formatVersion:
          minimum: 1
          maximum: 1
          type: integer
        gameId:
          type: string
          format: uuid
        players:
          description: Everyone who ever took a seat.
          type: array
          items:
            $ref: "#/components/schemas/PlayerRef"
        dice:
          $ref: "#/components/schemas/Dice"
        clock:
          anyOf:
            - $ref: "#/components/schemas/GameClock"
            - type: "null"
        status:
          $ref: "#/components/schemas/Status"
        result:
          anyOf:
            - $ref: "#/components/schemas/GameResult"
            - type: "null"
        createdAt:
          type: string
          format: date-time
        ruleset:
          type: string
          enum:
            - hyena
        rulesVersion:
          minimum: 1
          type: integer
        options:
          $ref: "#/components/schemas/HyenaOptions"
        start:
          anyOf:
            - $ref: "#/components/schemas/HyenaStart"
            - type: "null"
        seatCount:
          minimum: 2
          maximum: 8
          type: integer
        moves:
          maxItems: 10000
          type: array
          items:
            $ref: "#/components/schemas/Entry"
    HyenaStart:
      description: The state from which a forked game begins.
      type: object
      required:
        - position
        - turn
        - lastThrow
        - opening
        - home
        - fallen
      properties:
        position:
          $ref: "#/components/schemas/HyenaPosition"
        turn:
          type: object
          required:
            - seat
            - phase
          properties:
            seat:
              minimum: 0
              maximum: 7
              type: integer
            phase:
              $ref: "#/components/schemas/Phase"
        lastThrow:
          anyOf:
            - $ref: "#/components/schemas/Throw"
            - type: "null"
        opening:
          maxItems: 8
          description: The seats in this round of opening throws; empty once someone has begun.
          type: array
          items:
            type: object
            required:
              - seat
              - value
            properties:
              seat:
                minimum: 0
                maximum: 7
                type: integer
              value:
                minimum: 1
                maximum: 6
                type:
                  - integer
                  - "null"
        home:
          maxItems: 8
          type: array
          items:
            minimum: 0
            maximum: 7
            type: integer
          description: Seats that came home, in that order.
        fallen:
          maxItems: 8
          description: Seats that are out, the first to fall first.
          type: array
          items:
            type: object
            required:
              - seats
              - outcome
            properties:
              seats:
                maxItems: 8
                type: array
                items:
                  minimum: 0
                  maximum: 7
                  type: integer
                minItems: 1
              outcome:
                type: string
                enum:
                  - eaten
                  - resigned
                  - timed-out
    IdentityRequest:
      additionalProperties: false
      type: object
      properties:
        name:
          minLength: 1
          maxLength: 50
          type: string
          description: Renames a player who exists. A new one is called `Player` without it.
        playerId:
          type: string
          format: uuid
          description: An existing guest, to link rather than create a player.
    JoinEntry:
      type: object
      required:
        - seq
        - seat
        - type
        - color
        - by
        - at
      properties:
        seq:
          minimum: 1
          type: integer
        seat:
          minimum: 0
          maximum: 7
          type: integer
        type:
          type: string
          enum:
            - join
        playerId:
          type: string
          format: uuid
        bot:
          type: string
          enum:
            - random
            - casual
            - expert
        color:
          $ref: "#/components/schemas/Color"
        by:
          $ref: "#/components/schemas/Actor"
        at:
          type: string
          format: date-time
    JoinGameRequest:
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
          enum:
            - red
            - blue
            - green
            - yellow
            - purple
            - orange
            - black
            - white
    Leader:
      type: object
      required:
        - rank
        - player
        - points
        - rating
        - mu
        - sigma
        - games
        - provisional
      properties:
        rank:
          minimum: 1
          type: integer
        player:
          type: object
          required:
            - id
            - name
          properties:
            id:
              type: string
              format: uuid
            name:
              type: string
        points:
          description: "For display: 1000 plus 40 times `rating`, rounded."
          type: integer
        rating:
          description: "`mu` less three times `sigma`: a level that the player very likely has. It starts at 0."
          type: number
        mu:
          description: OpenSkill's estimate of the player's skill.
          type: number
        sigma:
          description: How uncertain that estimate is.
          type: number
        games:
          minimum: 0
          description: The games that it rests on.
          type: integer
        provisional:
          description: True until it rests on 10 games and 5 different opponents.
          type: boolean
    Leaderboard:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Leader"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page.
    LeaveEntry:
      type: object
      required:
        - seq
        - seat
        - type
        - by
        - at
      properties:
        seq:
          minimum: 1
          type: integer
        seat:
          minimum: 0
          maximum: 7
          type: integer
        type:
          type: string
          enum:
            - leave
        by:
          $ref: "#/components/schemas/Actor"
        at:
          type: string
          format: date-time
    LegalMove:
      oneOf:
        - $ref: "#/components/schemas/ThrowMove"
        - $ref: "#/components/schemas/EnterMove"
        - $ref: "#/components/schemas/AdvanceMove"
        - $ref: "#/components/schemas/BearOffMove"
        - $ref: "#/components/schemas/PassMove"
        - $ref: "#/components/schemas/CollectTabaMove"
        - $ref: "#/components/schemas/PayToWellMove"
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
      additionalProperties: false
      type: object
      required:
        - ruleset
      properties:
        ruleset:
          type: string
          enum:
            - hounds-and-jackals
            - hyena
            - hounds-and-jackals-1912
            - hyena-1925
        seatCount:
          minimum: 2
          maximum: 8
          type: integer
          default: 2
        rated:
          type: boolean
          default: false
    Motion:
      type: object
      required:
        - seat
        - path
      properties:
        seat:
          minimum: 0
          maximum: 7
          type: integer
        path:
          description: Every space or yard that the piece touches, from where it stood. Two that are not neighbours are
            a bridge, or a leap.
          type: array
          items:
            $ref: "#/components/schemas/Stop"
    Move:
      oneOf:
        - $ref: "#/components/schemas/EnterMove"
        - $ref: "#/components/schemas/AdvanceMove"
        - $ref: "#/components/schemas/BearOffMove"
        - $ref: "#/components/schemas/PassMove"
        - $ref: "#/components/schemas/CollectTabaMove"
        - $ref: "#/components/schemas/PayToWellMove"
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
      description: For a ruleset's move `type` is enough, with `from` where several beads could move. Any other
        field must agree with the legal move.
      oneOf:
        - $ref: "#/components/schemas/ThrowRequest"
        - $ref: "#/components/schemas/EnterRequest"
        - $ref: "#/components/schemas/AdvanceRequest"
        - $ref: "#/components/schemas/BearOffRequest"
        - $ref: "#/components/schemas/PassRequest"
        - $ref: "#/components/schemas/CollectTabaRequest"
        - $ref: "#/components/schemas/PayToWellRequest"
        - $ref: "#/components/schemas/ResignRequest"
        - $ref: "#/components/schemas/AbortRequest"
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
    NewPlayer:
      type: object
      required:
        - id
        - name
        - createdAt
        - token
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        createdAt:
          type: string
          format: date-time
        token:
          description: "Send it as `Authorization: Bearer TOKEN`. It is shown only this once."
          type: string
    NewToken:
      type: object
      required:
        - id
        - token
        - label
        - expiresAt
      properties:
        id:
          type: string
          format: uuid
        token:
          description: "Send it as `Authorization: Bearer TOKEN`. It is shown only this once."
          type: string
        label:
          type:
            - string
            - "null"
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: Null if it never expires.
    NewTokenRequest:
      additionalProperties: false
      type: object
      properties:
        label:
          minLength: 1
          maxLength: 100
          type: string
          description: "To tell it from the others: a device, say."
        expiresInSeconds:
          minimum: 1
          maximum: 315360000
          type: integer
          description: By default it never expires. One made by an expiring token expires no later.
    NewWebhook:
      type: object
      required:
        - id
        - url
        - types
        - enabled
        - createdAt
        - secret
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
        types:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/EventType"
          description: Null for every type.
        enabled:
          description: An answer of 410 turns it off.
          type: boolean
        createdAt:
          type: string
          format: date-time
        secret:
          description: For a Standard Webhooks library. It is shown only this once.
          type: string
    OptionsSchema:
      description: A JSON Schema for a new game's `options`, with their defaults.
      type: object
      required:
        - title
        - type
        - properties
        - additionalProperties
      properties:
        title:
          type: string
        type:
          type: string
          enum:
            - object
        properties: {}
        additionalProperties:
          type: boolean
    PassEntry:
      type: object
      required:
        - seq
        - seat
        - type
        - by
        - at
      properties:
        seq:
          minimum: 1
          type: integer
        seat:
          minimum: 0
          maximum: 7
          type: integer
        type:
          type: string
          enum:
            - pass
        until:
          $ref: "#/components/schemas/Until"
        by:
          $ref: "#/components/schemas/Actor"
        at:
          type: string
          format: date-time
    PassMove:
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - pass
    PassRequest:
      additionalProperties: false
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - pass
        until:
          type: string
          enum:
            - choice
          description: From here on the server throws for this seat, with the last nonce sent, until it has more than
            one legal move. Not with manual dice.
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
      type: object
      required:
        - seq
        - seat
        - type
        - from
        - to
        - cost
        - by
        - at
      properties:
        seq:
          minimum: 1
          type: integer
        seat:
          minimum: 0
          maximum: 7
          type: integer
        type:
          type: string
          enum:
            - pay-to-well
        from:
          minimum: 0
          maximum: 80
          type: integer
        to:
          minimum: 0
          maximum: 80
          type: integer
        cost:
          minimum: 1
          maximum: 80
          description: Tabas paid.
          type: integer
        until:
          $ref: "#/components/schemas/Until"
        by:
          $ref: "#/components/schemas/Actor"
        at:
          type: string
          format: date-time
    PayToWellMove:
      type: object
      required:
        - type
        - from
        - to
        - cost
      properties:
        type:
          type: string
          enum:
            - pay-to-well
        from:
          minimum: 0
          maximum: 80
          type: integer
        to:
          minimum: 0
          maximum: 80
          type: integer
        cost:
          minimum: 1
          maximum: 80
          description: Tabas paid.
          type: integer
    PayToWellRequest:
      additionalProperties: false
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - pay-to-well
        from:
          minimum: 0
          maximum: 80
          type: integer
        to:
          minimum: 0
          maximum: 80
          type: integer
        cost:
          minimum: 1
          maximum: 80
          description: Tabas paid.
          type: integer
        until:
          type: string
          enum:
            - choice
          description: From here on the server throws for this seat, with the last nonce sent, until it has more than
            one legal move. Not with manual dice.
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
      type: string
      enum:
        - opening
        - throw
        - choose
      description: "`opening`: throwing for who begins. `throw`: to throw. `choose`: to pick a move for `lastThrow`."
    Piece:
      type: object
      required:
        - seat
        - kind
        - look
        - space
        - yard
      properties:
        seat:
          minimum: 0
          maximum: 7
          type: integer
        kind:
          description: What the rules call it, such as `bead`, `mother` or `hyena`.
          type: string
        look:
          type: string
          enum:
            - plain
            - homeward
            - hyena
          description: How to draw it.
        space:
          minimum: 0
          type:
            - integer
            - "null"
        yard:
          anyOf:
            - $ref: "#/components/schemas/YardName"
            - type: "null"
          description: Where it is when `space` is null.
    Player:
      type: object
      required:
        - id
        - name
        - createdAt
        - online
        - stats
        - ratings
      properties:
        id:
          type: string
          format: uuid
        name:
          type:
            - string
            - "null"
          description: Null once the player is deleted.
        createdAt:
          type: string
          format: date-time
        online:
          description: True while they hold a stream or long poll, and for 30 seconds after that or any request.
          type: boolean
        stats:
          description: "By ruleset: finished games with fair dice that the player played from the start, with one seat."
          type: object
          required:
            - hounds-and-jackals
            - hyena
            - hounds-and-jackals-1912
            - hyena-1925
          properties:
            hounds-and-jackals:
              $ref: "#/components/schemas/Stats"
            hyena:
              $ref: "#/components/schemas/Stats"
            hounds-and-jackals-1912:
              $ref: "#/components/schemas/Stats"
            hyena-1925:
              $ref: "#/components/schemas/Stats"
        ratings:
          description: By ruleset.
          type: object
          required:
            - hounds-and-jackals
            - hyena
            - hounds-and-jackals-1912
            - hyena-1925
          properties:
            hounds-and-jackals:
              $ref: "#/components/schemas/Rating"
            hyena:
              $ref: "#/components/schemas/Rating"
            hounds-and-jackals-1912:
              $ref: "#/components/schemas/Rating"
            hyena-1925:
              $ref: "#/components/schemas/Rating"
        externalId:
          type:
            - string
            - "null"
          description: Shown only to the operator. Null for a guest.
        banned:
          description: Shown only to the operator.
          type: boolean
    PlayerChangesRequest:
      additionalProperties: false
      type: object
      properties:
        name:
          minLength: 1
          maxLength: 50
          type: string
          description: In any script, with a visible character and no control character or direction override. It is
            trimmed, and need not be unique.
        banned:
          type: boolean
          description: A ban resigns live games, closes streams, hides the player from lists, and refuses their tokens.
    PlayerEvent:
      type: object
      required:
        - gameId
        - seq
        - status
        - myTurn
      properties:
        gameId:
          type: string
          format: uuid
        seq:
          minimum: 0
          type: integer
        status:
          $ref: "#/components/schemas/Status"
        myTurn:
          type: boolean
    PlayerPage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Player"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page.
    PlayerRef:
      type: object
      required:
        - id
        - name
      properties:
        id:
          type: string
          format: uuid
        name:
          type:
            - string
            - "null"
          description: Null once the player is deleted.
    PlayerRequest:
      additionalProperties: false
      type: object
      required:
        - name
      properties:
        name:
          minLength: 1
          maxLength: 50
          type: string
          description: In any script, with a visible character and no control character or direction override. It is
            trimmed, and need not be unique.
    Position:
      type: object
      properties:
        sides:
          minItems: 2
          maxItems: 2
          description: By seat.
          type: array
          items:
            $ref: "#/components/schemas/HoundsAndJackalsSide"
        beads:
          minItems: 2
          maxItems: 8
          description: By seat.
          type: array
          items:
            $ref: "#/components/schemas/HyenaBead"
      description: The fields of one ruleset's position, as in its games.
    Problem:
      description: An error, as in RFC 9457.
      type: object
      required:
        - type
        - title
        - status
        - detail
        - code
        - requestId
      properties:
        title:
          type: string
        type:
          description: Names the kind of problem; it follows from `code`.
          type: string
        status:
          minimum: 400
          maximum: 599
          type: integer
        detail:
          description: What is wrong, and how to mend the request.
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
          description: "Stable: branch on this."
        requestId:
          description: Finds the request in the server's log.
          type: string
        errors:
          description: With `validation-failed`.
          type: array
          items:
            $ref: "#/components/schemas/FieldError"
        seq:
          minimum: 0
          description: The game's `seq`. With `invalid-record`, the first bad entry, or 0 for the header.
          type: integer
        reason:
          description: "With `illegal-move`: the code of the rule, among the ruleset's `reasons`."
          type: string
        legalMoves:
          description: With `illegal-move` and `ambiguous-move`.
          type: array
          items:
            $ref: "#/components/schemas/LegalMove"
        limit:
          minimum: 0
          description: "With `too-large`: the most bytes taken."
          type: integer
        accepted:
          description: "With `unsupported-media-type`: the types taken."
          type: array
          items:
            type: string
        retryAfter:
          minimum: 1
          description: Seconds to wait, as in the Retry-After header.
          type: integer
    RatedMove:
      type: object
      required:
        - move
        - winProbability
        - expectedTurns
      properties:
        move:
          $ref: "#/components/schemas/Move"
        winProbability:
          description: For the mover.
          type: number
        expectedTurns:
          description: For the mover, counting this turn.
          type: number
    Rating:
      type: object
      required:
        - points
        - rating
        - mu
        - sigma
        - games
        - provisional
      properties:
        points:
          description: "For display: 1000 plus 40 times `rating`, rounded."
          type: integer
        rating:
          description: "`mu` less three times `sigma`: a level that the player very likely has. It starts at 0."
          type: number
        mu:
          description: OpenSkill's estimate of the player's skill.
          type: number
        sigma:
          description: How uncertain that estimate is.
          type: number
        games:
          minimum: 0
          description: The games that it rests on.
          type: integer
        provisional:
          description: True until it rests on 10 games and 5 different opponents.
          type: boolean
    RatingChange:
      type: object
      required:
        - gameId
        - at
        - before
        - after
      properties:
        gameId:
          type:
            - string
            - "null"
          format: uuid
          description: Null for a private game that you may not see.
        at:
          type: string
          format: date-time
        before:
          $ref: "#/components/schemas/Rating"
        after:
          $ref: "#/components/schemas/Rating"
    RatingHistory:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/RatingChange"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page.
    ResignEntry:
      type: object
      required:
        - seq
        - seat
        - type
        - by
        - at
      properties:
        seq:
          minimum: 1
          type: integer
        seat:
          minimum: 0
          maximum: 7
          type: integer
        type:
          type: string
          enum:
            - resign
        by:
          $ref: "#/components/schemas/Actor"
        at:
          type: string
          format: date-time
    ResignRequest:
      additionalProperties: false
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - resign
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
      type: object
      required:
        - gameId
        - seats
        - moves
      properties:
        gameId:
          type: string
          format: uuid
        seats:
          type: array
          items:
            $ref: "#/components/schemas/SeatReview"
        moves:
          description: One for each entry of the log.
          type: array
          items:
            $ref: "#/components/schemas/ReviewedEntry"
    ReviewedEntry:
      type: object
      required:
        - seq
        - seat
        - type
        - winProbability
      properties:
        seq:
          minimum: 1
          type: integer
        seat:
          minimum: 0
          maximum: 7
          type:
            - integer
            - "null"
        type:
          type: string
        winProbability:
          description: By seat, if everyone plays like `bot:expert` from here.
          type: array
          items:
            minimum: 0
            maximum: 1
            type: number
        luck:
          description: "For a throw: the thrower's win chance after it, less the mean over all throws."
          type: number
        choice:
          $ref: "#/components/schemas/Choice"
    RuleReason:
      type: object
      required:
        - code
        - text
      properties:
        code:
          type: string
        text:
          type: string
    RulesSection:
      type: object
      required:
        - id
        - title
        - rules
        - rulings
      properties:
        title:
          type: string
        id:
          description: Stable, for translations.
          type: string
        rules:
          type: array
          items:
            type: string
        rulings:
          description: How Taba settles what the sources leave open.
          type: array
          items:
            type: string
    Ruleset:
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
        - options
        - colors
        - bots
        - throw
        - openingThrow
        - board
      properties:
        id:
          type: string
          enum:
            - hounds-and-jackals
            - hyena
            - hounds-and-jackals-1912
            - hyena-1925
        name:
          type: string
        rulesVersion:
          minimum: 1
          type: integer
        formOf:
          type:
            - string
            - "null"
          description: The id of the game of which this is a historical form.
        hasSolver:
          description: Without one, it has no analysis or review, and only the random bot.
          type: boolean
        summary:
          type: string
        history:
          type: string
        rules:
          type: array
          items:
            $ref: "#/components/schemas/RulesSection"
        reasons:
          description: Every `reason` that a frame or an `illegal-move` can give, in English.
          type: array
          items:
            $ref: "#/components/schemas/RuleReason"
        seats:
          type: object
          required:
            - min
            - max
          properties:
            min:
              minimum: 2
              type: integer
            max:
              minimum: 2
              type: integer
        optionsSchema:
          $ref: "#/components/schemas/OptionsSchema"
        options:
          $ref: "#/components/schemas/GameOptions"
        colors:
          type: array
          items:
            type: string
            enum:
              - red
              - blue
              - green
              - yellow
              - purple
              - orange
              - black
              - white
        bots:
          type: array
          items:
            type: string
            enum:
              - random
              - casual
              - expert
        throw:
          $ref: "#/components/schemas/Thrower"
        openingThrow:
          $ref: "#/components/schemas/Thrower"
        board:
          $ref: "#/components/schemas/Board"
    RulesetPage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Ruleset"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page.
    Seat:
      type: object
      required:
        - seat
        - player
        - bot
        - reservedFor
        - color
        - until
      properties:
        seat:
          minimum: 0
          maximum: 7
          type: integer
        player:
          anyOf:
            - $ref: "#/components/schemas/PlayerRef"
            - type: "null"
        bot:
          anyOf:
            - type: string
              enum:
                - random
                - casual
                - expert
            - type: "null"
        reservedFor:
          type:
            - string
            - "null"
          format: uuid
          description: The player for whom this empty seat is kept.
        color:
          anyOf:
            - $ref: "#/components/schemas/Color"
            - type: "null"
          description: Null while the seat is empty.
        until:
          anyOf:
            - $ref: "#/components/schemas/Until"
            - type: "null"
          description: Set while the server throws for this seat.
    SeatRatingChange:
      type: object
      required:
        - seat
        - before
        - after
      properties:
        seat:
          minimum: 0
          maximum: 7
          type: integer
        before:
          $ref: "#/components/schemas/Rating"
        after:
          $ref: "#/components/schemas/Rating"
    SeatReview:
      type: object
      required:
        - seat
        - luck
        - loss
        - choices
        - accuracy
      properties:
        seat:
          minimum: 0
          maximum: 7
          type: integer
        luck:
          description: The sum of its throws' luck.
          type: number
        loss:
          description: The sum of its choices' losses.
          type: number
        choices:
          minimum: 0
          type: integer
        accuracy:
          type:
            - number
            - "null"
          description: The share of its choices graded `best`. Null if it had none.
    Session:
      type: object
      required:
        - player
        - token
        - expiresAt
      properties:
        player:
          $ref: "#/components/schemas/Player"
        token:
          description: "Send it as `Authorization: Bearer TOKEN`. It is shown only this once."
          type: string
        expiresAt:
          type: string
          format: date-time
    SessionRequest:
      additionalProperties: false
      type: object
      required:
        - idToken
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
          description: For a new player. By default the token's `name` claim, else `Player`.
    Shape:
      type: object
      required:
        - d
        - fill
        - stroke
        - strokeWidth
      properties:
        d:
          description: SVG path data.
          type: string
        fill:
          type: string
        stroke:
          type: string
        strokeWidth:
          type: number
    Space:
      type: object
      required:
        - seat
        - space
        - x
        - y
        - radius
        - marks
      properties:
        seat:
          minimum: 0
          maximum: 7
          type:
            - integer
            - "null"
          description: The seat that it belongs to, or null if all share it.
        space:
          minimum: 0
          description: Its number, as in positions and moves.
          type: integer
        x:
          type: number
        y:
          type: number
        radius:
          type: number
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
      type: object
      required:
        - seat
        - place
        - outcome
      properties:
        seat:
          minimum: 0
          maximum: 7
          type: integer
        place:
          minimum: 1
          maximum: 8
          type: integer
        outcome:
          type: string
          enum:
            - home
            - unfinished
            - eaten
            - resigned
            - timed-out
    Stats:
      type: object
      required:
        - played
        - won
        - lost
        - drawn
      properties:
        played:
          minimum: 0
          type: integer
        won:
          minimum: 0
          type: integer
        lost:
          minimum: 0
          type: integer
        drawn:
          minimum: 0
          type: integer
    Status:
      type: string
      enum:
        - waiting
        - active
        - finished
        - aborted
    Stop:
      type: object
      properties:
        space:
          minimum: 0
          type: integer
        yard:
          $ref: "#/components/schemas/YardName"
    Throw:
      type: object
      required:
        - seat
        - faces
        - value
      properties:
        seat:
          minimum: 0
          maximum: 7
          type: integer
        faces:
          minItems: 1
          maxItems: 4
          description: One die, or each of the ruleset's sticks.
          type: array
          items:
            minimum: 0
            maximum: 6
            type: integer
        value:
          minimum: 0
          maximum: 6
          type: integer
    ThrowEntry:
      type: object
      required:
        - seq
        - seat
        - type
        - faces
        - value
        - by
        - at
      properties:
        seq:
          minimum: 1
          type: integer
        seat:
          minimum: 0
          maximum: 7
          type: integer
        type:
          type: string
          enum:
            - throw
        faces:
          minItems: 1
          maxItems: 4
          description: One die, or each of the ruleset's sticks.
          type: array
          items:
            minimum: 0
            maximum: 6
            type: integer
        value:
          minimum: 0
          maximum: 6
          type: integer
        opening:
          description: True for a throw that decides who begins.
          type: boolean
        nonce:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: If the player sent one with this throw.
          type: string
        until:
          $ref: "#/components/schemas/Until"
        auto:
          description: True for a throw made under the seat's `until`.
          type: boolean
        by:
          $ref: "#/components/schemas/Actor"
        at:
          type: string
          format: date-time
    ThrowMove:
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - throw
    ThrowRequest:
      additionalProperties: false
      type: object
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - throw
        faces:
          minItems: 1
          maxItems: 4
          description: "With manual dice only: one die, or a face for each stick, of which an odd one is the marked side."
          type: array
          items:
            minimum: 0
            maximum: 6
            type: integer
        nonce:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          type: string
          description: Mixed into this throw and later ones. A fresh nonce shows that the server did not choose the throw.
        until:
          type: string
          enum:
            - choice
          description: From here on the server throws for this seat, with the last nonce sent, until it has more than
            one legal move. Not with manual dice.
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
      type: object
      required:
        - kind
        - count
        - values
        - odds
      properties:
        kind:
          type: string
          enum:
            - die
            - sticks
          description: One six-sided die, or two-sided sticks.
        count:
          minimum: 1
          description: How many `faces` a throw has.
          type: integer
        values:
          description: A throw's value, by the die's face less one, or by the number of sticks that show an odd face.
          type: array
          items:
            minimum: 0
            type: integer
        odds:
          type: array
          items:
            type: object
            required:
              - value
              - ways
              - outOf
              - probability
            properties:
              value:
                minimum: 0
                maximum: 6
                type: integer
              ways:
                minimum: 1
                type: integer
              outOf:
                minimum: 1
                type: integer
              probability:
                type: number
    Ticket:
      type: object
      required:
        - ticket
        - expiresAt
      properties:
        ticket:
          description: Send it as `?ticket=` when opening a stream.
          type: string
        expiresAt:
          description: An open stream outlasts its ticket.
          type: string
          format: date-time
    TimeoutEntry:
      type: object
      required:
        - seq
        - seat
        - type
        - by
        - at
      properties:
        seq:
          minimum: 1
          type: integer
        seat:
          minimum: 0
          maximum: 7
          type: integer
        type:
          type: string
          enum:
            - timeout
        by:
          $ref: "#/components/schemas/Actor"
        at:
          type: string
          format: date-time
    Token:
      type: object
      required:
        - token
      properties:
        token:
          description: "Send it as `Authorization: Bearer TOKEN`. It is shown only this once."
          type: string
    TokenInfo:
      type: object
      required:
        - id
        - label
        - expiresAt
        - createdAt
        - current
      properties:
        id:
          type: string
          format: uuid
        label:
          type:
            - string
            - "null"
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: Null if it never expires.
        createdAt:
          type: string
          format: date-time
        current:
          description: True for the token that asks.
          type: boolean
    TokenPage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/TokenInfo"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page.
    Turn:
      type: object
      required:
        - seat
        - phase
        - deadline
      properties:
        seat:
          minimum: 0
          maximum: 7
          type: integer
        phase:
          $ref: "#/components/schemas/Phase"
        deadline:
          type:
            - string
            - "null"
          format: date-time
          description: Null without a clock. An outage of the service puts it off.
    Until:
      type: string
      enum:
        - choice
      description: If the player gave that order with this entry.
    Verdict:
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
        gameId:
          type: string
          format: uuid
        ruleset:
          type: string
        status:
          $ref: "#/components/schemas/Status"
        seq:
          minimum: 0
          type: integer
        throws:
          minimum: 0
          type: integer
        winner:
          minimum: 0
          maximum: 7
          type:
            - integer
            - "null"
        result:
          anyOf:
            - $ref: "#/components/schemas/GameResult"
            - type: "null"
    Webhook:
      type: object
      required:
        - id
        - url
        - types
        - enabled
        - createdAt
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
        types:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/EventType"
          description: Null for every type.
        enabled:
          description: An answer of 410 turns it off.
          type: boolean
        createdAt:
          type: string
          format: date-time
    WebhookChangesRequest:
      additionalProperties: false
      type: object
      required:
        - enabled
      properties:
        enabled:
          type: boolean
          description: While it is off, nothing new is queued for it, and what is pending waits.
    WebhookPage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Webhook"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page.
    WebhookRequest:
      additionalProperties: false
      type: object
      required:
        - url
      properties:
        url:
          maxLength: 2000
          pattern: ^[Hh][Tt][Tt][Pp][Ss]?://
          type: string
          description: "Any address that this server can reach: none is filtered."
        types:
          minItems: 1
          type: array
          items:
            $ref: "#/components/schemas/EventType"
          description: By default every type, later ones too.
    Yard:
      description: A place for beads that are not on the track. `x` and `y` are its top left corner.
      type: object
      required:
        - seat
        - holds
        - x
        - y
        - width
        - height
      properties:
        seat:
          minimum: 0
          maximum: 7
          type:
            - integer
            - "null"
          description: The seat that it belongs to, or null if all share it.
        holds:
          type: string
          enum:
            - waiting
            - off
            - out
        x:
          type: number
        y:
          type: number
        width:
          type: number
        height:
          type: number
    YardName:
      type: string
      enum:
        - waiting
        - off
        - out
