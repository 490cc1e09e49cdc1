import { expect, test } from 'vitest';
import { launchShape } from '../../src/openmp/launch.ts';
import { DEVICES } from '../../src/sim/index.ts';

const shape = (mode, maxThreads, maxTeams, clauses, device = DEVICES.h100) =>
  Object.values(launchShape({ mode, maxThreads, maxTeams, reductionBytes: 0 }, device, clauses));

test.each([
  ['a constant limit swallows the main thread’s warp', ['generic', 128, -1, { threadLimit: 128 }], [1, 128]],
  ['a run-time limit gains a warp', ['generic', 0, 2, { threadLimit: 64 }], [2, 96]],
  ['a short loop gets small teams', ['spmd', 128, 0, { trips: 1000 }], [32, 32]],
  ['a long loop gets the default count', ['spmd', 128, 0, { trips: 1_000_000 }], [3200, 128]],
  ['a generic loop gets a team for each trip', ['generic', 128, 0, { trips: 1000 }], [1000, 128]],
])('as measured on an H100, %s', (_, args, expected) => {
  expect(shape(...args)).toEqual(expected);
});

test('generic-SPMD has no main thread, and no block passes the device’s limit', () => {
  expect(shape('generic-spmd', 0, 1, { threadLimit: 64 })).toEqual([1, 64]);
  expect(shape('generic', 0, 1, { threadLimit: 1024 }, DEVICES.mi250)).toEqual([1, 1024]);
});

test('an unknown trip count gets several teams', () => {
  expect(shape('spmd', 256, 0, {}, DEVICES.mi250)).toEqual([4, 256]);
});
