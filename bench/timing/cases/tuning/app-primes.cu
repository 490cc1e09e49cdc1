// Trial division: integer remainders, and lanes that leave early.
extern "C" __global__ void primes(unsigned *out, unsigned first) {
  unsigned t = blockIdx.x * blockDim.x + threadIdx.x, n = first + 2 * t, prime = 1;
  for (unsigned d = 3; d * d <= n; d += 2)
    if (n % d == 0) {
      prime = 0;
      break;
    }
  out[t] = prime;
}
