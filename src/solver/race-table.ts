// The solver's results for one variant of a ruleset: each position's expected turns and survival curve. Whole
// curves would take too much memory, so the table stores samples at some turns, and interpolates a cubic
// between them.

import type { Options, Ruleset } from '../engine/core/ruleset';
import { turnEndsAt } from './edge';
import { solveExpectedTurns } from './expected-turns';
import { exploreRace } from './race-graph';
import { policyStep, survivalByTurn, type SurvivalCurve } from './survival';

/** A chance is stored as a 16-bit integer, and this value stands for 1. */
const CERTAIN = 65_535;
/** The gap between samples is at most this share of the turns so far, since curves get smoother with time. */
const SAMPLE_GAP = 1 / 16;
/**
 * The gap is also kept so short that, at its latest slope, no curve drops by more than this between samples.
 */
const MAX_DROP = 0.1 * CERTAIN;
/** A table with fewer positions than this stores a sample for every turn. */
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
  let drop = 0;
  for (let row = 0; row < latest.length; row++) drop = Math.max(drop, before[row] - latest[row]);
  return Math.max(1, Math.floor(Math.min(now * SAMPLE_GAP, (MAX_DROP * (now - then)) / drop)));
}

/** Every position's chance as a 16-bit integer, in the table's order. */
function sampleOf(chances: Float64Array, byKey: Int32Array): Uint16Array<ArrayBuffer> {
  const sample = new Uint16Array(byKey.length);
  // The array drops the fraction, so adding a half rounds, and faster than Math.round.
  for (let row = 0; row < sample.length; row++) sample[row] = chances[turnEndsAt(byKey[row])] * CERTAIN + 0.5;
  return sample;
}

/** A table without curves is quicker to build. It serves the bots, but gives no win chances. */
export function buildRaceTable(ruleset: Ruleset, options: Options, { hasCurves = true } = {}): RaceTableData {
  const graph = exploreRace(ruleset, options);
  const { turns, policy } = solveExpectedTurns(graph);
  const byKey = graph.keys.map((_key, position) => position).sort((a, b) => graph.keys[a] - graph.keys[b]);
  const table: RaceTableData = {
    keys: byKey.map((position) => graph.keys[position]),
    turns: turns.map((_turns, row) => turns[byKey[row]]),
    sampledTurns: [],
    samples: [],
  };
  if (!hasCurves) return table;

  const survival = survivalByTurn(graph, policyStep(graph, policy));
  for (let turn = 0, nextSample = 0, isAnyRacing = true; isAnyRacing; turn++) {
    const chances = survival.next().value;
    if (turn < nextSample) continue;
    const sample = sampleOf(chances, byKey);
    table.sampledTurns.push(turn);
    table.samples.push(sample);
    nextSample = turn + gapAfter(table);
    isAnyRacing = sample.some((chance) => chance > 0);
  }
  return table;
}

export const arraysOf = ({ keys, turns, samples }: RaceTableData): ArrayBufferView<ArrayBuffer>[] => [
  keys,
  turns,
  ...samples,
];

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
  /**
   * The results of `interpolationAt` for every turn, in flat arrays because a review spends most of its time in
   * `curve`.
   */
  private readonly firstSamples: Int32Array;
  private readonly weights: Float64Array;

  constructor(private readonly data: RaceTableData) {
    const { sampledTurns } = data;
    const byTurn = Array.from({ length: sampledTurns.at(-1) ?? 0 }, (_, turn) =>
      interpolationAt(turn, sampledTurns),
    );
    this.firstSamples = Int32Array.from(byTurn, ({ first }) => first);
    this.weights = Float64Array.from(byTurn.flatMap(({ weights }) => weights));
  }

  get bytes(): number {
    return arraysOf(this.data).reduce((sum, { byteLength }) => sum + byteLength, 0);
  }

  has(key: number): boolean {
    return this.data.keys[this.search(key)] === key;
  }

  expectedTurns(key: number): number {
    return this.data.turns[this.rowOf(key)];
  }

  curve(key: number): SurvivalCurve {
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
      // A cubic can overshoot, but a survival curve must never rise.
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
