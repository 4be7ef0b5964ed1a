import type { Options, Ruleset } from '../engine/core/ruleset';
import { endingAt } from './edge';
import { solveExpectedTurns } from './expected-turns';
import { exploreRace } from './race-graph';
import { type Curve, following, sweep } from './sweep';

/** A chance is stored in 16 bits. */
const CERTAIN = 65_535;
/** Curves grow smoother with time, so the gap between samples is this share of the turns so far. */
const SAMPLE_GAP = 1 / 16;
/** But where curves are steep, samples are so close that no chance falls by more than this between two. */
const GREATEST_FALL = 0.1 * CERTAIN;
/** A smaller table can afford to keep every turn. */
const LARGE_TABLE = 20_000;
const CUBIC_POINTS = 4;

/** A solved race, as plain arrays that can be moved between threads. Rows are in the order of `keys`, which ascend. */
export interface RaceTableData {
  keys: Int32Array<ArrayBuffer>;
  turns: Float64Array<ArrayBuffer>;
  sampledTurns: number[];
  /** For each sampled turn, every position's chance of still racing under expert play. */
  samples: Uint16Array<ArrayBuffer>[];
}

/** How many turns after the latest sample the next one is due. */
function gapAfter({ samples, sampledTurns }: RaceTableData): number {
  const [[before, latest], [then, now]] = [samples.slice(-2), sampledTurns.slice(-2)];
  if (!latest || latest.length < LARGE_TABLE) return 1;
  let fall = 0;
  for (let row = 0; row < latest.length; row++) fall = Math.max(fall, before[row] - latest[row]);
  return Math.max(1, Math.floor(Math.min(now * SAMPLE_GAP, (GREATEST_FALL * (now - then)) / fall)));
}

export function buildRaceTable(ruleset: Ruleset, options: Options): RaceTableData {
  const graph = exploreRace(ruleset, options);
  const { turns, policy } = solveExpectedTurns(graph);
  const byKey = Int32Array.from(graph.keys.keys()).sort((a, b) => graph.keys[a] - graph.keys[b]);
  const table: RaceTableData = {
    keys: byKey.map((position) => graph.keys[position]),
    turns: Float64Array.from(byKey, (position) => turns[position]),
    sampledTurns: [],
    samples: [],
  };

  const sweeping = sweep(graph, following(graph, policy));
  for (let turn = 0, nextSample = 0, isAnyRacing = true; isAnyRacing; turn++) {
    const chances = sweeping.next().value;
    if (turn < nextSample) continue;
    const sample = new Uint16Array(graph.size);
    for (let row = 0; row < graph.size; row++)
      sample[row] = Math.round(chances[endingAt(byKey[row])] * CERTAIN);
    table.sampledTurns.push(turn);
    table.samples.push(sample);
    nextSample = turn + gapAfter(table);
    isAnyRacing = sample.some((chance) => chance > 0);
  }
  return table;
}

/** Which four samples give a turn's chance, and their weights in the cubic through them. */
function interpolationAt(turn: number, sampledTurns: number[]): { first: number; weights: number[] } {
  const before = sampledTurns.findLastIndex((sampled) => sampled <= turn);
  const first = Math.max(0, Math.min(before - 1, sampledTurns.length - CUBIC_POINTS));
  const points = sampledTurns.slice(first, first + CUBIC_POINTS);
  const weights = points.map((point) =>
    points.reduce(
      (weight, other) => (other === point ? weight : (weight * (turn - other)) / (point - other)),
      1 / CERTAIN,
    ),
  );
  return { first, weights };
}

export class RaceTable {
  /** `interpolationAt` for every turn, laid out flat because a review spends most of its time in `curve`. */
  private readonly firstSamples: Int32Array;
  private readonly weights: Float64Array;

  constructor(private readonly data: RaceTableData) {
    const { sampledTurns } = data;
    const byTurn = Array.from({ length: Math.max(...sampledTurns) }, (_, turn) =>
      interpolationAt(turn, sampledTurns),
    );
    this.firstSamples = Int32Array.from(byTurn, ({ first }) => first);
    this.weights = Float64Array.from(byTurn.flatMap(({ weights }) => weights));
  }

  has(key: number): boolean {
    return this.data.keys[this.search(key)] === key;
  }

  expectedTurns(key: number): number {
    return this.data.turns[this.rowOf(key)];
  }

  curve(key: number): Curve {
    const row = this.rowOf(key);
    const { firstSamples, weights } = this;
    const stored = this.data.samples.map((sample) => sample[row]);
    const curve = new Float32Array(firstSamples.length);
    let turn = 0;
    for (let last = 1; turn < curve.length; turn++) {
      const at = firstSamples[turn];
      const by = turn * CUBIC_POINTS;
      const chance =
        weights[by] * stored[at] +
        weights[by + 1] * stored[at + 1] +
        weights[by + 2] * stored[at + 2] +
        weights[by + 3] * stored[at + 3];
      if (chance <= 0) break;
      if (chance < last) last = chance;
      curve[turn] = last;
    }
    return curve.subarray(0, turn);
  }

  private rowOf(key: number): number {
    const row = this.search(key);
    if (this.data.keys[row] !== key) throw new Error(`The race table has no position with the key ${key}`);
    return row;
  }

  /** Binary search. Returns the key's row if the table has the key, and some other row if not. */
  private search(key: number): number {
    const { keys } = this.data;
    let [low, high] = [0, keys.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (keys[middle] < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
