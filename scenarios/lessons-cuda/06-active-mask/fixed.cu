__global__ void count(unsigned *out) {
  unsigned lane = threadIdx.x;
  if (lane % 2 == 1) __nanosleep(100);
  out[lane] = __popc(__ballot_sync(0xffffffff, lane < 20));
}
