import { Module } from '@nestjs/common';
import { BlocksRepository } from './blocks/blocks.repository';
import { ChangePoll } from './changes/change-poll';
import { WakeTimesRepository } from './deadlines/wake-times.repository';
import { EventFeed } from './events/event-feed';
import { LogRepository } from './games/log.repository';
import { EndedGames } from './lists/ended-games';
import { GameListsRepository } from './lists/game-lists.repository';
import { LiveGamesRepository } from './memberships/live-games.repository';
import { PlayerGamesRepository } from './memberships/player-games.repository';
import { PictureLinksRepository } from './picture-links/picture-links.repository';
import { Identities } from './players/identities';
import { PlayersRepository } from './players/players.repository';
import { TokensRepository } from './players/tokens.repository';
import { Presence } from './presence/presence';
import { SeeksRepository } from './seeks/seeks';
import { LeaderboardsRepository } from './standings/leaderboards.repository';
import { StandingsRepository } from './standings/standings.repository';
import { VersusRepository } from './standings/versus.repository';
import { Uptime } from './uptime/uptime';
import { Backlog } from './webhooks/backlog';
import { DeliveriesRepository } from './webhooks/deliveries.repository';
import { WebhooksRepository } from './webhooks/webhooks.repository';
import { KeysRepository } from './writing/keys.repository';

const PROVIDERS = [
  Backlog,
  BlocksRepository,
  ChangePoll,
  DeliveriesRepository,
  EndedGames,
  EventFeed,
  GameListsRepository,
  Identities,
  KeysRepository,
  LiveGamesRepository,
  LogRepository,
  PictureLinksRepository,
  PlayerGamesRepository,
  PlayersRepository,
  Presence,
  StandingsRepository,
  TokensRepository,
  LeaderboardsRepository,
  SeeksRepository,
  Uptime,
  VersusRepository,
  WakeTimesRepository,
  WebhooksRepository,
];

@Module({ providers: PROVIDERS, exports: PROVIDERS })
export class StoreModule {}
