// Levenshtein distance between two strings in each thread, with a row in private memory.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void distance(const unsigned char *text, unsigned *out, int length) {
  int t = blockIdx.x * blockDim.x + threadIdx.x, row[33];
  for (int j = 0; j <= length; j++) row[j] = j;
  for (int i = 1; i <= length; i++) {
    int diagonal = row[0], letter = mix(t + i) % 4;
    row[0] = i;
    for (int j = 1; j <= length; j++) {
      int best = min(min(row[j], row[j - 1]) + 1, diagonal + (text[t * length + j - 1] % 4 != letter));
      diagonal = row[j];
      row[j] = best;
    }
  }
  out[t] = row[length];
}
