// Escape times: float arithmetic in loops that lanes leave one by one.
kernel void k(global uint *out, global const uint *data, uint rounds) {
  uint id = get_global_id(0), total = 0;
  for (uint i = 0; i < rounds; i++) {
    float re = (data[id] % 64) * 0.03125f - 1.5f, im = (id / 64) * 0.03125f - 1.0f + (i & 7) * 0.00390625f;
    float x = 0, y = 0;
    for (uint n = 0; n < 64 && x * x + y * y < 4.0f; n++, total++) {
      float next = x * x - y * y + re;
      y = 2.0f * x * y + im;
      x = next;
    }
  }
  out[id] = total;
}
