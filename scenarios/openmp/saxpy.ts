import { kernel } from 'lanewise/device';
import { distribute, forLoop, parallel, target } from 'lanewise/openmp';

const TILE = 64;

/** Teams take tiles, and each team's threads share a tile. */
export const saxpy = kernel((x: Global<f32>, y: Global<f32>, a: f32, length: i32) => {
  target('spmd', () => {
    distribute((length + TILE - 1) / TILE, {}, (tile) => {
      const start = tile * TILE;
      parallel({}, () => {
        forLoop(Math.min(TILE, length - start), { chunk: 1, nowait: true }, (i) => {
          y[start + i] += a * x[start + i];
        });
      });
    });
  });
});
