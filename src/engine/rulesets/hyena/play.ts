import type { Step } from '../../core/ruleset';
import type { Seat } from '../../core/vocabulary';
import {
  type Advance,
  type Bead,
  type Form,
  type HyenaMove,
  type HyenaOptions,
  type HyenaPosition,
  VILLAGE,
} from './model';

/**
 * The tabas that it costs to go straight to the well: the distance left after the throw, or the whole distance
 * if the throw overshoots.
 */
function priceOfWell(from: number, value: number, well: number): number {
  const distance = well - from;
  return value > distance ? distance : distance - value;
}

function outwardMoves(from: number, tabas: number, value: number, well: number): HyenaMove[] {
  const plain: HyenaMove =
    from + value <= well ? { type: 'advance', from, to: from + value } : { type: 'pass' };
  const cost = priceOfWell(from, value, well);
  return cost >= 1 && cost <= tabas ? [plain, { type: 'pay-to-well', from, to: well, cost }] : [plain];
}

export function motherMoves(
  { tabaValue, entrySpace, enterOnAny, wellToll }: Form,
  { leg, space: from, tabas }: Bead,
  value: number,
  well: number,
): HyenaMove[] {
  if (from === null)
    return [enterOnAny || value === tabaValue ? { type: 'enter', to: entrySpace } : { type: 'pass' }];
  if (value === tabaValue) return [{ type: 'collect-taba' }];
  if (leg === 'outward') return outwardMoves(from, tabas, value, well);
  const to = from - value;
  if (leg === 'well' && wellToll > 0) {
    return [tabas >= wellToll ? { type: 'advance', from, to, cost: wellToll } : { type: 'pass' }];
  }
  return [to >= VILLAGE ? { type: 'advance', from, to } : { type: 'pass' }];
}

/**
 * The mothers that a hyena's move passes, grouped by space in the order reached. Its starting space counts and
 * its landing space does not. Mothers in the village or at the well are safe.
 */
function preyBetween(beads: readonly Bead[], from: number, to: number, well: number): Seat[][] {
  const groups: Seat[][] = [];
  for (let space = from; space !== to; space += Math.sign(to - from)) {
    if (space === VILLAGE || space === well) continue;
    const seats = beads.flatMap((bead, seat) =>
      bead.role === 'mother' && bead.space === space ? [seat] : [],
    );
    if (seats.length > 0) groups.push(seats);
  }
  return groups;
}

function tollAt(form: Form, { leg, space }: Bead): number {
  if (leg === 'well') return form.hyenaWellToll;
  return space === VILLAGE ? form.hyenaVillageToll : 0;
}

export function hyenaMove(
  form: Form,
  options: HyenaOptions,
  beads: readonly Bead[],
  seat: Seat,
  value: number,
): HyenaMove {
  if (value === form.tabaValue) return { type: 'collect-taba' };
  const hyena = beads[seat];
  const cost = tollAt(form, hyena);
  if (hyena.tabas < cost) return { type: 'pass' };

  const well = options.trackLength;
  const from = hyena.space ?? VILLAGE;
  const isOutward = hyena.leg === 'outward';
  const to = isOutward ? Math.min(from + 2 * value, well) : Math.max(from - 2 * value, VILLAGE);
  const isHungry = !isOutward || options.hyenaEats === 'both-ways';
  const eats = isHungry ? preyBetween(beads, from, to, well).flat() : [];

  const move: Advance = { type: 'advance', from, to };
  if (cost > 0) move.cost = cost;
  if (eats.length > 0) move.eats = eats;
  return move;
}

export const putOut = (bead: Bead): Bead => ({ ...bead, leg: 'out', space: null });

function legAt(to: number, from: number, well: number): Bead['leg'] {
  if (to === well) return 'well';
  if (to === VILLAGE) return 'home';
  return to > from ? 'outward' : 'homeward';
}

function beadAfter(bead: Bead, move: HyenaMove, well: number): Bead {
  const { role, leg, space, tabas } = bead;
  switch (move.type) {
    case 'enter':
      return { role, leg: 'outward', space: move.to, tabas };
    case 'collect-taba':
      return { role, leg, space, tabas: tabas + 1 };
    case 'advance':
    case 'pay-to-well':
      return { role, leg: legAt(move.to, move.from, well), space: move.to, tabas: tabas - (move.cost ?? 0) };
    case 'pass':
      return bead;
  }
}

export function play(
  options: HyenaOptions,
  position: HyenaPosition,
  seat: Seat,
  move: HyenaMove,
  throwsAgain: boolean,
): Step<HyenaPosition> {
  const well = options.trackLength;
  const bead = beadAfter(position.beads[seat], move, well);
  const cameHome = bead.role === 'mother' && bead.leg === 'home';
  const becomesHyena = cameHome && options.hunt && !position.beads.some((other) => other.role === 'hyena');
  const beads = position.beads.with(seat, becomesHyena ? { ...bead, role: 'hyena', leg: 'outward' } : bead);
  if (move.type !== 'advance' || !move.eats) return { position: { beads }, cameHome, throwsAgain };

  for (const prey of move.eats) beads[prey] = putOut(beads[prey]);
  return { position: { beads }, throwsAgain, eaten: preyBetween(position.beads, move.from, move.to, well) };
}
