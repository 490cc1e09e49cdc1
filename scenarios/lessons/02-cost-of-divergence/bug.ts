import { kernel, threadIdx } from 'lanewise/device';

export const work = kernel((out: Global<u32>) => {
  const item = threadIdx.x;
  let value = item;
  if (item % 2 === 0) {
    for (let round = 0; round < 100; round++) value = value * 3 + 1;
  } else {
    for (let round = 0; round < 100; round++) value = value * 5 + 2;
  }
  out[item] = value;
});
