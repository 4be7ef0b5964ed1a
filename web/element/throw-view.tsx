import type { JSX } from 'preact';
import type { Frame } from 'taba-client';
import { useSurroundings } from './host';

/** Each face's pips, on a grid of three by three. */
const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function ThrowView({ frame: { lastThrow, seq, type } }: { frame: Frame }): JSX.Element | null {
  const { say } = useSurroundings();
  if (!lastThrow) return null;
  const { faces, value } = lastThrow;
  const pitch = 58 / faces.length;
  const width = Math.min(pitch - 4, 12);
  return (
    <svg
      key={seq}
      class={type === 'throw' ? 'throw fresh' : 'throw'}
      part="dice"
      viewBox="0 0 60 60"
      role="img"
      aria-label={say('element.last-throw', { value })}
    >
      {faces.length === 1 ? (
        <g class="die">
          <rect x={5} y={5} width={50} height={50} rx={9} />
          {PIPS[faces[0]].map((pip) => (
            <circle cx={17 + (pip % 3) * 13} cy={17 + Math.floor(pip / 3) * 13} r={4.4} />
          ))}
        </g>
      ) : (
        faces.map((face, index) => (
          <g class={face % 2 ? 'stick marked' : 'stick'}>
            <rect x={3 + index * pitch} y={3} width={width} height={54} rx={5} />
            {face % 2 === 1 && <path d={`M${3 + index * pitch} 22h${width}m0 8h${-width}m0 8h${width}`} />}
          </g>
        ))
      )}
    </svg>
  );
}
