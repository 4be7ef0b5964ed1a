import { Module } from '@nestjs/common';
import { ChangePoll } from './change-poll';
import { PostgresRelay } from './postgres-relay';
import { Wakeups } from './wakeups';

@Module({ providers: [ChangePoll, PostgresRelay, Wakeups], exports: [Wakeups] })
export class WakeupsModule {}
