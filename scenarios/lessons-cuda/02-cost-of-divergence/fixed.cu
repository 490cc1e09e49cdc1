__global__ void work(unsigned *out) {
  unsigned item = 2 * (threadIdx.x % 32) + threadIdx.x / 32;
  unsigned value = item;
  if (item % 2 == 0) {
    for (int round = 0; round < 100; round++) value = value * 3 + 1;
  } else {
    for (int round = 0; round < 100; round++) value = value * 5 + 2;
  }
  out[item] = value;
}
