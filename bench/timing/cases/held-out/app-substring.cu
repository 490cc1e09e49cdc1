// Counts the places where a pattern occurs, giving up at the first byte that differs.
extern "C" __global__ void find(const unsigned char *text, const unsigned char *pattern, unsigned *found, int n, int length) {
  for (int at = blockIdx.x * blockDim.x + threadIdx.x; at < n; at += gridDim.x * blockDim.x) {
    int matched = 0;
    while (matched < length && text[at + matched] == pattern[matched]) matched++;
    if (matched == length) atomicAdd(found, 1u);
  }
}
