import { type Bead, type Form, type HyenaMove, VILLAGE } from './model';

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
