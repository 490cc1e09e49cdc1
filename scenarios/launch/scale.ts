import { kernel, threadIdx } from 'lanewise/device';

/** Scales the first `count` values. */
export const scale = kernel((values: Global<f32>, count: i64, factor: f32) => {
  if (i64(threadIdx.x) < count) values[threadIdx.x] *= factor;
});

export const scaleDoubles = kernel((values: Global<f64>, count: i64, factor: f64) => {
  if (i64(threadIdx.x) < count) values[threadIdx.x] *= factor;
});
