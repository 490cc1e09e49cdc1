// A kernel for each common mistake. With `culprit` set to no rank's number, every one of them is correct.
import {
  barrier,
  broadcast,
  DST_IN_SEGMENT,
  gather,
  gatherAll,
  IN_MYSYNC,
  OPERATORS,
  OUT_NOSYNC,
  reduceToAll,
  split,
  startReduceToAll,
  TYPES,
  teamRank,
  WORLD,
  wait,
} from 'lanewise/collectives';
import { globalVariable, kernel, rank, rankCount } from 'lanewise/device';

export const culprit = globalVariable<u32>(2);

const errs = (): boolean => rank() === culprit;

export const order = kernel((weights: Global<f32>, biases: Global<f32>) => {
  if (errs()) broadcast(WORLD, 0, biases, biases, 16);
  broadcast(WORLD, 0, weights, weights, 16);
  if (!errs()) broadcast(WORLD, 0, biases, biases, 16);
});

export const kind = kernel((results: Global<f32>, values: Global<f32>) => {
  if (errs()) gatherAll(WORLD, results, values, 16);
  else reduceToAll(WORLD, results, values, 4, TYPES.f32, OPERATORS.add);
});

export const root = kernel((results: Global<f32>, values: Global<f32>) => {
  broadcast(WORLD, errs() ? rank() : 0, results, values, 16);
});

export const size = kernel((results: Global<f32>, values: Global<f32>) => {
  const lastBatch: u32 = errs() ? 6 : 8;
  reduceToAll(WORLD, results, values, lastBatch, TYPES.f32, OPERATORS.add);
});

export const type = kernel((results: Global<f32>, values: Global<f32>) => {
  reduceToAll(WORLD, results, values, 8, errs() ? TYPES.i32 : TYPES.f32, OPERATORS.add);
});

export const skip = kernel((results: Global<f32>, values: Global<f32>) => {
  const batches = errs() ? 2 : 3;
  for (let batch = 0; batch < batches; batch++) reduceToAll(WORLD, results, values, 8, TYPES.f32, OPERATORS.add);
});

export const crossedTeams = kernel((results: Global<f32>, values: Global<f32>) => {
  const pair = split(WORLD, rank() / 2, 0);
  if (errs()) barrier(WORLD);
  reduceToAll(pair, results, values, 8, TYPES.f32, OPERATORS.add);
  if (!errs()) barrier(WORLD);
});

export const worldRankAsRoot = kernel((results: Global<f32>, values: Global<f32>) => {
  const pair = split(WORLD, rank() / 2, 0);
  const leader = rank() - teamRank(pair);
  broadcast(pair, errs() ? leader : 0, results, values, 16);
});

export const earlyWrite = kernel((results: Global<f32>, values: Global<f32>) => {
  const summed = startReduceToAll(WORLD, results, values, 8, TYPES.f32, OPERATORS.add);
  if (errs()) values[3] = 0;
  wait(summed);
});

export const earlyRead = kernel((results: Global<f32>, values: Global<f32>) => {
  gather(WORLD, 2, results, values, 32, IN_MYSYNC | OUT_NOSYNC | DST_IN_SEGMENT);
  if (culprit >= rankCount()) barrier(WORLD);
  if (rank() === 2) values[0] = results[1];
});

export const noWait = kernel((results: Global<f32>, values: Global<f32>) => {
  const summed = startReduceToAll(WORLD, results, values, 8, TYPES.f32, OPERATORS.add);
  if (!errs()) wait(summed);
});

export const shortBuffer = kernel((results: Global<f32>, values: Global<f32>) => {
  gatherAll(WORLD, errs() ? values : results, values, 32);
});
