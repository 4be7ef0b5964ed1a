import { Module } from '@nestjs/common';
import { Bots } from './bots';

@Module({ providers: [Bots], exports: [Bots] })
export class BotsModule {}
