import { Module } from '@nestjs/common';
import { StoreModule } from '../games/writing/store.module';
import { RatingsController } from './ratings.controller';
import { RatingsService } from './ratings.service';

@Module({ imports: [StoreModule], controllers: [RatingsController], providers: [RatingsService] })
export class RatingsModule {}
