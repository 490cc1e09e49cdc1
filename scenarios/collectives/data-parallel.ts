// Fits a linear model by gradient descent. Each rank holds its own samples, and all keep the same weights.
import { broadcast, OPERATORS, reduceToAll, reduceToOne, TYPES, WORLD } from 'lanewise/collectives';
import { kernel, rank, rankCount, sharedArray, sizeOf, syncThreads, threadIdx } from 'lanewise/device';

const FEATURES = 4;
const SAMPLES = 8;
const STEPS = 24;
const RATE = 0.5;

const errors = sharedArray<f32>(SAMPLES);

/** Each feature is -1 or 1, by one bit of the sample's number in the whole job. */
function feature(sample: u32, index: u32): f32 {
  return 2 * f32(((rank() * SAMPLES + sample) >> index) & 1) - 1;
}

function errorOf(sample: u32, weights: Global<f32>): f32 {
  let error: f32 = 0;
  // The true weights are 1, 2, 3 and 4.
  for (let index: u32 = 0; index < FEATURES; index++)
    error += (weights[index] - f32(index + 1)) * feature(sample, index);
  return error;
}

function slopeOf(index: u32): f32 {
  let slope: f32 = 0;
  for (let sample: u32 = 0; sample < SAMPLES; sample++) slope += errors[sample] * feature(sample, index);
  return slope;
}

export const train = kernel((weights: Global<f32>, gradient: Global<f32>) => {
  const thread = threadIdx.x;
  if (thread === 0) broadcast(WORLD, 0, weights, weights, FEATURES * sizeOf<f32>());
  for (let step = 0; step < STEPS; step++) {
    syncThreads();
    errors[thread] = errorOf(thread, weights);
    syncThreads();
    if (thread < FEATURES) gradient[thread] = slopeOf(thread);
    syncThreads();
    if (thread === 0) reduceToAll(WORLD, gradient, gradient, FEATURES, TYPES.f32, OPERATORS.add);
    syncThreads();
    if (thread < FEATURES) weights[thread] -= (RATE * gradient[thread]) / f32(SAMPLES * rankCount());
  }
});

export const evaluate = kernel((weights: Global<f32>, worst: Global<f32>) => {
  worst[0] = 0;
  for (let sample: u32 = 0; sample < SAMPLES; sample++)
    worst[0] = Math.max(worst[0], Math.abs(errorOf(sample, weights)));
  reduceToOne(WORLD, 0, worst, worst, 1, TYPES.f32, OPERATORS.max);
});
