import { Module } from '@nestjs/common';
import { RecordEvents } from '../store/events/record-events';
import { UpdateListings } from '../store/lists/listings';
import { UpdateMemberships } from '../store/memberships/memberships';
import { UpdateRematchLinks } from '../store/rematches/update-rematch-links';
import { UpdateSeeks } from '../store/seeks/seeks';
import { UpdateStandings } from '../store/standings/update-standings';
import { StoreModule } from '../store/store.module';
import { type Consequence, CONSEQUENCES } from '../store/writing/consequence';
import { StoreAbortCause } from '../store/writing/store-abort-cause';
import { Bots } from './bots/bots';
import { Sweeper } from './deadlines/sweeper';
import { Departures } from './departures/departures';
import { Committer } from './games/committer';
import { Decider } from './games/decider';
import { FirstAnswers } from './games/first-answers';
import { GameReader } from './games/game-reader';
import { GameWriter } from './games/game-writer';
import { WaitingRoom } from './games/waiting-room';
import { Jobs } from './jobs/jobs';
import { CheckNewcomers } from './permissions/check-newcomers';
import { RaceTables } from './race-tables/race-tables';
import { Removals } from './removal/removals';
import { Retention } from './removal/retention';

/** In the order that they run. */
const ALL_CONSEQUENCES = [
  UpdateMemberships,
  CheckNewcomers,
  UpdateSeeks,
  StoreAbortCause,
  UpdateRematchLinks,
  UpdateListings,
  UpdateStandings,
  RecordEvents,
];

const SERVICES = [Decider, Departures, GameReader, GameWriter, RaceTables, Removals, WaitingRoom];

/** The services that wrap the rules engine. Importing it also gives the repositories of `StoreModule`. */
@Module({
  imports: [StoreModule],
  providers: [
    ...SERVICES,
    ...ALL_CONSEQUENCES,
    { provide: CONSEQUENCES, inject: ALL_CONSEQUENCES, useFactory: (...all: Consequence[]) => all },
    Bots,
    Committer,
    FirstAnswers,
    Jobs,
    Retention,
    Sweeper,
  ],
  exports: [...SERVICES, StoreModule],
})
export class DomainModule {}
