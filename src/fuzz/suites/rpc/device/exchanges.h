// The suite's four exchanges, on the interface of LLVM's RPC client.
#include "rpc.h"
#include "rpc_opcodes.h"

#if defined(__CUDA__) || defined(__HIP__)
#define ON_DEVICE __attribute__((device))
#define ON_BOTH __attribute__((host, device))
#else
#define ON_DEVICE
#define ON_BOTH
#endif

// Since LLVM 23 a port closes when it goes out of scope.
template <typename Port> ON_BOTH void finish(Port &port) {
  if constexpr (requires { port.close(); }) port.close();
}

ON_DEVICE inline void noop(rpc::Client &client) {
  auto port = client.open<LIBC_NOOP>();
  port.send([](rpc::Buffer *, uint32_t) {});
  finish(port);
}

ON_DEVICE inline uint64_t increment(rpc::Client &client, uint64_t value) {
  auto port = client.open<LIBC_TEST_INCREMENT>();
  port.send_and_recv([&](rpc::Buffer *packet, uint32_t) { packet->data[0] = value; },
                     [&](rpc::Buffer *packet, uint32_t) { value = packet->data[0]; });
  finish(port);
  return value;
}

// The lanes on one port must all do the same, so each ending has code of its own.
template <bool endsWithSend> ON_DEVICE uint64_t everyOrder(rpc::Client &client) {
  uint64_t count = 0;
  auto port = client.open<LIBC_TEST_INTERFACE>();
  port.send([&](rpc::Buffer *packet, uint32_t) { packet->data[0] = endsWithSend; });
  // From the lowest bit, a 1 is a send.
  for (uint32_t step = 0, sends = 0b00110101 | (endsWithSend ? 1 << 8 : 0); step < 9; step++) {
    if (sends >> step & 1) port.send([&](rpc::Buffer *packet, uint32_t) { packet->data[0] = ++count; });
    else port.recv([&](rpc::Buffer *packet, uint32_t) { count = packet->data[0]; });
  }
  finish(port);
  return count;
}

ON_DEVICE inline uint64_t stream(rpc::Client &client, const void *data, uint64_t size, void *echo) {
  auto port = client.open<LIBC_TEST_STREAM>();
  port.send_n(data, size);
  void *received = nullptr;
  port.recv_n(&received, &size, [&](uint64_t) { return echo; });
  finish(port);
  return size;
}
