import type { JSX } from 'preact';
import { say } from '../common/page-language';
import { withSeatNames } from '../element/seat-names';
import type { Shown } from './shown';

const LINES = 200;

/** What has happened up to the frame on screen. The element announces each move, so this stays silent. */
export const MoveLog = ({ shown: { table, frame } }: { shown: Shown }): JSX.Element => (
  <div class="log" role="log" aria-live="off" aria-label={say('table.moves')} tabIndex={0}>
    <ol>
      {table.frames.slice(Math.max(1, frame.seq + 1 - LINES), frame.seq + 1).map((each) => (
        <li key={each.seq} value={each.seq}>
          {withSeatNames(table.game, each).text}
        </li>
      ))}
    </ol>
  </div>
);
