#include <cuda/atomic>

using Bit = cuda::atomic_ref<unsigned, cuda::thread_scope_system>;
constexpr int PACKET = 64;
constexpr unsigned LANES = 0b1111;

// The warp owns the packet while the two bits are equal, and the host owns it while they differ.
struct Port {
  unsigned outbox, inbox;
  int bytes[4];
};

__device__ void handOver(Port *port, unsigned &outbox) {
  outbox = !outbox;
  __syncwarp(LANES);
  Bit(port->outbox).store(outbox, cuda::memory_order_release);
  while (Bit(port->inbox).load(cuda::memory_order_acquire) != outbox) {}
}

__global__ void stream(Port *port) {
  int lane = threadIdx.x;
  int size = lane < 2 ? 65 : 64;
  unsigned outbox = 0;
  for (int sent = 0; __any_sync(LANES, sent < size); sent += PACKET) {
    port->bytes[lane] = max(0, min(size - sent, PACKET));
    handOver(port, outbox);
    port->bytes[lane] = 0;
  }
  handOver(port, outbox); // An empty packet ends the stream.
}

int main() {
  Port *port;
  cudaMallocHost(&port, sizeof(Port));
  *port = {};
  stream<<<1, 4>>>(port);

  unsigned inbox = 0;
  int total = 0, bytes;
  do {
    while (__atomic_load_n(&port->outbox, __ATOMIC_ACQUIRE) == inbox) {}
    bytes = port->bytes[0] + port->bytes[1] + port->bytes[2] + port->bytes[3];
    total += bytes;
    inbox = !inbox;
    __atomic_store_n(&port->inbox, inbox, __ATOMIC_RELEASE);
  } while (bytes > 0);
  cudaDeviceSynchronize();
  printf("%d bytes\n", total);
}
