__global__ void countOdd(unsigned *values, unsigned *counts) {
  unsigned lane = threadIdx.x;
  bool odd = values[lane] % 2 == 1;
  if (odd) {
    values[lane] += 1;
    counts[lane] = __popc(__ballot_sync(__activemask(), odd));
  } else {
    values[lane] /= 2;
    counts[lane] = __popc(__ballot_sync(__activemask(), odd));
  }
}
