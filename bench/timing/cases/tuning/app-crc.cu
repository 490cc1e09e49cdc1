// Table-driven CRC-32 of one message for each thread, a byte at a time.
extern "C" __global__ void crc(const unsigned char *data, unsigned *out, int length) {
  __shared__ unsigned table[256];
  for (unsigned i = threadIdx.x; i < 256; i += blockDim.x) {
    unsigned v = i;
    for (int bit = 0; bit < 8; bit++) v = v & 1 ? v >> 1 ^ 0xedb88320u : v >> 1;
    table[i] = v;
  }
  __syncthreads();
  unsigned t = blockIdx.x * blockDim.x + threadIdx.x, sum = ~t;
  for (int i = 0; i < length; i++) sum = table[(sum ^ data[t * length + i]) & 255] ^ sum >> 8;
  out[t] = ~sum;
}
