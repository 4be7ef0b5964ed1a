// A sound and a notification for a turn that comes while the player is looking elsewhere. Both are off until asked for.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../api/types';
import { say } from './page-language';
import { openGame } from './routes';
import { isMyTurn } from './seats';
import { recall, remember } from './storage';
import { listed, occupantName } from './words';

const KINDS = ['sound', 'notification'] as const;
type Kind = (typeof KINDS)[number];

const TURNS_KEPT = 50;
/** For a tab in which the player is looking, and so needs no alert. */
const HEAD_START_MS = 600;
const CHIME = { hertz: 660, volume: 0.2, seconds: 0.4 };

const isOn = (kind: Kind): boolean => recall(kind) !== undefined;

function chime(): void {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: CHIME.hertz });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(CHIME.volume, 0).linearRampToValueAtTime(0, CHIME.seconds);
  tone.connect(volume).connect(audio.destination);
  tone.onended = () => void audio.close();
  tone.start();
  tone.stop(CHIME.seconds);
}

function notify(game: Game): void {
  const body = listed(game.seats.map(occupantName));
  try {
    const notification = new Notification(say('page.alerts.your-turn'), { body, tag: game.id });
    notification.onclick = () => (window.focus(), openGame(game), notification.close());
  } catch {
    // Phones show notifications only from a service worker.
  }
}

/** Call it with any news of a game. The tabs share what they have seen, so that a turn is told once. */
export function alertIfMyTurn(game: Game): void {
  if (!isMyTurn(game) || !KINDS.some(isOn)) return;
  if (document.hasFocus()) noteTurn(game);
  else setTimeout(() => noteTurn(game), HEAD_START_MS);
}

function noteTurn(game: Game): void {
  const turn = `${game.id}:${game.seq}`;
  const seen = recall('turns')?.split(' ') ?? [];
  if (seen.includes(turn)) return;
  remember('turns', [turn, ...seen].slice(0, TURNS_KEPT).join(' '));
  if (document.hasFocus()) return;
  if (isOn('sound')) chime();
  if (isOn('notification')) notify(game);
}

export function TurnAlerts(): JSX.Element {
  const [{ isRefused }, setOutcome] = useState({ isRefused: false });
  const toggle = async (kind: Kind, isWanted: boolean): Promise<void> => {
    const isRefused =
      isWanted && kind === 'notification' && (await Notification.requestPermission()) !== 'granted';
    remember(kind, isWanted && !isRefused ? 'on' : undefined);
    if (isWanted && kind === 'sound') chime();
    setOutcome({ isRefused });
  };
  const canNotify = isSecureContext && 'Notification' in window;
  return (
    <fieldset class="alerts">
      <legend>{say('page.alerts.title')}</legend>
      {KINDS.filter((kind) => kind === 'sound' || canNotify).map((kind) => (
        <label class="check">
          <input
            type="checkbox"
            checked={isOn(kind)}
            onChange={({ currentTarget }) => void toggle(kind, currentTarget.checked)}
          />
          {say(`page.alerts.${kind}`)}
        </label>
      ))}
      {isRefused && <p role="alert">{say('page.alerts.refused')}</p>}
    </fieldset>
  );
}
