/*
 * Operands of `wgmma` in shared memory (PTX ISA, "Shared Memory Matrix Layout"). They are read in pieces of 16 bytes. A
 * descriptor gives, in units of those, the start (bits 0-13), a leading offset (16-29) and a stride offset (32-45), and
 * then a base offset (49-51) and a swizzle (62-63).
 */
import { ELEMENT_BITS, type MatrixForm } from '../../isa/matrix.ts';
import { depthOf } from './matrices.ts';
import { swizzled } from './swizzle.ts';

export const PIECE_BYTES = 16;
/** A descriptor has this many bits of an address. */
const ADDRESS_MASK = 0x3ffff;
const FIELD_MASK = 0x3fff;
const SWIZZLE_WIDTHS = [0, 128, 64, 32];

/** How one operand's pieces make up its matrix. */
export class SharedOperand {
  readonly pieces: number;
  /** Rows of A or columns of B, and the elements in each. */
  private readonly count: number;
  private readonly depth: number;
  private readonly bits: number;
  private readonly isTransposed: boolean;
  /** In the matrix, from one of `count` to the next, and along K. */
  private readonly acrossStep: number;
  private readonly depthStep: number;

  constructor(form: MatrixForm, role: 'a' | 'b') {
    this.count = role === 'a' ? form.m : form.n;
    this.depth = depthOf(form, role);
    this.bits = form.a === 'b1' ? 32 : ELEMENT_BITS[form.a];
    this.isTransposed = form.flags.includes(`transpose${role}`);
    this.pieces = (this.count * this.depth * this.bits) / (8 * PIECE_BYTES);
    [this.acrossStep, this.depthStep] = role === 'a' ? [this.depth, 1] : [1, form.n];
  }

  /**
   * The address of each piece, in the order that `read` takes them.
   * @param first is the first row or column that the warp needs.
   */
  locate(low: number, high: number, first: number): Uint32Array {
    const [start, leading, stride] = [low, low >> 16, high].map((field) => (field & FIELD_MASK) * PIECE_BYTES);
    const width = SWIZZLE_WIDTHS[high >>> 30];
    const firstLine = (high >> 17) & 7;
    // Eight rows of `span` bytes lie together. Their groups are a stride apart, and what a row cannot hold is a leading
    // offset away. Only a transposed operand without a swizzle has those two the other way round.
    const span = width || PIECE_BYTES;
    const [groupStep, spanStep] = this.isTransposed && !width ? [leading, stride] : [stride, leading];
    const [firstRow, firstByte] = this.isTransposed ? [0, (first * this.bits) / 8] : [first, 0];
    const rows = this.isTransposed ? this.depth : this.count;
    const rowBytes = (this.pieces / rows) * PIECE_BYTES;
    const spanShift = Math.log2(span);
    const addresses = new Uint32Array(this.pieces);
    let piece = 0;
    for (let row = firstRow; row < firstRow + rows; row++) {
      const rowStart = start + (row >> 3) * groupStep + (row & 7) * span;
      for (let byte = firstByte; byte < firstByte + rowBytes; byte += PIECE_BYTES) {
        const address = rowStart + (byte >> spanShift) * spanStep + (byte & (span - 1));
        addresses[piece++] = swizzled(address, width, firstLine) & ADDRESS_MASK;
      }
    }
    return addresses;
  }

  /** The row of A, or the column of B, to which a byte of a piece belongs. */
  lineOf(piece: number, byte: number): number {
    if (!this.isTransposed) return Math.floor((piece * this.count) / this.pieces);
    return Math.floor((8 * (piece * PIECE_BYTES + byte)) / this.bits) % this.count;
  }

  /** @param base is added to each of `pieces` to give a byte's index in `memory`. */
  read(memory: Readonly<Int32Array>, base: number, pieces: Uint32Array, matrix: Int32Array): void {
    const { bits, isTransposed, acrossStep, depthStep } = this;
    const rows = isTransposed ? this.depth : this.count;
    const [rowStep, step] = isTransposed ? [depthStep, acrossStep] : [acrossStep, depthStep];
    const piecesInRow = this.pieces / rows;
    const mask = bits < 32 ? (1 << bits) - 1 : -1;
    // With one place in a word at a time, the inner loop has a fixed shape.
    const wordStep = (32 / bits) * step;
    for (let shift = 0, first = 0; shift < 32; shift += bits, first += step) {
      for (let row = 0, piece = 0; row < rows; row++) {
        for (let at = first + row * rowStep, end = piece + piecesInRow; piece < end; piece++, at += 4 * wordStep) {
          const word = (base + pieces[piece]) >>> 2;
          matrix[at] = (memory[word] >> shift) & mask;
          matrix[at + wordStep] = (memory[word + 1] >> shift) & mask;
          matrix[at + 2 * wordStep] = (memory[word + 2] >> shift) & mask;
          matrix[at + 3 * wordStep] = (memory[word + 3] >> shift) & mask;
        }
      }
    }
  }
}
