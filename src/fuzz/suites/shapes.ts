import fc from 'fast-check';
import { DEVICES, type DeviceName } from '../../sim/devices.ts';
import type { Constraints } from './suite.ts';
import { weighted } from './weighted.ts';

/** The device and the launch of a generated program. */
export interface Shape {
  readonly base: DeviceName;
  readonly lanes: number;
  readonly blocks: number;
  readonly warps: number;
  /** How many lanes a block's last warp has, at most. */
  readonly lastWarp: number;
}

/** Most are small, since a narrow warp meets the same races as a wide one in a fraction of the time. */
export function shapes({ devices }: Constraints): fc.Arbitrary<Shape> {
  return fc.record({
    base: devices ? fc.constantFrom(...devices) : weighted(['p100', 1], ['mi250', 1], ['h100', 3]),
    lanes: devices ? fc.constant(0) : weighted([1, 2], [2, 12], [3, 4], [4, 8], [8, 2], [32, 1], [64, 1]),
    blocks: weighted([1, 9], [2, 1]),
    warps: weighted([1, 8], [2, 10], [3, 2], [4, 1]),
    lastWarp: weighted([1, 2], [2, 3], [3, 2], [5, 1], [17, 1], [33, 1], [64, 12]),
  });
}

/** A shape's `lanes` is 0 for the device's own width. */
export const lanesOf = ({ base, lanes }: Shape): number => lanes || DEVICES[base].lanes;

export const threadsOf = (shape: Shape): number =>
  (shape.warps - 1) * lanesOf(shape) + Math.min(shape.lastWarp, lanesOf(shape));
