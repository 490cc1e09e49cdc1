import type { Register } from '../../isa/operands.ts';
import { liveAt, type Position, positionsTo, type Row } from '../../sim/index.ts';
import { lanesOf } from '../../support/masks.ts';
import type { Snapshot } from './probe.ts';
import type { Slice } from './slice.ts';

/** The lanes' values cut to `bits`: just one if they are all the same, as most are. */
function lowBits(row: Row, lanes: readonly number[], bits: number): number[] {
  const low = (lane: number): number => row.low(lane) << Math.max(0, 32 - bits);
  const high = (lane: number): number => (bits > 32 ? row.high(lane) << (64 - bits) : 0);
  const isUniform = lanes.every((lane) => low(lane) === low(lanes[0]) && high(lane) === high(lanes[0]));
  const shown = isUniform ? [lanes[0]] : lanes;
  return shown.map(low).concat(shown.map(high));
}

/** Those that are both live and relevant. */
export function relevantRegisters(position: Position, slice: Slice): Register[] {
  return liveAt(position).filter((register) => slice.bitsOf(position.call.frame.routine, register) > 0);
}

/** Equal for states of one part that have the same future. The probe is in the state. */
export function stateKey({ splits, ahead, words }: Snapshot, slice: Slice, counts: (word: number) => boolean): string {
  const key: unknown[] = [...ahead];
  for (const split of splits) {
    key.push('|', split.lanes, split.wait?.kind);
    const lanes = lanesOf(split.lanes);
    for (const position of positionsTo(split)) {
      const { frame } = position.call;
      key.push(frame.address, position.pc);
      for (const register of relevantRegisters(position, slice)) {
        key.push(';', lowBits(frame.row(register), lanes, slice.bitsOf(frame.routine, register)).join());
      }
    }
  }
  key.push('/');
  // A probe lists words in the order in which it first touched them, so they need no sorting.
  for (const [word, value] of words) if (counts(word)) key.push(word, value);
  return key.join();
}
