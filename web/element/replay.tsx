import type { JSX } from 'preact';
import { useSurroundings } from './host';
import type { Playback } from './playback';

const ICONS = {
  previous: 'M5 5h2v14H5ZM19 5v14L8 12Z',
  next: 'M17 5h2v14h-2ZM5 5v14l11 -7Z',
  play: 'M7 4v16l13 -8Z',
  pause: 'M6 5h4v14H6ZM14 5h4v14h-4Z',
};

function Control(props: { does: keyof typeof ICONS; isOff?: boolean; onClick: () => void }): JSX.Element {
  const { does, isOff, onClick } = props;
  const label = useSurroundings().say(`element.replay.${does}`);
  return (
    <button
      data-repeats
      part={`button ${does}`}
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[does]} />
      </svg>
    </button>
  );
}

export function Replay({ playback, last }: { playback: Playback; last: number }): JSX.Element {
  const { say } = useSurroundings();
  const {
    frame: { seq },
    isPlaying,
  } = playback.state;
  const play = (): void => {
    if (seq === last) playback.seek(0);
    void playback.play();
  };
  return (
    <div class="replay" part="replay" role="group" aria-label={say('element.replay.label')}>
      <Control does="previous" isOff={seq === 0} onClick={() => playback.seek(seq - 1)} />
      <Control
        does={isPlaying ? 'pause' : 'play'}
        onClick={() => (isPlaying ? playback.seek(seq) : play())}
      />
      <Control does="next" isOff={seq === last} onClick={() => playback.seek(seq + 1)} />
      <label>
        <small>{say('element.replay.step', { seq, last })}</small>
        <input
          type="range"
          min={0}
          max={last}
          value={seq}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />
      </label>
    </div>
  );
}
