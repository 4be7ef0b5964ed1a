import type { JSX } from 'preact';
import type { SessionState } from './session';

/** Each face's pips, on a grid of three by three. */
const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function ThrowView({ thrown }: Pick<SessionState, 'thrown'>): JSX.Element | null {
  if (!thrown) return null;
  const { faces, value, seq } = thrown;
  return (
    <svg key={seq} class="throw" viewBox="0 0 60 60" role="img" aria-label={`Last throw: ${value}`}>
      {faces.length === 1 ? (
        <g class="die">
          <rect x={5} y={5} width={50} height={50} rx={9} />
          {PIPS[faces[0]].map((pip) => (
            <circle cx={17 + (pip % 3) * 13} cy={17 + Math.floor(pip / 3) * 13} r={4.4} />
          ))}
        </g>
      ) : (
        faces.map((face, index) => (
          <rect
            class={face % 2 ? 'stick marked' : 'stick'}
            x={3 + index * 14.5}
            y={3}
            width={10.5}
            height={54}
            rx={5}
          />
        ))
      )}
    </svg>
  );
}
