import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { serverNow } from '../api/client';
import type { Game } from '../api/types';
import { occupantName } from '../common/words';
import { Bead } from './bead';
import { caption, type Piece, tabasOf } from './pieces';

const MAX_DRAWN_TABAS = 20;

export function Countdown({ deadline }: { deadline: string }): JSX.Element {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.floor((Date.parse(deadline) - now) / 1000));
  const minutes = Math.floor(seconds / 60);
  return (
    <span role="timer" class={seconds < 10 ? 'clock urgent' : 'clock'}>
      {minutes >= 100
        ? `${Math.round(minutes / 60)} h`
        : `${minutes}:${String(seconds % 60).padStart(2, '0')}`}
    </span>
  );
}

export const SeatsView = ({
  game,
  pieces,
  mySeats,
}: {
  game: Game;
  pieces: Piece[];
  mySeats: number[];
}): JSX.Element => (
  <ul class="seats" aria-label="Seats">
    {game.seats.map((seat) => {
      const standing = game.result?.standings.find((each) => each.seat === seat.seat);
      const fate =
        standing && !['home', 'unfinished'].includes(standing.outcome) ? `, ${standing.outcome}` : '';
      return (
        <li aria-current={game.turn?.seat === seat.seat}>
          <svg viewBox="-15 -16 30 30" aria-hidden="true">
            <Bead seat={seat} look={pieces.find((piece) => piece.seat === seat.seat)?.look} />
          </svg>
          <div>
            <bdi>{occupantName(seat)}</bdi>
            {mySeats.length === 1 && mySeats[0] === seat.seat && ' (you)'}
            <small>
              {caption(game, seat.seat)}{' '}
              {Array.from({ length: Math.min(tabasOf(game, seat.seat), MAX_DRAWN_TABAS) }, () => (
                <i class="taba" />
              ))}
            </small>
          </div>
          {standing && <span class="place">{`Place ${standing.place}${fate}`}</span>}
        </li>
      );
    })}
  </ul>
);
