import type { JSX } from 'preact';
import type { Seat } from '../api/types';
import type { Piece } from './pieces';
import { letterOf } from './words';

/** Around the origin, for a radius of 10. */
const OUTLINES: Record<Piece['look'], string> = {
  plain: 'M-10 0a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z',
  homeward: 'M0 -11.5L10.5 -3V9.5H-10.5V-3Z',
  hyena:
    'M-4 -8Q0 -9.5 4 -8Q6 -15 11 -14Q14 -9 10 -3Q11 5 4 10Q0 14 -4 10Q-11 5 -10 -3Q-14 -9 -11 -14Q-6 -15 -4 -8Z',
};

/** A letter and a shape, so that nothing rests on colour. */
export const Bead = ({ seat, look = 'plain' }: { seat: Seat; look?: Piece['look'] }): JSX.Element => (
  <g class="bead" data-color={seat.color ?? 'none'}>
    <path d={OUTLINES[look]} />
    <text y={look === 'homeward' ? 6 : 4.5}>{letterOf(seat.seat)}</text>
  </g>
);
