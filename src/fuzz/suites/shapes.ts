import fc from 'fast-check';
import { DEVICES, type DeviceName } from '../../sim/devices.ts';
import type { Constraints } from './suite.ts';

/** The device and the launch of a generated program. */
export interface Shape {
  readonly base: DeviceName;
  readonly lanes: number;
  readonly blocks: number;
  readonly warps: number;
  /** How many lanes a block's last warp has, at most. */
  readonly lastWarp: number;
}

/** Each value comes as often as its weight says, and shrinks towards the first. */
export function weighted<const Value>(...choices: readonly (readonly [Value, number])[]): fc.Arbitrary<Value> {
  return fc.constantFrom(...choices.flatMap(([value, weight]) => Array<Value>(weight).fill(value)));
}

/** Most are small, since a narrow warp meets the same races as a wide one in a fraction of the time. */
export function shapes({ devices }: Constraints): fc.Arbitrary<Shape> {
  return fc.record({
    base: devices ? fc.constantFrom(...devices) : weighted(['p100', 1], ['mi250', 1], ['h100', 3]),
    lanes: devices ? fc.constant(0) : weighted([2, 12], [4, 8], [3, 4], [1, 2], [8, 2], [32, 1], [64, 1]),
    blocks: weighted([1, 6], [2, 1]),
    warps: weighted([1, 5], [2, 8], [3, 3], [4, 1]),
    lastWarp: fc.oneof({ arbitrary: fc.integer({ min: 1, max: 4 }), weight: 2 }, fc.integer({ min: 1, max: 128 }), {
      arbitrary: fc.integer({ min: 1, max: 1024 }),
      weight: 2,
    }),
  });
}

/** A shape's `lanes` is 0 for the device's own width. */
export const lanesOf = ({ base, lanes }: Shape): number => lanes || DEVICES[base].lanes;

export const threadsOf = (shape: Shape): number =>
  (shape.warps - 1) * lanesOf(shape) + Math.min(shape.lastWarp, lanesOf(shape));
