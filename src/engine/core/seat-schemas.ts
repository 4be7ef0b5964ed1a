import type { TInteger, TUnsafe } from '@sinclair/typebox';
import { integer, nullable } from '../../platform/schema/shorthands';
import { inEnglish } from './language';
import { MAX_SEATS } from './vocabulary';

export const seatNumber = (description?: string): TInteger => integer(0, MAX_SEATS - 1, description);

export const firstSeatOption = (maxSeats: number): TUnsafe<number | null> => ({
  ...nullable(integer(0, maxSeats - 1), inEnglish('option.firstSeat.description')),
  default: null,
});
