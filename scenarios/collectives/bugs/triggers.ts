// Correct programs, each of which brings out one known bug of the engine.
import {
  barrier,
  broadcast,
  DST_IN_SEGMENT,
  gatherAll,
  IN_MYSYNC,
  OPERATORS,
  OUT_MYSYNC,
  reduceToOne,
  startBarrier,
  TYPES,
  WORLD,
  wait,
} from 'lanewise/collectives';
import { kernel, rank } from 'lanewise/device';

export const gatherAllInSegment = kernel((results: Global<u32>, values: Global<u32>) => {
  for (let index = 0; index < 6; index++) values[index] = rank() + 1;
  gatherAll(WORLD, results, values, 24, IN_MYSYNC | OUT_MYSYNC | DST_IN_SEGMENT);
});

export const overlappingBarriers = kernel(() => {
  const first = startBarrier(WORLD);
  barrier(WORLD);
  wait(first);
});

export const largeBroadcast = kernel((results: Global<u32>, values: Global<u32>) => {
  broadcast(WORLD, 0, results, values, 24);
});

export const segmentedSum = kernel((results: Global<u32>, values: Global<u32>) => {
  reduceToOne(WORLD, 0, results, values, 64, TYPES.u32, OPERATORS.add);
});
