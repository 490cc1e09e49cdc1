/*
 * The blocks of a large grid are mostly alike, and so are the multiprocessors that run them. So a long run is timed on a
 * scale model: one block in `SCALE`, on a device with that share of the multiprocessors, L2 and DRAM. Each multiprocessor
 * then has as many blocks, and as much bandwidth, as on the whole device. This is scale-model simulation (Liu, Heirman,
 * Eyerman, Akram and Eeckhout, ISPASS 2022).
 */
import type { CostedDevice } from '../costs/index.ts';

/** It divides an H100's 132 multiprocessors into whole pairs, and is prime, so the sample visits every column of a grid. */
export const SCALE = 11;

/** A smaller grid has too few blocks to sample. */
export const MIN_BLOCKS_TO_SAMPLE = 2 * SCALE;

export const canBeScaled = ({ multiprocessors }: CostedDevice): boolean => multiprocessors >= 4 * SCALE;

export const sampleSize = (blocks: number): number => Math.ceil(blocks / SCALE);

/** The middle one of each `SCALE` blocks, since the first and last of a grid are the least typical. */
export function isSampled(block: number, blocks: number): boolean {
  const first = block - (block % SCALE);
  return block === first + (Math.min(SCALE, blocks - first) >> 1);
}

export function scaleModelOf(device: CostedDevice): CostedDevice {
  const { l2, dram, launch } = device.costs;
  const slices = Math.max(1, Math.round(l2.slices / SCALE));
  // Slices come whole, so each is made a little faster or slower.
  const pace = (slices * SCALE) / l2.slices;
  return {
    ...device,
    multiprocessors: Math.round(device.multiprocessors / SCALE),
    costs: {
      ...device.costs,
      l2: { ...l2, slices, bytes: l2.bytes / SCALE, perRequest: l2.perRequest * pace, perSector: l2.perSector * pace },
      dram: { ...dram, bytesPerCycle: dram.bytesPerCycle / SCALE },
      launch: { ...launch, blockInterval: launch.blockInterval * SCALE },
    },
  };
}
