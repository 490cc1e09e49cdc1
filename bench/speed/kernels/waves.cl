// The maths library, in single precision.
kernel void k(global uint *out, global const uint *data, uint rounds) {
  float x = data[get_global_id(0)] * 0.001f, sum = 0.0f;
  for (uint i = 0; i < rounds; i++) {
    float phase = x + 0.37f * (i & 63);
    sum += 2.0f + sin(phase) * exp(-0.1f * phase) + cos(2.0f * phase) + log(1.0f + phase);
  }
  out[get_global_id(0)] = sum * 256.0f;
}
