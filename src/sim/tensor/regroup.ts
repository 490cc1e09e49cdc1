import { MATRIX_LANES, type Regroup, ROW_REGISTERS } from '../../isa/matrix.ts';
import type { Frame } from '../engine/frame.ts';

const HALVES = 2 * ROW_REGISTERS * MATRIX_LANES;

/** Halves of registers are numbered by register, then by lane, and then low before high. */
const halfAt = (register: number, lane: number, half: number): number => 2 * (register * MATRIX_LANES + lane) + half;

function sourcesFor(to: Regroup['to'], transposed: boolean): Uint8Array {
  const sources = new Uint8Array(HALVES);
  for (let element = 0; element < HALVES; element++) {
    const [matrix, row, column] = [element >> 6, (element >> 3) & 7, element & 7];
    const [across, along] = transposed ? [column, row] : [row, column];
    const inRows = halfAt(column >> 1, 8 * matrix + row, column & 1);
    const inFragments = halfAt(matrix, 4 * across + (along >> 1), along & 1);
    if (to === 'rows') sources[inRows] = inFragments;
    else sources[inFragments] = inRows;
  }
  return sources;
}

const SOURCES = {
  rows: [sourcesFor('rows', false), sourcesFor('rows', true)],
  fragments: [sourcesFor('fragments', false), sourcesFor('fragments', true)],
};

/** For each half of the results, the half of the operands that it comes from. */
export const regroupSources = ({ to, transposed }: Regroup): Uint8Array => SOURCES[to][transposed ? 1 : 0];

const words = new Int32Array(HALVES / 2);
const halves = new Uint16Array(words.buffer);

/** For all 32 lanes. */
export function regroup(instruction: Regroup, frame: Frame): void {
  const { args, dests } = instruction;
  const sources = regroupSources(instruction);
  words.fill(0, args.length * MATRIX_LANES);
  for (let register = 0, at = 0; register < args.length; register++) {
    const row = frame.row(args[register]);
    for (let lane = 0; lane < MATRIX_LANES; lane++) words[at++] = row.low(lane);
  }
  for (let register = 0, at = 0; register < dests.length; register++) {
    const row = frame.row(dests[register]);
    for (let lane = 0; lane < MATRIX_LANES; lane++, at += 2)
      row.setWords(lane, halves[sources[at]] | (halves[sources[at + 1]] << 16));
  }
}
