// Small functions that stay out of line.
__attribute__((noinline)) uint scramble(uint x, uint key) { return (x ^ key) * 2654435761u + (x >> 13); }
__attribute__((noinline)) uint twice(uint x, uint key) { return scramble(scramble(x, key), key + 1); }

kernel void k(global uint *out, global const uint *data, uint rounds) {
  uint x = data[get_global_id(0)];
  for (uint i = 0; i < rounds; i++) x = twice(x, i);
  out[get_global_id(0)] = x;
}
