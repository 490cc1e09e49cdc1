/* Moves matrices between a warp's registers and `Matrices`. */
import {
  ELEMENT_BITS,
  MATRIX_LANES,
  type MatrixElement,
  type MatrixForm,
  type MatrixRole,
  perRegister,
  placementOf,
  storedShape,
} from '../../isa/matrix.ts';
import type { Operand } from '../../isa/operands.ts';
import type { Frame, Row } from '../engine/frame.ts';
import { depthOf } from './matrices.ts';

/** Where the registers of one operand go in its matrix. */
export class Fragment {
  /** By register and lane, the index of the first element. */
  readonly firsts: Int32Array;
  /** From one element of a register to the next. */
  readonly step: number;
  readonly elements: number;
  private readonly bits: number;

  constructor(
    form: MatrixForm,
    role: MatrixRole,
    type: MatrixElement,
    readonly registers: readonly Operand[],
  ) {
    const packed = type === 'b1' ? 32 : 1;
    const pitch = role === 'a' ? depthOf(form, role) : form.n;
    this.step = role === 'b' ? pitch : 1;
    this.elements = perRegister(type) / packed;
    this.bits = ELEMENT_BITS[type] * packed;
    this.firsts = new Int32Array(registers.length * MATRIX_LANES);
    for (const register of registers.keys()) {
      const { across, along, span } = placementOf(storedShape(form, role), role, type, register);
      for (let lane = 0; lane < MATRIX_LANES; lane++) {
        const [i, j] = [across + (lane >> 2), (along + (lane & 3) * span) / packed];
        this.firsts[register * MATRIX_LANES + lane] = role === 'b' ? j * pitch + i : i * pitch + j;
      }
    }
  }

  /** The bits of a register that one of its elements has. */
  bitsOf(element: number): bigint {
    return ((1n << BigInt(this.bits)) - 1n) << BigInt(element * this.bits);
  }

  read(frame: Frame, matrix: Int32Array): void {
    const { firsts, step, elements, bits, registers } = this;
    for (let register = 0; register < registers.length; register++) {
      const row = frame.row(registers[register]);
      const { words, start, stride } = row;
      const at = register * MATRIX_LANES;
      if (bits === 32) {
        for (let lane = 0; lane < MATRIX_LANES; lane++) matrix[firsts[at + lane]] = words[start + lane * stride];
      } else if (bits === 64) {
        for (let lane = 0; lane < MATRIX_LANES; lane++)
          matrix.set([row.low(lane), row.high(lane)], 2 * firsts[at + lane]);
      } else {
        for (let i = 0, mask = (1 << bits) - 1; i < elements; i++) {
          const shift = i * bits;
          const offset = i * step;
          for (let lane = 0; lane < MATRIX_LANES; lane++)
            matrix[firsts[at + lane] + offset] = (words[start + lane * stride] >> shift) & mask;
        }
      }
    }
  }

  write(frame: Frame, matrix: Int32Array): void {
    const { firsts, bits, registers } = this;
    for (let register = 0, at = 0; register < registers.length; register++) {
      const row = frame.row(registers[register]);
      const { words, start } = row;
      for (let lane = 0; lane < MATRIX_LANES; lane++, at++) {
        const first = firsts[at];
        if (bits === 64) row.setWords(lane, matrix[2 * first], matrix[2 * first + 1]);
        else words[start + lane] = bits === 32 ? matrix[first] : matrix[first] | (matrix[first + 1] << 16);
      }
    }
  }
}

/**
 * Finds the row of B for each element of a sparse A. A row is made of cells of 8 or 16 bits, and two of every four are
 * stored. Each has a 2-bit index among its four, in the word of a lane of the row's quad.
 */
export function readSparseIndices(form: MatrixForm, words: Row, selector: number, partners: Int32Array): void {
  const [bits, depth] = [ELEMENT_BITS[form.a], depthOf(form, 'a')];
  const cellBits = bits <= 8 ? 8 : 16;
  const firstMember = (selector * depth * bits) / (8 * cellBits);
  for (let row = 0; row < form.m; row++) {
    const lower = row >> 3;
    for (let i = 0; i < depth; i++) {
      const cell = Math.floor((i * bits) / cellBits);
      const member = firstMember + (cellBits === 8 ? lower + 2 * (cell >> 4) : cell >> 3);
      const field = cellBits === 8 ? cell & 15 : 8 * lower + (cell & 7);
      const index = (words.low(4 * (row & 7) + (member & 3)) >> (2 * field)) & 3;
      partners[row * depth + i] = Math.floor(((4 * (cell >> 1) + index) * cellBits + ((i * bits) % cellBits)) / bits);
    }
  }
}
