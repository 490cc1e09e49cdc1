// A batch of Fourier transforms, on arrays that may be in pieces. Axes are listed from the fastest, and the batch is the last.

import { complexOf, type Element } from '../common/elements.ts';
import type { LibraryMemory } from '../common/memory.ts';
import type { Operand, Place } from '../common/operands.ts';
import { pure, type Task } from '../common/tasks.ts';
import { real } from '../math/complex.ts';
import { fourier, halfLength } from '../math/fourier.ts';
import { Matrix } from '../math/matrix.ts';
import { scale } from '../math/vectors.ts';

export const [FORWARD, INVERSE] = [-1, 1];

export type Side = 'input' | 'output';

export interface Transform {
  /** Without the batch. */
  readonly lengths: readonly number[];
  readonly batch: number;
  /** The type of a real number. */
  readonly precision: Element;
  readonly realSide?: Side;
}

/** A box of an array, and where it lies. */
export interface Brick {
  readonly place: Place;
  readonly origin: readonly number[];
  readonly sizes: readonly number[];
  /** In elements. */
  readonly strides: readonly number[];
}

export const product = (numbers: readonly number[]): number => numbers.reduce((a, b) => a * b, 1);

export const elementOn = ({ precision, realSide }: Transform, side: Side): Element =>
  side === realSide ? precision : complexOf(precision);

export const sizesOn = ({ lengths, batch, realSide }: Transform, side: Side): number[] => [
  realSide && side !== realSide ? halfLength(lengths[0]) : lengths[0],
  ...lengths.slice(1),
  batch,
];

export const packedStrides = (sizes: readonly number[]): number[] =>
  sizes.map((_, axis) => product(sizes.slice(0, axis)));

/** In place, a real line is padded to the size of its spectrum. */
export function defaultStrides(transform: Transform, side: Side, isInPlace: boolean): number[] {
  const sizes = sizesOn(transform, side);
  return packedStrides(isInPlace && side === transform.realSide ? sizes.with(0, 2 * halfLength(sizes[0])) : sizes);
}

export const wholeBrick = (
  place: Place,
  sizes: readonly number[],
  strides: readonly number[] = packedStrides(sizes),
): Brick => ({
  place,
  origin: sizes.map(() => 0),
  sizes,
  strides,
});

/** Where the n-th element of a box is, when its axes have some strides. */
function offsetOf(n: number, sizes: readonly number[], strides: readonly number[]): number {
  let offset = 0;
  for (let axis = 0, rest = n; rest > 0; rest = Math.floor(rest / sizes[axis++]))
    offset += (rest % sizes[axis]) * strides[axis];
  return offset;
}

function operandOf({ place, sizes, strides }: Brick): Operand {
  const rows = strides[0] === 1 ? sizes[0] : 1;
  return {
    place,
    rows,
    columns: product(sizes) / rows,
    extent: 0,
    spanOf: (j) => [0, rows, offsetOf(j * rows, sizes, strides)],
  };
}

/** Visits each line of a brick with where it starts in the brick and in the whole array. */
function forEachLine(
  { origin, sizes }: Brick,
  whole: readonly number[],
  visit: (inBrick: number, inWhole: number) => void,
): void {
  const strides = packedStrides(whole);
  const corner = origin.reduce((sum, index, axis) => sum + index * strides[axis], 0);
  for (let n = 0, count = product(sizes); n < count; n += sizes[0]) visit(n, corner + offsetOf(n, sizes, strides));
}

function copyRun(from: Matrix, source: number, to: Matrix, target: number, count: number): void {
  to.re.set(from.re.subarray(source, source + count), target);
  if (from.im) to.im?.set(from.im.subarray(source, source + count), target);
}

export function readBricks(memory: LibraryMemory, bricks: readonly Brick[], sizes: readonly number[]): Matrix {
  const whole = Matrix.zeros(sizes[0], product(sizes.slice(1)), bricks[0].place.element.part !== undefined);
  for (const brick of bricks) {
    const values = memory.read(operandOf(brick));
    forEachLine(brick, sizes, (inBrick, inWhole) => copyRun(values, inBrick, whole, inWhole, brick.sizes[0]));
  }
  return whole;
}

export function writeBricks(
  memory: LibraryMemory,
  bricks: readonly Brick[],
  sizes: readonly number[],
  whole: Matrix,
): void {
  for (const brick of bricks) {
    const values = whole.blank(product(brick.sizes), 1);
    forEachLine(brick, sizes, (inBrick, inWhole) => copyRun(whole, inWhole, values, inBrick, brick.sizes[0]));
    memory.write(operandOf(brick), values);
  }
}

export const transformTask = (
  transform: Transform,
  sign: number,
  bricks: Record<Side, readonly Brick[]>,
  factor = 1,
): Task =>
  pure((memory) => {
    const input = readBricks(memory, bricks.input, sizesOn(transform, 'input'));
    const output = fourier(input, transform.lengths, sign, transform.realSide === 'output');
    writeBricks(memory, bricks.output, sizesOn(transform, 'output'), scale(real(factor), output));
  });

/** Only a transform from complex numbers to complex numbers has a choice of direction. */
export const signOf = ({ realSide }: Transform, direction = 0): number =>
  realSide ? (realSide === 'input' ? FORWARD : INVERSE) : direction;
