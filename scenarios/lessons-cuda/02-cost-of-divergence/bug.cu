__global__ void work(unsigned *out) {
  unsigned item = threadIdx.x;
  unsigned value = item;
  if (item % 2 == 0) {
    for (int round = 0; round < 100; round++) value = value * 3 + 1;
  } else {
    for (int round = 0; round < 100; round++) value = value * 5 + 2;
  }
  out[item] = value;
}
