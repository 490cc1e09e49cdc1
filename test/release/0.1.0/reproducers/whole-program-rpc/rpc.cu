// Both ends of an RPC protocol in the manner of LLVM's: the client in a kernel, and the server in main.
// Each port has two one-bit mailboxes. The client owns the packet while they are equal, and the server otherwise.
#include <cuda/atomic>

constexpr int PORTS = 2, CALLS = 2;

struct Port {
  unsigned request, reply;
  int packet;
};

__device__ unsigned locks[PORTS];

__device__ unsigned load(unsigned &word) { return cuda::atomic_ref<unsigned, cuda::thread_scope_system>(word).load(cuda::memory_order_acquire); }
__device__ void store(unsigned &word, unsigned value) { cuda::atomic_ref<unsigned, cuda::thread_scope_system>(word).store(value, cuda::memory_order_release); }
__device__ bool try_lock(int index) { return !cuda::atomic_ref<unsigned>(locks[index]).exchange(1, cuda::memory_order_acquire); }

__device__ int call(Port *ports, int argument) {
  for (int index = 0;; index = (index + 1) % PORTS) {
    Port &port = ports[index];
#ifdef FIXED
    if (!try_lock(index)) continue;
    unsigned sent = !load(port.request);
#else
    // Another client may make a whole call between these two lines, and leave the bit that was read stale.
    unsigned sent = !load(port.request);
    if (!try_lock(index)) continue;
#endif
    port.packet = argument;
    store(port.request, sent);
    while (load(port.reply) != sent) {}
    int result = port.packet;
    store(locks[index], 0);
    return result;
  }
}

__global__ void client(Port *ports) {
  for (int i = 1; i <= CALLS; i++) {
    int argument = 10 * blockIdx.x + i;
    assert(call(ports, argument) == argument * argument);
  }
}

static void serve(Port &port) {
  unsigned request = __atomic_load_n(&port.request, __ATOMIC_ACQUIRE);
  if (request == __atomic_load_n(&port.reply, __ATOMIC_RELAXED)) return;
  port.packet *= port.packet;
  __atomic_store_n(&port.reply, request, __ATOMIC_RELEASE);
}

int main(int argc, char **argv) {
  Port *ports;
  cudaMallocHost(&ports, PORTS * sizeof(Port));
  memset(ports, 0, PORTS * sizeof(Port));
  client<<<argc > 1 ? atoi(argv[1]) : 2, 1>>>(ports);
  while (cudaStreamQuery(0) == cudaErrorNotReady)
    for (int index = 0; index < PORTS; index++) serve(ports[index]);
}
