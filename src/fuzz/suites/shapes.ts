import fc from 'fast-check';
import { DEVICES } from '../../sim/index.ts';
import type { DeviceName } from '../../support/names.ts';
import type { Constraints } from './suite.ts';
import { weighted } from './weighted.ts';

const MAX_LANES = 64;

/** The device and the launch of a generated program. */
export interface Shape {
  readonly base: DeviceName;
  readonly lanes: number;
  readonly blocks: number;
  readonly warps: number;
  /** How many lanes a block's last warp has, at most. */
  readonly lastWarp: number;
}

/** Also tries a warp fewer with the last one full, since dropping a warp alone may leave too few lanes. */
class Shapes extends fc.Arbitrary<Shape> {
  constructor(private readonly fields: fc.Arbitrary<Shape>) {
    super();
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<Shape> {
    return this.fields.generate(random, bias);
  }

  canShrinkWithoutContext(value: unknown): value is Shape {
    return this.fields.canShrinkWithoutContext(value);
  }

  shrink(shape: Shape, context: unknown): fc.Stream<fc.Value<Shape>> {
    const fuller = shape.warps > 1 ? [{ ...shape, warps: shape.warps - 1, lastWarp: MAX_LANES }] : [];
    return this.fields.shrink(shape, context).join(fuller.map((one) => new fc.Value(one, undefined)).values());
  }
}

/** Most are small, since a narrow warp meets the same races as a wide one in a fraction of the time. */
export function shapes({ devices }: Constraints): fc.Arbitrary<Shape> {
  const fields = fc.record({
    base: devices ? fc.constantFrom(...devices) : weighted(['p100', 1], ['mi250', 1], ['h100', 3]),
    lanes: devices ? fc.constant(0) : weighted([1, 2], [2, 12], [3, 4], [4, 8], [8, 2], [32, 1], [64, 1]),
    blocks: weighted([1, 9], [2, 1]),
    warps: weighted([1, 8], [2, 10], [3, 2], [4, 1]),
    lastWarp: weighted([1, 2], [2, 3], [3, 2], [5, 1], [17, 1], [33, 1], [MAX_LANES, 12]),
  });
  return new Shapes(fields);
}

/** A shape's `lanes` is 0 for the device's own width. */
export const lanesOf = ({ base, lanes }: Shape): number => lanes || DEVICES[base].lanes;

export const threadsOf = (shape: Shape): number =>
  (shape.warps - 1) * lanesOf(shape) + Math.min(shape.lastWarp, lanesOf(shape));
