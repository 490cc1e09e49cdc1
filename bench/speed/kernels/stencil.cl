// Diffusion in shared memory: few instructions between barriers.
kernel void k(global uint *out, global const uint *data, uint rounds) {
  local float cells[256];
  uint t = get_local_id(0);
  float value = data[get_global_id(0)];
  for (uint i = 0; i < rounds; i++) {
    cells[t] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    value = 0.5f * value + 0.25f * (cells[(t + 1) & 255] + cells[(t - 1) & 255]);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[get_global_id(0)] = value * 256.0f;
}
