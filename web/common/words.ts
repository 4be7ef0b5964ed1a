import type { Entry, Game, LegalMove, Seat } from '../api/types';

export const letterOf = (seat: number): string => String.fromCharCode(65 + seat);

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export const tabas = (count: number): string => `${count} ${count === 1 ? 'taba' : 'tabas'}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function occupantName({ player, bot, reservedFor }: Seat): string {
  if (player) return player.name ?? 'A deleted player';
  if (bot) return `${capitalised(bot)} bot`;
  return reservedFor ? 'Invited player' : 'Open seat';
}

/** With its letter, where two seats would otherwise read the same. */
export function seatName({ seats }: Game, seat: number): string {
  const name = occupantName(seats[seat]);
  return seats.filter((other) => occupantName(other) === name).length > 1
    ? `${name} (${letterOf(seat)})`
    : name;
}

const paying = (move: LegalMove): string =>
  'cost' in move && move.cost ? `, paying ${tabas(move.cost)}` : '';
const crossing = (move: LegalMove): string => ('via' in move && move.via ? ' over the bridge' : '');

export function moveLabel(move: LegalMove): string {
  switch (move.type) {
    case 'enter':
      return 'Enter a bead';
    case 'advance':
      return `Move ${move.from} to ${move.to}${crossing(move)}${paying(move)}`;
    case 'pay-to-well':
      return `Go to the well${paying(move)}`;
    default:
      return capitalised(move.type.replaceAll('-', ' '));
  }
}

const DEEDS: Partial<Record<Entry['type'], string>> = {
  join: 'sits down',
  leave: 'leaves',
  enter: 'enters a bead',
  'bear-off': 'bears a bead off',
  'collect-taba': 'collects a taba',
  pass: 'passes',
  resign: 'resigns',
  timeout: 'runs out of time',
};

function deed(game: Game, entry: Entry): string {
  if (entry.type === 'throw') return `throws ${entry.value}${entry.opening ? ' to begin' : ''}`;
  if (entry.type === 'pay-to-well') return `goes to the well${paying(entry)}`;
  if (entry.type !== 'advance') return DEEDS[entry.type] ?? entry.type;
  const prey =
    'eats' in entry && entry.eats
      ? `, and eats ${entry.eats.map((seat) => seatName(game, seat)).join(' and ')}`
      : '';
  return `moves ${entry.from} to ${entry.to}${crossing(entry)}${paying(entry)}${prey}`;
}

export function entrySentence(game: Game, entry: Entry): string {
  if (entry.type === 'abort') return 'The game is aborted.';
  return entry.type === 'leave' ? 'A player leaves.' : `${seatName(game, entry.seat)} ${deed(game, entry)}.`;
}

export function headline(game: Game, mySeats: number[]): string {
  const { status, turn, winner, result } = game;
  const won =
    winner === null
      ? ''
      : mySeats.length === 1 && mySeats[0] === winner
        ? 'You have won'
        : `${seatName(game, winner)} has won`;
  if (!turn) {
    if (!result) return status === 'waiting' ? 'Waiting for players' : 'The game was aborted';
    return result.reason === 'completed'
      ? `${won}!`
      : result.reason === 'draw'
        ? 'A draw'
        : `${won} by ${result.reason}`;
  }
  const task = { opening: 'throw for who begins', throw: 'throw', choose: `play a ${game.lastThrow?.value}` }[
    turn.phase
  ];
  const next =
    mySeats.length === 1 && mySeats[0] === turn.seat
      ? `Your turn: ${task}`
      : `${seatName(game, turn.seat)} to ${task}`;
  return won ? `${won}. ${next}` : next;
}
