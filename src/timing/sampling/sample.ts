/*
 * The blocks of a large grid are mostly alike, and so are the multiprocessors that run them. So a long run is timed on a
 * scale model: one block in `scale`, on a device with that share of the multiprocessors, L2 and DRAM. Each multiprocessor
 * then has as many blocks, and as much bandwidth, as on the whole device. This is scale-model simulation (Liu, Heirman,
 * Eyerman, Akram and Eeckhout, ISPASS 2022).
 */
import type { CostedDevice } from '../costs/index.ts';

/** It divides an H100's 132 multiprocessors into whole pairs, and is prime, so the sample visits every column of a grid. */
export const SCALE = 11;

/** For the large grids of a run that has been timed for long. It leaves one pair of multiprocessors, and is prime too. */
export const COARSE = { scale: 67, minBlocks: 4096, minLeadingBlocks: 128 };

/** A smaller grid has too few blocks to sample. */
export const MIN_BLOCKS_TO_SAMPLE = 2 * SCALE;

export const canBeScaled = ({ multiprocessors }: CostedDevice): boolean => multiprocessors >= 4 * SCALE;

/** The model has whole multiprocessors, so they must be nearly the right share. */
export function canBeCoarse({ multiprocessors }: CostedDevice): boolean {
  const share = multiprocessors / COARSE.scale;
  return Math.abs(Math.round(share) - share) < 0.02 * share;
}

export const sampleSize = (blocks: number, scale: number): number => Math.ceil(blocks / scale);

/** So many leading blocks make enough waves for a launch's fixed cost to matter little. */
const MAX_LEADING_BLOCKS = 1024;

export const leadingSize = (blocks: number, scale: number): number =>
  Math.min(sampleSize(blocks, scale), MAX_LEADING_BLOCKS);

/** The middle one of each `scale` blocks, since the first and last of a grid are the least typical. */
export function isSampled(block: number, blocks: number, scale: number): boolean {
  const first = block - (block % scale);
  return block === first + (Math.min(scale, blocks - first) >> 1);
}

export function scaleModelOf(device: CostedDevice, scale: number): CostedDevice {
  const { l2, dram, launch } = device.costs;
  const slices = Math.max(1, Math.round(l2.slices / scale));
  // Slices come whole, so each is made a little faster or slower.
  const pace = (slices * scale) / l2.slices;
  return {
    ...device,
    multiprocessors: Math.round(device.multiprocessors / scale),
    costs: {
      ...device.costs,
      l2: { ...l2, slices, bytes: l2.bytes / scale, perRequest: l2.perRequest * pace, perSector: l2.perSector * pace },
      dram: { ...dram, bytesPerCycle: dram.bytesPerCycle / scale },
      launch: { ...launch, blockInterval: launch.blockInterval * scale },
    },
  };
}
