import { Module } from '@nestjs/common';
import { RecordEvents } from '../../events/record-events';
import { UpdateListings } from '../lists/listings';
import { UpdateMemberships } from '../lists/memberships';
import { UpdateRematchLinks } from '../../matchmaking/update-rematch-links';
import { UpdateSeeks } from '../../matchmaking/seeks';
import { UpdateStandings } from '../../ratings/update-ratings';
import { StoreModule } from './store.module';
import { type Consequence, CONSEQUENCES } from './consequence';
import { StoreAbortCause } from './store-abort-cause';
import { Bots } from '../../rulesets/bots';
import { Sweeper } from '../deadlines/sweeper';
import { Departures } from '../../admin/removal/departures';
import { Committer } from './committer';
import { Decider } from './decider';
import { FirstAnswers } from './first-answers';
import { GameReader } from '../game-reader';
import { GameWriter } from './game-writer';
import { WaitingRoom } from '../waiting-room';
import { Jobs } from '../../platform/jobs/jobs';
import { CheckNewcomers } from './check-newcomers';
import { RaceTables } from '../../rulesets/race-tables/race-tables';
import { Removals } from '../../admin/removal/removals';
import { Retention } from '../../admin/removal/retention';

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
