import { Module } from '@nestjs/common';
import { BlocksRepository } from '../../players/blocks/blocks.repository';
import { ChangePoll } from '../../moves/live/change-poll';
import { WakeTimesRepository } from '../deadlines/wake-times.repository';
import { EventFeed } from '../../events/event-feed';
import { LogRepository } from '../log.repository';
import { EndedGames } from '../../records/ended-games';
import { GameListsRepository } from '../lists/game-lists.repository';
import { LiveGamesRepository } from '../lists/live-games.repository';
import { PlayerGamesRepository } from '../../moves/live/player-games.repository';
import { PictureLinksRepository } from '../../pictures/links/picture-links.repository';
import { Identities } from '../../players/identities';
import { PlayersRepository } from '../../players/players.repository';
import { TokensRepository } from '../../players/auth/tokens.repository';
import { Presence } from '../../players/presence/presence';
import { SeeksRepository } from '../../matchmaking/seeks';
import { LeaderboardsRepository } from '../../ratings/leaderboards.repository';
import { StandingsRepository } from '../../ratings/ratings.repository';
import { VersusRepository } from '../../ratings/versus.repository';
import { Uptime } from '../deadlines/uptime';
import { Backlog } from '../../events/webhooks/backlog';
import { DeliveriesRepository } from '../../events/webhooks/deliveries.repository';
import { WebhooksRepository } from '../../events/webhooks/webhooks.repository';
import { KeysRepository } from './keys.repository';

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
