// A tree reduction: most warps do nothing between most barriers.
kernel void k(global uint *out, global const uint *data, uint rounds) {
  local uint sums[256];
  uint t = get_local_id(0), total = 0;
  for (uint i = 0; i < rounds; i++) {
    sums[t] = data[(get_global_id(0) + i) & 65535];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint step = get_local_size(0) / 2; step > 0; step /= 2) {
      if (t < step) sums[t] += sums[t + step];
      barrier(CLK_LOCAL_MEM_FENCE);
    }
    total += sums[0];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[get_global_id(0)] = total;
}
