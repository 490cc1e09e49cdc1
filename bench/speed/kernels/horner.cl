// A polynomial in double precision, where each multiply-add is fused.
kernel void k(global uint *out, global const uint *data, uint rounds) {
  double x = data[get_global_id(0)] / 4096.0, sum = 0;
  for (uint i = 0; i < rounds; i++) {
    double t = x + (i & 15) * 0.001;
    sum += ((((t * 0.008 - 0.04) * t + 0.17) * t - 0.5) * t + 1.0) * t;
  }
  out[get_global_id(0)] = sum * 256.0;
}
