import { OPERATORS, reduceToAll, TYPES, WORLD } from 'lanewise/collectives';
import { kernel } from 'lanewise/device';

export const allReduce = kernel((sums: Global<u32>, values: Global<u32>, count: u32) => {
  reduceToAll(WORLD, sums, values, count, TYPES.u32, OPERATORS.add);
});
