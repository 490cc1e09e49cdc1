// Every lane runs its own random bytecode, so each step takes all the arms of a switch.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void interpret(unsigned *out, int steps) {
  unsigned t = blockIdx.x * blockDim.x + threadIdx.x, a = t, b = 1;
  for (int i = 0; i < steps; i++) {
    unsigned code = mix(t * steps + i);
    switch (code % 6) {
      case 0: a += b * (code >> 8); break;
      case 1: b = (b ^ a) | 1; break;
      case 2: a = a / (b | 1) + code; break;
      case 3: for (unsigned k = 0; k < (code >> 30); k++) a = a * a + b; break;
      case 4: b += __popc(a); break;
      default: a = a << 5 | a >> 27;
    }
  }
  out[t] = a ^ b;
}
