// Pairwise forces: fused multiply-adds, a square root and a division.
kernel void k(global uint *out, global const uint *data, uint rounds) {
  uint id = get_global_id(0);
  float x = id % 64, y = id / 64, force = 0;
  for (uint i = 0; i < rounds; i++) {
    uint other = data[i & 4095];
    float dx = other % 64 - x, dy = other / 64 - y;
    float square = fma(dx, dx, fma(dy, dy, 1.0f));
    force += fabs(dx) / (square * sqrt(square));
  }
  out[id] = force * 256.0f;
}
