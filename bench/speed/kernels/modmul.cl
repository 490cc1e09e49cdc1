// Wide multiplications and remainders, which SIMD lacks.
kernel void k(global uint *out, global const uint *data, uint rounds) {
  ulong x = data[get_global_id(0)] + 3, modulus = 4294967291ul - 2 * data[get_local_id(0)];
  for (uint i = 0; i < rounds; i++) x = (x * x + mul_hi(x * 0x9e3779b97f4a7c15ul, modulus)) % modulus;
  out[get_global_id(0)] = x;
}
