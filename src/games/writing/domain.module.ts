import { Module } from '@nestjs/common';
import { Departures } from '../../admin/removal/departures';
import { Removals } from '../../admin/removal/removals';
import { Retention } from '../../admin/removal/retention';
import { RecordEvents } from '../../events/record-events';
import { UpdateRematchLinks } from '../../matchmaking/rematch.service';
import { UpdateSeeks } from '../../matchmaking/seeks';
import { Jobs } from '../../platform/jobs/jobs';
import { UpdateStandings } from '../../ratings/update-ratings';
import { Bots } from '../../rulesets/bots';
import { RaceTables } from '../../rulesets/race-tables/race-tables';
import { Sweeper } from '../deadlines/sweeper';
import { GameReader } from '../game-reader';
import { UpdateListings } from '../lists/listings';
import { UpdateMemberships } from '../lists/memberships';
import { WaitingRoom } from '../waiting-room';
import { type Consequence, CONSEQUENCES } from './change';
import { CheckNewcomers } from './check-newcomers';
import { Committer } from './committer';
import { Decider } from './decider';
import { FirstAnswers } from './first-answers';
import { GameWriter } from './game-writer';
import { StoreAbortCause } from './store-abort-cause';
import { StoreModule } from './store.module';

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
