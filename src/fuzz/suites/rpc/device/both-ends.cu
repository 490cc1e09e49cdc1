// LLVM's client in a kernel, and its server in host threads that do as the offload runtime's does.
#include <assert.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "exchanges.h"

enum Service { NONE, NOOP, INCREMENT, STREAM, ENDING_IN_RECEIVE, ENDING_IN_SEND };

struct Call {
  unsigned service, size;
};

constexpr unsigned LONGEST_STREAM = 256, MOST_SERVERS = 8;

// The server has one counter for all the lanes of a port, so the results of everyOrder depend on their number.
__global__ void makeCalls(rpc::Client *client, const Call *calls, unsigned rounds, const char *text, char *echoes) {
  unsigned threads = gridDim.x * blockDim.x;
  for (unsigned at = blockIdx.x * blockDim.x + threadIdx.x; at < rounds * threads; at += threads) {
    auto [service, size] = calls[at];
    if (service == NOOP) {
      noop(*client);
    } else if (service == INCREMENT) {
      uint64_t result = increment(*client, at);
      assert(result == at + 1);
    } else if (service == STREAM) {
      uint64_t echoed = stream(*client, text + at, size, echoes + at * LONGEST_STREAM);
      assert(echoed == size);
    } else if (service == ENDING_IN_SEND) {
      everyOrder<true>(*client);
    } else if (service == ENDING_IN_RECEIVE) {
      everyOrder<false>(*client);
    }
  }
}

#if !defined(__CUDA_ARCH__) && !defined(__HIP_DEVICE_COMPILE__)
#include "rpc_server.h"

#ifdef LIBC_NAMESPACE
using LIBC_NAMESPACE::shared::handle_libc_opcodes;
#else
using rpc::handle_libc_opcodes;
#endif

// The doorbell's counter, and its event mailbox.
static uint64_t *bell;
static bool hasDoorbell, isOver;

template <typename Server> static bool installDoorbell(char *buffer) {
  constexpr bool has = requires { Server::doorbell_offset(); };
  if constexpr (has) {
    auto pointers = reinterpret_cast<uint64_t **>(buffer + Server::doorbell_offset());
    pointers[0] = &bell[0];
    pointers[1] = &bell[1];
  }
  return has;
}

static bool serveOne(rpc::Server &server) {
  auto port = server.try_open(__LANEWISE_LANES__);
  if (!port) return false;
  auto status = handle_libc_opcodes(*port, __LANEWISE_LANES__);
  assert(status == rpc::RPC_SUCCESS);
  finish(*port);
  return true;
}

static void *serve(void *server) {
  while (!__atomic_load_n(&isOver, __ATOMIC_ACQUIRE)) {
    if (!hasDoorbell || __atomic_load_n(bell, __ATOMIC_RELAXED) != 0) serveOne(*static_cast<rpc::Server *>(server));
  }
  return nullptr;
}

template <typename Item> static Item *onDevice(const Item *items, size_t count) {
  Item *copy;
  cudaMalloc(&copy, count * sizeof(Item));
  cudaMemcpy(static_cast<void *>(copy), items, count * sizeof(Item), cudaMemcpyHostToDevice);
  return copy;
}

int main(int, char **argv) {
  unsigned blocks = atoi(argv[1]), threads = atoi(argv[2]), ports = atoi(argv[3]), servers = atoi(argv[4]);
  unsigned rounds = atoi(argv[5]), count = rounds * blocks * threads;
  auto calls = static_cast<Call *>(malloc(count * sizeof(Call)));
  char *rest = argv[6];
  for (unsigned i = 0; i < count; i++) {
    calls[i].service = strtoul(rest, &rest, 10);
    calls[i].size = strtoul(rest + 1, &rest, 10);
  }

  // A call's stream starts at its own index in the text, so no two are alike.
  auto text = static_cast<char *>(malloc(count + LONGEST_STREAM));
  for (unsigned i = 0; i < count + LONGEST_STREAM; i++) text[i] = i % 255 + 1;
  auto echoes = static_cast<char *>(calloc(count, LONGEST_STREAM));
  char *echoesOnDevice = onDevice(echoes, count * LONGEST_STREAM);

  char *buffer;
  size_t bytes = rpc::Server::allocation_size(__LANEWISE_LANES__, ports);
  cudaMallocHost(&buffer, bytes);
  cudaMallocHost(&bell, 2 * sizeof *bell);
  __builtin_memset(buffer, 0, bytes);
  bell[0] = bell[1] = 0;
  hasDoorbell = installDoorbell<rpc::Server>(buffer);
  rpc::Server server(ports, buffer);
  rpc::Client client(ports, buffer);

  pthread_t serving[MOST_SERVERS];
  makeCalls<<<blocks, threads>>>(onDevice(&client, 1), onDevice(calls, count), rounds, onDevice(text, count + LONGEST_STREAM), echoesOnDevice);
  for (unsigned i = 0; i < servers; i++) pthread_create(&serving[i], nullptr, serve, &server);
  cudaError_t status = cudaDeviceSynchronize();
  __atomic_store_n(&isOver, true, __ATOMIC_RELEASE);
  for (unsigned i = 0; i < servers; i++) pthread_join(serving[i], nullptr);
  while (serveOne(server)) {
  }
  assert(bell[0] == 0 && "the server has answered each ring of the doorbell");
  cudaMemcpy(echoes, echoesOnDevice, count * LONGEST_STREAM, cudaMemcpyDeviceToHost);
  for (unsigned i = 0; i < count; i++) assert(memcmp(echoes + i * LONGEST_STREAM, text + i, calls[i].size) == 0);
  return status;
}
#endif
